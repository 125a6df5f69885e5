package dev.reinject.movement.sweep;

import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import java.util.Arrays;

/** Reads a {@link SweptArea} off a finished sweep. Not thread-safe. */
final class SweepReader {
  private static final long[] NO_ROWS = {};

  private final Places places;
  private final Sweep sweep;
  private final int tall;

  // Pairs of a row and its positions, as they are gathered.
  private final long[] floors;
  private final long[] lowFloors;

  SweepReader(Places places, Sweep sweep) {
    this.places = places;
    this.sweep = sweep;
    tall = Cells.covering(places.body.standing());
    floors = new long[2 * places.cells.rows];
    lowFloors = new long[floors.length];
  }

  SweptArea read(boolean upright) {
    int window = sweep.window.left();
    int top = sweep.top;
    int bottom = sweep.bottom;
    long[] seen = sweep.seen();
    long columns = 0;
    for (long positions : seen) {
      columns |= positions;
    }
    long nearby = Sweep.widened(columns);
    int landed = 0;
    int low = 0;
    for (int row = top - Tunnels.NEAR; row <= bottom + Tunnels.NEAR; row++) {
      long floor = places.floors.window(row, window) & nearby;
      if (floor == 0) {
        continue;
      }
      long landings = floor & sweep.landings(row);
      if (landings != 0) {
        floors[landed++] = row;
        floors[landed++] = landings;
      }
      long cramped = upright ? floor & ~places.standing.window(row, window) : 0;
      cramped &= cramped == 0 ? 0 : sweep.around(row, Tunnels.NEAR, Tunnels.NEAR);
      if (cramped != 0) {
        lowFloors[low++] = row;
        lowFloors[low++] = cramped;
      }
    }
    return new SweptArea(
        sweep, seen, columns, first(floors, landed), first(lowFloors, low), softNearby(nearby));
  }

  private static long[] first(long[] gathered, int count) {
    return count == 0 ? NO_ROWS : Arrays.copyOf(gathered, count);
  }

  private int softNearby(long columns) {
    Cells cells = places.cells;
    int window = sweep.window.left();
    int slack = tall - sweep.window.height();
    int near = 0;
    for (int kinds = cells.present() & Cells.SOFT; kinds != 0; kinds &= kinds - 1) {
      BitPlane plane = cells.plane(kinds);
      int last = Math.min(sweep.bottom + slack, plane.lastRow());
      for (int row = Math.max(sweep.top - tall - 1, plane.firstRow()); row <= last; row++) {
        long soft = plane.window(row, window) & columns;
        if (soft != 0 && (soft & sweep.around(row, slack, tall + 1)) != 0) {
          near |= kinds & -kinds;
          break;
        }
      }
    }
    return near;
  }
}
