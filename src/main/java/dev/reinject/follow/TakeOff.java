package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.avatar.Keys.RUN;
import static dev.reinject.follow.avatar.Keys.towards;
import static dev.reinject.follow.chance.Odds.NOW_AND_THEN;
import static dev.reinject.follow.chance.Odds.USUALLY;

import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.SamusState.Activity;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Step;

/**
 * Gets her off the floor, or to the frame in which she leaves it. An {@link AirControl} or a {@link
 * SpaceJump} does the rest.
 *
 * @param start the column that she goes back to first, if she is past it
 * @param edge the column at which she leaves the floor
 * @param held what she holds from the one to the other
 */
record TakeOff(TakeOffKind kind, int start, int edge, int direction, int held) implements Tactic {
  /** The ways to leave a floor. */
  enum TakeOffKind {
    SPIN,
    STRAIGHT,
    /** Goes a little higher. */
    FROM_CROUCH,
    STEP_OFF,
    ROLL_OFF,
    BOMB,
    SPRING;

    boolean isBall() {
      return compareTo(ROLL_OFF) >= 0;
    }

    /** Whether the jump button lifts her. */
    boolean jumps() {
      return compareTo(FROM_CROUCH) <= 0 || this == SPRING;
    }
  }

  private static final int TURN_FRAMES = 24;

  /** One for a step of a route, from where she is. */
  static TakeOff of(Step step, TakeOffKind kind, Point here, RandomChoice random) {
    Point edge = step.path().get(step.takeOff());
    int direction =
        step.path().stream()
            .skip(step.takeOff())
            .mapToInt(point -> Integer.signum(point.x() - edge.x()))
            .filter(sign -> sign != 0)
            .findFirst()
            .orElse(random.pick(-1, 1));
    int x = edge.x() - direction * random.pick(0, 1, 2, 2, 4, 4, 6, 8, 12, 16, 24, -2, -4);
    if (step.takeOff() > 0 && (step.move() != Move.RUNNING_JUMP || random.chance(USUALLY))) {
      int start = step.from().x() + direction * random.pick(0, 0, 2, 4, 8, 8, -4);
      return new TakeOff(kind, start, x, Keys.side(start, x), RUN);
    }
    // A ledge overhead may be reached as well by a jump that starts the other way.
    direction = kind == TakeOffKind.SPIN && random.chance(NOW_AND_THEN) ? -direction : direction;
    x = Math.abs(here.x() - x) < 48 && random.chance(NOW_AND_THEN) ? here.x() : x;
    int runUp = kind == TakeOffKind.SPIN ? random.pick(0, 0, 0, 4, 12, 32, 64) : 0;
    return new TakeOff(kind, x - direction * runUp, x, direction, random.pick(0, RUN));
  }

  @Override
  public void play(Controls controls) {
    if (!controls.samus().grounded()) {
      if (kind == TakeOffKind.ROLL_OFF) {
        controls.take(Pose.BALL);
      } else if (kind.jumps() && Heuristic.isFlying(controls.avatar())) {
        controls.press(0);
        controls.holdUntil(
            0, 2 * TURN_FRAMES, () -> controls.samus().speedY() >= SpaceJump.SLOWEST);
        controls.hold(JUMP, 2);
      }
      return;
    }
    if (!kind.isBall() && !Walk.hasHeadroom(controls.avatar())) {
      controls.stopAt(start, 2);
    }
    if (kind.isBall() || Walk.hasHeadroom(controls.avatar())) {
      controls.take(kind.isBall() ? Pose.BALL : Pose.STANDING);
    }
    switch (kind) {
      case SPIN -> spin(controls);
      case STEP_OFF, ROLL_OFF -> runUp(controls);
      case SPRING -> controls.stopAt(edge, 2);
      case STRAIGHT, FROM_CROUCH -> {
        controls.stopAt(edge, 2);
        controls.face(direction);
        controls.abandonUnless(controls.samus().grounded());
        controls.take(kind == TakeOffKind.STRAIGHT ? Pose.STANDING : Pose.CROUCHING);
        controls.hold(JUMP, 2);
      }
      case BOMB -> {
        controls.select(Weapon.BOMB);
        controls.stopAt(edge, 2);
        controls.press(FIRE);
        // Beside the bomb she is thrown sideways too.
        controls.hold(towards(direction), held == 0 ? 0 : 3);
        controls.holdUntil(0, OpenBlocks.BOMB_FRAMES, () -> controls.samus().speedY() < 0);
      }
    }
  }

  private void runUp(Controls controls) {
    boolean spins = kind == TakeOffKind.SPIN;
    // From a standstill she is slow enough to turn back round a corner.
    boolean fromRest = spins && start == edge && held == 0;
    if (fromRest || ((controls.x() - start) * direction > 3 && (start != edge || spins))) {
      controls.stopAt(start, 3);
    }
    controls.goPast(edge, direction, held);
  }

  /** A jump spins only if she is moving. */
  private void spin(Controls controls) {
    runUp(controls);
    controls.abandonUnless(controls.samus().grounded());
    int forward = towards(direction) | held;
    controls.holdUntil(
        forward,
        TURN_FRAMES,
        () ->
            controls.samus().activity() != Activity.SHIFTING
                && controls.samus().speedX() * direction > 0);
    controls.abandonUnless(controls.samus().grounded());
    controls.press(forward | JUMP);
  }
}
