package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;

/** A window that is to be built anew round a focus. Positions count from its frame's corner. */
final class Plot {
  /** The window's margin that plans leave open, for the solver to make the join. */
  private static final int JOIN = 2;

  private final Repertoire repertoire;
  private final Canvas canvas;
  private final Rect window;
  private final Rect frame;
  private final int focus;
  private final long[] planned;

  Plot(Repertoire repertoire, Canvas canvas, Rect window, int focus) {
    this.repertoire = repertoire;
    this.canvas = canvas;
    this.window = window;
    this.focus = focus;
    frame = repertoire.model.frame(window);
    planned = new long[frame.height()];
    Rect core = window.grow(-JOIN);
    for (int y = core.y(); y < core.endY(); y++) {
      for (int x = core.x(); x < core.endX(); x++) {
        boolean free = repertoire.model.free(canvas.kept.cell(x, y));
        planned[y - frame.y()] |= free ? 1L << (x - frame.x()) : 0;
      }
    }
  }

  Repertoire repertoire() {
    return repertoire;
  }

  Level level() {
    return canvas.kept;
  }

  Rect window() {
    return window;
  }

  /** The window's cells times the patterns. */
  long cost() {
    return (long) window.width() * window.height() * repertoire.model.patterns().count();
  }

  /** The window with its rim. It is under 64 cells wide, so a row's positions fit a long. */
  Rect frame() {
    return frame;
  }

  /** A cell of the level. */
  int focus() {
    return focus;
  }

  /** The level's cell at a position. */
  int cell(int x, int y) {
    return canvas.kept.cell(frame.x() + x, frame.y() + y);
  }

  /** What a cell of the level holds now. */
  int kind(int cell) {
    return canvas.keptTiles[cell];
  }

  Material material(int cell) {
    return repertoire.traits.material[kind(cell)];
  }

  /** The positions in a row that a plan speaks for, a bit each. */
  long planned(int y) {
    return planned[y];
  }
}
