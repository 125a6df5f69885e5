package dev.reinject.game.program;

import dev.reinject.cpu.Memory;
import java.util.ArrayList;
import java.util.List;

/** The indexed loads by which the game reads one kind of record. They must all agree. */
final class Lookup {
  private record FieldLoad(Instruction instruction, int field, boolean shortAccumulator) {}

  private final String what;
  private final int dataBank;
  private final List<FieldLoad> loads = new ArrayList<>();

  /**
   * A lookup with no load yet.
   *
   * @param what the records, for messages
   */
  Lookup(String what, int dataBank) {
    this.what = what;
    this.dataBank = dataBank;
  }

  /** Adds a load of the start of the record. */
  Lookup at(int address, int opcode, int operand) {
    loads.add(new FieldLoad(new Instruction(address, opcode, operand), 0, false));
    return this;
  }

  /** Adds a load of a single byte that lies {@code field} bytes into the record. */
  Lookup atByte(int address, int opcode, int operand, int field) {
    loads.add(new FieldLoad(new Instruction(address, opcode, operand + field), field, true));
    return this;
  }

  boolean isAbsent(Memory memory) {
    return loads.stream().allMatch(load -> load.instruction.isAbsent(memory));
  }

  /** The address of the record for an index, which is often a pointer. */
  int follow(Memory memory, int index) {
    return follow(memory, dataBank, index);
  }

  int follow(Memory memory, int bank, int index) {
    int found = 0;
    for (FieldLoad load : loads) {
      if (!load.instruction.isAbsent(memory)) {
        int address = follow(load, memory, bank, index);
        if (found != 0 && found != address) {
          throw load.instruction.notFollowed(what);
        }
        found = address;
      }
    }
    return found != 0 ? found : follow(loads.get(0), memory, bank, index);
  }

  private int follow(FieldLoad load, Memory memory, int bank, int index) {
    return load.instruction.follow(memory, bank, index, load.shortAccumulator, what) - load.field;
  }
}
