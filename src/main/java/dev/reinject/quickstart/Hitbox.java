package dev.reinject.quickstart;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Slopes;

/**
 * Samus's box, as the game keeps it.
 *
 * @param x her centre in pixels, like {@code y}
 * @param radius half her height
 */
public record Hitbox(int x, int y, int radius) {
  private static final int HALF_WIDTH = 5;

  /** The first pixel row below her. */
  public int feet() {
    return y + radius;
  }

  /** Whether she overlaps what is solid from every side. Doors and what is outside do not count. */
  public boolean inRock(Level level, Slopes slopes) {
    return overlaps(level, slopes, false);
  }

  /** Whether she is wholly in the room, and clear of rock, doors and the inside of slopes. */
  boolean isClear(Level level, Slopes slopes) {
    return inside(level, x - HALF_WIDTH, y - radius)
        && inside(level, x + HALF_WIDTH - 1, feet() - 1)
        && !overlaps(level, slopes, true);
  }

  private boolean overlaps(Level level, Slopes slopes, boolean strictly) {
    for (int py = y - radius; py < feet(); py++) {
      for (int px = x - HALF_WIDTH; px < x + HALF_WIDTH; px++) {
        int cell =
            inside(level, px, py)
                ? level.resolve(level.cell(px / Level.BLOCK, py / Level.BLOCK))
                : -1;
        if (cell < 0) {
          continue;
        }
        BlockType type = level.type(cell);
        int bts = level.bts(cell);
        boolean blocked =
            switch (type) {
              // The game tests a surface only in the column of her centre.
              case SLOPE ->
                  (Slopes.isSquare(bts) || (strictly && px == x))
                      && slopes.filled(bts, px % Level.BLOCK, py % Level.BLOCK);
              case DOOR -> strictly;
              // Crumble and speed blocks are solid; items and most other values are air.
              case SPECIAL -> bts < 0x08 || bts == 0x0E || bts == 0x0F || bts >= 0x82;
              default -> !type.isAir() && !type.isExtension();
            };
        if (blocked) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean inside(Level level, int px, int py) {
    return px >= 0 && py >= 0 && level.bounds().contains(px / Level.BLOCK, py / Level.BLOCK);
  }
}
