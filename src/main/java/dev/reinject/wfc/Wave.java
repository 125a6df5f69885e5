package dev.reinject.wfc;

import dev.reinject.queue.WorkList;
import java.util.Arrays;

/**
 * Narrows a {@link Puzzle} in place and keeps it arc-consistent, with a trail for undoing that.
 * Most steps remove a few patterns or none, so the loops are written to have few branches.
 */
final class Wave {
  private static final int LINK = (1 << Patterns.LINK_BITS) - 1;
  private static final long ONE_SIDE = (1L << Side.FLAGS) - 1;

  final Puzzle puzzle;
  final UndoLog trail;

  /** The cells whose entropy has changed since a caller last emptied this. */
  final WorkList touched;

  private final Side[] sides;
  private final long[] links;
  private final long[] flags;
  private final long[] tops;
  private final int stride;
  private final long[] bits;
  private final WorkList queue;

  /** By cell, the flags of the words that its neighbours have not seen since they changed. */
  private final long[] dirty;

  /** By cell, the flags that stand for some word on a side with a neighbour. */
  private final long[] facing;

  // By direction: the step to the neighbour, and from a word to the word that faces it there.
  private final int[] toNeighbour;
  private final int[] toFacingWord = new int[4];

  // By flag: its first word, and the end of the words that it may stand for.
  private final int[] firstWord = new int[64];
  private final int[] endWord = new int[64];

  // By direction, for the cell in hand: the patterns removed, and the trail's size after that.
  private final int[] removedAt = new int[4];
  private final int[] loggedTo = new int[4];

  /** A cell with more patterns than this does not pass its losses on yet. */
  private int widest = Integer.MAX_VALUE;

  Wave(Patterns patterns, Puzzle puzzle, UndoLog trail) {
    this.puzzle = puzzle;
    this.trail = trail;
    sides = patterns.sides;
    links = patterns.links;
    flags = patterns.flags;
    tops = patterns.tops;
    stride = patterns.stride;
    bits = puzzle.bits;
    queue = new WorkList(puzzle.sizes.length);
    touched = new WorkList(puzzle.sizes.length);
    dirty = new long[puzzle.sizes.length];
    facing = facingFlags();
    toNeighbour = new int[] {-1, 1, -puzzle.width, puzzle.width};
    for (int direction = 0; direction < 4; direction++) {
      Side side = sides[direction];
      toFacingWord[direction] =
          toNeighbour[direction] * stride + sides[direction ^ 1].offset - side.offset;
      for (int flag = 0; flag < Side.FLAGS; flag++) {
        firstWord[Side.FLAGS * direction + flag] = side.offset + flag;
        endWord[Side.FLAGS * direction + flag] = side.offset + side.tops.length;
      }
    }
    trail.size = 0;
  }

  private long[] facingFlags() {
    long used = 0;
    for (long flag : flags) {
      used |= flag;
    }
    long[] byCell = new long[dirty.length];
    Arrays.fill(byCell, used);
    for (int row = 0; row < byCell.length; row += puzzle.width) {
      byCell[row] &= ~(ONE_SIDE << (Side.FLAGS * Side.LEFT));
      byCell[row + puzzle.width - 1] &= ~(ONE_SIDE << (Side.FLAGS * Side.RIGHT));
    }
    for (int x = 0; x < puzzle.width; x++) {
      byCell[x] &= ~(ONE_SIDE << (Side.FLAGS * Side.UP));
      byCell[byCell.length - 1 - x] &= ~(ONE_SIDE << (Side.FLAGS * Side.DOWN));
    }
    return byCell;
  }

  /** Gives an empty cell a set of patterns. */
  void fill(int cell, long[] set) {
    System.arraycopy(set, 0, bits, cell * stride, set.length);
    for (long word : set) {
      puzzle.sizes[cell] += Long.bitCount(word);
    }
    spread(cell, Side.LEFT);
  }

  /** Makes every cell agree with its neighbours, for good. Returns a cell left empty, or -1. */
  int propagateAll() {
    Arrays.fill(dirty, -1);
    int empty = -1;
    // Cells with few patterns go first, so those with many shrink in a few large steps.
    for (int before = 0; empty < 0 && before < 16 * stride; before = widest) {
      widest = 2 * before + 1;
      for (int cell = 0; cell < puzzle.sizes.length; cell++) {
        if (puzzle.sizes[cell] > before && puzzle.sizes[cell] <= widest) {
          queue.add(cell);
        }
      }
      empty = propagate(false);
    }
    return empty;
  }

  /** Keeps only a set's patterns in a cell. False if that leaves some cell with none. */
  boolean narrow(int cell, long[] set) {
    int start = trail.size;
    int removed = 0;
    trail.reserve(set.length);
    for (int word = 0; word < set.length; word++) {
      removed += remove(cell * stride + word, ~set[word]);
    }
    if (removed == 0) {
      return true;
    }
    for (int entry = start; entry < trail.size; entry++) {
      dirty[cell] |= flags[trail.words[entry] - cell * stride];
    }
    commit(cell, Side.LEFT, start, removed);
    return propagate(true) < 0;
  }

  /** Takes back every change since the trail had this size. */
  void undo(int mark) {
    while (trail.size > mark) {
      int at = trail.words[--trail.size];
      long mask = trail.masks[trail.size];
      int cell = at / stride;
      bits[at] |= mask;
      puzzle.sizes[cell] += Long.bitCount(mask);
      puzzle.sums[cell] += toggle(cell, trail.size, Long.bitCount(mask));
      dirty[cell] = 0;
      touched.add(cell);
    }
  }

