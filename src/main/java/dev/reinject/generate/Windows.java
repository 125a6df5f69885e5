package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.List;

/** Chooses the parts of a room to solve anew. */
final class Windows {
  private static final int SIDE = 24;
  private static final int STRIDE = 16;

  private Windows() {}

  /** A window with a cell near its middle. Long structures give only in large ones, tried later. */
  static Rect around(Level level, int cell, int failures, Rng rng) {
    int width = rng.between(7, 13 + failures);
    int height = rng.between(6, 10 + failures / 2);
    int x = cell % level.width() - rng.between(width / 3, 2 * width / 3);
    int y = cell / level.width() - rng.between(height / 3, 2 * height / 3);
    return new Rect(x, y, width, height).clip(level.bounds());
  }

  /** Overlapping windows that cover a room, in random order. */
  static List<Rect> covering(Rect room, Rng rng) {
    List<Rect> windows = new ArrayList<>();
    int left = -rng.nextInt(SIDE - STRIDE);
    for (int y = -rng.nextInt(SIDE - STRIDE); y < room.height(); y += STRIDE) {
      for (int x = left; x < room.width(); x += STRIDE) {
        windows.add(rng.nextInt(windows.size() + 1), new Rect(x, y, SIDE, SIDE).clip(room));
      }
    }
    return windows;
  }
}
