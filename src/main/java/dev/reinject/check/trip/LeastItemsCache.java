package dev.reinject.check.trip;

import dev.reinject.game.Game;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.LeastItems;
import dev.reinject.movement.route.RoomMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The least items of the scenarios of one game, worked out once for its playthrough and its rooms'
 * rules. Thread-safe.
 */
public final class LeastItemsCache {
  private final Map<List<?>, LeastItems> tables = new ConcurrentHashMap<>();

  /** The one for the levels that a game stores. */
  public static LeastItemsCache of(Game game) {
    return game.store(LeastItemsCache.class, LeastItemsCache::new);
  }

  /** The table of a scenario, given a map of it. */
  public LeastItems of(RouteScenario scenario, RoomMap map, PlayerModel player) {
    List<?> key = List.of(scenario.key(), map.goals(), player);
    // The search is long, and computeIfAbsent would make other rooms' threads wait for it.
    LeastItems table = tables.get(key);
    if (table == null) {
      table = LeastItems.of(map, player);
      tables.put(key, table);
    }
    return table;
  }
}
