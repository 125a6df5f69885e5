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

  private final Puzzle puzzle;
  private final int salt;

  /** By cell: its entropy, a random rank and its number, so that the least key names the winner. */
  private final long[] keys;

  /** The cells are in runs of 2 to this power, about as many runs as cells in each. */
  private final int runBits;

  /** By run: the least key that it has held since it was last searched. */
  private final long[] bounds;

  Entropies(Puzzle puzzle, Rng rng) {
    this.puzzle = puzzle;
    salt = (int) rng.nextLong() | 1;
    keys = new long[puzzle.sizes.length];
    runBits = (32 - Integer.numberOfLeadingZeros(keys.length)) / 2;
    bounds = new long[((keys.length - 1) >> runBits) + 1];
    Arrays.fill(bounds, (long) DECIDED << 32);
    for (int cell = 0; cell < keys.length; cell++) {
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
      int cell = (int) bound & ((1 << CELL_BITS) - 1);
      if (keys[cell] == bound) {
        return cell;
      }
      int run = cell >> runBits;
      bounds[run] = least(keys, run << runBits, Math.min(keys.length, (run + 1) << runBits));
    }
  }

  private static long least(long[] values, int from, int to) {
    long least = Long.MAX_VALUE;
    for (int i = from; i < to; i++) {
      least = Math.min(least, values[i]);
    }
    return least;
  }

  void update(int cell) {
    long key = key(cell);
    keys[cell] = key;
    // The lesser of the two. Math.min would branch, and often be mispredicted.
    long rise = key - bounds[cell >> runBits];
    bounds[cell >> runBits] += rise & (rise >> 63);
  }

  private long key(int cell) {
    long rank = Integer.toUnsignedLong((cell + 1) * salt) >>> CELL_BITS;
    int entropy = puzzle.sizes[cell] <= 1 ? DECIDED : Weights.entropy(puzzle.sums[cell]);
    return (long) entropy << 32 | rank << CELL_BITS | cell;
  }
}
