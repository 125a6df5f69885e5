package dev.reinject.game.program;

import dev.reinject.cpu.Cpu;
import dev.reinject.cpu.Memory;
import dev.reinject.lz5.Lz5Decoder;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import java.util.HexFormat;

/**
 * Tries a ROM's decompressor on a stream of ours. Many hacks have a faster one for the same format,
 * which is fine if it knows every command that we may write.
 */
final class Decompressor {
  /** The calls that decompress a level: when a game is loaded, and in a door. */
  private static final int[] CALLS = {0x82E7F4, 0x82EA9C};

  /** A JSL, and after it the address to write to. */
  private static final int CALL_BYTES = 7;

  private static final int ROUTINE = 0x80B0FF;
  private static final int ENTRY = 0x80B119;
  private static final int MAIN_LOOP = 0x80B128;
  private static final int END = 0x80B271;
  private static final int DESTINATION_VARIABLE = 0x4C;
  private static final int LEVEL_IN_RAM = 0x7F0000;
  private static final int MAX_STEPS = 100_000;

  /** Across the end of a bank, in the mirror banks, where no hack runs its code. */
  private static final int PROBE_OFFSET = LoRom.offset(0xC2FFE0);

  private static final int MIRROR = 0x7FFFFF;

  /**
   * Every command, with odd and even lengths, overlapping copies and lengths above 256. It has no
   * word fill of one byte, which hangs a common fast routine and is in no smallest stream.
   */
  private static final byte[] PROBE =
      HexFormat.of()
          .parseHex(
              "0411223344ff"
                  + "0055"
                  + "2366"
                  + "2077"
                  + "448899"
                  + "43aabb"
                  + "41ccdd"
                  + "64fe"
                  + "860100"
                  + "a40200"
                  + "c501"
                  + "c407"
                  + "fc0403"
                  + "fc0009"
                  + "e002010203"
                  + "e50012"
                  + "e8203456"
                  + "ec20f0"
                  + "f1010300"
                  + "f4200500"
                  + "f82005"
                  + "ff");

  private Decompressor() {}

  static boolean isLz5(Rom rom) {
    boolean called = false;
    for (int call : CALLS) {
      if (rom.u8(call) != 0 && (Program.isIn(rom) || rom.u24(call + 1) != ROUTINE)) {
        Memory memory = withProbe(rom);
        Cpu cpu = new Cpu(memory, call, 0x8F);
        memory.write(call + 4, 3, Program.isIn(rom) ? rom.u24(call + 4) : LEVEL_IN_RAM);
        if (!cpu.runUntil(() -> cpu.isAt(call + CALL_BYTES), MAX_STEPS) || !decoded(memory)) {
          return false;
        }
        called = true;
      }
    }
    return called || Fingerprint.isBlank(rom, ROUTINE, END - ROUTINE) || patchedPartWorks(rom);
  }

  /** A patch on a data-only image brings the whole routine, or only a new main loop. */
  private static boolean patchedPartWorks(Rom rom) {
    Memory memory = withProbe(rom);
    memory.write(DESTINATION_VARIABLE, 3, LEVEL_IN_RAM);
    if (rom.u8(ENTRY) != 0) {
      return new Cpu(memory, ENTRY, 0x8F).runRoutine(MAX_STEPS) && decoded(memory);
    }
    int sourceBank = memory.read(Ram.COMPRESSED_SOURCE + 2, 1);
    Cpu cpu = new Cpu(memory, MAIN_LOOP, sourceBank);
    cpu.useShortAccumulator();
    int stack = cpu.stack();
    // What the entry would have pushed: a return address, the flags and the data bank.
    cpu.push(3, 0);
    cpu.push(2, 0);
    return cpu.runUntil(() -> cpu.stack() == stack, MAX_STEPS) && decoded(memory);
  }

  private static Memory withProbe(Rom rom) {
    Memory memory = Program.memory(rom);
    for (int i = 0; i < PROBE.length; i++) {
      memory.write(LoRom.address(PROBE_OFFSET + i) & MIRROR, 1, PROBE[i]);
    }
    memory.write(Ram.COMPRESSED_SOURCE, 3, LoRom.address(PROBE_OFFSET) & MIRROR);
    return memory;
  }

  private static boolean decoded(Memory memory) {
    byte[] expected = Lz5Decoder.decode(PROBE, 0).data();
    for (int i = 0; i < expected.length; i++) {
      if (memory.read(LEVEL_IN_RAM + i, 1) != (expected[i] & 0xFF)) {
        return false;
      }
    }
    return true;
  }
}