  private int propagate(boolean logged) {
    int empty = -1;
    while (!queue.isEmpty()) {
      int cell = queue.remove();
      long changed = dirty[cell] & facing[cell];
      dirty[cell] = 0;
      if (empty < 0) {
        empty = puzzle.sizes[cell] == 0 ? cell : push(cell, changed);
      }
      trail.size = logged ? trail.size : 0;
    }
    return empty;
  }

  /**
   * Removes from a cell's neighbours the patterns whose edges it has lost. Returns a neighbour that
   * is left empty, or -1.
   */
  private int push(int cell, long changed) {
    trail.reserve(stride);
    int start = trail.size;
    int base = cell * stride;
    int narrowed = 0;
    for (long rest = changed; rest != 0; rest &= rest - 1) {
      int flag = Long.numberOfTrailingZeros(rest) & 63;
      int direction = flag / Side.FLAGS;
      int to = base + toFacingWord[direction];
      int removed = 0;
      if ((flag & Side.WIDE_FLAG) == Side.WIDE_FLAG) {
        removed = pushWide(sides[direction], base, to);
      } else {
        int word = firstWord[flag];
        do {
          removed += remove(to + word, ~Side.support(bits[base + word], tops[word]));
          word += Side.WIDE_FLAG;
        } while (word < endWord[flag]);
      }
      removedAt[direction] += removed;
      loggedTo[direction] = trail.size;
      narrowed |= -removed >>> 31 << direction;
    }
    int empty = -1;
    for (; narrowed != 0; narrowed &= narrowed - 1) {
      int direction = Integer.numberOfTrailingZeros(narrowed);
      int neighbour = cell + toNeighbour[direction];
      commit(neighbour, direction ^ 1, start, removedAt[direction]);
      start = loggedTo[direction];
      removedAt[direction] = 0;
      empty = empty < 0 && puzzle.sizes[neighbour] == 0 ? neighbour : empty;
    }
    return empty;
  }

  /** The same for the fields of one side that are wider than a word. Returns how many went. */
  private int pushWide(Side side, int from, int to) {
    int removed = 0;
    for (int each = 1; each < side.wide.length; each++) {
      int first = side.offset + side.wide[each - 1];
      int end = side.offset + side.wide[each];
      if (isEmpty(from + first, from + end)) {
        for (int word = first; word < end; word++) {
          removed += remove(to + word, -1);
        }
      }
    }
    return removed;
  }

  private boolean isEmpty(int from, int to) {
    long any = 0;
    for (int at = from; at < to; at++) {
      any |= bits[at];
    }
    return any == 0;
  }

  /** Clears bits of one word, and returns how many were set. */
  private int remove(int at, long mask) {
    long gone = bits[at] & mask;
    bits[at] ^= gone;
    trail.add(at, gone);
    return Long.bitCount(gone);
  }

  /** Carries what one side of a cell has just lost, a run of the trail, over to the other three. */
  private void commit(int cell, int side, int start, int removed) {
    puzzle.sizes[cell] -= removed;
    // Work from whichever is shorter: the patterns that go, or those that stay.
    if (removed <= puzzle.sizes[cell] + stride / 4) {
      puzzle.sums[cell] -= toggle(cell, start, removed);
    } else {
      for (int other = 1; other < 4; other++) {
        clear(cell, side ^ other);
      }
      spread(cell, side);
    }
    if (puzzle.sizes[cell] <= widest) {
      queue.add(cell);
    }
    touched.add(cell);
  }

  private void clear(int cell, int side) {
    long occupied = 0;
    for (int word = sides[side].offset; word < sides[side].offset + sides[side].words; word++) {
      long value = bits[cell * stride + word];
      occupied |= (value | -value) >> 63 & flags[word];
      bits[cell * stride + word] = 0;
    }
    dirty[cell] |= occupied;
  }

  /** Copies one side's patterns into the other three, which must be empty. */
  private void spread(int cell, int side) {
    int from = cell * stride + sides[side].offset;
    // The trail's end is borrowed to list the words that are not empty.
    int start = trail.size;
    trail.reserve(sides[side].words);
    for (int at = from; at < from + sides[side].words; at++) {
      trail.add(at, bits[at]);
    }
    trail.size = start;
    puzzle.sums[cell] = toggle(cell, start, puzzle.sizes[cell]);
  }

  /**
   * Flips some patterns in the other three sides of a cell: {@code count} of them, read from the
   * trail from the entry {@code firstLogged} on. Returns their weights.
   */
  private long toggle(int cell, int firstLogged, int count) {
    int base = cell * stride;
    int[] words = trail.words;
    long[] masks = trail.masks;
    long changed = 0;
    long sum = 0;
    int logged = firstLogged;
    long rest = masks[logged];
    for (int left = count; left != 0; left--) {
      int bit = 64 * (words[logged] - base) + Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      // All ones once this entry is used up, which moves on to the next without a branch.
      long usedUp = ~((rest | -rest) >> 63);
      logged -= (int) usedUp;
      rest |= masks[logged] & usedUp;
      int entry = Patterns.LINK_LONGS * bit;
      long link = links[entry];
      int a = (int) link & LINK;
      int b = (int) (link >> Patterns.LINK_BITS) & LINK;
      int c = (int) (link >> (2 * Patterns.LINK_BITS));
      bits[base + (a >> 6)] ^= 1L << a;
      bits[base + (b >> 6)] ^= 1L << b;
      bits[base + (c >> 6)] ^= 1L << c;
      sum += links[entry + 1];
      changed |= links[entry + 2];
    }
    dirty[cell] |= changed;
    return sum;
  }
}
