package dev.reinject.movement.sweep;

import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;

/**
 * What one {@link Sweep} found. It names positions and no places or loadouts, so it holds for every
 * map of a room, and after an edit that it does not touch. Immutable.
 */
final class SweptArea {
  /** What was swept, as the {@link Launcher} packs it. */
  final long launch;

  /** The bits of a launch that the result turned out to depend on. */
  final long counting;

  /** The window's first column. Positions are the bits of that window. */
  final int left;

  /** The rows that hold anything, both included. */
  final int top;

  final int bottom;

  /** Of her pose, in cells. */
  final int height;

  /** The columns in which she has been. */
  final long columns;

  /** Two longs for each row with a floor that she can land on: the row, and those positions. */
  final long[] floors;

  /** Likewise the floors too low to stand on that she comes near, if she is upright. */
  final long[] lowFloors;

  /** The soft kinds that she went through or could have been stopped by. */
  final int soft;

  // The rows and columns at which she tried to start, whether or not she fitted.
  private final int originTop;
  private final int originBottom;
  private final long originColumns;

  // The box round all positions at which she has been or tried to start, both corners included.
  final int firstColumn;
  final int lastColumn;
  final int firstRow;
  final int lastRow;

  private final long[] seen;

  /** Reads a finished sweep. */
  SweptArea(long launch, long counting, Sweep sweep, SweepReader reader, boolean upright) {
    this.launch = launch;
    left = sweep.window.left();
    top = sweep.top;
    bottom = sweep.bottom;
    height = sweep.window.height();
    originTop = sweep.originTop;
    originBottom = sweep.originBottom;
    originColumns = sweep.originColumns;
    seen = sweep.seen();
    long any = 0;
    for (long positions : seen) {
      any |= positions;
    }
    columns = any;
    any |= originColumns;
    firstColumn = left + Long.numberOfTrailingZeros(any);
    lastColumn = left + 63 - Long.numberOfLeadingZeros(any);
    firstRow = Math.min(top, originTop);
    lastRow = Math.max(bottom, originBottom);
    reader.findFloors(columns, upright);
    floors = reader.floors();
    lowFloors = reader.lowFloors();
    soft = reader.softNearby(columns);
    this.counting = (counting & ~Cells.SOFT) | soft | reader.softAtOrigin(~soft);
  }

  /** Those of the {@link #soft} kinds that were in her way. */
  int shut() {
    return soft & ~(int) launch;
  }

  /** The positions that she can be at in a row from {@link #top} to {@link #bottom}. */
  long seen(int row) {
    return seen[row - top];
  }

  /** Whether she is at, or tries to start from, any of some positions. */
  boolean touches(BitPlane positions) {
    int first = positions.firstRow();
    int last = positions.lastRow();
    for (int row = Math.max(originTop, first); row <= Math.min(originBottom, last); row++) {
      if ((positions.window(row, left) & originColumns) != 0) {
        return true;
      }
    }
    for (int row = Math.max(top, first); row <= Math.min(bottom, last); row++) {
      if ((positions.window(row, left) & seen(row)) != 0) {
        return true;
      }
    }
    return false;
  }
}
