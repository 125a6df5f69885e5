package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.DOWN;
import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.avatar.Keys.UP;
import static dev.reinject.follow.avatar.Keys.towards;
import static dev.reinject.follow.chance.Odds.RARELY;
import static dev.reinject.follow.chance.Odds.USUALLY;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.SamusState.Activity;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;

/**
 * Pumps a swing and lets go on the way up, or kicks off the wall that she hangs at.
 *
 * @param aim where her feet should get to
 * @param spare the pixels by which she means to fly further than that
 * @param rope the key that lets the beam out or reels it in
 */
record GrappleRelease(Point aim, int spare, int rope, boolean kicks) implements Tactic {
  private static final int MOST_FRAMES = 400;

  /** Frames of swinging after which she settles for less. Fewer would drop her short more often. */
  private static final int PATIENCE = 150;

  private static final int CLING_FRAMES = 160;

  /** What she loses of her sideways speed in each frame of the rise, in pixels a frame. */
  private static final double DRAG = 1 / 16.0;

  /** Frames in which the beam winds in after a catch. */
  private static final int WINDING_FRAMES = 8;

  static GrappleRelease of(Point hook, Point aim, Avatar avatar, RandomChoice random) {
    boolean wall = avatar.terrain().block(hook.x() >> 4, (hook.y() >> 4) + 1).isSolid();
    boolean kicks =
        avatar.samus().activity() == Activity.CLINGING || random.chance(wall ? USUALLY : RARELY);
    Point higher = new Point(aim.x(), aim.y() - random.pick(0, 0, 8, 16, 32));
    return new GrappleRelease(
        higher, random.pick(-24, 0, 8, 16, 16, 32, 48), random.pick(0, 0, DOWN, UP), kicks);
  }

  @Override
  public void play(Controls controls) {
    controls.press(FIRE);
    controls.press(FIRE | (kicks ? UP : rope));
    if (kicks) {
      kick(controls);
      return;
    }
    Point hook = controls.samus().hook();
    int direction = hook == null ? 1 : Keys.side(hook.x(), aim.x());
    for (int frame = 0;
        frame < MOST_FRAMES && controls.active() && controls.samus().hook() != null;
        frame++) {
      double onward = controls.samus().speedX() * direction;
      // She settles for less the longer it takes, as when the room is too tight for more.
      int wanted = (aim.x() - controls.x()) * direction + spare - Math.max(0, frame - PATIENCE) / 2;
      if (frame > WINDING_FRAMES && onward > 0 && reach(controls.avatar(), onward) >= wanted) {
        break;
      }
      controls.press(FIRE | towards(onward < 0 ? -direction : direction));
    }
    controls.hold(towards(direction), 2);
  }

  /**
   * The pixels that she would fly if she let go now, until she is down to the height of her aim.
   */
  private double reach(Avatar avatar, double onward) {
    SamusState samus = avatar.samus();
    double gravity = Body.SAMUS.in(Heuristic.liquid(avatar)).gravity();
    double rising = Math.max(0, -samus.speedY() / gravity);
    double drop = aim.y() - samus.y() + gravity * rising * rising / 2;
    if (drop < 0 || samus.speedY() > 0) {
      return drop - BLOCK;
    }
    double mean = Math.max(onward / 2, onward - DRAG * rising / 2);
    return mean * rising + Body.SAMUS.jumpSpeed() * Math.sqrt(2 * drop / gravity);
  }

  /** She clings to a wall on meeting it with the shortest beam (9B:BAD5). */
  private static void kick(Controls controls) {
    Point hook = controls.samus().hook();
    int inward = hook == null ? 0 : towards(hook.x() - controls.x());
    for (int frame = 0;
        frame < CLING_FRAMES && controls.samus().activity() == Activity.SWINGING;
        frame++) {
      // The beam stops reeling in once she meets the wall, until she pushes herself off it.
      controls.press(FIRE | inward | (frame % (3 + frame / 50) == 0 ? JUMP : 0));
    }
    controls.hold(0, 2);
    controls.hold(JUMP, 2);
  }
}
