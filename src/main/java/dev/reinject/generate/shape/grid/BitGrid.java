package dev.reinject.generate.shape.grid;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.BitPlane;
import java.util.function.IntPredicate;

/** One bit for each block of a room, read 64 columns at a time. All outside the room is 0. */
public final class BitGrid {
  private final int height;

  /** Words in a row, with a blank one at each end so that a read needs no test. */
  private final int stride;

  private final long[] words;

  public BitGrid(Rect bounds) {
    height = bounds.height();
    stride = (bounds.width() + Long.SIZE - 1) / Long.SIZE + 2;
    words = new long[stride * height];
  }

  private BitGrid(BitGrid other) {
    height = other.height;
    stride = other.stride;
    words = other.words.clone();
  }

  public BitGrid copy() {
    return new BitGrid(this);
  }

  public static BitGrid of(Level level, IntPredicate cells) {
    BitGrid grid = new BitGrid(level.bounds());
    for (int y = 0, cell = 0; y < level.height(); y++) {
      for (int x = 0; x < level.width(); x++) {
        if (cells.test(cell++)) {
          grid.set(x, y, true);
        }
      }
    }
    return grid;
  }

  /** The 64 blocks from (x, y) rightwards, lowest bit first; x is from -64 to the last column. */
  public long row(int x, int y) {
    if (y < 0 || y >= height) {
      return 0;
    }
    int at = y * stride + 1 + (x >> 6);
    return words[at] >>> x | words[at + 1] << 1 << ~x;
  }

  /** Several {@link #row rows}, from y down. */
  public long[] rows(int x, int y, int count) {
    long[] rows = new long[count];
    for (int i = 0; i < count; i++) {
      rows[i] = row(x, y + i);
    }
    return rows;
  }

  public boolean get(int x, int y) {
    return (row(x, y) & 1) != 0;
  }

  void set(int x, int y, boolean value) {
    int at = y * stride + 1 + (x >> 6);
    words[at] = value ? words[at] | 1L << x : words[at] & ~(1L << x);
  }

  /** Sets a rectangle that lies within the room. */
  public void fill(Rect area) {
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        set(x, y, true);
      }
    }
  }

  /** Cuts some rows of bits down to a region, and grows them through it from side to side. */
  public static void flood(long[] reached, long[] region) {
    grow(reached, region, false);
  }

  /** The same, from corner to corner too. */
  public static void floodDiagonally(long[] reached, long[] region) {
    grow(reached, region, true);
  }

  private static void grow(long[] reached, long[] region, boolean diagonally) {
    for (int y = 0; y < reached.length; y++) {
      reached[y] = BitPlane.fillRuns(reached[y] & region[y], region[y]);
    }
    boolean grew = true;
    for (boolean upwards = false; grew; upwards = !upwards) {
      grew = false;
      for (int i = 0; i < reached.length; i++) {
        int y = upwards ? reached.length - 1 - i : i;
        long near = (y > 0 ? reached[y - 1] : 0) | (y < reached.length - 1 ? reached[y + 1] : 0);
        long entered = (diagonally ? spread(near) : near) & region[y] & ~reached[y];
        if (entered != 0) {
          reached[y] |= BitPlane.fillRuns(entered, region[y]);
          grew = true;
        }
      }
    }
  }

  public static int count(long[] rows) {
    int count = 0;
    for (long row : rows) {
      count += Long.bitCount(row);
    }
    return count;
  }

  /** A row with the bit on either side of each bit set too. */
  public static long spread(long row) {
    return row | row << 1 | row >>> 1;
  }
}
