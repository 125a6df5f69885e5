package dev.reinject.check.trip;

import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Item;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.RoomDamage;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.LeastItems;
import dev.reinject.movement.route.RoomMap;
import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * For one scenario of a room: from each way in, what each exit, item and station takes and costs.
 * Thread-safe.
 */
public final class Trips {
  public final RouteScenario scenario;
  public final List<Goal> goals;

  /** The maps of a whole game are large, so a small heap may drop this. It is then made again. */
  private volatile Reference<RoomMap> map;

  private final Reference<RoomMap> swept;
  private final LeastItems table;
  private final Map<Integer, Integer> entranceByDoor = new HashMap<>();
  private final Map<Inventory, SoftReference<RoomMap>> mapsByItems = new ConcurrentHashMap<>();

  private final PlayerModel player;

  /** Whether it has spikes or a liquid that burns. */
  private final boolean hazardous;

  private final boolean rises;

  /** By entrance and goal. */
  private final Map<List<Integer>, List<Inventory>> leastInFlood = new ConcurrentHashMap<>();

  /** For each set of items, by entrance and then by goal. */
  private final Map<Inventory, List<@Nullable TripCost>> costs = new ConcurrentHashMap<>();

  /** The items that can change a route. The Speed Booster can also change its cost. */
  private final Inventory relevant;

  public Trips(RouteScenario scenario, PlayerModel player, LeastItemsCache tables) {
    this.player = player;
    hazardous = scenario.isHazardous(scenario.terrain());
    this.scenario = scenario;
    RoomMap first = scenario.map(List.of(Inventory.ALL));
    // A playthrough hardly asks again about a room in which no trip costs anything.
    map = hazardous || scenario.hurried() ? new SoftReference<>(first) : new WeakReference<>(first);
    goals = first.goals();
    rises = scenario.rises();
    relevant = LeastItems.relevant(first);
    for (Arrival arrival : scenario.snapshot().game().arrivals(scenario.snapshot().room())) {
      entranceByDoor.put(arrival.door().address(), scenario.entrance(arrival));
    }
    // The sweeps of every room of a game would take much memory, and few are needed again.
    RoomMap own = first.unswept();
    table = tables.of(scenario, own, player);
    swept = new WeakReference<>(own);
  }

  /** A map with the sweeps that the least items took, for work that follows at once; else null. */
  @Nullable RoomMap swept() {
    return swept.get();
  }

  /** The number of the entrance that another room's door leads to, or -1. */
  public int entrance(Door door) {
    return entranceByDoor.getOrDefault(door.address(), -1);
  }

  /** Whether the generous player model gets from an entrance to a goal. */
  boolean mightReach(int entrance, Goal goal, Inventory items) {
    return mapFor(items)
            .routes(PlayerModel.GENEROUS)
            .from(scenario.entrances().get(entrance))
            .goal(goal)
        != 0;
  }

  /** Whether another player model does, with no speed brought in from the room before. */
  boolean reachesFromRest(PlayerModel player, int entrance, Goal goal, Inventory items) {
    Entrance still = Entrance.at(scenario.entrances().get(entrance).feet());
    return mapFor(items).routes(player).from(still).goal(goal) != 0;
  }

  /** The goals that she gets to from an item. There are none if the model finds no way out. */
  List<Goal> goalsAfter(Goal item, Inventory items) {
    return WayOn.goals(mapFor(items), player, item);
  }

  private RoomMap mapFor(Inventory items) {
    return mapOf(items.within(relevant));
  }

  /** The map for one set of items. It keeps its moves for the next question, if memory allows. */
  public RoomMap mapOf(Inventory items) {
    SoftReference<RoomMap> kept = mapsByItems.get(items);
    RoomMap known = kept == null ? null : kept.get();
    if (known == null) {
      known = map(List.of(items));
      mapsByItems.put(items, new SoftReference<>(known));
    }
    return known;
  }

  /** The scenario's map for some loadouts. */
  public RoomMap map(List<Inventory> loadouts) {
    RoomMap known = map.get();
    if (known == null) {
      known = scenario.map(loadouts);
      map = new SoftReference<>(known);
    }
    return known.withLoadouts(loadouts);
  }

  /**
   * The smallest sets of items for a trip. Where a liquid rises over a move that she can't make in
   * it, the set takes the Gravity Suit as well.
   */
  public List<Inventory> least(int entrance, int goal) {
    return rises
        ? leastInFlood.computeIfAbsent(List.of(entrance, goal), key -> inFlood(entrance, goal))
        : table.least(entrance, goal);
  }

  boolean isEnough(Inventory items, int entrance, int goal) {
    return least(entrance, goal).stream().anyMatch(items::containsAll);
  }

  private List<Inventory> inFlood(int entrance, int goal) {
    List<Inventory> sets = new ArrayList<>();
    for (Inventory items : table.least(entrance, goal)) {
      TripMeter meter = new TripMeter(scenario, mapOf(items), player, entrance, 0);
      sets.add(meter.isSpoiled(goal) ? items.with(Item.GRAVITY) : items);
    }
    return sets.stream()
        .filter(set -> sets.stream().noneMatch(less -> !less.equals(set) && set.containsAll(less)))
        .distinct()
        .toList();
  }

  /** Whether the room's heat drains a player with some items. */
  boolean drains(Inventory items) {
    return scenario.terrain().surroundings().heated() && RoomDamage.heat(items) > 0;
  }

  /**
   * Whether a trip surely costs no energy: nothing here hurts, or its route with the least items is
   * unharmed. This saves a search for each new set of items.
   */
  boolean isFree(int entrance, int goal, Inventory items) {
    if (drains(items) || !hazardous || goal < 0) {
      return !drains(items);
    }
    // The Speed Booster may be what makes a liquid rise.
    Inventory trigger = rises ? items.within(Inventory.of(Item.SPEED_BOOSTER)) : Inventory.NONE;
    return least(entrance, goal).stream()
        .filter(items::containsAll)
        .findFirst()
        .map(fewest -> cost(entrance, goal, fewest.with(trigger)))
        .filter(cost -> cost.energy(items) == 0)
        .isPresent();
  }

  /** The cost of the best route, or null if there is none. */
  @Nullable TripCost cost(int entrance, int goal, Inventory items) {
    int index = entrance * goals.size() + goal;
    return goal < 0
        ? null
        : costs
            .computeIfAbsent(items.within(relevant.with(Item.SPEED_BOOSTER)), this::measure)
            .get(index);
  }

  /** Measures all entrances at once, since finding the moves takes longest and they share those. */
  private List<@Nullable TripCost> measure(Inventory items) {
    RoomMap own = map(List.of(items));
    List<@Nullable TripCost> all = new ArrayList<>();
    for (int entrance = 0; entrance < scenario.entrances().size(); entrance++) {
      TripMeter meter = new TripMeter(scenario, own, player, entrance, 0);
      for (int goal = 0; goal < goals.size(); goal++) {
        all.add(isEnough(items, entrance, goal) ? meter.to(goal) : null);
      }
    }
    return all;
  }
}
