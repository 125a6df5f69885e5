package dev.reinject.wfc;

/**
 * Narrows a prepared {@link Puzzle} in place and keeps it arc-consistent, with a trail for undoing
 * that. Most steps remove a pattern or two, so it looks only at the words that have changed.
 *
 * <p>The order of its work decides how long the trail grows, and so which choices {@link Search}
 * makes final in a large grid. Another order would give other solutions there.
 */
final class Wave {
  final Puzzle puzzle;
  final UndoLog trail;

  private final Entropies entropies;
  private final Side[] sides;
  private final int stride;
  private final long[] bits;

  /** By cell, the flags of the words that its neighbours have not seen since they changed. */
  private final long[] dirty;

  /** The dirty cells, oldest first, as a ring that always has a free slot. */
  private final int[] queue;

  private int head;
  private int tail;

  /**
   * Two for each flag that stands for just one word: the word's {@link Side#tops}, then where the
   * facing word and the word itself lie from the cell's start, in the high and the low half.
   */
  private final long[] single = new long[2 * Long.SIZE];

  /** The other flags. */
  private long several = -1;

  /** By flag, for the cell in hand: the bits that the facing word is to lose. */
  private final long[] unsupported = new long[Long.SIZE];

  Wave(Puzzle puzzle, UndoLog trail, Entropies entropies) {
    this.puzzle = puzzle;
    this.trail = trail;
    this.entropies = entropies;
    sides = puzzle.patterns.sides;
    stride = puzzle.patterns.stride;
    bits = puzzle.bits;
    dirty = new long[puzzle.sizes.length];
    queue = new int[2 * Integer.highestOneBit(dirty.length)];
    for (int direction = 0; direction < 4; direction++) {
      Side side = sides[direction];
      long facing = puzzle.neighbour(0, direction) * (long) stride + sides[direction ^ 1].offset;
      for (int word = 0; word < side.tops.length; word++) {
        if (side.hasOwnFlag(word)) {
          int flag = Side.FLAGS * direction + word;
          single[2 * flag] = side.tops[word];
          single[2 * flag + 1] = (facing + word) << 32 | (side.offset + word);
          several ^= 1L << flag;
        }
      }
    }
    trail.size = 0;
  }

  /** Keeps only a set's patterns in a cell. False if that leaves some cell with none. */
  boolean narrow(int cell, long[] set) {
    trail.reserve(set.length);
    for (int word = 0; word < set.length; word++) {
      if (removeAny(cell, cell * stride + word, ~set[word])) {
        dirty[cell] |= puzzle.patterns.flags[word];
      }
    }
    boolean consistent = true;
    while (head != tail) {
      int next = queue[head++ & (queue.length - 1)];
      long changed = dirty[next] & puzzle.facing[next];
      dirty[next] = 0;
      consistent = consistent && puzzle.sizes[next] > 0;
      if (consistent) {
        entropies.update(next);
        push(next, changed);
      }
    }
    return consistent;
  }

  /** Takes back every change since the trail had this size. */
  void undo(int mark) {
    while (trail.size > mark) {
      int at = trail.words[--trail.size];
      int cell = at / stride;
      puzzle.add(cell, at, trail.masks[trail.size]);
      entropies.update(cell);
    }
  }

  /** Removes from a cell's neighbours the patterns whose edges it has lost. */
  private void push(int cell, long changed) {
    trail.reserve(stride);
    int base = cell * stride;
    // About one word in three loses something. A branch on that would often be mispredicted.
    long losing = changed & several;
    for (long rest = changed ^ losing; rest != 0; rest &= rest - 1) {
      int flag = Long.numberOfTrailingZeros(rest);
      long places = single[2 * flag + 1];
      long support = Side.support(bits[base + (int) places], single[2 * flag]);
      long gone = bits[base + (int) (places >> 32)] & ~support;
      unsupported[flag] = gone;
      losing |= (gone | -gone) >>> 63 << flag;
    }
    for (; losing != 0; losing &= losing - 1) {
      int flag = Long.numberOfTrailingZeros(losing);
      if ((several >> flag & 1) == 0) {
        int at = base + (int) (single[2 * flag + 1] >> 32);
        remove(puzzle.neighbour(cell, flag / Side.FLAGS), at, unsupported[flag]);
      } else {
        pushSeveral(cell, flag / Side.FLAGS, flag % Side.FLAGS);
      }
    }
  }

  /** The same for a flag of one side that stands for several words. */
  private void pushSeveral(int cell, int direction, int flag) {
    Side side = sides[direction];
    int neighbour = puzzle.neighbour(cell, direction);
    int from = cell * stride + side.offset;
    int to = neighbour * stride + sides[direction ^ 1].offset;
    if (flag != Side.WIDE_FLAG) {
      for (int word = flag; word < side.tops.length; word += Side.WIDE_FLAG) {
        removeAny(neighbour, to + word, ~Side.support(bits[from + word], side.tops[word]));
      }
      return;
    }
    for (int field = 0; field < side.wide.length - 1; field++) {
      if (side.isWideEmpty(field, bits, from)) {
        for (int word = side.wide[field]; word < side.wide[field + 1]; word++) {
          removeAny(neighbour, to + word, -1);
        }
      }
    }
  }

  /** Removes what a word of a cell has of a mask. False if that is nothing. */
  private boolean removeAny(int cell, int at, long mask) {
    long gone = bits[at] & mask;
    if (gone != 0) {
      remove(cell, at, gone);
    }
    return gone != 0;
  }

  private void remove(int cell, int at, long gone) {
    trail.add(at, gone);
    // The cell joins the queue if it was clean, without a branch.
    long was = dirty[cell];
    queue[tail & (queue.length - 1)] = cell;
    tail += (int) (((was - 1) & ~was) >>> 63);
    dirty[cell] = was | puzzle.remove(cell, at, gone);
  }
}
