package dev.reinject.check.trip;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Reach;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import java.util.function.Predicate;

/** Where she can get once she has taken an item, which may lie past a one-way drop. */
public final class WayOn {
  private WayOn() {}

  /** Where some loadouts of a map get from the floor under an item. */
  public static Reach from(RoomMap map, PlayerModel player, Goal item, long who) {
    Rect at = item.blocks();
    int half = Level.BLOCK / 2;
    int floor = map.floorBelow(new Point(at.x() * Level.BLOCK + half, at.y() * Level.BLOCK + half));
    long[] start = new long[map.places().size()];
    if (floor >= 0) {
      start[floor] = who;
    }
    return map.routes(player).from(start);
  }

  /**
   * The goals that the only loadout of a map gets to from an item. The model finds each block whole
   * again, so it sees a trap where she leaves by the crumble blocks that she broke on her way in.
   * There she is taken to get to exits only, since it is not known which of those blocks are gone.
   */
  static List<Goal> goals(RoomMap map, PlayerModel player, Goal item) {
    List<Goal> goals = reached(map, player, item, goal -> true);
    if (goals.stream().anyMatch(Goal::isWayOut)) {
      return goals;
    }
    Terrain open = map.terrain().copy();
    open.bounds()
        .filter((x, y) -> open.block(x, y) == Block.CRUMBLE && open.regrowth(x, y) == 0)
        .forEach(block -> open.set(block, Block.AIR));
    return reached(map.edited(open), player, item, Goal::isWayOut);
  }

  private static List<Goal> reached(
      RoomMap map, PlayerModel player, Goal item, Predicate<Goal> wanted) {
    Reach reach = from(map, player, item, 1);
    return map.goals().stream().filter(wanted).filter(goal -> reach.goal(goal) != 0).toList();
  }
}
