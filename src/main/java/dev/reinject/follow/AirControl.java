package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.DOWN;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.avatar.Keys.LEFT;
import static dev.reinject.follow.avatar.Keys.RIGHT;
import static dev.reinject.follow.avatar.Keys.UP;
import static dev.reinject.follow.chance.Odds.SOMETIMES;
import static dev.reinject.follow.chance.Odds.USUALLY;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import java.util.ArrayList;
import java.util.List;

/**
 * Steers her through the air until she lands. Her height tells how far along a path she is.
 *
 * @param top the row at which she lets go of the jump button
 * @param lead how many points further along the path she steers for
 * @param delay the first frames, in which she holds {@code opening} instead of steering
 * @param curl she becomes a ball within this many pixels of the end's column; 0 for never
 */
record AirControl(List<Point> path, int top, int lead, int delay, int opening, int curl)
    implements Tactic {
  /** A {@link #top} for no jump at all. */
  static final int NO_JUMP = Integer.MAX_VALUE;

  private static final int STRAIGHT_FOR_THE_END = 1 << 16;

  /** Pixels below a path at which a try is lost. More would keep luckier falls, at a cost. */
  private static final int MISSED = 48;

  private static final int MOST_FRAMES = 900;

  /** Frames that she may take to get off the floor. */
  private static final int GROUND_FRAMES = 80;

  /** Frames that she may stay in one place, which lets a floor crumble. */
  private static final int STILL_FRAMES = 30;

  /** One that starts at the first point of a path and ends near its last. */
  static AirControl along(List<Point> path, boolean jumps, RandomChoice random) {
    List<Point> points = new ArrayList<>(path);
    Point end = points.remove(points.size() - 1);
    int side = Keys.side(path.get(0).x(), end.x());
    points.add(new Point(end.x() + side * random.pick(0, 0, 4, 4, 8, 16, 32, -4, -8), end.y()));
    int top = path.get(peak(path)).y() - random.pick(0, 6, 12, 24, 48, 400, 400, -12);
    // A path that ends at its peak leads into something overhead.
    top = peak(path) == path.size() - 1 && random.chance(USUALLY) ? 0 : top;
    int lead = random.chance(SOMETIMES) ? STRAIGHT_FOR_THE_END : random.pick(0, 1, 2, 3, 5, 8, 12);
    int delay = random.chance(USUALLY) ? 0 : random.between(2, 30);
    return new AirControl(
        points, jumps ? top : NO_JUMP, lead, delay, random.pick(0, 0, LEFT, RIGHT), 0);
  }

  /** The same, but straight for the end and as high as she can. */
  AirControl direct() {
    return new AirControl(path, 0, STRAIGHT_FOR_THE_END, 0, 0, 0);
  }

  AirControl curling(int within) {
    return new AirControl(path, top, lead, delay, opening, within);
  }

  private static int peak(List<Point> path) {
    int peak = 0;
    for (int i = 0; i < path.size(); i++) {
      peak = path.get(i).y() < path.get(peak).y() ? i : peak;
    }
    return peak;
  }

  @Override
  public void play(Controls controls) {
    int peak = peak(path);
    int last = path.size() - 1;
    int bottom = Math.max(controls.y(), Math.max(path.get(0).y(), path.get(last).y()));
    boolean holding = top != NO_JUMP;
    boolean airborne = false;
    for (int frame = 0, at = 0, still = 0; frame < MOST_FRAMES && controls.active(); frame++) {
      SamusState samus = controls.samus();
      airborne |= !samus.grounded();
      boolean stays = frame > (isNear(samus, path.get(last)) ? 12 : GROUND_FRAMES);
      if (samus.grounded() && (airborne || stays)) {
        return;
      }
      controls.abandonUnless(still <= STILL_FRAMES && samus.y() <= bottom + MISSED);
      boolean falling = peak == 0 || samus.speedY() > 0;
      while (at < last && hasPassed(samus, path.get(at), at < peak, falling)) {
        at++;
      }
      holding &= frame < 4 || (samus.speedY() <= 0 && samus.y() > top);
      int keys = controls.steer(path.get(Math.min(last, at + (airborne ? lead : 0))).x());
      if (airborne && frame < delay) {
        keys = opening;
      }
      if (airborne
          && frame >= delay
          && !samus.isBall()
          && Math.abs(path.get(last).x() - samus.x()) < curl) {
        keys = frame % 2 * DOWN;
      }
      if (top == 0
          && peak == last
          && samus.pose() == Pose.SPINNING
          && samus.speedY() > -1
          && samus.y() < path.get(0).y() - BLOCK) {
        // Her head gets higher out of the spin.
        keys = UP;
      }
      controls.press(keys | (holding ? JUMP : 0));
      still = controls.samus().feet().equals(samus.feet()) ? still + 1 : 0;
    }
  }

  private static boolean hasPassed(
      SamusState samus, Point point, boolean onTheWayUp, boolean falling) {
    return onTheWayUp
        ? falling || point.y() >= samus.y() - 4
        : falling && point.y() <= samus.y() + 4;
  }

  private static boolean isNear(SamusState samus, Point point) {
    return Math.abs(point.x() - samus.x()) <= 4 && Math.abs(point.y() - samus.y()) <= 6;
  }
}
