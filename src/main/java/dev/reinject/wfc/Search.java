package dev.reinject.wfc;

import java.util.Arrays;

/** One run of observe and propagate, with backtracking. */
final class Search {

  /**
   * Dead ends at one depth before the search jumps further back. Fewer would throw good choices
   * away; more would waste time on a cause that lies elsewhere.
   */
  private static final int PATIENCE = 6;

  /**
   * How many changes can be undone; older choices are final. More would allow longer jumps back,
   * and take more memory on a large grid.
   */
  private static final int UNDO_LIMIT = 1 << 18;

  private final Patterns patterns;
  private final Wave wave;
  private final Domains cells;
  private final Entropies entropies;
  private final Rng rng;
  private final Bias bias;

  // The choices in force, oldest first. Those below `settled` are final.
  private final int[] marks;
  private final int[] chosenCell;
  private final int[] chosenBit;
  private int depth;
  private int settled;

  private final long[] set;
  private int[] candidates = new int[0];
  private double[] cumulative = new double[0];

  /** Starts a wave afresh on a puzzle of its size. */
  Search(Puzzle puzzle, Wave wave, Rng rng, Bias bias) {
    this.wave = wave;
    cells = wave.cells;
    patterns = cells.patterns;
    this.rng = rng;
    this.bias = bias;
    wave.reset(puzzle.cells);
    entropies = new Entropies(cells, puzzle.open, rng);
    marks = new int[puzzle.undecided()];
    chosenCell = new int[marks.length];
    chosenBit = new int[marks.length];
    set = new long[patterns.words()];
  }

  /** Decides every cell, unless that takes more than {@code budget} dead ends. */
  boolean run(int budget) {
    int deadEnds = 0;
    int deepest = 0;
    int stuck = 0;
    for (int cell = entropies.least(); cell >= 0; cell = entropies.least()) {
      if (wave.trail.size() > 2 * UNDO_LIMIT) {
        settle();
      }
      marks[depth] = wave.trail.size();
      chosenCell[depth] = cell;
      chosenBit[depth] = draw(cell);
      boolean consistent = apply(depth++, true);
      while (!consistent) {
        if (depth == settled || deadEnds++ == budget) {
          return false;
        }
        stuck = depth > deepest ? 1 : stuck + 1;
        deepest = Math.max(deepest, depth);
        // Trying every pattern near a dead end is hopeless when an older choice caused it.
        boolean jumpBack = stuck % PATIENCE == 0;
        depth = Math.max(settled, depth - (jumpBack ? 4 << Math.min(16, stuck / PATIENCE) : 1));
        wave.undo(marks[depth], entropies);
        consistent = jumpBack || apply(depth, false);
      }
    }
    return true;
  }

  /** Makes a choice, or else bans its pattern from its cell. */
  private boolean apply(int choice, boolean chosen) {
    Arrays.fill(set, chosen ? 0 : -1);
    set[chosenBit[choice] / 64] ^= 1L << chosenBit[choice];
    return wave.narrow(chosenCell[choice], set, entropies);
  }

  private void settle() {
    while (settled < depth && wave.trail.size() - marks[settled] > UNDO_LIMIT) {
      settled++;
    }
    int entries = settled < depth ? marks[settled] : wave.trail.size();
    wave.trail.forget(entries);
    for (int choice = settled; choice < depth; choice++) {
      marks[choice] -= entries;
    }
  }

  /** The bit of one of a cell's patterns, by weight. */
  private int draw(int cell) {

    if (candidates.length < cells.size(cell)) {
      candidates = new int[2 * cells.size(cell)];
      cumulative = new double[candidates.length];
    }
    int x = cells.number(cell) % cells.width;
    int y = cells.number(cell) / cells.width;
    int count = 0;
    double total = 0;
    for (int word = 0; word < set.length; word++) {
      for (long rest = cells.bits[cell + word]; rest != 0; rest &= rest - 1) {
        int bit = word * 64 + Long.numberOfTrailingZeros(rest);
        total += patterns.weightAt(bit) * bias.factor(x, y, patterns.patternAt(bit));
        candidates[count] = bit;
        cumulative[count++] = total;
      }
    }
    double target = rng.nextDouble() * total;
    int index = 0;
    while (index < count - 1 && cumulative[index] <= target) {
      index++;
    }
    return candidates[index];
  }
}
