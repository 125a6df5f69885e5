package dev.reinject.follow;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.route.RunUps;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Where a follower takes her: to a goal of the room, or as near to a point as she can get.
 *
 * @param goal null if the point is all
 * @param charged whether she first runs from the point to the goal, and stores a shinespark
 */
public record RouteTarget(@Nullable Goal goal, Point point, boolean charged) {
  public static RouteTarget of(Goal goal) {
    Rect box = LineOfFire.pixels(goal.blocks());
    return new RouteTarget(goal, new Point(box.x() + box.width() / 2, box.endY()), false);
  }

  public static RouteTarget near(Point point) {
    return new RouteTarget(null, point, false);
  }

  /** Out by a side door with a shinespark stored; null if the floor before it is too short. */
  public static @Nullable RouteTarget charged(RoomMap map, Goal exit) {
    for (Entrance entrance : map.entrances()) {
      RunUps.RunUp run = entrance.doorIndex() == exit.index() ? RunUps.from(map, entrance) : null;
      if (run != null && run.pixels() >= RunUps.CHARGE) {
        return new RouteTarget(exit, run.to(), true);
      }
    }
    return null;
  }

  /** Whether the goal is an elevator's pad. */
  public boolean isElevator(Terrain terrain) {
    return goal != null && terrain.block(goal.blocks().x(), goal.blocks().y()) == Block.PAD;
  }

  /** Whether it ends by her going through a door. */
  boolean leadsOut(Terrain terrain) {
    return goal != null && goal.isExit() && !isElevator(terrain);
  }

  /** Whether she is in the door, on the elevator, touching the item or beside the station. */
  public boolean isReached(Avatar avatar) {
    SamusState samus = avatar.samus();
    if (goal == null) {
      return samus.grounded()
          && Math.abs(samus.x() - point.x()) + Math.abs(samus.y() - point.y()) <= 8;
    }
    if (goal.isExit() && avatar.exit() >= 0) {
      return avatar.exit() == goal.index() && (!charged || samus.charge() > 0);
    }
    return goal.isExit()
        ? samus.grounded()
            && isElevator(avatar.terrain())
            && goal.blocks().contains(samus.x() >> 4, samus.y() >> 4)
        : isTouched(samus.box(), avatar.terrain());
  }

  /**
   * Whether a body in some pixels is beside the goal. An item must have been uncovered, and then
   * pressing against its block takes it.
   */
  public boolean isTouched(Rect body, Terrain terrain) {
    boolean item = goal != null && goal.kind() == Goal.GoalKind.ITEM;
    return goal != null
        && body.grow(item ? 1 : BLOCK / 2).intersects(LineOfFire.pixels(goal.blocks()))
        && !(item && terrain.opens(goal.blocks().x(), goal.blocks().y()));
  }
}
