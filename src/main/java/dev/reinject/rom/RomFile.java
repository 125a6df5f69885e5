package dev.reinject.rom;

import dev.reinject.io.BadInputException;
import dev.reinject.io.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A ROM as users keep it: bare, with a copier header, or in a zip.
 *
 * @param copierHeader whether 512 leading bytes were dropped
 * @param zipEntry the name in the zip, or null if the file is not one
 */
public record RomFile(Rom rom, boolean copierHeader, @Nullable String zipEntry) {
  public static final int COPIER_HEADER = 512;

  /** Above any SNES ROM, or a zip of a few. */
  public static final int MAX_FILE_SIZE = 32 << 20;

  public static final int MAX_ZIP_ENTRIES = 1000;

  private static final String KIND = "a Super Metroid ROM";

  /**
   * Reads a file and checks that it has the size of the game.
   *
   * @throws BadInputException if it can't be read, or is empty, cut off or too large
   */
  public static RomFile read(Path file) {
    byte[] bytes = InputFile.read(file, MAX_FILE_SIZE, KIND);
    return isZip(bytes) ? unzip(file) : of(bytes, file.toString(), null);
  }

  /** The image in a zipped or headered ROM, and any other file as it is. */
  public static byte[] unwrap(Path file, byte[] bytes) {
    boolean headered =
        bytes.length > Rom.MIN_SIZE && bytes.length % LoRom.BANK_SIZE == COPIER_HEADER;
    return headered || isZip(bytes) ? read(file).rom().image() : bytes;
  }

  private static boolean isZip(byte[] bytes) {
    return bytes.length >= 4 && bytes[0] == 'P' && bytes[1] == 'K' && (bytes[2] & 0xFF) < 8;
  }

  private static RomFile unzip(Path file) {
    // Latin-1 accepts any entry name; names flagged as UTF-8 are still read as that.
    try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
      ZipEntry entry = romEntry(file, zip);
      String name = entry.getName() + " in " + file;
      try (InputStream in = zip.getInputStream(entry)) {
        byte[] bytes = InputFile.read(in, name, MAX_FILE_SIZE, KIND);
        CRC32 crc = new CRC32();
        crc.update(bytes);
        if (crc.getValue() != entry.getCrc()) {
          throw new ZipException("its checksum does not match");
        }
        return of(bytes, name, entry.getName());
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(
          file + " is a zip that can't be read (" + e.getMessage() + "). Give the ROM itself.", e);
    }
  }

  private static ZipEntry romEntry(Path file, ZipFile zip) {
    if (zip.size() > MAX_ZIP_ENTRIES) {
      throw new BadInputException(
          file + " holds more than " + MAX_ZIP_ENTRIES + " files. Give the ROM itself.");
    }
    // Size tells a ROM from the notes and resource forks that travel with it.
    List<? extends ZipEntry> roms =
        zip.stream()
            .filter(e -> e.getSize() >= LoRom.BANK_SIZE)
            .filter(e -> e.getSize() >= Rom.MIN_SIZE || e.getName().matches("(?i).*\\.s[fm]c"))
            .toList();
    if (roms.isEmpty()) {
      throw new BadInputException(file + " is a zip with no ROM in it. Give " + KIND + ".");
    }
    if (roms.size() > 1) {
      throw new BadInputException(
          file
              + " holds several ROMs ("
              + roms.get(0).getName()
              + ", "
              + roms.get(1).getName()
              + "). Unzip it and give one.");
    }
    return roms.get(0);
  }

  private static RomFile of(byte[] bytes, String name, @Nullable String zipEntry) {
    if (bytes.length == 0) {
      throw new BadInputException(name + " is empty. Give " + KIND + ".");
    }
    boolean copierHeader = bytes.length % LoRom.BANK_SIZE == COPIER_HEADER;
    byte[] image = copierHeader ? Arrays.copyOfRange(bytes, COPIER_HEADER, bytes.length) : bytes;
    String sized = name + " has " + bytes.length + " bytes, ";
    if (image.length < Rom.MIN_SIZE) {
      throw new BadInputException(
          sized
              + "but Super Metroid has "
              + Rom.MIN_SIZE
              + ". It is cut off, or not that game. Give a whole dump.");
    }
    if (image.length > Rom.MAX_SIZE) {
      throw new BadInputException(
          sized + "more than the 4 MiB that LoROM can address. Give a 3 or 4 MiB ROM.");
    }
    if (image.length % LoRom.BANK_SIZE != 0) {
      throw new BadInputException(
          sized + "not a whole number of banks. It is cut off or padded. Give a clean dump.");
    }
    return new RomFile(Rom.wrap(image), copierHeader, zipEntry);
  }
}
