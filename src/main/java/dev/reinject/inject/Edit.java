package dev.reinject.inject;

import dev.reinject.rom.LoRom;

/**
 * Bytes to put at one place in the image.
 *
 * @param offset in the file, without a copier header
 * @param bytes not to be changed
 * @param purpose what they are, for messages: "level data"
 */
public record Edit(int offset, byte[] bytes, String purpose) {
  /** An edit at a 24-bit SNES address. */
  public static Edit at(int address, byte[] bytes, String purpose) {
    if (!LoRom.isRom(address)) {
      throw new IllegalArgumentException(purpose + " is not in ROM: " + LoRom.format(address));
    }
    return new Edit(LoRom.offset(address), bytes, purpose);
  }

  /** The first offset after the edit. */
  public int end() {
    return offset + bytes.length;
  }

  String describe() {
    return purpose + " at " + LoRom.format(LoRom.address(offset));
  }
}
