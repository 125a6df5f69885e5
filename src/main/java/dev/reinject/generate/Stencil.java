package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import java.util.BitSet;

/** Cells to keep, in three strengths, marked by rectangles that may reach outside it. */
final class Stencil {
  final Level level;

  /** The cells that keep their tile. */
  final BitSet cells = new BitSet();

  /** The cells that must act the same, whatever their picture. */
  final BitSet guarded = new BitSet();

  /** The cells that matter too, unless the search checks routes and footing itself. */
  final BitSet spare = new BitSet();

  Stencil(Level level) {
    this.level = level;
  }

  void mark(Rect area) {
    add(cells, area);
  }

  void guard(Rect area) {
    add(guarded, area);
  }

  void spare(Rect area) {
    add(spare, area);
  }

  private void add(BitSet set, Rect area) {
    Rect inside = area.clip(level.bounds());
    for (int y = inside.y(); y < inside.endY() && !inside.isEmpty(); y++) {
      set.set(level.cell(inside.x(), y), level.cell(inside.endX(), y));
    }
  }

  Rect block(int cell) {
    return new Rect(cell % level.width(), cell / level.width(), 1, 1);
  }

  /** A rectangle stretched both ways. */
  static Rect widen(Rect area, int dx, int dy) {
    return area.shift(-dx, -dy).union(area.shift(dx, dy));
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
