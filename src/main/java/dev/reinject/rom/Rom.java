package dev.reinject.rom;

import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.io.Text;
import dev.reinject.lz5.Lz5Decoder;
import dev.reinject.lz5.Lz5Exception;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A headerless cartridge image, read by 24-bit SNES address. Immutable. A read outside the image
 * throws {@link BadInputException} with the address.
 */
public final class Rom {
  public static final int MIN_SIZE = 3 << 20;
  public static final int MAX_SIZE = 4 << 20;

  private static final int RESET_VECTOR = 0x80FFFC;

  private final byte[] image;

  private Rom(byte[] image) {
    this.image = image;
  }

  /** Takes over a headerless image. The caller must not change the array while this is in use. */
  public static Rom wrap(byte[] image) {
    return new Rom(image);
  }

  public int size() {
    return image.length;
  }

  /** A copy of the whole image. */
  public byte[] image() {
    return image.clone();
  }

  /** The whole image, read-only and not copied. */
  public ByteBuffer view() {
    return ByteBuffer.wrap(image).asReadOnlyBuffer();
  }

  public Header header() {
    return Header.read(this);
  }

  /** The checksum that the header should hold. */
  public int checksum() {
    return Checksum.of(image);
  }

  public boolean checksumValid() {
    Header header = header();
    return header.checksum() == checksum() && header.complement() == (header.checksum() ^ 0xFFFF);
  }

  /** Whether the reset vector leads to an instruction. If not, the image holds only data. */
  public boolean hasProgram() {
    int entry = u16(RESET_VECTOR);
    return entry >= 0x8000 && u8(entry) != 0x00 && u8(entry) != 0xFF;
  }

  /** Whether {@code length} bytes from an address are all in the image. */
  public boolean contains(int address, int length) {
    return LoRom.isRom(address) && LoRom.offset(address) <= image.length - length;
  }

  public int u8(int address) {
    return image[offset(address, 1)] & 0xFF;
  }

  public int u16(int address) {
    return word(image, offset(address, 2));
  }

  /** The little-endian word at an offset of any bytes. */
  public static int word(byte[] bytes, int at) {
    return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8;
  }

  public int s16(int address) {
    return (short) u16(address);
  }

  public int u24(int address) {
    int at = offset(address, 3);
    return u16(address) | (image[at + 2] & 0xFF) << 16;
  }

  /** Bytes that are contiguous in the file, across banks if need be. */
  public byte[] bytes(int address, int length) {
    int at = offset(address, length);
    return Arrays.copyOfRange(image, at, at + length);
  }

  /** Decodes the LC_LZ5 stream at an address. */
  public Lz5Decoder.Decoded decompress(int address) {
    try {
      return Lz5Decoder.decode(image, offset(address, 1));
    } catch (Lz5Exception e) {
      throw new BadInputException(
          Text.format(
              "The compressed stream at %s is damaged at %s: %s. Use an undamaged copy of the ROM.",
              LoRom.format(address), LoRom.format(LoRom.address(e.offset())), e.reason()),
          e);
    }
  }

  private int offset(int address, int length) {
    if (!contains(address, length)) {
      throw new BadInputException(
          "Address %s is outside the ROM (0x%s bytes). Use an undamaged copy of the ROM.",
          LoRom.format(address), Hex.of(image.length, 6));
    }
    return LoRom.offset(address);
  }
}
