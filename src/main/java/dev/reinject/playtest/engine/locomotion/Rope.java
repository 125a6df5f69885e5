package dev.reinject.playtest.engine.locomotion;

import dev.reinject.game.Item;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/** The grapple beam, as a pendulum that holds for as long as its button is down. */
public final class Rope {
  private static final int REACH = 120;

  /** It reels in to this length by itself, and further while up is held. */
  private static final int LONG = 56;

  private static final int SHORT = 20;
  // In pixels and frames. Higher values carry her over wider gaps, but are harder to steer.
  private static final double REELING = 2;
  private static final double GRAVITY = 0.2;
  private static final double PUMPING = 0.12;
  private static final double FASTEST = 6;

  private @Nullable Point hook;
  private double length;
  private double speedX;
  private double speedY;

  /** The pixel that it hangs from, or null. */
  public @Nullable Point hook() {
    return hook;
  }

  public double speedX() {
    return hook == null ? 0 : speedX;
  }

  public double speedY() {
    return hook == null ? 0 : speedY;
  }

  void copyFrom(Rope other) {
    hook = other.hook;
    length = other.length;
    speedX = other.speedX;
    speedY = other.speedY;
  }

  /** Plays a frame, and says whether the rope moved her. */
  boolean swing(Motion motion, int buttons, Terrain terrain) {
    boolean gone = hook != null && terrain.blockAtPixel(hook.x(), hook.y()) != Block.GRAPPLE;
    if (gone || (buttons & Buttons.GRAPPLE) == 0 || !motion.inventory().canUse(Item.GRAPPLE)) {
      if (hook != null) {
        hook = null;
        motion.launch(speedX, speedY);
      }
      return false;
    }
    int direction = Buttons.axis(buttons, Motion.LEFT, Motion.RIGHT);
    if (hook == null && motion.pose() != Pose.BALL) {
      cast(motion, direction == 0 ? motion.facing() : direction, terrain);
    }
    if (hook == null) {
      return false;
    }
    int wanted = (buttons & Motion.UP) != 0 ? SHORT : LONG;
    length += Math.max(-REELING, Math.min(REELING, wanted - length));
    double fromX = motion.x();
    double fromY = motion.y();
    double hands = fromY - motion.height() / 2.0;
    double dx = fromX + speedX + direction * PUMPING - hook.x();
    double dy = hands + speedY + GRAVITY - hook.y();
    double taut = Math.min(1, length / Math.sqrt(dx * dx + dy * dy));
    motion.push(limit(hook.x() + dx * taut - fromX), limit(hook.y() + dy * taut - hands), terrain);
    speedX = motion.x() - fromX;
    speedY = motion.y() - fromY;
    return true;
  }

  private static double limit(double speed) {
    return Math.max(-FASTEST, Math.min(FASTEST, speed));
  }

  /** Tries aslant, straight up and level. */
  private void cast(Motion motion, int facing, Terrain terrain) {
    for (int aim = 0; aim < 3; aim++) {
      Ray ray = Ray.fromGun(motion, aim == 1 ? 0 : facing, aim == 2 ? 0 : -1);
      int distance = ray.clearFor(terrain, REACH);
      if (terrain.blockAtPixel(ray.x(distance), ray.y(distance)) == Block.GRAPPLE) {
        hook = new Point(ray.x(distance), ray.y(distance));
        length = distance;
        speedX = motion.speedX();
        speedY = motion.speedY();
        motion.launch(0, 0);
        return;
      }
    }
  }
}
