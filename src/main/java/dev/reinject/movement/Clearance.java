package dev.reinject.movement;

/**
 * Where a pose fits, row by row, in a window of 64 columns. Rows are worked out when first asked
 * for. Some soft kinds count as open everywhere, and some in one zone.
 */
final class Clearance {
  /** Spare rows above and below the room in every array that is indexed by row. */
  static final int PAD = 48;

  private static final int BATCH = 8;

  private final Places places;
  private final Cells cells;
  private final long[] clear;
  private final long[] gap;
  private final long[] free;

  private int left = Integer.MIN_VALUE;
  private int height;
  private int gapHeight;
  private int shut;
  private int zoneKinds;
  private long zoneColumns;
  private int zoneTop;
  private int zoneBottom;

  /** The rows of {@link #free} that are known. */
  private int first;

  private int last;

  Clearance(Places places) {
    this.places = places;
    cells = places.cells;
    clear = new long[cells.rows + 2 * PAD];
    gap = new long[clear.length];
    free = new long[clear.length];
  }

  /**
   * Chooses the window and the pose.
   *
   * @param height of the pose in cells
   * @param gapHeight the pose counts as fitting only within a gap this tall
   */
  void look(int left, int height, int gapHeight, int opened) {
    int shut = cells.present() & Cells.SOFT & ~opened;
    if (left != this.left
        || height != this.height
        || gapHeight != this.gapHeight
        || shut != this.shut
        || zoneKinds != 0) {
      this.left = left;
      this.height = height;
      this.gapHeight = gapHeight;
      this.shut = shut;
      zoneKinds = 0;
      forget();
    }
  }

  /** Opens some more kinds in a box of cells, both corners included. */
  void openZone(int kinds, int zoneLeft, int top, int right, int bottom) {
    if ((kinds & shut) != 0) {
      zoneKinds = kinds;
      zoneColumns = Plane.span(zoneLeft - left, right - left);
      zoneTop = top;
      zoneBottom = bottom;
      forget();
    }
  }

  private void forget() {
    first = 1;
    last = 0;
  }

  int left() {
    return left;
  }

  int height() {
    return height;
  }

  /** The positions of a row at which the pose fits. */
  long free(int row) {
    if (row < first || row > last) {
      extend(row);
    }
    return free[row + PAD];
  }

  private void extend(int row) {
    if (last < first) {
      first = row - BATCH;
      last = row + BATCH;
      compute(first, last);
    } else if (row < first) {
      compute(row - BATCH, first - 1);
      first = row - BATCH;
    } else {
      compute(last + 1, row + BATCH);
      last = row + BATCH;
    }
  }

  private void compute(int from, int to) {
    int slack = gapHeight - height;
    for (int row = from - gapHeight; row < to + slack; row++) {
      clear[row + PAD] = clear(row);
    }
    for (int row = from; row <= to + slack; row++) {
      long fits = -1;
      for (int up = 1; up <= height; up++) {
        fits &= clear[row - up + PAD];
      }
      if (row <= to) {
        free[row + PAD] = fits;
      }
      if (slack > 0) {
        for (int up = height + 1; up <= gapHeight; up++) {
          fits &= clear[row - up + PAD];
        }
        // On slopes whole cells understate the room that there is.
        gap[row + PAD] = fits | places.standing.window(row, left);
      }
    }
    for (int row = from; row <= to && slack > 0; row++) {
      long inGap = 0;
      for (int down = 0; down <= slack; down++) {
        inGap |= gap[row + down + PAD];
      }
      free[row + PAD] &= inGap;
    }
  }

  /** The positions at which a body would overlap nothing in one row of cells. */
  private long clear(int row) {
    long blocked = ~cells.open.window(row, left);
    for (int kinds = shut; kinds != 0; kinds &= kinds - 1) {
      long soft = cells.plane(kinds).window(row, left);
      boolean inZone = (kinds & -kinds & zoneKinds) != 0 && row >= zoneTop && row <= zoneBottom;
      blocked |= inZone ? soft & ~zoneColumns : soft;
    }
    // The window can't tell what lies past its ends.
    return ~(places.footing.overlapping(blocked | 1 | 1L << 63)
        | cells.plane(Cells.SLOPE).window(row, left));
  }
}
