package dev.reinject.generate.shape.score;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.BitGrid;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.score.FeatureCounts.Feature;
import dev.reinject.wfc.Rng;
import java.util.Arrays;

/**
 * The part of a room round a window, as one {@code long} a row, so that a few shifts count a {@link
 * Feature} in 64 blocks. It starts at a screen's edge, so each 16 bits are one screen.
 */
public final class Patch {
  /** How far from a changed block a feature can change. */
  static final int REACH = 4;

  /** The widest window whose surroundings fit, wherever it starts within a screen. */
  public static final int MAX_WIDTH = Long.SIZE - Level.SCREEN - 4 * REACH;

  /** The room's column and row of bit 0 of the first row. */
  public final int left;

  final int top;

  /** The rows of {@link Outline}. */
  private final long[] air;

  private final long[] slopes;
  private final long[] spikes;

  private final long[] wasAir;
  private final long[] wasFloor;
  private final long[] nearFloor;
  private final long[] liquid;
  private final long[] dangerous;
  private final long[] leaning;

  /** The blocks whose features are counted. */
  private final Rect counted;

  private final long columns;
  private final long surroundings;

  /** By feature, a count of one byte for each 8 columns. */
  private final long[] sums = new long[Feature.COUNT];

  /** By row, the same as it was first read. A piece changes few rows, so only those are counted. */
  private final long[][] asRead;

  /** The screens that are counted, in screens from the room's top left. */
  final Rect screens;

  /**
   * Reads the surroundings of a window.
   *
   * @param leaning where this seed would rather have air
   */
  Patch(Blueprint blueprint, Outline outline, BitGrid leaning, Rect window) {
    counted = window.grow(REACH).clip(blueprint.level.bounds());
    left = Math.floorDiv(counted.x() - REACH, Level.SCREEN) * Level.SCREEN;
    top = counted.y() - REACH;
    columns = -1L >>> -counted.width() << (counted.x() - left);
    surroundings = columns | columns << REACH | columns >>> REACH;
    int rows = counted.height() + 2 * REACH;
    air = outline.air.rows(left, top, rows);
    slopes = outline.slopes.rows(left, top, rows);
    spikes = outline.spikes.rows(left, top, rows);
    wasAir = blueprint.outline.air.rows(left, top, rows);
    wasFloor = blueprint.floor.rows(left, top, rows);
    nearFloor = blueprint.nearFloor.rows(left, top, rows);
    liquid = blueprint.liquid.rows(left, top, rows);
    dangerous = blueprint.dangerous.rows(left, top, rows);
    for (int y = 0; y < rows; y++) {
      // Spikes take their danger with them.
      dangerous[y] &= ~blueprint.outline.spikes.row(left, top + y);
    }
    this.leaning = leaning.rows(left, top, rows);
    screens =
        Rect.between(
            counted.x() / Level.SCREEN,
            counted.y() / Level.SCREEN,
            (counted.endX() - 1) / Level.SCREEN,
            (counted.endY() - 1) / Level.SCREEN);
    asRead = new long[rows][];
    for (int y = REACH; y < rows - REACH; y++) {
      Arrays.fill(sums, 0);
      countRow(y);
      asRead[y] = sums.clone();
    }
  }

  /** The air in a row of the patch, with its slopes if asked. */
  long open(int row, boolean withSlopes) {
    return (air[row] | (withSlopes ? slopes[row] : 0)) & surroundings;
  }

  /** The air in one of the room's rows. */
  long air(int y) {
    return air[y - top];
  }

  long spikes(int row) {
    return spikes[row] & ~air[row];
  }

  long liquid(int row) {
    return liquid[row];
  }

  boolean isWet() {
    return Arrays.stream(liquid).anyMatch(row -> row != 0);
  }

  /** By row of the patch, the blocks within a window's rim that are not fixed. */
  public long[] free(BitGrid fixed, Rect window) {
    long[] free = new long[air.length];
    long inside = -1L >>> (2 - window.width()) << (window.x() + 1 - left);
    for (int y = window.y() + 1; y < window.endY() - 1; y++) {
      free[y - top] = inside & ~fixed.row(left, y);
    }
    return free;
  }

  /** A hash of an area's place and of its air and spikes, in an outline and here. */
  public long hashOfChange(Outline outline, Rect area) {
    long hash = (long) area.x() << Integer.SIZE | area.y();
    long within = -1L >>> -area.width();
    int shift = area.x() - left;
    for (int y = area.y(); y < area.endY(); y++) {
      hash = Rng.mix(hash + (outline.air.row(area.x(), y) & within));
      hash = Rng.mix(hash + (air[y - top] >>> shift & within));
      hash = Rng.mix(hash + (spikes[y - top] >>> shift & within));
    }
    return hash;
  }

  /** Changes some blocks of one of the room's rows. */
  public void write(int y, long mask, long newAir, long newSlopes, long newSpikes) {
    int row = y - top;
    air[row] ^= (air[row] ^ newAir) & mask;
    slopes[row] ^= (slopes[row] ^ newSlopes) & mask;
    spikes[row] ^= (spikes[row] ^ newSpikes) & mask;
  }

