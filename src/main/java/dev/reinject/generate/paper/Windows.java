package dev.reinject.generate.paper;

import dev.reinject.game.Rect;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.List;

/** Chooses the parts of a room to solve anew. */
final class Windows {
  private static final int SIDE = 24;
  private static final int STRIDE = 16;

  private Windows() {}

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
