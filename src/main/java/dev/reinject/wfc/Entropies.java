package dev.reinject.wfc;

import java.util.Arrays;

/**
 * Finds the undecided cell of least entropy, with ties broken at random. Dozens of cells change for
 * each that is asked for, so a change does as little as it can.
 */
final class Entropies {
  private static final int CELL_BITS = 20;

  /** Above any entropy, yet so low that the difference of two keys can't overflow. */
  private static final int DECIDED = 1 << 30;

  private final Cells cells;
  private final int salt;

  /**
   * By a cell's number: its entropy, a random rank and its number, so that the least key names the
   * winner.
   */
  private final long[] keys;

  /** The cells are in runs of 2 to this power, about as many runs as cells in each. */
  private final int runBits;

  /** By run: the least key that it has held since it was last searched. */
  private final long[] bounds;

  /** For some cells, of which only the {@code open} ones are undecided. */
  Entropies(Cells cells, int[] open, Rng rng) {
    this.cells = cells;
    salt = (int) rng.nextLong() | 1;
    keys = new long[cells.count()];
    runBits = (32 - Integer.numberOfLeadingZeros(keys.length)) / 2;
    bounds = new long[((keys.length - 1) >> runBits) + 1];
    Arrays.fill(keys, (long) DECIDED << 32);
    Arrays.fill(bounds, (long) DECIDED << 32);
    for (int cell : open) {
      update(cell);
    }
  }

  /** The next cell to observe, or -1 if all are decided. */
  int least() {
    while (true) {
      long bound = least(bounds, 0, bounds.length);
      if (bound >> 32 == DECIDED) {
        return -1;
      }
      int number = (int) bound & ((1 << CELL_BITS) - 1);
      if (keys[number] == bound) {
        return cells.cell(number);
      }
      int run = number >> runBits;
      bounds[run] = least(keys, run << runBits, Math.min(keys.length, (run + 1) << runBits));
    }
  }

  /** It works in from both ends, since two chains of comparisons run side by side. */
  private static long least(long[] values, int from, int to) {
    long front = values[from];
    long back = values[to - 1];
    for (int i = from + 1, j = to - 2; i <= j; i++, j--) {
      front = lesser(front, values[i]);
      back = lesser(back, values[j]);
    }
    return lesser(front, back);
  }

  /** Math.min would branch, and often be mispredicted. */
  private static long lesser(long one, long other) {
    long rise = other - one;
    return one + (rise & (rise >> 63));
  }

  void update(int cell) {
    int number = cells.number(cell);
    long rank = Integer.toUnsignedLong((number + 1) * salt) >>> CELL_BITS;
    int entropy = cells.size(cell) <= 1 ? DECIDED : Weights.entropy(cells.sum(cell));
    long key = (long) entropy << 32 | rank << CELL_BITS | number;
    keys[number] = key;
    bounds[number >> runBits] = lesser(bounds[number >> runBits], key);
  }
}
