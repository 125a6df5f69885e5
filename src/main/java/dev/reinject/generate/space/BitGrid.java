package dev.reinject.generate.space;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.BitPlane;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** A {@link BitPlane} of a room's blocks, and what the search does with rows of its bits. */
public final class BitGrid {
  private final Rect bounds;
  private final BitPlane plane;

  public BitGrid(Rect bounds) {
    this(bounds, new BitPlane(bounds.width(), bounds.height()));
  }

  private BitGrid(Rect bounds, BitPlane plane) {
    this.bounds = bounds;
    this.plane = plane;
  }

  public BitGrid copy() {
    return new BitGrid(bounds, plane.copy());
  }

  public static BitGrid of(Level level, IntPredicate cells) {
    BitGrid grid = new BitGrid(level.bounds());
    for (int y = 0, cell = 0; y < level.height(); y++) {
      for (int x = 0; x < level.width(); x++) {
        if (cells.test(cell++)) {
          grid.set(x, y);
        }
      }
    }
    return grid;
  }

  /** The blocks of some {@link #types}. */
  public static BitGrid ofTypes(Level level, int types) {
    BitGrid grid = new BitGrid(level.bounds());
    grid.read(level, level.bounds(), types);
    return grid;
  }

  /** A set of block types, as one bit for each. */
  public static int types(Predicate<BlockType> test) {
    int types = 0;
    for (BlockType type : BlockType.values()) {
      types |= test.test(type) ? 1 << type.ordinal() : 0;
    }
    return types;
  }

  /** Makes an area show which blocks of a level are of some {@link #types}. */
  public void read(Level level, Rect area, int types) {
    for (int left = area.x(); left < area.endX(); left += Long.SIZE) {
      int count = Math.min(Long.SIZE, area.endX() - left);
      for (int y = area.y(); y < area.endY(); y++) {
        int first = level.cell(left, y);
        long row = 0;
        for (int cell = first + count - 1; cell >= first; cell--) {
          row = row << 1 | (types >> (level.word(cell) >> 12) & 1);
        }
        plane.clear(y, left, -1L >>> -count);
        plane.add(y, left, row);
      }
    }
  }

  Rect bounds() {
    return bounds;
  }

  /** The bits of a {@link #row} from x that are not past the room's right edge. */
  public long columns(int x) {
    return BitPlane.span(0, bounds.width() - 1 - x);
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

  public void set(int x, int y) {
    plane.add(y, x, 1);
  }

  /** Sets a rectangle that lies within the room. */
  public void fill(Rect area) {
    plane.fill(area);
  }

  /** Cuts up to 64 rows of bits down to a region, and grows them through it from side to side. */
  public static void flood(long[] reached, long[] region) {
    grow(reached, region, region, region, 0);
  }

  /** The same, where only some of the region can be entered from above, and some from below. */
  public static void flood(long[] reached, long[] region, long[] fromAbove, long[] fromBelow) {
    grow(reached, region, fromAbove, fromBelow, 0);
  }

  /** The same as the first, from corner to corner too. */
  public static void floodDiagonally(long[] reached, long[] region) {
    grow(reached, region, region, region, 1);
  }

  private static void grow(
      long[] reached, long[] region, long[] fromAbove, long[] fromBelow, int slant) {
    // One bit for each row that has gained blocks and not yet passed them on.
    long waiting = 0;
    for (int y = 0; y < reached.length; y++) {
      reached[y] &= region[y];
      waiting |= any(reached[y]) << y;
    }
    while (waiting != 0) {
      int y = Long.numberOfTrailingZeros(waiting);
      waiting &= waiting - 1;
      reached[y] = BitPlane.fillRuns(reached[y], region[y]);
      long near = reached[y] | reached[y] << slant | reached[y] >>> slant;
      if (y > 0) {
        long entered = near & fromBelow[y - 1] & ~reached[y - 1];
        reached[y - 1] |= entered;
        waiting |= any(entered) << (y - 1);
      }
      if (y < reached.length - 1) {
        long entered = near & fromAbove[y + 1] & ~reached[y + 1];
        reached[y + 1] |= entered;
        waiting |= any(entered) << (y + 1);
      }
    }
  }

  /** 1 if a row has a bit, and else 0. A branch here would often be mispredicted. */
  public static long any(long row) {
    return (row | -row) >>> 63;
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
