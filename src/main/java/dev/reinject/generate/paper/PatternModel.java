package dev.reinject.generate.paper;

import dev.reinject.game.Rect;
import dev.reinject.wfc.Alphabet;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.Patterns;
import dev.reinject.wfc.TileRules;

/**
 * A room as the solver sees it. Shared between threads, so not to be changed.
 *
 * @param original the room's tiles, which always solve it
 * @param cellRules what each cell may hold, as a rule of {@code rules}
 */
record PatternModel(
    Alphabet alphabet, Patterns patterns, TileRules rules, Grid original, int[] cellRules) {
  /** A window with the rim of tiles that its patterns overlap. */
  Rect frame(Rect window) {
    return window
        .grow(patterns.size() - 1)
        .clip(new Rect(0, 0, original.width(), original.height()));
  }

  /** The rules for the {@link #frame} of a window: free inside it, and pinned to tiles round it. */
  Grid rulesFor(Rect window, int[] tiles) {
    Rect frame = frame(window);
    int[] cells = new int[frame.width() * frame.height()];
    for (int y = frame.y(), i = 0; y < frame.endY(); y++) {
      for (int x = frame.x(); x < frame.endX(); x++) {
        int cell = y * original.width() + x;
        cells[i++] = window.contains(x, y) ? cellRules[cell] : tiles[cell];
      }
    }
    return new Grid(frame.width(), frame.height(), cells);
  }
}
