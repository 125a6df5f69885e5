package dev.reinject.analyze;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.movement.Point;
import java.util.List;

/** The measures of the path that her feet follow. */
final class RouteMetrics {
  private RouteMetrics() {}

  /** In blocks, along the path. */
  static double length(List<Point> path) {
    double length = 0;
    for (int i = 1; i < path.size(); i++) {
      length += distance(path.get(i - 1), path.get(i));
    }
    return length / BLOCK;
  }

  /**
   * 1 / (1 + d), where d is the path's root-mean-square distance in blocks from the line that fits
   * it best. The literature's R squared would call a level corridor or a plumb shaft not linear.
   */
  static double linearity(List<Point> path) {
    // Moments of the path as a wire, so that it does not matter how densely it has points.
    double weight = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int i = 1; i < path.size(); i++) {
      Point a = path.get(i - 1);
      Point b = path.get(i);
      double length = distance(a, b);
      double midX = (a.x() + b.x()) / 2.0;
      double midY = (a.y() + b.y()) / 2.0;
      double dx = b.x() - a.x();
      double dy = b.y() - a.y();
      weight += length;
      x += length * midX;
      y += length * midY;
      xx += length * (midX * midX + dx * dx / 12);
      xy += length * (midX * midY + dx * dy / 12);
      yy += length * (midY * midY + dy * dy / 12);
    }
    if (weight == 0) {
      return 1;
    }
    double varianceX = (xx - x * x / weight) / weight;
    double varianceY = (yy - y * y / weight) / weight;
    double covariance = (xy - x * y / weight) / weight;
    // The smaller eigenvalue of the covariance matrix is the variance across the best line.
    double across =
        (varianceX + varianceY - StrictMath.hypot(varianceX - varianceY, 2 * covariance)) / 2;
    return 1 / (1 + Math.sqrt(Math.max(0, across)) / BLOCK);
  }

  private static double distance(Point a, Point b) {
    return StrictMath.hypot(b.x() - a.x(), b.y() - a.y());
  }
}
