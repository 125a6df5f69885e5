package dev.reinject.sample;

import dev.reinject.rom.LoRom;

/** Writes little-endian data into an image from an address on. */
final class Cursor {
  private final byte[] image;
  private int offset;

  Cursor(byte[] image, int address) {
    this.image = image;
    offset = LoRom.offset(address);
  }

  /** Where the next byte goes. */
  int address() {
    return LoRom.address(offset);
  }

  Cursor bytes(int... values) {
    return put(1, values);
  }

  /** The low 16 bits of each value, which for an address is its pointer within the bank. */
  Cursor words(int... values) {
    return put(2, values);
  }

  Cursor addresses(int... values) {
    return put(3, values);
  }

  /** Writes data and returns its address. */
  int append(byte[] data) {
    int address = address();
    System.arraycopy(data, 0, image, offset, data.length);
    offset += data.length;
    return address;
  }

  private Cursor put(int size, int[] values) {
    for (int value : values) {
      for (int i = 0; i < size; i++) {
        image[offset++] = (byte) (value >> (8 * i));
      }
    }
    return this;
  }
}
