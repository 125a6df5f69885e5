package dev.reinject.game.tile;

import dev.reinject.game.program.Layout;
import dev.reinject.rom.Rom;

/** The shapes of slope blocks, by BTS: bits 0 to 4 the shape, bit 6 flips X, bit 7 flips Y. */
public final class Slopes {
  public static final int SHAPE = 0x1F;
  public static final int FLIP_X = 0x40;
  public static final int FLIP_Y = 0x80;

  private static final int SQUARE_SHAPES = 5;

  private final byte[] heights;
  private final byte[] quadrants;

  /** Tables laid out as in the ROM: 32 shapes of 16 columns, and 5 shapes of 4 quadrants. */
  public Slopes(byte[] heights, byte[] quadrants) {
    this.heights = heights;
    this.quadrants = quadrants;
  }

  public static Slopes read(Rom rom, Layout layout) {
    return new Slopes(
        rom.bytes(layout.slopeHeights, 32 * 16),
        rom.bytes(layout.slopeQuadrants, SQUARE_SHAPES * 4));
  }

  /** Whether a shape is made of quarters, solid from all sides. The others are mere surfaces. */
  public static boolean isSquare(int bts) {
    return (bts & SHAPE) < SQUARE_SHAPES;
  }

  /** Whether a slope is upside down, so that a surface is a ceiling. */
  public static boolean isCeiling(int bts) {
    return (bts & FLIP_Y) != 0;
  }

  /** How many pixels of a surface's column are filled, from its floor or ceiling: 0 to 16. */
  public int thickness(int bts, int column) {
    int x = (bts & FLIP_X) != 0 ? 15 - column : column;
    return Math.max(0, 16 - (heights[(bts & SHAPE) * 16 + x] & 0x1F));
  }

  /** Whether the pixel at (x, y) within a slope block is filled. */
  public boolean filled(int bts, int x, int y) {
    int row = isCeiling(bts) ? 15 - y : y;
    if (!isSquare(bts)) {
      return row >= 16 - thickness(bts, x);
    }
    int column = (bts & FLIP_X) != 0 ? 15 - x : x;
    return quadrants[(bts & SHAPE) * 4 + row / 8 * 2 + column / 8] < 0;
  }
}
