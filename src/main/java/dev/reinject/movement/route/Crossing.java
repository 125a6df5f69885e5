package dev.reinject.movement.route;

import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Route;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The main way through a room, for jobs that need one and were not told which: between the two
 * doors that lie farthest apart of those that an ordinary player can link. In a dead end it leads
 * to the farthest item or station.
 *
 * @param map of the original level, with {@code items} as its one loadout
 */
public record Crossing(RoomMap map, Entrance entrance, Goal goal, Inventory items) {
  /**
   * A room's crossing, or null if nothing can be reached.
   *
   * @param items what she carries, or null for the earliest found of the least sets that will do
   */
  public static @Nullable Crossing of(
      Game game, Room room, RoomState state, @Nullable Inventory items) {
    return of(game, room, state, items, entrance -> true);
  }

  /** The same, from one of some entrances. */
  public static @Nullable Crossing of(
      Game game, Room room, RoomState state, @Nullable Inventory items, Predicate<Entrance> from) {
    List<Inventory> loadout = List.of(items == null ? Inventory.ALL : items);
    RoomMap map = RoomMap.of(game, room, state, game.level(room, state), loadout);
    Routes routes = map.routes(PlayerModel.STRICT);
    int bestEntrance = -1;
    int bestGoal = -1;
    long best = -1;
    for (int e = 0; e < map.entrances().size(); e++) {
      Entrance entrance = map.entrances().get(e);
      Reach reach = routes.from(entrance);
      for (int g = 0; from.test(entrance) && g < map.goals().size(); g++) {
        if (reach.goal(g) != 0 && merit(entrance, map.goals().get(g)) > best) {
          best = merit(entrance, map.goals().get(g));
          bestEntrance = e;
          bestGoal = g;
        }
      }
    }
    if (best < 0) {
      return null;
    }
    Inventory carried =
        items != null
            ? items
            : earliest(LeastItems.of(map, PlayerModel.STRICT).least(bestEntrance, bestGoal));
    return new Crossing(
        map.withLoadouts(List.of(carried)),
        map.entrances().get(bestEntrance),
        map.goals().get(bestGoal),
        carried);
  }

  /** Any exit ranks above any item; a sealed door, or the one that she came by, is no crossing. */
  private static long merit(Entrance entrance, Goal goal) {
    if (goal.sealed() || (goal.isExit() && goal.index() == entrance.doorIndex())) {
      return -1;
    }
    Rect blocks = goal.blocks();
    int dx = blocks.x() - entrance.feet().blockX();
    int dy = blocks.y() - entrance.feet().blockY();
    return (goal.isExit() ? 1L << 32 : 0) + (long) dx * dx + (long) dy * dy;
  }

  /** Of some sets of items, the one that a player has soonest; every item if there are none. */
  public static Inventory earliest(List<Inventory> sets) {
    return sets.stream().min(Comparator.comparingInt(Crossing::lateness)).orElse(Inventory.ALL);
  }

  /** A number that is larger for the set whose last item is found later. */
  private static int lateness(Inventory inventory) {
    return Item.FOUND_IN_ORDER.stream()
        .filter(inventory::has)
        .mapToInt(item -> 1 << Item.FOUND_IN_ORDER.indexOf(item))
        .sum();
  }

  /**
   * The best route for this crossing in a version of the level, or null if that has none. It is
   * found sooner if one of some maps of that level has been searched for her items.
   */
  public @Nullable Route routeIn(Level stored, List<RoomMap> searched) {
    for (RoomMap known : searched) {
      int loadout = known.loadouts().indexOf(items);
      if (loadout >= 0
          && known.goals().equals(map.goals())
          && known.terrain().surroundings().equals(map.terrain().surroundings())) {
        return known.routes(PlayerModel.STRICT).from(entrance).routes(loadout).to(goal);
      }
    }
    return map.edited(stored).routes(PlayerModel.STRICT).from(entrance).routes(0).to(goal);
  }
}
