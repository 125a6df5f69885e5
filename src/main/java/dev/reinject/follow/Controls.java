package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.DOWN;
import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.avatar.Keys.RUN;
import static dev.reinject.follow.avatar.Keys.UP;
import static dev.reinject.follow.avatar.Keys.towards;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.SamusState.Activity;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.terrain.Block;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a tactic plays with. Once the try is over, presses do nothing and waits end at once, so
 * tactics need not check for that at every turn.
 */
final class Controls {
  /** Longer than any change of pose, which is slowest under water. */
  private static final int POSE_FRAMES = 50;

  /** Frames that she may push against something before a walk counts as blocked. */
  private static final int BLOCKED_FRAMES = 20;

  private static final double WALKING = Body.SAMUS.air().walk();
  private static final int DOOR_MARGIN = 11;
  private static final int LONGEST_FALL = 600;

  private final Avatar avatar;
  private final Predicate<Avatar> done;
  private SamusState samus;
  private int frames;
  private boolean over;
  private @Nullable BooleanSupplier cue;
  private boolean cued;
  private boolean firing;

  Controls(Avatar avatar, Predicate<Avatar> done) {
    this.avatar = avatar;
    this.done = done;
    samus = avatar.samus();
  }

  Avatar avatar() {
    return avatar;
  }

  SamusState samus() {
    return samus;
  }

  int x() {
    return samus.x();
  }

  int y() {
    return samus.y();
  }

  /** The frames played so far. */
  int frames() {
    return frames;
  }

  boolean active() {
    return !over && !cued;
  }

  /**
   * Unless something holds, ends a try as too wrong to be worth more frames. A tactic that a cue
   * has broken off has not failed.
   */
  void abandonUnless(boolean fine) {
    over |= !fine && !cued;
  }

  void press(int keys) {
    if (active()) {
      boolean shoots =
          firing && cue == null && samus.activity() == Activity.ON_GROUND && !samus.isBall();
      avatar.press(keys | (shoots && frames % 4 == 0 ? FIRE : 0));
      frames++;
      samus = avatar.samus();
      over = !avatar.playing() || done.test(avatar);
      cued = cue != null && cue.getAsBoolean();
    }
  }

  void hold(int keys, int count) {
    holdUntil(keys, count, () -> false);
  }

  /** Holds keys for at most some frames, and says whether the aim came about. */
  boolean holdUntil(int keys, int most, BooleanSupplier aim) {
    for (int i = 0; i < most && active() && !aim.getAsBoolean(); i++) {
      press(keys);
    }
    return aim.getAsBoolean();
  }

  /**
   * Plays a tactic, and lets her land unless she is in a Space Jump that can go on. A fall past a
   * row of pixels is not worth its frames, and ends the try.
   */
  void playOut(Tactic tactic, int bottom) {
    tactic.play(this);
    if (!Heuristic.isFlying(avatar)) {
      abandonUnless(!playUntil(fall -> land(x()), () -> !samus.grounded() && y() > bottom));
    }
  }

  /** Breaks off a tactic as soon as a cue comes, and says whether it came. */
  boolean playUntil(Tactic tactic, BooleanSupplier wanted) {
    if (!active()) {
      return false;
    }
    BooleanSupplier outer = cue;
    cue = outer == null ? wanted : () -> wanted.getAsBoolean() || outer.getAsBoolean();
    cued = wanted.getAsBoolean();
    tactic.play(this);
    boolean came = cued;
    cue = outer;
    cued = outer != null && outer.getAsBoolean();
    return came && active();
  }

  void select(Weapon weapon) {
    if (active()) {
      firing = false;
      avatar.select(weapon);
      samus = avatar.samus();
    }
  }

  /** Has her shoot ahead whenever she is on her feet, until another weapon is selected. */
  void keepFiring() {
    select(Weapon.BEAM);
    firing = true;
  }

  /** Stands, crouches or curls up, and says whether she could. */
  boolean take(Pose pose) {
    if (pose == Pose.BALL && !avatar.items().has(Item.MORPH)) {
      return false;
    }
    int held = samus.speedY() < 0 ? JUMP : 0;
    for (int i = 0; i < POSE_FRAMES && active() && !isIn(pose); i++) {
      boolean lower = pose == Pose.BALL || samus.pose() == Pose.STANDING;
      press(held | i % 2 * (lower ? DOWN : UP));
    }
    holdUntil(0, POSE_FRAMES, () -> samus.activity() != Activity.SHIFTING);
    return isIn(pose);
  }

  private boolean isIn(Pose pose) {
    return samus.pose() == pose || (pose != Pose.BALL && !samus.grounded() && !samus.isBall());
  }

  void face(int direction) {
    if (direction * samus.facing() < 0) {
      holdUntil(towards(direction), POSE_FRAMES, () -> direction * samus.facing() > 0);
      holdUntil(0, POSE_FRAMES, () -> samus.activity() != Activity.SHIFTING);
    }
  }

  /**
   * Goes along the floor and stops within some pixels of a column, unless something is in the way.
   */
  void stopAt(int column, int tolerance) {
    int side = Keys.side(x(), column);
    int x = column;
    // A slide of a few pixels must not take her out of the room.
    while ((x - x()) * side > 0
        && avatar.terrain().blockAtPixel(x + side * DOOR_MARGIN, y() - 8) == Block.DOOR) {
      x -= side;
    }
    int nearest = Integer.MAX_VALUE;
    boolean coasts = false;
    for (int idle = 0, aloft = 0; active() && idle < 2 * BLOCKED_FRAMES && aloft < 10; ) {
      int dx = x - x();
      double speed = Math.abs(samus.speedX());
      if (Math.abs(dx) <= tolerance && speed < 0.3) {
        return;
      }
      // She slows by half a pixel a frame, and starts to later the faster she is.
      double slide = dx * samus.speedX() > 0 ? speed * (speed + Math.max(1, speed / 3)) : 0;
      // A touch of the pad would give her back all the speed of a run.
      coasts = Math.abs(dx) <= Math.max(tolerance, slide) || (coasts && speed > WALKING);
      press(coasts ? 0 : towards(dx) | (Math.abs(dx) > 64 ? RUN : 0));
      idle = Math.abs(x - x()) < nearest ? 0 : idle + 1;
      nearest = Math.min(nearest, Math.abs(x - x()));
      aloft = samus.grounded() ? 0 : aloft + 1;
    }
  }

  /** Holds a direction until the next frame would take her past a column, or she is blocked. */
  void goPast(int x, int direction, int keys) {
    int furthest = Integer.MIN_VALUE;
    for (int idle = 0; active() && idle < BLOCKED_FRAMES; ) {
      if ((x - x() - samus.speedX()) * direction <= 0) {
        return;
      }
      press(towards(direction) | keys);
      idle = x() * direction > furthest ? 0 : idle + 1;
      furthest = Math.max(furthest, x() * direction);
    }
  }

  /** Falls until something holds her, keeping to a column. */
  void land(int x) {
    for (int i = 0, still = 0; i < LONGEST_FALL && still < POSE_FRAMES && active(); i++) {
      if (samus.activity() != Activity.IN_AIR) {
        return;
      }
      int before = y();
      press(steer(x));
      still = y() == before ? still + 1 : 0;
    }
  }

  /** The direction that takes her to a column in the air. */
  int steer(int x) {
    return Math.abs(x - x()) < 2 ? 0 : towards(x - x());
  }
}
