package dev.reinject.wfc;

import java.util.Arrays;

/**
 * One of the four bit sets in which a cell holds its patterns, laid out for one neighbour.
 *
 * <p>Each of the {@link Edges} gets a field of bits, one for each pattern that shows it. The facing
 * side has the same fields with each word reversed. One addition then finds every field of a word
 * that is not empty, and another spreads that over the neighbour's fields: there is no
 * pattern-by-pattern table, and no branch.
 */
final class Side {
  /** Directions. Flipping the lowest bit gives the opposite one. */
  static final int LEFT = 0;

  static final int RIGHT = 1;
  static final int UP = 2;
  static final int DOWN = 3;

  /** Where this side's words start within a cell. */
  final int offset;

  final int words;

  /** By word, the top bit of each field. 0 in a field so wide that it takes whole words. */
  final long[] tops;

  /** By word of such a field, its first word and the one past its last. */
  final int[] wideFrom;

  final int[] wideTo;

  /** Each pattern's bit, and each bit's pattern. */
  final int[] bitOf;

  final int[] patternAt;

  /** Lays out the two sides of an axis. */
  static Side[] pair(Edges axis, int offset) {
    int[][] edgeOf = axis.of();
    int edges = axis.count();
    int[] widths = new int[edges];
    for (int[] side : edgeOf) {
      int[] counts = new int[edges];
      for (int edge : side) {
        widths[edge] = Math.max(widths[edge], ++counts[edge]);
      }
    }
    int[] starts = new int[edges];
    int end = 0;
    for (int edge = 0; edge < edges; edge++) {
      // A field may not straddle words, unless it has them to itself.
      starts[edge] = end % 64 + widths[edge] > 64 ? roundUp(end) : end;
      end = starts[edge] + (widths[edge] > 64 ? roundUp(widths[edge]) : widths[edge]);
    }
    int words = roundUp(end) / 64;
    return new Side[] {
      new Side(edgeOf[0], starts, widths, offset, words, 0),
      new Side(edgeOf[1], starts, widths, offset + words, words, 63)
    };
  }

  /** {@code flip} is 63 to reverse each word, or 0. */
  private Side(int[] edgeOf, int[] starts, int[] widths, int offset, int words, int flip) {
    this.offset = offset;
    this.words = words;
    tops = new long[words];
    wideFrom = new int[words];
    wideTo = new int[words];
    for (int edge = 0; edge < starts.length; edge++) {
      int word = starts[edge] / 64;
      if (widths[edge] > 64) {
        int end = word + roundUp(widths[edge]) / 64;
        Arrays.fill(wideFrom, word, end, word);
        Arrays.fill(wideTo, word, end, end);
      } else {
        tops[word] |= 1L << (flip == 0 ? starts[edge] + widths[edge] - 1 : starts[edge] ^ flip);
      }
    }
    bitOf = new int[edgeOf.length];
    patternAt = new int[words * 64];
    int[] next = starts.clone();
    for (int pattern = 0; pattern < edgeOf.length; pattern++) {
      bitOf[pattern] = next[edgeOf[pattern]]++ ^ flip;
      patternAt[bitOf[pattern]] = pattern;
    }
  }

  /** The bits of the facing side's word whose fields are not empty in this side's word. */
  static long support(long word, long tops, long facingTops) {
    long occupied = (((word & ~tops) + ~tops) | word) & tops;
    return (~facingTops + Long.reverse(occupied)) ^ ~facingTops;
  }

  private static int roundUp(int bits) {
    return (bits + 63) & -64;
  }
}
