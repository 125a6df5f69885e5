package dev.reinject.game.program;

import dev.reinject.io.Hashes;
import dev.reinject.rom.Rom;
import java.util.Arrays;

/** Tells whether a stretch of a ROM is the cartridge's, by its CRC-32. */
public record Fingerprint(int address, int length, int crc) {
  /** Whether the ROM has other bytes there. A data-only image, which has none, does not. */
  boolean differsIn(Rom rom) {
    return Hashes.crc32Value(rom.bytes(address, length)) != crc
        && (Program.isIn(rom) || !isBlank(rom, address, length));
  }

  static boolean isBlank(Rom rom, int address, int length) {
    return Arrays.equals(rom.bytes(address, length), new byte[length]);
  }
}
