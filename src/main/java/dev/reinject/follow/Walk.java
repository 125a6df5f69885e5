package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.RUN;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.game.Rect;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.terrain.Terrain;

/**
 * Along the floor to a column, on foot or as a ball. She keeps her speed unless she {@code stops}.
 */
record Walk(int x, boolean rolls, boolean stops) implements Tactic {
  /** On foot, to a stop. */
  static Tactic to(int x) {
    return new Walk(x, false, true);
  }

  /** On foot, and on at full speed. */
  static Tactic past(int x) {
    return new Walk(x, false, false);
  }

  @Override
  public void play(Controls controls) {
    if (!(rolls && controls.take(Pose.BALL)) && hasHeadroom(controls.avatar())) {
      controls.take(Pose.STANDING);
    }
    if (stops) {
      controls.stopAt(x, 2);
    } else {
      controls.goPast(x, Integer.signum(x - controls.x()), RUN);
    }
  }

  /** Whether she could stand up where she is. */
  static boolean hasHeadroom(Avatar avatar) {
    Terrain terrain = avatar.terrain();
    Rect box = avatar.samus().box();
    for (int y = box.endY() - Body.SAMUS.standing(); y < box.y(); y += 8) {
      if (terrain.solidAt(box.x(), y) || terrain.solidAt(box.endX() - 1, y)) {
        return false;
      }
    }
    return true;
  }
}
