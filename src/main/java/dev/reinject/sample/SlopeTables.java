package dev.reinject.sample;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.tile.Slopes;
import java.util.Arrays;

/** The slope shapes that the sample uses, computed as straight lines under the game's numbers. */
final class SlopeTables {
  /** A surface that fills its block. Without one at its high end a ramp stops Samus short. */
  static final int RAMP_END = 0x13;

  private SlopeTables() {}

  /** For each of 32 shapes, the first filled row of each column. Unused shapes are empty. */
  static byte[] heights() {
    byte[] heights = new byte[32 * BLOCK];
    Arrays.fill(heights, (byte) BLOCK);
    line(heights, 0x12, 0, BLOCK);
    line(heights, RAMP_END, BLOCK, BLOCK);
    line(heights, 0x16, 0, BLOCK / 2);
    line(heights, 0x17, BLOCK / 2, BLOCK);
    return heights;
  }

  private static void line(byte[] heights, int shape, int left, int right) {
    for (int x = 0; x < BLOCK; x++) {
      heights[shape * BLOCK + x] = (byte) (BLOCK - left - (right - left) * x / BLOCK);
    }
  }

  /** The filled quarters of the five square shapes, in reading order. */
  static byte[] quadrants() {
    String filled = "..## .#.# ...# .### ####".replace(" ", "");
    byte[] quadrants = new byte[filled.length()];
    for (int i = 0; i < quadrants.length; i++) {
      quadrants[i] = (byte) (filled.charAt(i) == '#' ? 0x80 : 0);
    }
    return quadrants;
  }

  static Slopes slopes() {
    return new Slopes(heights(), quadrants());
  }
}
