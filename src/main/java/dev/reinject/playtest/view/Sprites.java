package dev.reinject.playtest.view;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.physics.Ray;
import dev.reinject.playtest.combat.Action;
import dev.reinject.playtest.engine.Actor;
import dev.reinject.playtest.engine.Barrier;
import dev.reinject.playtest.engine.Bomb;
import dev.reinject.playtest.engine.Entity;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.Pickup;
import dev.reinject.playtest.engine.Plate;
import dev.reinject.playtest.engine.Platform;
import dev.reinject.playtest.engine.Shot;
import dev.reinject.render.Panels;
import dev.reinject.render.Picture;

/**
 * Our own figures for the entities; the game's sprites are in its code, not its rooms.
 *
 * @param left the pixel of the room that the picture's corner is at, like {@code top}
 */
record Sprites(Picture picture, int left, int top, LiveRoom live) {
  private static final int OUTLINE = Panels.GROUND;
  private static final int WHITE = 0xFFFFFFFF;
  private static final int GREEN = 0xFF58E878;
  private static final int RED = 0xFFF04848;
  private static final int GOLD = 0xFFFFD850;
  private static final int SHIELD = 0x7060C8FF;
  private static final int[] HIDES = {0xFFE05878, 0xFFB068E8, 0xFFC8D040, 0xFFE87838, 0xFF48C890};

  void draw(Entity entity) {
    Rect box = entity.box().shift(-left, -top);
    if (!box.grow(Level.BLOCK).intersects(new Rect(0, 0, picture.width(), picture.height()))) {
      return;
    }
    int x = entity.centreX() - left;
    int y = entity.centreY() - top;
    if (entity instanceof Foe foe) {
      foe(foe, box);
    } else if (entity instanceof Hero hero) {
      hero(hero, box);
    } else if (entity instanceof Shot shot) {
      ball(x, y, shot.action() == Action.HEAVY ? 4 : 2, shot.hostile() ? RED : GOLD);
    } else if (entity instanceof Bomb bomb && bomb.exploded()) {
      picture.disc(x, y, box.width() / 2, 0x90FFE090);
    } else if (entity instanceof Bomb) {
      ball(x, y, 2, live.frame() % 8 < 4 ? WHITE : 0xFF6090FF);
    } else if (entity instanceof Pickup
        && !live.terrain().blockAtPixel(entity.centreX(), entity.centreY()).isSolid()) {
      ball(x, y, 5, 0xFFE89018);
      picture.disc(x - 1, y - 1, live.frame() % 32 < 16 ? 3 : 2, GOLD);
    } else if (entity instanceof Platform platform) {
      platform(platform, box);
    } else if (entity instanceof Plate plate) {
      int sunk = plate.held() ? 2 : 0;
      slab(box.x(), box.y() + sunk, box.width(), box.height() - sunk, plate.held() ? GREEN : RED);
    } else if (entity instanceof Barrier barrier) {
      for (int bar = 2; bar < box.width(); bar += 5) {
        slab(
            box.x() + bar,
            box.y(),
            2,
            barrier.open() ? 3 : box.height(),
            barrier.open() ? GREEN : RED);
      }
    }
  }

  private void platform(Platform platform, Rect box) {
    Platform.PlatformKind kind = platform.kind();
    if (kind == Platform.PlatformKind.DROP_THROUGH) {
      for (int plank = 0; plank < box.width(); plank += 8) {
        slab(box.x() + plank + 1, box.y() + 1, 6, 3, 0xFFD0A878);
      }
      return;
    }
    int colour =
        switch (kind) {
          case FREEZABLE -> platform.ice(live.frame()) > 0 ? WHITE : RED;
          case MOVING -> 0xFF58B8F8;
          default -> 0xFF98A0B8;
        };
    slab(
        box.x() + 1,
        box.y() + 1,
        box.width() - 2,
        box.height() - 2,
        Picture.blend(colour, 0x70000000));
    picture.fill(box.x() + 1, box.y() + 1, box.width() - 2, 2, colour);
  }

