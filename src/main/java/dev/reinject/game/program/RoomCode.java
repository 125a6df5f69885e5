package dev.reinject.game.program;

import dev.reinject.cpu.Cpu;
import dev.reinject.cpu.Memory;
import dev.reinject.rom.Rom;
import java.util.SortedSet;
import java.util.TreeSet;

/** The places that a room's or a door's routine changes when the room loads, as cell numbers. */
public final class RoomCode {
  /** A JSL to the routine that makes a PLM, whose x, y and id follow the call. */
  private static final int CALLS_SPAWNER = 0x8483D7_22;

  private static final int CALL_BYTES = 8;
  private static final int CALLER = 0x8FE8A0;

  /** The blocks that it overwrites. */
  public final SortedSet<Integer> written = new TreeSet<>();

  /** Where it makes PLMs. */
  public final SortedSet<Integer> spawned = new TreeSet<>();

  /** Runs a routine in a room of this width in blocks. */
  public RoomCode(Rom rom, int routine, int width) {
    BranchExplorer paths =
        new BranchExplorer(() -> start(rom, routine, width), cpu -> watch(cpu, width));
    for (Cpu end : paths.ends) {
      for (int address : end.memory().written()) {
        if (address >= Ram.LAYER_1 && address < Ram.LAYER_2) {
          written.add(address < Ram.BTS ? (address - Ram.LAYER_1) / 2 : address - Ram.BTS);
        }
      }
    }
  }

  private static Cpu start(Rom rom, int routine, int width) {
    Memory memory = Program.memory(rom);
    memory.write(Ram.ROOM_WIDTH, 2, width);
    Cpu cpu = new Cpu(memory, routine, routine >> 16);
    cpu.push(2, CALLER - 1);
    return cpu;
  }

  /** Notes and steps over calls that make a PLM, and says whether the routine has returned. */
  private boolean watch(Cpu cpu, int width) {
    Memory memory = cpu.memory();
    while (memory.read(cpu.pc(), 4) == CALLS_SPAWNER) {
      spawned.add(memory.read(cpu.pc() + 5, 1) * width + memory.read(cpu.pc() + 4, 1));
      cpu.jump(cpu.pc() + CALL_BYTES);
    }
    return cpu.isAt(CALLER);
  }
}
