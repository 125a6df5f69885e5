package dev.reinject.movement.terrain;

import dev.reinject.game.Rect;
import java.util.Arrays;

/** One bit for each cell of a room, read 64 columns at a time. Outside the room all bits are 0. */
public final class BitPlane {
  private final int columns;
  private final int rows;

  /** Column after column of words, with an empty one on each side. */
  private final long[] words;

  private int firstRow = Integer.MAX_VALUE;
  private int lastRow = -1;

  public BitPlane(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    words = new long[(columns / 64 + 3) * rows];
  }

  private BitPlane(BitPlane other) {
    columns = other.columns;
    rows = other.rows;
    firstRow = other.firstRow;
    lastRow = other.lastRow;
    words = other.words.clone();
  }

  public BitPlane copy() {
    return new BitPlane(this);
  }

  /** Bit 0 is the column {@code left}, which may be up to 64 left of the room. */
  public long window(int row, int left) {
    if (row < 0 || row >= rows) {
      return 0;
    }
    int at = ((left >> 6) + 1) * rows + row;
    return words[at] >>> left | words[at + rows] << 1 << ~left;
  }

  /**
   * Writes some columns of each {@link #window} from one row to another, at its row plus an offset.
   */
  void cut(int left, int first, int last, long wanted, long[] into, int offset) {
    int at = ((left >> 6) + 1) * rows;
    for (int row = first; row <= last; row++) {
      into[row + offset] =
          row < 0 || row >= rows
              ? 0
              : (words[at + row] >>> left | words[at + rows + row] << 1 << ~left) & wanted;
    }
  }

  public boolean has(int column, int row) {
    return row >= 0 && row < rows && (words[((column >> 6) + 1) * rows + row] >>> column & 1) != 0;
  }

  /** Whether any bit of a box is set. */
  public boolean hasAny(Rect box) {
    int end = Math.min(box.endX(), columns + 1);
    for (int left = Math.max(0, box.x()); left < end; left += Long.SIZE) {
      long wanted = span(0, end - 1 - left);
      for (int row = box.y(); row < box.endY(); row++) {
        if ((window(row, left) & wanted) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether another plane of the same size has the same bits. */
  public boolean hasSame(BitPlane other) {
    return Arrays.equals(words, other.words);
  }

  /** No row before this one has a bit, nor any after {@link #lastRow}. */
  public int firstRow() {
    return firstRow;
  }

  public int lastRow() {
    return lastRow;
  }

  /** Sets the bits of a {@link #window}. */
  public void add(int row, int left, long bits) {
    if (row >= 0 && row < rows) {
      int at = ((left >> 6) + 1) * rows + row;
      words[at] |= bits << left;
      words[at + rows] |= bits >>> 1 >>> ~left;
      firstRow = Math.min(firstRow, row);
      lastRow = Math.max(lastRow, row);
    }
  }

  /** Sets all the bits of a box, as far as it is in the room. */
  public void fill(Rect box) {
    Rect inside = box.clip(new Rect(0, 0, columns + 1, rows));
    for (int left = inside.x(); left < inside.endX(); left += Long.SIZE) {
      for (int row = inside.y(); row < inside.endY(); row++) {
        add(row, left, span(0, inside.endX() - 1 - left));
      }
    }
  }

  /** Clears the bits of a {@link #window} in the room. */
  public void clear(int row, int left, long bits) {
    int at = ((left >> 6) + 1) * rows + row;
    words[at] &= ~(bits << left);
    words[at + rows] &= ~(bits >>> 1 >>> ~left);
  }

  /** The bits from {@code first} to {@code last} of a window, clipped to it. */
  public static long span(int first, int last) {
    return last < 0 || first > 63 || last < first
        ? 0
        : -1L << Math.max(first, 0) & -1L >>> (63 - Math.min(last, 63));
  }

  /** The runs of set bits in a row that hold one of some of its bits. */
  public static long fillRuns(long seeds, long row) {
    // Adding a seed carries through the rest of its run.
    long filled = seeds | (((row + seeds) ^ row) & row);
    // No carry goes the other way, so there the fill doubles its stride until it meets no more.
    long through = row;
    for (int stride = 1; (filled >>> 1 & row & ~filled) != 0; stride *= 2) {
      filled |= filled >>> stride & through;
      through &= through >>> stride;
    }
    return filled;
  }
}
