package dev.reinject.rom;

import dev.reinject.io.BadInputException;
import dev.reinject.io.Hashes;
import dev.reinject.io.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** The one ROM in a zip: its name there, and its bytes. */
record RomZip(String entry, byte[] bytes) {
  /** Where the cartridge header keeps the map mode. Two bytes on is the size, as a power of 2. */
  private static final int MAP_MODE = 0x7FD5;

  /** Takes the ROM out of a zip whose bytes have been read already. */
  static RomZip read(Path file, byte[] zipped) {
    try {
      if (Files.isRegularFile(file)) {
        return read(file, file);
      }
      // A zip is read from its end, and a pipe can't be read twice.
      Path copy = Files.createTempFile("reinject-", ".zip");
      try {
        return read(file, Files.write(copy, zipped));
      } finally {
        Files.delete(copy);
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(
          file + " is a zip that can't be read (" + e.getMessage() + "). Give the ROM itself.", e);
    }
  }

  private static RomZip read(Path file, Path stored) throws IOException {
    // Latin-1 accepts any entry name; names flagged as UTF-8 are still read as that.
    try (ZipFile zip = new ZipFile(stored.toFile(), StandardCharsets.ISO_8859_1)) {
      ZipEntry entry = romEntry(file, zip);
      try (InputStream in = zip.getInputStream(entry)) {
        String name = entry.getName() + " in " + file;
        byte[] bytes = InputFile.read(in, name, RomFile.MAX_FILE_SIZE, RomFile.KIND);
        if (Hashes.crc32Value(bytes) != (int) entry.getCrc()) {
          throw new ZipException("its checksum does not match");
        }
        return new RomZip(entry.getName(), bytes);
      }
    }
  }

  private static ZipEntry romEntry(Path file, ZipFile zip) throws IOException {
    if (zip.size() > RomFile.MAX_ZIP_ENTRIES) {
      throw new BadInputException(
          file + " holds more than " + RomFile.MAX_ZIP_ENTRIES + " files. Give the ROM itself.");
    }
    List<ZipEntry> roms = new ArrayList<>();
    for (ZipEntry entry : zip.stream().toList()) {
      if (isRom(zip, entry)) {
        roms.add(entry);
      }
    }
    if (roms.isEmpty()) {
      String advice =
          zip.stream()
              .map(ZipEntry::getName)
              .filter(name -> name.matches("(?i).*\\.(bps|ips|zip|7z|gz|rar)"))
              .findFirst()
              .map(name -> "Unzip it to get at " + name + ".")
              .orElse("Give " + RomFile.KIND + ".");
      throw new BadInputException(file + " is a zip with no ROM in it. " + advice);
    }
    if (roms.size() > 1) {
      String names = roms.get(0).getName() + ", " + roms.get(1).getName();
      throw new BadInputException(
          file + " holds several ROMs (" + names + "). Unzip it and give one.");
    }
    return roms.get(0);
  }

  /**
   * Zips made on macOS hold a tiny twin of each file, so a ROM's name is not enough. A large file
   * with another name, which may be a manual, counts only if it has a cartridge header.
   */
  private static boolean isRom(ZipFile zip, ZipEntry entry) throws IOException {
    if (entry.getName().matches("(?i).*\\.s[fm]c")) {
      return entry.getSize() >= LoRom.BANK_SIZE;
    }
    if (entry.getSize() < Rom.MIN_SIZE) {
      return false;
    }
    int at = MAP_MODE + (RomFile.hasCopierHeader(entry.getSize()) ? RomFile.COPIER_HEADER : 0);
    try (InputStream in = zip.getInputStream(entry)) {
      in.skipNBytes(at);
      int mapMode = in.read();
      in.skipNBytes(1);
      int size = in.read();
      return (mapMode == 0x20 || mapMode == 0x30) && size == 0x0C;
    }
  }
}
