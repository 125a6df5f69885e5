package dev.reinject.wfc;

/**
 * The patterns that each place of a grid may take. Once prepared it is never changed, so it can be
 * solved again and again, by any thread.
 */
public final class Puzzle {
  final int width;
  final int height;

  /** For each cell its four {@link Side}s, which all hold the same patterns. */
  final long[] bits;

  /** For each cell, how many patterns those are and the sum of their {@link Weights}. */
  final int[] sizes;

  final long[] sums;

  Puzzle(int width, int height, long[] bits) {
    this.width = width;
    this.height = height;
    this.bits = bits;
    sizes = new int[width * height];
    sums = new long[width * height];
  }

  /** How many places still have a choice of pattern. With none, there is just one solution. */
  public int undecided() {
    int count = 0;
    for (int size : sizes) {
      count += size > 1 ? 1 : 0;
    }
    return count;
  }

  /** A cell whose pattern covers a tile. The last rows and columns have none of their own. */
  int cellOver(int x, int y) {
    return Math.min(y, height - 1) * width + Math.min(x, width - 1);
  }

  /** Copies a run of cells from another puzzle of the same patterns, or from this one. */
  void copy(Puzzle source, int from, int to, int cells, int stride) {
    System.arraycopy(source.bits, from * stride, bits, to * stride, cells * stride);
    System.arraycopy(source.sizes, from, sizes, to, cells);
    System.arraycopy(source.sums, from, sums, to, cells);
  }
}
