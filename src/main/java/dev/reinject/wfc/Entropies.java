package dev.reinject.wfc;

import java.util.Arrays;

/**
 * Finds the undecided cell of least entropy, with ties broken at random. Dozens of cells change for
 * each that is asked for, and most of them are nowhere near the least. So a cell's entropy is
 * worked out only if it may be under a ceiling, which rises when no cell is.
 */
final class Entropies {
  private static final int CELL_BITS = 20;

  /**
   * The key of a cell that is decided or over the ceiling. The difference of two keys can't
   * overflow.
   */
  private static final long OUT = 1L << 62;

  /**
   * The least that the ceiling rises by. More would take fewer passes, and leave more cells under
   * it.
   */
  private static final int RISE = Weights.NAT / 8;

  private final Domains cells;
  private final int[] open;
  private final int salt;

  /**
   * By a cell's number: its entropy, a random rank and that number, so that the least key names the
   * winner.
   */
  private final long[] keys;

  /** The cells are in runs of 2 to this power, about as many runs as cells in each. */
  private final int runBits;

  /** By run: the least key that it has held since it was last searched. */
  private final long[] bounds;

  private int ceiling;

  /** For some cells, of which only the {@code open} ones are undecided. */
  Entropies(Domains cells, int[] open, Rng rng) {
    this.cells = cells;
    this.open = open;
    salt = (int) rng.nextLong() | 1;
    keys = new long[cells.count()];
    runBits = (32 - Integer.numberOfLeadingZeros(keys.length)) / 2;
    bounds = new long[((keys.length - 1) >> runBits) + 1];
    Arrays.fill(keys, OUT);
    Arrays.fill(bounds, OUT);
  }

  /** The next cell to observe, or -1 if all are decided. */
  int least() {
    while (true) {
      long bound = least(bounds, 0, bounds.length);
      int number = (int) bound & ((1 << CELL_BITS) - 1);
      if (bound >> 32 >= ceiling) {
        if (!raiseCeiling()) {
          return -1;
        }
      } else if (keys[number] == bound) {
        return cells.cell(number);
      } else {
        int run = number >> runBits;
        bounds[run] = least(keys, run << runBits, Math.min(keys.length, (run + 1) << runBits));
      }
    }
  }

  void update(int cell) {
    if (Weights.isSurelyOver(cells.sum(cell), ceiling) || cells.size(cell) <= 1) {
      keys[cells.number(cell)] = OUT;
    } else {
      rank(cell);
    }
  }

  private void rank(int cell) {
    int number = cells.number(cell);
    long rank = Integer.toUnsignedLong((number + 1) * salt) >>> CELL_BITS;
    long key = (long) Weights.entropy(cells.sum(cell)) << 32 | rank << CELL_BITS | number;
    keys[number] = key;
    bounds[number >> runBits] = lesser(bounds[number >> runBits], key);
  }

  /** Looks at every cell again under a higher ceiling. False if all are decided. */
  private boolean raiseCeiling() {
    ceiling += RISE;
    boolean undecided = false;
    for (int cell : open) {
      if (cells.size(cell) > 1) {
        undecided = true;
        update(cell);
      }
    }
    return undecided;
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
}
