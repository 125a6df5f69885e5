package dev.reinject.movement.sweep;

import dev.reinject.movement.place.Clearance.Fit;
import dev.reinject.movement.place.Clearance.Zone;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Strip;
import java.util.Arrays;

/** The 64 columns of a room that a sweep works in, and where its pose fits there. */
final class SweepWindow {
  /** A sweep keeps off the ends, so that all the cells that it depends on are in the window. */
  private static final long INNER = BitPlane.span(2, 61);

  private final Places places;

  /** By pose, the last fit that was looked up, since most sweeps repeat it. */
  private final Fit[] lastFit = new Fit[2];

  private final BitPlane[] lastPlane = new BitPlane[2];

  /** By pose, since sweeps from one place take turns. */
  private final Strip[] strips = new Strip[2];

  private Fit fit;
  private Strip strip;
  private int left;

  /** Whether the strip has an open zone in it. */
  private boolean zoned;

  SweepWindow(Places places) {
    this.places = places;
    fit = new Fit(0, 0, 0);
    Arrays.setAll(strips, pose -> new Strip(places.floors, places.cells.rows, INNER));
    strip = strips[0];
  }

  /** Moves the window and chooses the pose, with its heights in cells as in a {@link Fit}. */
  void look(int newLeft, int row, boolean ball, int height, int gap, int opened) {
    int pose = ball ? 1 : 0;
    int shut = places.cells.present() & Cells.SOFT & ~opened;
    if (lastFit[pose] == null || lastFit[pose].shut() != shut) {
      lastFit[pose] = new Fit(height, gap, shut);
      lastPlane[pose] = places.clearance.plane(lastFit[pose]);
    }
    fit = lastFit[pose];
    if (zoned) {
      strip.forget();
      zoned = false;
    }
    strip = strips[pose];
    strip.show(lastPlane[pose], newLeft, row);
    left = newLeft;
  }

  /** Opens some more kinds in a box of cells, both corners included. */
  void openZone(int kinds, int zoneLeft, int top, int right, int bottom) {
    // Only the rows near a cell that the box opens can change, and most boxes open none.
    long columns = BitPlane.span(zoneLeft - left, right - left);
    int first = Integer.MAX_VALUE;
    int last = -1;
    for (int rest = kinds & fit.shut(); rest != 0; rest &= rest - 1) {
      BitPlane soft = places.cells.plane(rest);
      for (int row = Math.max(top, soft.firstRow());
          row <= Math.min(bottom, soft.lastRow());
          row++) {
        if ((soft.window(row, left) & columns) != 0) {
          first = Math.min(first, row);
          last = Math.max(last, row);
        }
      }
    }
    if (last >= 0) {
      int zoneTop = first + fit.height() - fit.gap();
      int zoneBottom = Math.min(last + fit.gap(), places.cells.rows);
      Zone zone = new Zone(kinds, zoneLeft, top, right, bottom);
      long[] free = places.clearance.rows(fit, zone, left, zoneTop, zoneBottom);
      for (int row = zoneTop; row <= zoneBottom; row++) {
        strip.add(row, free[row - zoneTop]);
      }
      zoned = true;
    }
  }

  int left() {
    return left;
  }

  /** Of the pose, in cells. */
  int height() {
    return fit.height();
  }

  /** The positions of a row at which the pose fits. */
  long free(int row) {
    return strip.at(row);
  }
}
