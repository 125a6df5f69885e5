package dev.reinject.movement;

import dev.reinject.game.Rect;
import java.util.List;

/**
 * One move of a route.
 *
 * @param path her feet from its start to its end, about a cell apart. A running jump's begins with
 *     the run, and a move to a grapple block ends where she fires the beam.
 * @param takeOff the index in the path of her last point on the floor
 * @param breaks the caps, gates and breakable blocks in its way, each whole, in the order met
 */
public record Step(Move move, List<Point> path, int takeOff, List<Rect> breaks) {
  public Point from() {
    return path.get(0);
  }

  public Point to() {
    return path.get(path.size() - 1);
  }

  public Pose pose() {
    return move.pose();
  }

  /** The highest point of the path, where a jump may be let go. */
  public Point peak() {
    Point peak = path.get(takeOff);
    for (Point point : path.subList(takeOff, path.size())) {
      peak = point.y() < peak.y() ? point : peak;
    }
    return peak;
  }
}
