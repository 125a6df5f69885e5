package dev.reinject.generate.shape.piece;

import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.space.BitGrid;

/** One window of the room as rows of bits, counted from its left edge. */
final class Sketch {
  final Rect window;
  final int rows;
  final long columns;
  final long[] air;
  final long[] slopes;
  final long[] spikes;

  /** The rim and the blocks that may not change. */
  final long[] held;

  /** The free blocks that are still as in the original, and those that have moved. */
  final long[] unmoved;

  final long[] moved;

  Sketch(Blueprint blueprint, BitGrid fixed, Outline outline, Rect window) {
    this.window = window;
    rows = window.height();
    columns = -1L >>> -window.width();
    air = outline.air.rows(window.x(), window.y(), rows);
    slopes = outline.slopes.rows(window.x(), window.y(), rows);
    spikes = outline.spikes.rows(window.x(), window.y(), rows);
    held = fixed.rows(window.x(), window.y(), rows);
    moved = blueprint.outline.air.rows(window.x(), window.y(), rows);
    unmoved = new long[rows];
    for (int y = 0; y < rows; y++) {
      boolean rim = y == 0 || y == rows - 1;
      air[y] &= columns;
      slopes[y] &= columns;
      held[y] = rim ? columns : (held[y] | 1 | 1L << (window.width() - 1)) & columns;
      moved[y] = (moved[y] ^ air[y]) & columns & ~held[y];
      unmoved[y] = columns & ~held[y] & ~moved[y];
    }
  }
}
