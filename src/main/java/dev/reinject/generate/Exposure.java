package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Tileset;

/**
 * Which pictures a room uses on the surface of its rock, and which deep inside. Look-alike tiles
 * mix the two up, and a surface buried in rock looks like rubble.
 */
final class Exposure {
  private final int[] onSurface = new int[Tileset.BLOCKS];
  private final int[] buried = new int[Tileset.BLOCKS];

  Exposure(Level level) {
    for (int y = 1; y < level.height() - 1; y++) {
      for (int cell = level.cell(1, y); cell < level.cell(level.width() - 1, y); cell++) {
        int picture = level.word(cell) & Level.BLOCK_NUMBER;
        (nearAir(level, cell) ? onSurface : buried)[picture]++;
      }
    }
  }

  /** Whether the room often uses a cell's picture as it now lies. Not for the border. */
  boolean natural(Level level, int cell) {
    int picture = level.word(cell) & Level.BLOCK_NUMBER;
    return level.type(cell).isAir()
        || 5 * (nearAir(level, cell) ? onSurface : buried)[picture]
            >= onSurface[picture] + buried[picture];
  }

  private static boolean nearAir(Level level, int cell) {
    boolean air = false;
    for (int i = 0; i < 9; i++) {
      air |= level.type(cell + (i / 3 - 1) * level.width() + i % 3 - 1).isAir();
    }
    return air;
  }
}