  private void foe(Foe foe, Rect box) {
    int hide = HIDES[foe.species().id() / 0x40 % HIDES.length];
    int colour = foe.staggered() ? WHITE : hide;
    int corner = Math.min(box.width(), box.height()) / 5;
    picture.fill(box.x(), box.y() + corner, box.width(), box.height() - 2 * corner, OUTLINE);
    picture.fill(box.x() + corner, box.y(), box.width() - 2 * corner, box.height(), OUTLINE);
    picture.fill(
        box.x() + 1, box.y() + corner + 1, box.width() - 2, box.height() - 2 * corner - 2, colour);
    picture.fill(
        box.x() + corner + 1, box.y() + 1, box.width() - 2 * corner - 2, box.height() - 2, colour);
    int eye = Math.max(2, box.width() / 6);
    int look = live.player().centreX() < foe.centreX() ? 0 : eye / 2;
    for (int side = -1; side <= 1; side += 2) {
      int x = box.x() + box.width() / 2 + side * eye - eye / 2;
      int y = box.y() + box.height() / 3;
      picture.fill(x, y, eye, eye + 1, foe.fighter().windingUp() ? RED : WHITE);
      picture.fill(x + look, y + 1, eye / 2, eye, OUTLINE);
    }
    if (foe.health() < foe.species().health()) {
      slab(
          box.x(),
          box.y() - 4,
          Math.max(1, (int) (box.width() * foe.health() / foe.species().health())),
          1,
          GREEN);
    }
    shield(foe, box);
  }

  private void hero(Hero hero, Rect box) {
    Motion motion = hero.motion();
    boolean blinks = hero.recovering() && live.frame() % 8 < 4;
    int suit = blinks ? WHITE : hero.isSamus() ? 0xFFF89830 : 0xFF48C8E8;
    int dark = Picture.blend(suit, 0x60000000);
    int x = hero.centreX() - left;
    int y = hero.centreY() - top;
    Point hook = hero.locomotion().rope().hook();
    if (hook != null) {
      picture.line(x, y, hook.x() - left, hook.y() - top, 1, 0xFFA0E8FF);
    }
    if (motion.pose() == Pose.BALL || motion.pose() == Pose.SPINNING) {
      int radius = motion.pose() == Pose.BALL ? 6 : 9;
      int turn =
          Math.floorMod(
              motion.pose() == Pose.BALL ? hero.centreX() / 6 : live.frame() / 3 * motion.facing(),
              4);
      ball(x, y, radius, suit);
      picture.disc(
          x + (turn == 1 || turn == 2 ? 1 : -1) * radius / 3,
          y + (turn >= 2 ? 1 : -1) * radius / 3,
          radius / 3,
          dark);
    } else {
      int stride =
          motion.onGround() && motion.speedX() != 0 ? Math.abs(hero.centreX() / 3 % 8 - 4) : 1;
      slab(x - 3 - stride, box.y() + 24, 3, box.height() - 25, dark);
      slab(x + stride, box.y() + 24, 3, box.height() - 25, suit);
      slab(x - 5, box.y() + 11, 10, 13, suit);
      ball(x, box.y() + 5, 5, suit);
      picture.fill(x + (motion.facing() > 0 ? 0 : -5), box.y() + 3, 6, 3, GREEN);
      slab(
          x + (motion.facing() > 0 ? 0 : -11),
          Ray.fromGun(motion, 1, 0).fromY() - top - 2,
          11,
          4,
          dark);
    }
    if (hero.equals(live.player()) && live.heroes().size() > 1) {
      ball(x, box.y() - 6, 1, WHITE);
    }
    shield(hero, box);
  }

  private void shield(Actor actor, Rect box) {
    if (actor.fighter().guarding()) {
      picture.disc(
          actor.centreX() - left,
          actor.centreY() - top,
          Math.max(box.width(), box.height()) * 5 / 8,
          SHIELD);
    }
  }

  private void ball(int x, int y, int radius, int colour) {
    picture.disc(x, y, radius + 1, OUTLINE);
    picture.disc(x, y, radius, colour);
  }

  private void slab(int x, int y, int width, int height, int colour) {
    picture.fill(x - 1, y - 1, width + 2, height + 2, OUTLINE);
    picture.fill(x, y, width, height, colour);
  }
}
