package dev.reinject.wfc;

import dev.reinject.queue.WorkList;
import java.util.Arrays;

/**
 * Makes every cell of a new {@link Puzzle} agree with its neighbours, for good. Cells lose most of
 * their patterns here, so unlike {@link Wave} this works on whole sides.
 */
final class Pruner {
  private final Puzzle puzzle;
  private final Side[] sides;
  private final int stride;
  private final WorkList queue;

  /** By cell, the flags of the words that its neighbours have not seen since they changed. */
  private final long[] dirty;

  /** The bits that the side in hand is to keep. */
  private final long[] kept;

  /** A cell with more patterns than this does not pass its losses on yet. */
  private int widest;

  private Pruner(Puzzle puzzle) {
    this.puzzle = puzzle;
    sides = puzzle.patterns.sides;
    stride = puzzle.patterns.stride;
    queue = new WorkList(puzzle.sizes.length);
    dirty = new long[puzzle.sizes.length];
    Arrays.fill(dirty, -1);
    kept = new long[stride];
  }

  /**
   * Prunes a puzzle in place.
   *
   * @throws ImpossibleException naming a cell that is left empty
   */
  static void prune(Puzzle puzzle) {
    new Pruner(puzzle).run();
  }

  /** Cells with few patterns go first, so those with many shrink in a few large steps. */
  private void run() {
    for (int before = 0; before < puzzle.patterns.count(); before = widest) {
      widest = 2 * before + 1;
      for (int cell = 0; cell < dirty.length; cell++) {
        if (puzzle.sizes[cell] > before && puzzle.sizes[cell] <= widest) {
          queue.add(cell);
        }
      }
      while (!queue.isEmpty()) {
        push(queue.remove());
      }
    }
  }

  private void push(int cell) {
    long changed = dirty[cell] & puzzle.facing[cell];
    dirty[cell] = 0;
    for (int direction = 0; direction < 4; direction++) {
      if ((changed & Side.flags(direction)) != 0) {
        sides[direction].support(puzzle.bits, cell * stride + sides[direction].offset, kept);
        narrow(puzzle.neighbour(cell, direction), direction ^ 1);
      }
    }
  }

  private void narrow(int cell, int direction) {
    int words = sides[direction].words;
    int at = cell * stride + sides[direction].offset;
    int staying = 0;
    for (int word = 0; word < words; word++) {
      kept[word] &= puzzle.bits[at + word];
      staying += Long.bitCount(kept[word]);
    }
    if (staying == puzzle.sizes[cell]) {
      return;
    }
    if (staying == 0) {
      throw new ImpossibleException(cell % puzzle.width, cell / puzzle.width);
    }
    // Work from whichever are fewer: the patterns that stay, or those that go.
    if (2 * staying < puzzle.sizes[cell]) {
      puzzle.set(cell, direction, kept);
      dirty[cell] |= ~Side.flags(direction);
    } else {
      for (int word = 0; word < words; word++) {
        long gone = puzzle.bits[at + word] ^ kept[word];
        dirty[cell] |= gone == 0 ? 0 : puzzle.remove(cell, at + word, gone);
      }
    }
    if (staying <= widest) {
      queue.add(cell);
    }
  }
}
