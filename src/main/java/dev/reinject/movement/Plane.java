package dev.reinject.movement;

/** One bit for each cell of a room, read 64 columns at a time. Outside the room all bits are 0. */
final class Plane {
  private final int rows;

  /** Column after column of words, with an empty one on each side. */
  private final long[] words;

  Plane(int columns, int rows) {
    this.rows = rows;
    words = new long[(columns / 64 + 3) * rows];
  }

  private Plane(Plane other) {
    rows = other.rows;
    words = other.words.clone();
  }

  Plane copy() {
    return new Plane(this);
  }

  /** Bit 0 is the column {@code left}, which may be up to 64 left of the room. */
  long window(int row, int left) {
    if (row < 0 || row >= rows) {
      return 0;
    }
    int at = ((left >> 6) + 1) * rows + row;
    return words[at] >>> left | words[at + rows] << 1 << ~left;
  }

  /** Sets the bits of a {@link #window}. */
  void add(int row, int left, long bits) {
    if (row >= 0 && row < rows) {
      int at = ((left >> 6) + 1) * rows + row;
      words[at] |= bits << left;
      words[at + rows] |= bits >>> 1 >>> ~left;
    }
  }

  /** Clears the columns from {@code left}, which must lie within one word. */
  void clear(int row, int left, long bits) {
    words[((left >> 6) + 1) * rows + row] &= ~(bits << left);
  }

  /** The bits from {@code first} to {@code last} of a window, clipped to it. */
  static long span(int first, int last) {
    return last < 0 || first > 63 || last < first
        ? 0
        : -1L << Math.max(first, 0) & -1L >>> (63 - Math.min(last, 63));
  }
}
