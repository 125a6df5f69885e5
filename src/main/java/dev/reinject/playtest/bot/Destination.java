package dev.reinject.playtest.bot;

import dev.reinject.game.Level;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Point;
import dev.reinject.movement.Terrain;
import dev.reinject.playtest.engine.Locomotion;
import dev.reinject.playtest.engine.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Where a bot is going: to a goal of the room if there is one, or else as near a point as it can.
 */
public record Destination(@Nullable Goal goal, Point point) {
  static Destination of(Goal goal) {
    return new Destination(
        goal, new Point(goal.blocks().x() * Level.BLOCK, goal.blocks().endY() * Level.BLOCK));
  }

  static Destination near(Point point) {
    return new Destination(null, point);
  }

  /** Whether a hero is in a door, on an elevator, touching an item or beside a station. */
  public static boolean reached(Goal goal, Locomotion body, Stage stage, Terrain terrain) {
    if (goal.isExit()) {
      return stage.isElevator(goal)
          ? body.standsOn(goal.blocks())
          : body.door(terrain) == goal.index();
    }
    int near = goal.kind() == Goal.Kind.ITEM ? 0 : Level.BLOCK / 2;
    return Locomotion.blocks(body.motion(), near, 0, near).intersects(goal.blocks());
  }
}
