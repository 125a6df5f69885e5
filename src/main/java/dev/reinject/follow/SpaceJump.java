package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.JUMP;

import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;

/**
 * Jumps again and again along a path, heading for the furthest point of it that is in clear view.
 *
 * @param lands whether the path ends on a floor or in a door. If not, she is left spinning there.
 * @param above the pixels over the path to which she rises. She drops about 32 between jumps.
 * @param aside the pixels that she keeps to one side, which may take her past an enemy
 */
record SpaceJump(List<Point> path, boolean lands, int above, int aside) implements Tactic {
  /** It works only while she falls at a speed between these, in pixels a frame. */
  static final double SLOWEST = 2.5;

  private static final double FASTEST = 4.5;

  /** Frames that she may take to get any further. */
  private static final int PATIENCE = 150;

  private static final int POINTS_IN_VIEW = 16;

  static SpaceJump along(List<Point> path, boolean lands, RandomChoice random) {
    return new SpaceJump(
        path,
        lands,
        random.pick(12, 20, 28, 28, 36, 48, 64),
        random.pick(0, 0, 0, 6, -6, 24, -24, 48, -48));
  }

  @Override
  public void play(Controls controls) {
    Terrain terrain = controls.avatar().terrain();
    int last = path.size() - 1;
    int held = controls.samus().speedY() <= 0 ? 1 : 0;
    for (int frame = 0, at = 0, deadline = PATIENCE;
        frame < deadline && controls.active();
        frame++) {
      SamusState samus = controls.samus();
      int limit = Math.min(last, at + POINTS_IN_VIEW);
      while (at < limit
          && (isInView(samus, path.get(at + 1), terrain) || isNear(samus, path.get(at), 6))) {
        at++;
        deadline = frame + PATIENCE;
      }
      Point aim = path.get(at);
      boolean there =
          at == last
              && !lands
              && isNear(samus, new Point(aim.x() + aside, aim.y()), 20)
              && samus.y() <= aim.y();
      if (frame > 3 && (there || samus.grounded() || samus.pose() != Pose.SPINNING)) {
        return;
      }
      boolean landing =
          at == last && lands && Math.abs(aim.x() - samus.x()) < 12 && samus.y() <= aim.y();
      boolean due = samus.speedY() >= (aim.y() > samus.y() + 16 ? FASTEST : SLOWEST);
      boolean rises = held < 3 || (samus.speedY() < 0 && samus.y() > aim.y() - above);
      held = (held > 0 ? rises : due && !landing) ? held + 1 : 0;
      controls.press(
          controls.steer(aim.x() + (at == last && lands ? 0 : aside)) | (held > 0 ? JUMP : 0));
    }
    controls.abandonUnless(false);
  }

  private static boolean isNear(SamusState samus, Point point, int pixels) {
    return Math.abs(point.x() - samus.x()) <= pixels
        && Math.abs(point.y() - samus.y()) <= 2 * pixels;
  }

  /** Whether the box between her and a point is open, so that any way across it will do. */
  private static boolean isInView(SamusState samus, Point point, Terrain terrain) {
    int right = Math.max(point.x(), samus.x()) + 3;
    int bottom = Math.max(point.y(), samus.y()) - 1;
    for (int y = Math.min(point.y(), samus.y()) - 23; y < bottom + 8; y += 8) {
      for (int x = Math.min(point.x(), samus.x()) - 4; x < right + 8; x += 8) {
        if (terrain.solidAt(Math.min(x, right), Math.min(y, bottom))) {
          return false;
        }
      }
    }
    return true;
  }
}
