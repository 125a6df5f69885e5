package dev.reinject.game.program;

import dev.reinject.cpu.Cpu;
import dev.reinject.rom.Rom;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What an entry of a room's state list can do, found by running its routine down every branch.
 *
 * @param states pointers to the states that it can choose
 * @param next a pointer to the entry that is tested if it chooses none, or 0 if it always chooses
 */
public record StateChoice(List<Integer> states, int next) {
  /** The routine that ends the search with the state in X. */
  private static final int USE_STATE = 0x8FE5E6;

  /** Where an RTS leads, to test the next entry. */
  private static final int NEXT_ENTRY = 0x8FE5D8;

  private static final int CALLER = 0x82DED7;

  /** The choice of the entry at an address, or null if its routine can't be followed. */
  public static @Nullable StateChoice at(Rom rom, int entry) {
    SortedSet<Integer> states = new TreeSet<>();
    SortedSet<Integer> nexts = new TreeSet<>();
    BranchExplorer paths =
        new BranchExplorer(
            () -> start(rom, entry),
            cpu -> cpu.isAt(USE_STATE) || cpu.isAt(NEXT_ENTRY) || cpu.isAt(CALLER));
    for (Cpu cpu : paths.ends) {
      if (cpu.isAt(NEXT_ENTRY)) {
        nexts.add(cpu.x());
      } else {
        states.add(cpu.isAt(USE_STATE) ? cpu.x() : cpu.memory().read(Ram.ROOM_STATE, 2));
      }
    }
    int next = nexts.isEmpty() ? 0 : nexts.first();
    boolean sound =
        paths.complete
            && nexts.size() <= 1
            && (nexts.isEmpty() || next > (entry & 0xFFFF))
            && (states.isEmpty() || states.first() >= 0x8000);
    return sound ? new StateChoice(List.copyOf(states), next) : null;
  }

  public boolean sameAs(StateChoice other) {
    return next == other.next && states.equals(other.states);
  }

  private static Cpu start(Rom rom, int entry) {
    Cpu cpu = new Cpu(Program.memory(rom), Layout.ROOM_CODE_BANK | rom.u16(entry), entry >> 16);
    cpu.setIndexes(entry + 2, 0);
    cpu.push(3, CALLER - 1);
    cpu.push(2, NEXT_ENTRY - 1);
    return cpu;
  }
}