  /** Makes some rows those of an outline. */
  public void read(Outline outline, Rect area) {
    for (int y = area.y(); y < area.endY(); y++) {
      write(
          y,
          -1,
          outline.air.row(left, y),
          outline.slopes.row(left, y),
          outline.spikes.row(left, y));
    }
  }

  /**
   * Adds the features of some of the room's rows to a tally for each of the {@link #screens}.
   *
   * @param sign -1 to take them off instead
   */
  void count(int firstRow, int endRow, int sign, FeatureCounts[] tallies) {
    int end = Math.min(endRow, counted.endY());
    for (int y = Math.max(firstRow, counted.y()); y < end; ) {
      int screenY = y / Level.SCREEN;
      Arrays.fill(sums, 0);
      for (; y < end && y / Level.SCREEN == screenY; y++) {
        if (sign > 0) {
          countRow(y - top);
        } else {
          addAsRead(y - top);
        }
      }
      for (int screenX = screens.x(); screenX < screens.endX(); screenX++) {
        int[] counts =
            tallies[(screenY - screens.y()) * screens.width() + screenX - screens.x()].counts;
        for (int i = 0; i < counts.length; i++) {
          int pair = (int) (sums[i] >>> (screenX * Level.SCREEN - left));
          counts[i] += sign * ((pair & 0xFF) + (pair >> 8 & 0xFF));
        }
      }
    }
  }

  private void addAsRead(int y) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += asRead[y][i];
    }
  }

  private void countRow(int y) {
    long here = air[y];
    long above = air[y - 1];
    long below = air[y + 1];
    long moved = here ^ wasAir[y];
    add(Feature.AIR, here);
    add(Feature.MOVED, moved);
    add(Feature.MOVED_AS_LEANING, moved & ~(here ^ leaning[y]));

    long floor = floor(y);
    long beside = floor | floor(y - 1) | floor(y + 1);
    long standing = floor & air[y - 3] & ~spikes[y] & (beside << 1 | beside >>> 1);
    add(Feature.FLOOR, floor);
    add(Feature.OLD_FLOOR, floor & wasFloor[y]);
    add(Feature.FAR_FLOOR, standing & ~nearFloor[y]);
    add(Feature.DANGEROUS_FLOOR, floor & (dangerous[y] | spikes[y] | spikes[y - 1]));

    long square = square(y);
    long airAside = here << 1 | here >>> 1;
    long exposed = ~here & (airAside | above | below);
    long inner = here & (square << 1 | square >>> 1) & (square(y - 1) | square(y + 1));
    add(Feature.SLOPES, slopes[y]);
    add(Feature.CORNERS, (square & airAside & (above | below)) | inner);
    add(Feature.SURFACE, exposed);
    add(Feature.THIN, ~here & ((here << 1 & here >>> 1) | (above & below)));

    long threeHigh = threeHigh(y - 1) | threeHigh(y) | threeHigh(y + 1);
    long fiveHigh =
        (threeHigh(y - 3) & threeHigh(y - 1))
            | (threeHigh(y - 2) & threeHigh(y))
            | (threeHigh(y - 1) & threeHigh(y + 1))
            | (threeHigh(y) & threeHigh(y + 2))
            | (threeHigh(y + 1) & threeHigh(y + 3));
    long threeWide = BitGrid.spread(here & here << 1 & here >>> 1);
    add(Feature.SLITS, here & ~(threeHigh & airAside));
    long rising =
        above >>> 1
            & below << 1
            & ~(above << 1 & above & here << 1)
            & ~(below >>> 1 & below & here >>> 1);
    long falling =
        above << 1
            & below >>> 1
            & ~(above >>> 1 & above & here >>> 1)
            & ~(below << 1 & below & here << 1);
    add(Feature.PINCHES, here & (rising | falling));
    add(Feature.CRAMPED, here & ~(fiveHigh & threeWide));

    if ((spikes[y] | liquid[y]) != 0) {
      add(Feature.SPIKES, spikes[y] & (airAside | above | below));
      add(Feature.SPIKE_BEDS, spikes[y] & threeHigh(y - 2) & air[y - 4]);
      add(Feature.LIQUID, here & liquid[y]);
      add(Feature.SHORE, here & liquid[y] & ~liquid[y - 1] & threeHigh(y - 2));
    }
  }

  private long floor(int y) {
    return ~air[y] & air[y - 1] & air[y - 2];
  }

  private long square(int y) {
    return ~(air[y] | slopes[y]);
  }

  /** Air with air above and below it. */
  private long threeHigh(int y) {
    return air[y - 1] & air[y] & air[y + 1];
  }

  /** Counts the bits in each 8 of a row at once. A screen's 16 rows can't overflow a byte. */
  private void add(Feature feature, long row) {
    long bits = row & columns;
    bits -= bits >>> 1 & 0x5555555555555555L;
    bits = (bits & 0x3333333333333333L) + (bits >>> 2 & 0x3333333333333333L);
    sums[feature.ordinal()] += (bits + (bits >>> 4)) & 0x0F0F0F0F0F0F0F0FL;
  }
}
