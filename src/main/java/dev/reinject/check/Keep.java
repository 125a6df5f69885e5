package dev.reinject.check;

import dev.reinject.game.Rect;
import dev.reinject.movement.Body;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import java.util.BitSet;

/** The blocks of a level that must go on acting as they do. Their pictures may change. */
final class Keep {
  private final Rect bounds;
  private final BitSet cells = new BitSet();

  Keep(Rect bounds) {
    this.bounds = bounds;
  }

  void add(Rect blocks) {
    Rect inside = blocks.clip(bounds);
    for (int y = inside.y(); y < inside.endY() && inside.width() > 0; y++) {
      cells.set(y * bounds.width() + inside.x(), y * bounds.width() + inside.endX());
    }
  }

  /** Adds the blocks that she stands on at a point, and the room to stand there. */
  void addFloor(Point feet) {
    Rect body = body(feet, Pose.STANDING);
    add(body.union(body.shift(0, 1)));
  }

  /** The blocks of her body at a point. */
  static Rect body(Point feet, Pose pose) {
    int radius = Body.SAMUS.radius();
    return Rect.between(
        (feet.x() - radius) >> 4,
        (feet.y() - Body.SAMUS.height(pose)) >> 4,
        (feet.x() + radius - 1) >> 4,
        feet.blockY());
  }

  boolean contains(int x, int y) {
    return cells.get(y * bounds.width() + x);
  }

  BitSet cells() {
    return (BitSet) cells.clone();
  }
}
