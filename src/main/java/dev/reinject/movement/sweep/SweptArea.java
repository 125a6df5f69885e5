package dev.reinject.movement.sweep;

import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.BitPlane;

/**
 * What one {@link Sweep} found. It names positions and no places or loadouts, so it holds for every
 * map of a room, and after an edit that it does not touch. Immutable.
 */
final class SweptArea {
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

  private final long[] seen;

  /** Where she tried to start, whether or not she fitted. */
  private final Rect origin;

  SweptArea(Sweep sweep, long[] seen, long columns, long[] floors, long[] lowFloors, int soft) {
    left = sweep.window.left();
    top = sweep.top;
    bottom = sweep.bottom;
    height = sweep.window.height();
    origin = sweep.origin();
    this.seen = seen;
    this.columns = columns;
    this.floors = floors;
    this.lowFloors = lowFloors;
    this.soft = soft;
  }

  /** The positions that she can be at in a row from {@link #top} to {@link #bottom}. */
  long seen(int row) {
    return seen[row - top];
  }

  int firstColumn() {
    return left + Long.numberOfTrailingZeros(columns);
  }

  int lastColumn() {
    return left + 63 - Long.numberOfLeadingZeros(columns);
  }

  /** The box round all that {@link #touches} looks at. */
  Rect box() {
    return columns == 0
        ? origin
        : origin.union(Rect.between(firstColumn(), top, lastColumn(), bottom));
  }

  /** Whether she is at, or tries to start from, any of some positions. They lie within a box. */
  boolean touches(BitPlane positions, Rect within) {
    long starts = BitPlane.span(origin.x() - left, origin.endX() - 1 - left);
    for (int row = origin.y(); row < origin.endY(); row++) {
      if ((positions.window(row, left) & starts) != 0) {
        return true;
      }
    }
    for (int row = Math.max(top, within.y()); row <= bottom && row < within.endY(); row++) {
      if ((positions.window(row, left) & seen(row)) != 0) {
        return true;
      }
    }
    return false;
  }
}
