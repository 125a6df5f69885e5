package dev.reinject.playtest.engine.locomotion;

import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.sweep.Shinesparks;
import dev.reinject.movement.terrain.Terrain;

/** The shinespark: a crouch stores a boost, and a jump from standing spends it, up or sideways. */
public final class Spark {

  private static final int WIND_UP_FRAMES = 30;
  private static final int SPEED = 12;

  /** Pixels that she hangs over the floor while she chooses her direction. */
  private static final int LIFT = 3;

  private int charge;
  private int windUp;
  private int dx;
  private int dy;

  /** The frames for which a stored boost still lasts. */
  public int charge() {
    return charge;
  }

  /** Whether she is winding up or flying. */
  public boolean active() {
    return windUp > 0 || flying();
  }

  boolean flying() {
    return dx != 0 || dy != 0;
  }

  /** The blocks that her flight touches in the next frame. */
  Rect ahead(Motion motion) {
    return Locomotion.blocks(motion, Math.abs(dx) * SPEED, -dy * SPEED, 0);
  }

  void copyFrom(Spark other) {
    charge = other.charge;
    windUp = other.windUp;
    dx = other.dx;
    dy = other.dy;
  }

  /** Plays a frame, and says whether the spark moved her. */
  boolean step(Motion motion, int buttons, Terrain terrain) {
    int direction = Buttons.axis(buttons, Motion.LEFT, Motion.RIGHT);
    boolean standing = motion.onGround() && motion.pose() == Pose.STANDING;
    charge =
        standing && motion.boosting() && (buttons & Motion.DOWN) != 0
            ? Shinesparks.CHARGE_FRAMES
            : Math.max(0, charge - 1);
    if (flying()) {
      Point from = motion.feet();
      motion.push(dx * SPEED, dy * SPEED, terrain);
      if (motion.feet().equals(from)) {
        copyFrom(new Spark());
      }
    } else if (windUp > 0) {
      if (--windUp == 0 || direction != 0 || (buttons & Motion.UP) != 0) {
        windUp = 0;
        dx = direction;
        dy = direction == 0 ? -1 : 0;
      }
    } else if (charge > 0 && standing && direction == 0 && (buttons & Motion.JUMP) != 0) {
      charge = 0;
      windUp = WIND_UP_FRAMES;
      motion.launch(0, 0);
      motion.push(0, -LIFT, terrain);
    }
    return active();
  }
}
