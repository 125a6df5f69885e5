package dev.reinject.sample;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.tile.Slopes;
import java.util.List;

/**
 * Draws a block of rock to suit its eight neighbours: rounded corners, moss on top, and stones that
 * fade into the dark with depth. Each effect reads how much rock lies in a box round the pixel.
 */
final class RockShader {
  /** The shapes of blocks that are not slopes; a slope's shape is its BTS. */
  static final int OPEN = -1;

  static final int FULL = -2;

  // The palette row: 1 is the darkest stone, 8 the lightest, and moss runs from 9 to 13.
  private static final int DARKEST = 1;
  private static final int STONE_SHADES = 7;
  private static final int MOSS = 9;

  private static final int SIDE = 3 * BLOCK;
  private static final int ROUNDING = 8;
  private static final int LIGHT_REACH = 13;

  private final Statement stones;
  private final Statement moss;

  /** Summed-area table of the rock in the three by three blocks. */
  private final int[][] sums = new int[SIDE + 1][SIDE + 1];

  /**
   * @param shapes of the block and its neighbours, in reading order
   * @param stones the brightness of each pixel, 0 to 9
   * @param moss the moss's shade, 1 to 5, by column and depth below the surface
   */
  RockShader(List<Integer> shapes, Slopes slopes, Statement stones, Statement moss) {
    this.stones = stones;
    this.moss = moss;
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        int shape = shapes.get(y / BLOCK * 3 + x / BLOCK);
        boolean rock =
            shape == FULL || (shape != OPEN && slopes.filled(shape, x % BLOCK, y % BLOCK));
        sums[y + 1][x + 1] = (rock ? 1 : 0) + sums[y][x + 1] + sums[y + 1][x] - sums[y][x];
      }
    }
  }

  /** The colour of a pixel of the middle block. */
  int colourAt(int x, int y) {
    if (!solid(x, y)) {
      return 0;
    }
    for (int depth = 0; depth < moss.height(); depth++) {
      if (!solid(x, y - depth - 1)) {
        if (moss.digit(x, depth) != 0 && percent(x, y - depth - 4, 2) < 30) {
          return MOSS - 1 + moss.digit(x, depth);
        }
        break;
      }
    }
    if (!solid(x - 1, y) || !solid(x + 1, y) || !solid(x, y + 1)) {
      return DARKEST;
    }
    // The box sits a little high, so that the light seems to come from above.
    double openness = Math.min(1, (100 - percent(x, y - 2, LIGHT_REACH)) / 45.0);
    double light = 0.17 + 0.83 * Math.sqrt(openness);
    return DARKEST + (int) (stones.digit(x, y) * light * STONE_SHADES / 9 + 0.3);
  }

  /** Corners wear away, and so do the cracks between stones where they meet the air. */
  private boolean solid(int x, int y) {
    return percent(x, y, 0) > 0
        && percent(x, y, ROUNDING) + 2 * Math.min(5, stones.digit(x, y)) > 58;
  }

  /** How much of the square round a pixel is rock. */
  private int percent(int x, int y, int radius) {
    int left = BLOCK + x - radius;
    int top = BLOCK + y - radius;
    int side = 2 * radius + 1;
    int rock =
        sums[top + side][left + side]
            - sums[top][left + side]
            - sums[top + side][left]
            + sums[top][left];
    return 100 * rock / (side * side);
  }
}
