package dev.reinject.rom;

import dev.reinject.io.Hex;

/** LoROM addressing: each bank shows 32 KiB of the file at 8000 to FFFF. */
public final class LoRom {
  public static final int BANK_SIZE = 0x8000;

  private LoRom() {}

  /** Whether a 24-bit address is in ROM space. Banks 7E and 7F are work RAM. */
  public static boolean isRom(int address) {
    int bank = address >>> 16;
    return bank <= 0xFF && (address & 0x8000) != 0 && bank != 0x7E && bank != 0x7F;
  }

  /** The file offset of a ROM address, without a copier header. */
  public static int offset(int address) {
    return (address >> 16 & 0x7F) * BANK_SIZE + (address & 0x7FFF);
  }

  /** The address of a file offset, in banks 80 to FF. */
  public static int address(int offset) {
    return (0x80 + offset / BANK_SIZE) << 16 | 0x8000 | offset % BANK_SIZE;
  }

  /** An address as messages show it: {@code 8F:92B3}. */
  public static String format(int address) {
    return Hex.of(address >> 16, 2) + ":" + Hex.of(address, 4);
  }
}
