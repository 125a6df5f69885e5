package dev.reinject.follow.avatar;

import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Body;
import org.jspecify.annotations.Nullable;

/**
 * How Samus is after a frame. Speeds are in pixels a frame, rightwards and downwards. While she
 * hangs from the beam, they are those with which she would let go.
 *
 * @param facing -1 for left, 1 for right
 * @param hook where her grapple beam holds, or null
 * @param charge the frames for which a stored shinespark still lasts
 * @param ammunition what her missiles, supers and power bombs are {@link Weapon#worth} together
 */
public record SamusState(
    Point feet,
    double speedX,
    double speedY,
    Pose pose,
    int facing,
    Activity activity,
    @Nullable Point hook,
    boolean boosting,
    int charge,
    double energy,
    int ammunition) {

  /** What holds her, or what she is busy with. */
  public enum Activity {
    ON_GROUND,
    /** On the ground, but turning or changing her pose. */
    SHIFTING,
    IN_AIR,
    SWINGING,
    /** Held to a wall by the grapple beam, ready to kick off. */
    CLINGING,
    SPARKING
  }

  public int x() {
    return feet.x();
  }

  /** The first row under her feet. */
  public int y() {
    return feet.y();
  }

  public boolean grounded() {
    return activity == Activity.ON_GROUND || activity == Activity.SHIFTING;
  }

  public boolean isBall() {
    return pose == Pose.BALL;
  }

  /** The pixels that she fills. */
  public Rect box() {
    int height = Body.SAMUS.height(pose);
    return new Rect(x() - Body.SAMUS.radius(), y() - height, Body.SAMUS.width(), height);
  }
}
