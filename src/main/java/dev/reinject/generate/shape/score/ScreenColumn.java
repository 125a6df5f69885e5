package dev.reinject.generate.shape.score;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Patch;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.shape.score.FeatureCounts.Family;
import dev.reinject.generate.shape.score.FeatureCounts.Feature;
import dev.reinject.generate.space.BitGrid;

/**
 * Counts each {@link Feature} in one column of a room's screens, a row at a time with a few shifts.
 * It remembers the counts of every row, so a stencil costs only the rows that it can affect.
 */
final class ScreenColumn {
  /** How far from a changed block a feature can change: to each side, and up or down. */
  static final int REACH_ACROSS = 2;

  static final int REACH = 4;

  /** The bit at which the screens start, which leaves room for any stencil that reaches them. */
  private static final int START = Stencil.MAX_WIDTH + REACH_ACROSS;

  private static final long COUNTED = ((1L << Level.SCREEN) - 1) << START;

  private static final Family[] FAMILIES = Family.values();

  /** The present room, and that with the stencil that is being tried. */
  private final Patch kept;

  private final Patch draft;

  private final long[] wasAir;
  private final long[] wasFloor;
  private final long[] nearFloor;
  private final long[] liquid;
  private final long[] dangerous;
  private final long[] leaning;

  /** By family and row of the room, the present counts of all rows above it. */
  private final long[][] totals;

  /**
   * Reads the original.
   *
   * @param leaning where this seed would rather have air
   * @param screenX the column, in screens
   */
  ScreenColumn(Blueprint blueprint, BitGrid leaning, int screenX) {
    int height = blueprint.level.height();
    kept = new Patch(blueprint.outline, screenX * Level.SCREEN - START, -REACH, height + 2 * REACH);
    draft = kept.copy();
    wasAir = kept.air.clone();
    wasFloor = kept.rowsOf(blueprint.floor);
    nearFloor = kept.rowsOf(blueprint.nearFloor);
    liquid = kept.rowsOf(blueprint.liquid);
    dangerous = kept.rowsOf(blueprint.dangerous);
    for (int row = 0; row < dangerous.length; row++) {
      // Spikes take their danger with them.
      dangerous[row] &= ~kept.spikes[row];
    }
    this.leaning = kept.rowsOf(leaning);
    totals = new long[FAMILIES.length][height + 1];
    recount(0, height);
  }

  /** The present counts of the screen that starts at a row. */
  FeatureCounts counts(int top) {
    FeatureCounts counts = new FeatureCounts();
    for (int family = 0; family < totals.length; family++) {
      counts.words[family] = totals[family][top + Level.SCREEN] - totals[family][top];
    }
    return counts;
  }

  /** Adds what a stencil would change to the counts of the screen that starts at a row. */
  void addChange(Stencil stencil, int top, FeatureCounts counts) {
    stencil.applyTo(draft);
    Rect box = stencil.box;
    for (Family family : FAMILIES) {
      int from = Math.max(top, box.y() - family.reachUp);
      int end = Math.min(top + Level.SCREEN, box.endY() + family.reachDown);
      if (from < end) {
        long[] total = totals[family.ordinal()];
        counts.words[family.ordinal()] += count(family, from, end) - (total[end] - total[from]);
      }
    }
    draft.undo(stencil, kept);
  }

  /** Makes a stencil part of the present room. */
  void keep(Stencil stencil) {
    stencil.applyTo(kept);
    stencil.applyTo(draft);
    recount(Math.max(0, stencil.box.y() - REACH), stencil.box.endY() + REACH);
  }

  private void recount(int from, int end) {
    for (Family family : FAMILIES) {
      long[] total = totals[family.ordinal()];
      long old = total[from];
      for (int y = from; y < total.length - 1; y++) {
        long row = y < end ? count(family, y, y + 1) : total[y + 1] - old;
        old = total[y + 1];
        total[y + 1] = total[y] + row;
      }
    }
  }

