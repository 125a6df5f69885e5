package dev.reinject.movement.sweep;

import dev.reinject.game.Rect;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Clearance.Fit;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Goals.Trigger;

/**
 * All that a {@link Trajectory} or a spark asks about a position, in one look-up. A position is an
 * index here, and there is a blocked border round the room. Not thread-safe.
 */
final class Airspace {
  /** She fits there as she spins. */
  static final int SPIN = 1;

  /** A shinespark passes there. */
  static final int SPARK = 2;

  static final int FLOOR = 4;

  /** She may touch a goal there, in some pose. */
  static final int GOAL = 8;

  /** The bits above those hold the mark of the last trajectory that dropped through. */
  private static final int MARK = 16;

  /** From a position to the one below. */
  final int stride;

  private final int[] positions;
  private final Rect bounds;
  private int marks;

  Airspace(Places places, Trigger[] triggers) {
    Cells cells = places.cells;
    Body body = places.body;
    bounds = new Rect(0, 0, cells.columns + 1, cells.rows + 1);
    stride = bounds.width() + 2;
    positions = new int[stride * (bounds.height() + 2)];
    int soft = cells.present() & Cells.SOFT;
    int tall = Cells.covering(body.standing());
    int upright = Cells.covering(body.jumping());
    add(SPIN, places.clearance.plane(new Fit(Cells.covering(body.spinning()), tall, soft)));
    add(SPARK, places.clearance.plane(new Fit(upright, upright, soft & ~Cells.SMASHABLE)));
    add(FLOOR, places.floors);
    for (Trigger trigger : triggers) {
      Rect near =
          trigger.cells().grow(Cells.covering(body.radius()), 0).stretch(0, tall).clip(bounds);
      for (int row = near.y(); row < near.endY(); row++) {
        add(GOAL, index(near.x(), row), near.width());
      }
    }
  }

  private void add(int flag, BitPlane plane) {
    for (int left = 0; left < bounds.width(); left += Long.SIZE) {
      for (int row = 0; row < bounds.height(); row++) {
        for (long bits = plane.window(row, left); bits != 0; bits &= bits + (bits & -bits)) {
          int first = Long.numberOfTrailingZeros(bits);
          add(flag, index(left + first, row), Long.numberOfTrailingZeros(~(bits >>> first)));
        }
      }
    }
  }

  private void add(int flag, int first, int count) {
    for (int at = first; at < first + count; at++) {
      positions[at] |= flag;
    }
  }

  int index(int column, int row) {
    return (row + 1) * stride + column + 1;
  }

  /** The flags of a position. */
  int at(int index) {
    return positions[index];
  }

  /**
   * A mark that no position has yet. A position holds one mark, so only one trajectory may drop at
   * a time.
   */
  int newMark() {
    marks += MARK;
    return marks;
  }

  /** Whether a position with some flags has a mark. */
  static boolean isMarked(int flags, int mark) {
    return (flags & -MARK) == mark;
  }

  void mark(int index, int mark) {
    positions[index] = (positions[index] & (MARK - 1)) | mark;
  }
}
