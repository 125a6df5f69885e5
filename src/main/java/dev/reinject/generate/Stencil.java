package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import java.util.BitSet;

/** A set of cells over a level, marked by rectangles that may reach outside it. */
final class Stencil {
  final Level level;
  final BitSet cells = new BitSet();

  Stencil(Level level) {
    this.level = level;
  }

  void mark(Rect area) {
    Rect inside = area.clip(level.bounds());
    for (int y = inside.y(); y < inside.endY() && !inside.isEmpty(); y++) {
      cells.set(level.cell(inside.x(), y), level.cell(inside.endX(), y));
    }
  }

  Rect block(int cell) {
    return new Rect(cell % level.width(), cell / level.width(), 1, 1);
  }

  /** A rectangle stretched by some steps in one direction. */
  static Rect stretch(Rect area, int dx, int dy, int steps) {
    return area.union(area.shift(dx * steps, dy * steps));
  }

  /** A rectangle stretched in one direction for as long as it meets nothing but air. */
  Rect sweep(Rect area, int dx, int dy, int limit) {
    Rect swept = area;
    for (int step = 0; step < limit; step++) {
      Rect front =
          new Rect(
              dx > 0 ? swept.endX() : swept.x() + dx,
              dy > 0 ? swept.endY() : swept.y() + dy,
              dx == 0 ? swept.width() : 1,
              dy == 0 ? swept.height() : 1);
      if (!allAir(front.clip(level.bounds()))) {
        break;
      }
      swept = swept.union(front);
    }
    return swept;
  }

  private boolean allAir(Rect area) {
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        if (!level.type(level.cell(x, y)).isAir()) {
          return false;
        }
      }
    }
    return !area.isEmpty();
  }
}
