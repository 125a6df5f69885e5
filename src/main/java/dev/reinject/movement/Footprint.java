package dev.reinject.movement;

import dev.reinject.game.Rect;

/** The blocks that a body can be in. */
public final class Footprint {
  private final Places places;
  private final int columns;
  private final int rows;

  /** By the height of a pose in cells, its positions, each marked in the cell row above it. */
  private final Plane[] byHeight;

  private final Plane cells;

  Footprint(Places places) {
    this.places = places;
    columns = places.cells.columns;
    rows = places.cells.rows;
    byHeight = new Plane[Cells.covering(places.body.standing()) + 1];
    cells = new Plane(columns, rows);
  }

  void add(Moves moves, long loadouts) {
    long[] swept = moves.swept();
    for (int at = 0; at < swept.length; ) {
      boolean counts = (swept[at] & loadouts) != 0;
      long header = swept[at + 1];
      int window = (int) (header >> 48);
      int top = (char) (header >> 32);
      int count = (char) (header >> 16);
      at += 2;
      if (counts) {
        Plane positions = positions((char) header);
        for (int i = 0; i < count; i++) {
          positions.add(top + i - 1, window, swept[at + i]);
        }
      }
      at += count;
    }
  }

  private Plane positions(int height) {
    if (byHeight[height] == null) {
      byHeight[height] = new Plane(columns, rows);
    }
    return byHeight[height];
  }

  /** Turns the positions of feet into the cells of bodies. */
  Footprint finish() {
    int halfWidth = Cells.covering(places.body.radius());
    for (int height = 1; height < byHeight.length; height++) {
      for (int left = 0; byHeight[height] != null && left < columns; left += Long.SIZE) {
        for (int row = 0; row < rows; row++) {
          long body = 0;
          for (int aside = 1 - halfWidth; aside <= halfWidth; aside++) {
            body |= byHeight[height].window(row, left + aside);
          }
          for (int up = 0; up < height && body != 0; up++) {
            cells.add(row - up, left, body);
          }
        }
      }
    }
    return this;
  }

  public boolean contains(int blockX, int blockY) {
    return blockX >= 0 && 2 * blockX < columns && (row(blockY, blockX) & 3) != 0;
  }

  /** Whether it holds any of some blocks. */
  public boolean intersects(Rect blocks) {
    Rect inside = blocks.clip(new Rect(0, 0, columns / 2, rows / 2));
    for (int y = inside.y(); y < inside.endY(); y++) {
      for (int x = inside.x(); x < inside.endX(); x += Long.SIZE / 2) {
        if ((row(y, x) & Plane.span(0, 2 * (inside.endX() - x) - 1)) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  private long row(int blockY, int fromBlockX) {
    return cells.window(2 * blockY, 2 * fromBlockX) | cells.window(2 * blockY + 1, 2 * fromBlockX);
  }
}
