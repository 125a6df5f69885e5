package dev.reinject.game.program;

import dev.reinject.cpu.Cpu;
import dev.reinject.cpu.Memory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Runs a routine of bank 8F down both sides of each branch, since what it tests (an event, an item,
 * an option in a hack's menu) may be either way. Loops and other banks run as they are.
 */
final class BranchExplorer {
  // The game's own routines have at most a few paths, of a few hundred instructions.
  private static final int MAX_PATHS = 64;
  private static final int MAX_STEPS = 2000;

  /** The processor at the end of each path that has one. */
  final List<Cpu> ends = new ArrayList<>();

  /** Whether those are all the paths. */
  final boolean complete;

  /** Each says which of the first branches are taken. */
  private final Deque<List<Boolean>> waiting = new ArrayDeque<>(List.of(List.of()));

  /**
   * Explores a routine.
   *
   * @param start makes a processor with memory of its own, about to run the routine
   * @param ended is asked before each instruction
   */
  BranchExplorer(Supplier<Cpu> start, Predicate<Cpu> ended) {
    int tried = 0;
    for (; tried < MAX_PATHS && !waiting.isEmpty(); tried++) {
      Cpu cpu = start.get();
      if (run(cpu, new ArrayList<>(waiting.remove()), ended)) {
        ends.add(cpu);
      }
    }
    complete = waiting.isEmpty() && ends.size() == tried;
  }

  private boolean run(Cpu cpu, List<Boolean> taken, Predicate<Cpu> ended) {
    Memory memory = cpu.memory();
    Set<Integer> visited = new HashSet<>();
    int branches = 0;
    for (int steps = 0; steps < MAX_STEPS; steps++) {
      if (ended.test(cpu)) {
        return true;
      }
      int pc = cpu.pc();
      visited.add(pc);
      int distance = (byte) memory.read(pc + 1, 1);
      if (Cpu.isConditionalBranch(memory.read(pc, 1))
          && !(distance < 0 && visited.contains(pc + 2 + distance))
          && ((pc | 0x800000) & 0xFF0000) == Layout.ROOM_CODE_BANK) {
        if (branches == taken.size()) {
          List<Boolean> other = new ArrayList<>(taken);
          other.add(true);
          waiting.add(other);
          taken.add(false);
        }
        cpu.jump(pc + 2 + (taken.get(branches++) ? distance : 0));
      } else if (!cpu.step()) {
        return false;
      }
    }
    return false;
  }
}
