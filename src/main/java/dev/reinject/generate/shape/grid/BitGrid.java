package dev.reinject.generate.shape.grid;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.BitPlane;
import java.util.function.IntPredicate;

/** A {@link BitPlane} of a room's blocks, and what the search does with rows of its bits. */
public final class BitGrid {
  private final BitPlane plane;

  public BitGrid(Rect bounds) {
    this(new BitPlane(bounds.width(), bounds.height()));
  }

  private BitGrid(BitPlane plane) {
    this.plane = plane;
  }

  public BitGrid copy() {
    return new BitGrid(plane.copy());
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
    return plane.window(y, x);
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
    return plane.has(x, y);
  }

  void set(int x, int y, boolean value) {
    if (value) {
      plane.add(y, x, 1);
    } else {
      plane.clear(y, x, 1);
    }
  }

  /** Sets a rectangle that lies within the room. */
  public void fill(Rect area) {
    plane.fill(area);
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
