package dev.reinject.wfc;

/**
 * The edges that patterns show on one side. An edge is the part of a pattern that its neighbour on
 * that side overlaps, so two patterns agree exactly when their facing edges have the same number.
 * That takes the place of a pattern-by-pattern table.
 */
final class Side {
  /** Directions. Flipping the lowest bit gives the opposite one. */
  static final int LEFT = 0;

  static final int RIGHT = 1;
  static final int UP = 2;
  static final int DOWN = 3;

  /** Each pattern's edge. */
  final int[] edgeOf;

  // The patterns with each edge, as the non-zero words of a bit set: entries start[e] to
  // start[e+1].
  private final int[] start;
  private final int[] word;
  private final long[] mask;

  Side(int[] edgeOf, int edges) {
    this.edgeOf = edgeOf;
    start = new int[edges + 1];
    int[] lastWord = new int[edges];
    for (int pattern = 0; pattern < edgeOf.length; pattern++) {
      if (lastWord[edgeOf[pattern]] != pattern / 64 + 1) {
        lastWord[edgeOf[pattern]] = pattern / 64 + 1;
        start[edgeOf[pattern] + 1]++;
      }
    }
    for (int edge = 0; edge < edges; edge++) {
      start[edge + 1] += start[edge];
    }
    word = new int[start[edges]];
    mask = new long[start[edges]];
    int[] next = start.clone();
    for (int pattern = 0; pattern < edgeOf.length; pattern++) {
      int edge = edgeOf[pattern];
      if (next[edge] == start[edge] || word[next[edge] - 1] != pattern / 64) {
        word[next[edge]++] = pattern / 64;
      }
      mask[next[edge] - 1] |= 1L << pattern;
    }
  }

  int edges() {
    return start.length - 1;
  }

  /** Adds the patterns with an edge to a set. */
  void addTo(long[] set, int edge) {
    for (int i = start[edge]; i < start[edge + 1]; i++) {
      set[word[i]] |= mask[i];
    }
  }

  void removeFrom(long[] set, int edge) {
    for (int i = start[edge]; i < start[edge + 1]; i++) {
      set[word[i]] &= ~mask[i];
    }
  }

  /** Whether a set holds any pattern with an edge. */
  boolean occursIn(long[] set, int edge) {
    for (int i = start[edge]; i < start[edge + 1]; i++) {
      if ((set[word[i]] & mask[i]) != 0) {
        return true;
      }
    }
    return false;
  }
}
