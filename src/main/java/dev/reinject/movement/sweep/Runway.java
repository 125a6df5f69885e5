package dev.reinject.movement.sweep;

import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.terrain.Cells;
import org.jspecify.annotations.Nullable;

/**
 * The floor behind the take-off of a running jump.
 *
 * @param direction of the jump: -1 left, 1 right
 * @param end the last column that she can take off from
 * @param earlier how many columns before that one will do as well
 * @param y the pixel row of the floor in those columns
 * @param length the cells that she runs before she takes off
 */
public record Runway(int direction, int end, int earlier, int y, int length) {
  /** Cells of floor in which a run reaches its full speed. */
  public static final int FULL_SPEED = 13;

  /** A shorter run adds nothing worth a sweep. */
  private static final int SHORTEST = 4;

  /** Cells before a wall at which a running jump must start to clear it. */
  private static final int BEFORE_WALL = 4;

  /**
   * Cells before the end from which she may also take off. More would cost time and find little.
   */
  private static final int MOST_EARLIER = 8;

  /** The runway that ends where a place does, or null if the floor goes on or is too short. */
  static @Nullable Runway to(Places places, Place place, int direction, MoveList list) {
    int end = place.end(direction);
    long last = place.spot(end);
    long next = places.walk(last, end, direction);
    if (Run.isPlain(next)
        && RestPoint.hurts(next) == RestPoint.hurts(last)
        && RestPoint.wet(next) == RestPoint.wet(last)) {
      return null;
    }
    int behind = 0;
    int level = 0;

    long spot = last;
    for (int column = end; behind < FULL_SPEED + MOST_EARLIER; column -= direction) {
      long before = before(places, spot, column, direction);
      list.dependOn(column - direction, RestPoint.row(spot));
      if (before == 0) {
        break;
      }
      level += level == behind && RestPoint.y(before) == RestPoint.y(last) ? 1 : 0;
      behind++;
      spot = before;
    }
    int ahead = places.cells.at(direction > 0 ? end + 1 : end - 2, RestPoint.row(last) - 1);
    int length = Math.min(FULL_SPEED, (ahead & Cells.HARD) == 0 ? behind : behind - BEFORE_WALL);
    return length < SHORTEST
        ? null
        : new Runway(direction, end, Math.min(level, behind - length), RestPoint.y(last), length);
  }

  /** As {@link Run#before}, but a run-up for a jump does not start inside a door's cap. */
  public static long before(Places places, long spot, int column, int direction) {
    long before = Run.before(places, spot, column, direction);
    return before == 0 || places.inDoorway(column - direction, before) ? 0 : before;
  }

  /** All of it in 39 bits. */
  long packed() {
    return (long) length << 28 | (long) y << 16 | end << 5 | earlier << 1 | (direction > 0 ? 1 : 0);
  }

  /** The speed that the run adds to a jump. */
  double speed(Body body) {
    Body.Medium air = body.air();
    double walking = 0;
    double added = 0;
    // She can overhang its end.
    for (double run = -body.radius(); run < length * Cells.SIZE; run += walking + added) {
      walking = Math.min(air.walk(), walking + air.acceleration());
      added = Math.min(body.runSpeed(), added + body.runAcceleration());
    }
    return added;
  }
}
