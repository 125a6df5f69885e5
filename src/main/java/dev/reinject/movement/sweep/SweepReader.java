package dev.reinject.movement.sweep;

import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import java.util.Arrays;

/** Finds the floors and blocks that a finished sweep came to. Not thread-safe. */
final class SweepReader {
  private static final long[] NO_ROWS = {};

  private final Places places;
  private final Sweep sweep;
  private final int tall;

  // Pairs of a row and its positions, as they are gathered.
  private final long[] floors;
  private final long[] lowFloors;
  private int landed;
  private int low;

  SweepReader(Places places, Sweep sweep) {
    this.places = places;
    this.sweep = sweep;
    tall = Cells.covering(places.body.standing());
    floors = new long[2 * places.cells.rows];
    lowFloors = new long[floors.length];
  }

  /** Gathers the {@link #floors} and {@link #lowFloors} of a sweep that was in some columns. */
  void findFloors(long columns, boolean upright) {
    int window = sweep.window.left();
    long nearby = Sweep.widened(columns);
    landed = 0;
    low = 0;
    for (int row = sweep.top - Tunnels.NEAR; row <= sweep.bottom + Tunnels.NEAR; row++) {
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
  }

  long[] floors() {
    return landed == 0 ? NO_ROWS : Arrays.copyOf(floors, landed);
  }

  long[] lowFloors() {
    return low == 0 ? NO_ROWS : Arrays.copyOf(lowFloors, low);
  }

  /** Those of some soft kinds that may decide whether she fits where a sweep tried to put her. */
  int softAtOrigin(int among) {
    long nearby = Sweep.widened(sweep.originColumns);
    int near = 0;
    for (int kinds = places.cells.present() & Cells.SOFT & among; kinds != 0; kinds &= kinds - 1) {
      BitPlane plane = places.cells.plane(kinds);
      int last = Math.min(sweep.originBottom + tall, plane.lastRow());
      for (int row = Math.max(sweep.originTop - tall, plane.firstRow()); row <= last; row++) {
        near |= (plane.window(row, sweep.window.left()) & nearby) == 0 ? 0 : kinds & -kinds;
      }
    }
    return near;
  }

  /** The soft kinds that a sweep in some columns went through or could have been stopped by. */
  int softNearby(long columns) {
    long nearby = Sweep.widened(columns);
    Cells cells = places.cells;
    int window = sweep.window.left();
    int slack = tall - sweep.window.height();
    int near = 0;
    for (int kinds = cells.present() & Cells.SOFT; kinds != 0; kinds &= kinds - 1) {
      BitPlane plane = cells.plane(kinds);
      int last = Math.min(sweep.bottom + slack, plane.lastRow());
      for (int row = Math.max(sweep.top - tall - 1, plane.firstRow()); row <= last; row++) {
        long soft = plane.window(row, window) & nearby;
        if (soft != 0 && (soft & sweep.around(row, slack, tall + 1)) != 0) {
          near |= kinds & -kinds;
          break;
        }
      }
    }
    return near;
  }
}
