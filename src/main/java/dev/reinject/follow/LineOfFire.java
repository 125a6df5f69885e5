package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.AIM_ASLANT_DOWN;
import static dev.reinject.follow.avatar.Keys.AIM_ASLANT_UP;
import static dev.reinject.follow.avatar.Keys.AIM_DOWN;
import static dev.reinject.follow.avatar.Keys.AIM_UP;
import static dev.reinject.follow.avatar.Keys.aimX;
import static dev.reinject.follow.avatar.Keys.aimY;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.SamusState.Activity;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.terrain.Terrain;

/**
 * Finds the aim that puts something in her line of fire.
 *
 * @param range in pixels
 * @param lead the frames that she expects to pass before the shot leaves
 * @param pierces whether the shot goes through walls
 */
record LineOfFire(int range, int lead, boolean pierces) {
  /** No aim does. Aiming straight ahead takes no key, so that is 0. */
  static final int NONE = -1;

  private static final int[] AIMS = {0, AIM_ASLANT_UP, AIM_UP, AIM_ASLANT_DOWN, AIM_DOWN};

  /** The keys that aim at some pixels. */
  int aim(SamusState samus, Terrain terrain, Rect box) {
    if (samus.isBall() || samus.activity() == Activity.SHIFTING) {
      return NONE;
    }
    int frames = samus.grounded() ? 0 : lead;
    int x = samus.x() + (int) (samus.speedX() * frames);
    int y = samus.y() + (int) (samus.speedY() * frames);
    for (int keys : AIMS) {
      boolean possible =
          keys == AIM_DOWN ? !samus.grounded() : keys != AIM_UP || samus.pose() != Pose.CROUCHING;
      Ray ray = Ray.fromGun(x, y, samus.pose(), aimX(keys, samus.facing()), aimY(keys));
      // A shot that would only graze it is not worth the frames.
      if (possible && ray.entering(box.grow(-2), range) >= 0) {
        int distance = ray.entering(box, range);
        if (pierces || ray.clearFor(terrain, distance) == distance) {
          return keys;
        }
      }
    }
    return NONE;
  }

  /** Some blocks as pixels. */
  static Rect pixels(Rect blocks) {
    return new Rect(
        blocks.x() * BLOCK, blocks.y() * BLOCK, blocks.width() * BLOCK, blocks.height() * BLOCK);
  }

  /** The pixels within some distance of a point. */
  static Rect around(Point point, int pixels) {
    return Rect.at(point.x(), point.y()).grow(pixels);
  }

  /** The pixels between the nearest edges of two boxes, along the axis where that is more. */
  static int gap(Rect one, Rect other) {
    return Math.max(
        Math.max(one.x() - other.endX(), other.x() - one.endX()),
        Math.max(one.y() - other.endY(), other.y() - one.endY()));
  }
}