  /** A family's counts in some of the room's rows, as they are in the draft. */
  private long count(Family family, int from, int end) {
    return switch (family) {
      case BLOCKS -> blocks(from + REACH, end + REACH);
      case FLOORS -> floors(from + REACH, end + REACH);
      case EDGES -> edges(from + REACH, end + REACH);
      case HAZARDS -> hazards(from + REACH, end + REACH);
      case GAPS -> gaps(from + REACH, end + REACH);
    };
  }

  private long blocks(int from, int end) {
    long sum = 0;
    for (int y = from; y < end; y++) {
      long here = draft.air[y];
      long moved = here ^ wasAir[y];
      sum += tally(draft.slopes[y], moved, moved & ~(here ^ leaning[y]), here);
    }
    return sum;
  }

  private long floors(int from, int end) {
    long[] air = draft.air;
    long[] spikes = draft.spikes;
    long sum = 0;
    for (int y = from; y < end; y++) {
      long floor = ~air[y] & air[y - 1] & air[y - 2];
      long higher = ~air[y - 1] & air[y - 2] & air[y - 3];
      long lower = ~air[y + 1] & air[y] & air[y - 1];
      long beside = floor | higher | lower;
      long standing = floor & air[y - 3] & ~spikes[y] & (beside << 1 | beside >>> 1);
      long unsafe = dangerous[y] | spikes[y] | spikes[y - 1];
      sum += tally(floor, floor & wasFloor[y], standing & ~nearFloor[y], floor & unsafe);
    }
    return sum;
  }

  private long edges(int from, int end) {
    long[] air = draft.air;
    long[] slopes = draft.slopes;
    long sum = 0;
    for (int y = from; y < end; y++) {
      long here = air[y];
      long above = air[y - 1];
      long below = air[y + 1];
      long airAside = here << 1 | here >>> 1;
      long square = ~(here | slopes[y]);
      long squareUpOrDown = ~((above | slopes[y - 1]) & (below | slopes[y + 1]));
      long inner = here & (square << 1 | square >>> 1) & squareUpOrDown;
      long outer = square & airAside & (above | below);
      long exposed = ~here & (airAside | above | below);
      long thin = ~here & ((here << 1 & here >>> 1) | (above & below));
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
      sum += tally(inner | outer, exposed, thin, here & (rising | falling));
    }
    return sum;
  }

  private long hazards(int from, int end) {
    long[] air = draft.air;
    long sum = 0;
    for (int y = from; y < end; y++) {
      long spikes = draft.spikes[y];
      if ((spikes | liquid[y]) != 0) {
        long here = air[y];
        long headroom = air[y - 1] & air[y - 2] & air[y - 3];
        long bare = spikes & (here << 1 | here >>> 1 | air[y - 1] | air[y + 1]);
        long wet = here & liquid[y];
        sum += tally(bare, spikes & headroom & air[y - 4], wet, wet & ~liquid[y - 1] & headroom);
      }
    }
    return sum;
  }

  private long gaps(int from, int end) {
    long[] air = draft.air;
    long sum = 0;
    for (int y = from; y < end; y++) {
      long here = air[y];
      // Where the air goes on for so many blocks up, and down.
      long up1 = air[y - 1];
      long up2 = up1 & air[y - 2];
      long up3 = up2 & air[y - 3];
      long down1 = air[y + 1];
      long down2 = down1 & air[y + 2];
      long down3 = down2 & air[y + 3];
      long threeHigh = up2 | (up1 & down1) | down2;
      long fiveHigh = (up3 & (air[y - 4] | down1)) | (up2 & down2) | (down3 & (air[y + 4] | up1));
      long threeWide = BitGrid.spread(here & here << 1 & here >>> 1);
      long slits = here & ~(threeHigh & (here << 1 | here >>> 1));
      sum += tally(slits, here & ~(fiveHigh & threeWide), 0, 0);
    }
    return sum;
  }

  /** The counts of a row of each of a family's features, in the order of {@link Feature}. */
  private static long tally(long first, long second, long third, long fourth) {
    return Long.bitCount(first & COUNTED)
        | (long) Long.bitCount(second & COUNTED) << Short.SIZE
        | (long) Long.bitCount(third & COUNTED) << (2 * Short.SIZE)
        | (long) Long.bitCount(fourth & COUNTED) << (3 * Short.SIZE);
  }
}
