package dev.reinject.render;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Plms;
import dev.reinject.game.tile.Slopes;

/** Shows what each block does once PLMs have loaded, whatever it looks like. */
public final class CollisionOverlay {
  private static final int ROCK = 0xE0B8C0D0;
  private static final int SURFACE = 0xE070B8A0;
  private static final int DOOR = 0xE03878F8;
  private static final int HARM = 0xE0F03030;
  private static final int SHOT = 0xE0F8D038;
  private static final int BOMB = 0xE0C070F0;
  private static final int SPECIAL = 0xE0F88830;
  private static final int GRAPPLE = 0xE038D8E0;
  private static final int BROKEN = 0xFFFF00FF;

  private CollisionOverlay() {}

  /** Dims the picture and paints each block that is not plain air in the colour of its kind. */
  public static void draw(Picture picture, RoomView scene) {
    Level level = Plms.load(scene.level(), scene.state().plms());
    picture.fill(0, 0, picture.width(), picture.height(), 0xA0000000);
    for (int cell = 0; cell < level.cells(); cell++) {
      int left = cell % level.width() * BLOCK;
      int top = cell / level.width() * BLOCK;
      int owner = level.resolve(cell);
      if (owner < 0) {
        picture.fill(left, top, BLOCK, BLOCK, BROKEN);
      } else if (level.type(owner) == BlockType.SLOPE) {
        slope(picture, scene.slopes(), level.bts(owner), left, top);
      } else {
        block(picture, level.type(owner), level.bts(owner), left, top);
      }
    }
  }

  private static void slope(Picture picture, Slopes slopes, int bts, int left, int top) {
    for (int y = 0; y < BLOCK; y++) {
      for (int x = 0; x < BLOCK; x++) {
        if (slopes.filled(bts, x, y)) {
          picture.plot(left + x, top + y, Slopes.isSquare(bts) ? ROCK : SURFACE);
        }
      }
    }
  }

  /** Blocks that she can pass through are only outlined. */
  private static void block(Picture picture, BlockType type, int bts, int left, int top) {
    int colour =
        switch (type) {
          case AIR, UNUSED_AIR, SLOPE, HORIZONTAL_EXTENSION, VERTICAL_EXTENSION -> 0;
          case SOLID -> ROCK;
          case DOOR -> DOOR;
          case SPIKE, SPIKE_AIR -> HARM;
          case SHOOTABLE, SHOOTABLE_AIR -> SHOT;
          case BOMBABLE, BOMBABLE_AIR -> BOMB;
          case SPECIAL, SPECIAL_AIR -> SPECIAL;
          case GRAPPLE -> GRAPPLE;
        };
    if (colour == 0) {
      return;
    }
    if (type.isAir()) {
      picture.outline(left + 1, top + 1, BLOCK - 2, BLOCK - 2, colour);
    } else {
      picture.fill(left, top, BLOCK, BLOCK, colour);
    }
    if (type == BlockType.DOOR) {
      PixelFont.draw(picture, Integer.toString(bts & 0x7F), left + 3, top + 4, 1, 0xFFFFFFFF);
    }
  }
}
