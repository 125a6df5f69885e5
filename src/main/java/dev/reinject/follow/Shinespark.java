package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.DOWN;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.avatar.Keys.RUN;
import static dev.reinject.follow.avatar.Keys.UP;
import static dev.reinject.follow.avatar.Keys.towards;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.SamusState.Activity;
import dev.reinject.movement.Pose;
import dev.reinject.movement.terrain.Terrain;
import java.util.stream.IntStream;

/**
 * Spends a stored boost: straight up from a column, or sideways.
 *
 * @param direction -1 or 1 for sideways, 0 for up
 * @param hop the frames of a jump over a hole or onto a ledge on the way there
 * @param notice the pixels before that at which she jumps
 */
record Shinespark(int x, int tolerance, int direction, int hop, int notice) implements Tactic {
  /** A tolerance for sparking where she is, before she slides off a short floor. */
  static final int AT_ONCE = Integer.MAX_VALUE;

  private static final int MOST_FRAMES = 500;

  /** Frames in which she gets from the crouch into a run. */
  private static final int RISING_FRAMES = 8;

  /**
   * Runs from one column until she is past another with a boost, and stores that by crouching.
   *
   * @param early whether she stores it as soon as she has it
   */
  static Tactic charge(int from, int to, boolean early) {
    int direction = Integer.signum(to - from);
    return controls -> {
      Walk.to(from).play(controls);
      controls.playUntil(
          run -> run.goPast(to, direction, RUN), () -> early && controls.samus().boosting());
      controls.abandonUnless(
          controls.holdUntil(towards(direction) | RUN, 30, () -> controls.samus().boosting()));
      controls.hold(DOWN, 2);
    };
  }

  @Override
  public void play(Controls controls) {
    if (tolerance != AT_ONCE) {
      carry(controls);
      controls.stopAt(x, tolerance);
      controls.face(direction);
      controls.take(Pose.STANDING);
      controls.holdUntil(0, 12, () -> controls.samus().speedX() == 0);
      controls.hold(0, 2);
    }
    controls.abandonUnless(
        controls.holdUntil(JUMP, 12, () -> controls.samus().activity() == Activity.SPARKING));
    controls.hold(JUMP, 2);
    controls.hold(JUMP | (direction == 0 ? UP : towards(direction)), 8);
    controls.holdUntil(0, MOST_FRAMES, () -> controls.samus().activity() != Activity.SPARKING);
  }

  /** Hurries most of the way. Only a spin jump keeps the charge. */
  private void carry(Controls controls) {
    int side = Integer.signum(x - controls.x());
    Terrain terrain = controls.avatar().terrain();
    int began = controls.frames();
    while (controls.active()
        && controls.samus().charge() > 0
        && (x - controls.x()) * side > 4 * BLOCK) {
      boolean hurdle =
          IntStream.rangeClosed(1, notice / 8)
              .map(cells -> controls.x() + side * 8 * cells)
              .anyMatch(
                  ahead ->
                      !terrain.filledAt(ahead, controls.y() + BLOCK / 2)
                          || terrain.solidAt(ahead, controls.y() - BLOCK / 2));
      boolean runs =
          controls.frames() > began + RISING_FRAMES
              && controls.samus().activity() == Activity.ON_GROUND
              && controls.samus().speedX() * side > 1;
      controls.hold(towards(side) | RUN | JUMP, hurdle && runs ? hop : 0);
      controls.press(towards(side) | RUN);
    }
    controls.land(x);
    controls.abandonUnless(controls.samus().charge() > 0);
  }
}
