package dev.reinject.wfc;

import java.util.Arrays;

/**
 * One of the four bit sets in which a cell holds its patterns, laid out for one neighbour.
 *
 * <p>Each of the {@link Edges} gets a field of bits, one for each pattern that shows it, and the
 * facing side has the same fields. Those of one word are equally wide. One addition then finds
 * every field of a word that is not empty, and a subtraction spreads that over the neighbour's
 * fields: there is no pattern-by-pattern table, and no branch.
 */
final class Side {
  /** Directions. Flipping the lowest bit gives the opposite one. */
  static final int LEFT = 0;

  static final int RIGHT = 1;
  static final int UP = 2;
  static final int DOWN = 3;

  /**
   * A cell's flags say which of its words have changed, in one long with this many bits for each
   * side. A side's last flag stands for all its wide fields, and its other words take the rest in
   * turn.
   */
  static final int FLAGS = 16;

  static final int WIDE_FLAG = FLAGS - 1;

  /** Where this side's words start within a cell. */
  final int offset;

  final int words;

  /**
   * For each word, a mask with the top bit of every field in it. Fields wider than a word come
   * later and have no entry here.
   */
  final long[] tops;

  /** The word at which each field wider than a word starts, followed by the total word count. */
  final int[] wide;

  /** Each pattern's bit, and each bit's pattern. */
  final int[] bitOf;

  final int[] patternAt;

  /** Lays out the two sides of an axis. */
  static Side[] pair(Edges axis, int offset) {
    int[] widths = axis.widths();
    long[] order = new long[widths.length];
    int narrow = 0;
    for (int edge = 0; edge < order.length; edge++) {
      // The widest that fit a word come first, since a word's first field sets its width.
      order[edge] = (long) (widths[edge] > 64 ? 64 : 64 - widths[edge]) << 32 | edge;
      narrow += widths[edge] > 64 ? 0 : 1;
    }
    Arrays.sort(order);
    int[] starts = new int[order.length];
    long[] tops = new long[narrow];
    int words = 0;
    for (int next = 0; next < narrow; words++) {
      int width = widths[(int) order[next]];
      for (int bit = 0; bit + width <= 64 && next < narrow; bit += width) {
        starts[(int) order[next++]] = 64 * words + bit;
        tops[words] |= 1L << (bit + width - 1);
      }
    }
    tops = Arrays.copyOf(tops, words);
    int[] wide = new int[order.length - narrow + 1];
    wide[0] = words;
    for (int each = 0; each < wide.length - 1; each++) {
      int edge = (int) order[narrow + each];
      starts[edge] = 64 * wide[each];
      wide[each + 1] = wide[each] + (widths[edge] + 63) / 64;
    }
    Side near = new Side(axis.of()[0], starts, offset, tops, wide);
    return new Side[] {near, new Side(axis.of()[1], starts, offset + near.words, tops, wide)};
  }

  private Side(int[] edgeOf, int[] starts, int offset, long[] tops, int[] wide) {
    this.offset = offset;
    this.tops = tops;
    this.wide = wide;
    words = wide[wide.length - 1];
    bitOf = new int[edgeOf.length];
    patternAt = new int[words * 64];
    int[] next = starts.clone();
    for (int pattern = 0; pattern < edgeOf.length; pattern++) {
      bitOf[pattern] = next[edgeOf[pattern]]++;
      patternAt[bitOf[pattern]] = pattern;
    }
  }

  int bitInCell(int pattern) {
    return 64 * offset + bitOf[pattern];
  }

  /** The bits of a word that are in the same field as one of this side's bits. */
  long fieldAt(int bit) {
    return bit / 64 < tops.length ? support(1L << bit, tops[bit / 64]) : -1;
  }

  /** Which of this side's {@link #FLAGS} stands for one of its words. */
  int flagOf(int word) {
    return word < tops.length ? word % WIDE_FLAG : WIDE_FLAG;
  }

  /** All the flags of one side. */
  static long flags(int direction) {
    return ((1L << FLAGS) - 1) << (FLAGS * direction);
  }

  /** Whether a field wider than a word is empty, in a side that starts at {@code from}. */
  boolean isWideEmpty(int field, long[] bits, int from) {
    long any = 0;
    for (int word = wide[field]; word < wide[field + 1]; word++) {
      any |= bits[from + word];
    }
    return any == 0;
  }

  /** Every bit of the fields that are not empty, in a side that starts at {@code from}. */
  void support(long[] bits, int from, long[] into) {
    for (int word = 0; word < tops.length; word++) {
      into[word] = support(bits[from + word], tops[word]);
    }
    for (int field = 0; field < wide.length - 1; field++) {
      Arrays.fill(into, wide[field], wide[field + 1], isWideEmpty(field, bits, from) ? 0 : -1);
    }
  }

  /** Every bit of the fields that are not empty in a word. */
  static long support(long word, long tops) {
    long occupied = (((word & ~tops) + ~tops) | word) & tops;
    return (occupied - (occupied >>> Long.numberOfTrailingZeros(tops))) | occupied;
  }
}
