package dev.reinject.render;

import dev.reinject.game.Rect;
import dev.reinject.io.Text;
import java.util.List;

/** A small proportional ASCII font, so that captions need no system fonts and never vary. */
public final class PixelFont {
  /** Height of a line at scale 1, descenders included. */
  public static final int HEIGHT = 8;

  private static final int CELL_WIDTH = 5;
  private static final int GLYPHS_PER_ROW = 16;

  /** Pictures of the characters from space to tilde, sixteen a row. */
  private static final List<String> SHEET =
      Text.resource(PixelFont.class, "font.txt").lines().toList();

  private PixelFont() {}

  /** Draws text with its top left at (x, y). Characters outside ASCII show as '?'. */
  public static void draw(Picture picture, String text, int x, int y, int scale, int argb) {
    int pen = x;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < CELL_WIDTH; column++) {
          if (inked(c, column, row)) {
            picture.fill(pen + column * scale, y + row * scale, scale, scale, argb);
          }
        }
      }
      pen += advance(c) * scale;
    }
  }

  /** Draws text on a dark plate, moved if need be to lie inside the picture. */
  public static void label(Picture picture, String text, int x, int y, int argb) {
    Rect plate = plateOf(text, 1);
    int left = Math.max(0, Math.min(x, picture.width() - plate.width()));
    int top = Math.max(0, Math.min(y, picture.height() - plate.height()));
    plate(picture, text, left, top, 1, argb);
  }

  /** Draws text on a dark plate whose top left is (x, y). */
  static void plate(Picture picture, String text, int x, int y, int scale, int argb) {
    Rect plate = plateOf(text, scale);
    picture.fill(x, y, plate.width(), plate.height(), Panels.GROUND);
    draw(picture, text, x + 2 * scale, y + 2 * scale, scale, argb);
  }

  static Rect plateOf(String text, int scale) {
    return new Rect(0, 0, width(text, scale) + 3 * scale, (HEIGHT + 3) * scale);
  }

  /** Width in pixels, with the gap after the last character. */
  public static int width(String text, int scale) {
    return scale * text.chars().map(c -> advance((char) c)).sum();
  }

  private static int advance(char c) {
    for (int column = CELL_WIDTH - 1; column >= 0; column--) {
      for (int row = 0; row < HEIGHT; row++) {
        if (inked(c, column, row)) {
          return column + 2;
        }
      }
    }
    return 4;
  }

  private static boolean inked(char c, int column, int row) {
    int glyph = (c >= ' ' && c <= '~' ? c : '?') - ' ';
    String line = SHEET.get(glyph / GLYPHS_PER_ROW * HEIGHT + row);
    return line.charAt(glyph % GLYPHS_PER_ROW * (CELL_WIDTH + 1) + column) == '#';
  }
}
