package dev.reinject.render;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.Fx;
import dev.reinject.game.Level;
import dev.reinject.game.Liquid;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.game.tile.Tileset;
import java.util.function.IntUnaryOperator;

/** Draws a room in the ROM's own tiles, one pixel to a pixel of the game. */
public final class RoomPainter {
  private static final int BLACK = 0xFF000000;

  private RoomPainter() {}

  /** Both layers, the liquid, and symbols for the items, caps and gates that PLMs add. */
  public static Picture paint(RoomView scene) {
    Picture picture = background(scene);
    liquid(picture, scene);
    layer(picture, scene, scene.level()::word);
    for (Plm plm : scene.state().plms()) {
      symbol(picture, plm);
    }
    // A second, faint coat shows what is submerged without hiding it.
    tint(picture, scene, 0x20);
    return picture;
  }

  /** What lies behind layer 1: layer 2 if the state shows it, with no parallax, or black. */
  public static Picture background(RoomView scene) {
    Level level = scene.level();
    Picture picture = new Picture(level.width() * BLOCK, level.height() * BLOCK, BLACK);
    if (level.hasLayer2() && scene.state().showsLayer2()) {
      layer(picture, scene, level::layer2);
    }
    return picture;
  }

  private static void layer(Picture picture, RoomView scene, IntUnaryOperator wordAt) {
    Level level = scene.level();
    for (int y = 0; y < level.height(); y++) {
      for (int x = 0; x < level.width(); x++) {
        block(picture, scene.tileset(), wordAt.applyAsInt(level.cell(x, y)), x, y);
      }
    }
  }

  /** Draws a level word's opaque pixels at block (x, y), which must be inside the picture. */
  private static void block(Picture picture, Tileset tileset, int word, int x, int y) {
    int[] from = tileset.pixels(word);
    int[] to = picture.pixels();
    for (int row = 0; row < BLOCK; row++) {
      int at = (y * BLOCK + row) * picture.width() + x * BLOCK;
      for (int column = 0; column < BLOCK; column++) {
        int pixel = from[row * BLOCK + column];
        if (pixel != 0) {
          to[at + column] = pixel;
        }
      }
    }
  }

  /** Tints everything below the liquid's starting height. */
  public static void liquid(Picture picture, RoomView scene) {
    tint(picture, scene, 0x80);
  }

  private static void tint(Picture picture, RoomView scene, int alpha) {
    Fx fx = scene.state().fx(null);
    if (fx == null || fx.liquid() == Liquid.NONE) {
      return;
    }
    int rgb =
        switch (fx.liquid()) {
          case LAVA -> 0xFF5810;
          case ACID -> 0xC0C820;
          default -> 0x2890F0;
        };
    picture.fill(0, fx.surface(), picture.width(), picture.height(), alpha << 24 | rgb);
    picture.fill(0, fx.surface(), picture.width(), 1, alpha << 24 | rgb | 0xC0C0C0);
  }

  /** The game draws these from code and sprites, which a tileset lacks, so the art is ours. */
  private static void symbol(Picture picture, Plm plm) {
    Rect area = plm.footprint();
    switch (plm.kind()) {
      case ITEM, ORB_ITEM -> orb(picture, plm.x() * BLOCK + 8, plm.y() * BLOCK + 8);
      case HIDDEN_ITEM -> picture.disc(plm.x() * BLOCK + 8, plm.y() * BLOCK + 8, 2, 0xFFFFE060);
      case GREY_CAP, ESCAPE_GATE, EYE_DOOR -> bar(picture, area, 0xFFA0A0A8);
      case YELLOW_CAP -> bar(picture, area, 0xFFF0C020);
      case GREEN_CAP -> bar(picture, area, 0xFF30D050);
      case RED_CAP -> bar(picture, area, 0xFFF04070);
      case BEAM_CAP -> bar(picture, area, 0xFFB060F0);
      case SHUT_GATE -> bar(picture, area, 0xFF8090B0);
      case GATE_SWITCH -> {
        int side = plm.argument() / 2 % 2 == 0 ? -1 : 1;
        bar(picture, new Rect(plm.x() + side, plm.y(), 1, 1), 0xFF40C0F0);
      }
      default -> {}
    }
  }

  private static void orb(Picture picture, int x, int y) {
    picture.disc(x, y, 6, 0xFF402008);
    picture.disc(x, y, 5, 0xFFE89018);
    picture.disc(x - 1, y - 1, 3, 0xFFFFE060);
    picture.disc(x - 2, y - 2, 1, 0xFFFFFFFF);
  }

  private static void bar(Picture picture, Rect area, int colour) {
    int x = area.x() * BLOCK + 2;
    int y = area.y() * BLOCK + 2;
    int width = area.width() * BLOCK - 4;
    int height = area.height() * BLOCK - 4;
    picture.fill(x, y, width, height, Picture.blend(colour, 0x60000000));
    picture.fill(x + 2, y + 2, width - 5, height - 5, colour);
    picture.fill(x + 2, y + 2, 2, height - 5, Picture.blend(colour, 0x90FFFFFF));
    picture.outline(x, y, width, height, Panels.GROUND);
  }

  /** Every block of a tileset in order, {@code columns} to a row, on a transparent ground. */
  public static Picture tileset(Tileset tileset, int columns) {
    int rows = (Tileset.BLOCKS + columns - 1) / columns;
    Picture picture = new Picture(columns * BLOCK, rows * BLOCK, 0);
    for (int number = 0; number < Tileset.BLOCKS; number++) {
      block(picture, tileset, number, number % columns, number / columns);
    }
    return picture;
  }
}
