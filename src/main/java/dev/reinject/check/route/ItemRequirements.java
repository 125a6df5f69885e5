package dev.reinject.check.route;

import dev.reinject.check.trip.LeastItemsCache;
import dev.reinject.check.trip.PlayerModels;
import dev.reinject.check.trip.RouteScenario;
import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.LeastItems;
import dev.reinject.movement.route.RoomMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * The items that each trip through an original takes in each player model. They decide which
 * loadouts are worth checking.
 */
final class ItemRequirements {
  /** From an entrance to a goal, both by number, with some items. */
  record ItemTrip(int entrance, int goal, Inventory items) {}

  // What a player has before any other item, in the first hour, and just before the Ice Beam.
  private static final Inventory FIRST = Inventory.upTo(Item.MISSILES);
  private static final Inventory EARLY = Inventory.upTo(Item.BOMBS);
  private static final Inventory MIDDLE = Inventory.upTo(Item.SPEED_BOOSTER);

  /** Space Jump comes near the end of the game, and makes most tricks needless. */
  static final Inventory BEFORE_SPACE_JUMP = Inventory.ALL.without(Item.SPACE_JUMP);

  private final RoomMap map;
  private final PlayerModels players;
  private final Map<PlayerModel, LeastItems> tables = new HashMap<>();

  /** Whether no player model makes a trip with other items than the strict one does. */
  private final boolean modelsAgree;

  ItemRequirements(RouteScenario scenario, PlayerModels players, LeastItemsCache known) {
    map = scenario.map(List.of(Inventory.NONE));
    tables.put(players.strict(), known.of(scenario, map, players.strict()));
    this.players = players;
    modelsAgree = least(players.strict()).equals(least(players.generous()));
  }

  RoomMap map() {
    return map;
  }

  PlayerModels players() {
    return players;
  }

  /** Each trip that a player model can make, with each of the least sets of items that it takes. */
  List<ItemTrip> least(PlayerModel player) {
    return trips(table(player)::least);
  }

  /**
   * The trips that a player model can make and the strict one can't, fewest items first. A player
   * with any late item has the early ones too, so a trick with a late item is left out where bombs
   * give a plain way.
   */
  List<ItemTrip> beyondStrict(PlayerModel player) {
    if (modelsAgree) {
      return List.of();
    }
    Inventory early = early(map);
    return least(player).stream()
        .map(
            t ->
                FIRST.containsAll(t.items) && !player.flight()
                    ? t
                    : new ItemTrip(t.entrance, t.goal, t.items.with(early)))
        .filter(trip -> !plain(trip))
        .distinct()
        .sorted(Comparator.comparingInt(trip -> trip.items.size()))
        .toList();
  }

  /** Of the items that matter in a room, those that she has from the first hour on. */
  static Inventory early(RoomMap map) {
    return EARLY.within(LeastItems.relevant(map));
  }

  /** Of the items that matter in a room, those that she has by the time of Ice Beam. */
  static Inventory middle(RoomMap map) {
    return MIDDLE.within(LeastItems.relevant(map));
  }

  private boolean plain(ItemTrip trip) {
    return table(players.strict()).isEnough(trip.items, trip.entrance, trip.goal);
  }

  /**
   * The loadouts that just pass and just fail each item gate. More items never hurt, so if these
   * all fare in a level as in the original, so does every other loadout.
   */
  Set<Inventory> atGates() {
    Set<Inventory> loadouts = new LinkedHashSet<>();
    least(players.strict()).forEach(trip -> loadouts.add(trip.items));
    for (PlayerModel player :
        modelsAgree
            ? List.of(players.strict())
            : List.of(players.strict(), players.exact(), players.generous())) {
      // An edit may bring in a kind of block, or a long run, that the original lacks.
      Inventory rest = Inventory.ALL.without(table(player).items());
      trips(table(player)::mostWithout).forEach(trip -> loadouts.add(trip.items.with(rest)));
    }
    return loadouts;
  }

  private LeastItems table(PlayerModel player) {
    // The generous player model makes every trip that another does. The exact one may miss a trip
    // of the strict one, by jumping too high.
    LeastItems weaker = player.flight() ? tables.get(players.strict()) : null;
    LeastItems stronger = tables.get(players.generous());
    return tables.computeIfAbsent(
        player, unused -> LeastItems.between(weaker, stronger, map, player));
  }

  private List<ItemTrip> trips(BiFunction<Integer, Integer, List<Inventory>> sets) {
    List<ItemTrip> trips = new ArrayList<>();
    for (int entrance = 0; entrance < map.entrances().size(); entrance++) {
      for (int goal = 0; goal < map.goals().size(); goal++) {
        for (Inventory items : sets.apply(entrance, goal)) {
          trips.add(new ItemTrip(entrance, goal, items));
        }
      }
    }
    return trips;
  }
}
