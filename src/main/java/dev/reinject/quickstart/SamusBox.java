package dev.reinject.quickstart;

import dev.reinject.movement.physics.Body;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;

/**
 * Samus's box, as the game keeps it.
 *
 * @param x her centre in pixels, like {@code y}
 * @param radius half her height
 */
public record SamusBox(int x, int y, int radius) {
  /** The first pixel row below her. */
  int feet() {
    return y + radius;
  }

  /** Whether she overlaps what is solid from every side. She may be in a cap as it closes. */
  public boolean inRock(Terrain terrain) {
    int half = Body.SAMUS.radius();
    for (int py = y - radius; py < feet(); py++) {
      for (int px = x - half; px < x + half; px++) {
        boolean inRoom = terrain.bounds().contains(px >> 4, py >> 4);
        if (inRoom && terrain.solidAt(px, py) && terrain.blockAtPixel(px, py) != Block.CAP) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether she is clear of rock, doors and the inside of slopes. */
  boolean isClear(Terrain terrain) {
    for (int py = y - radius; py < feet(); py++) {
      Block block = terrain.blockAtPixel(x, py);
      if (block == Block.DOOR || (block != Block.CAP && terrain.filledAt(x, py))) {
        return false;
      }
    }
    return !inRock(terrain);
  }
}
