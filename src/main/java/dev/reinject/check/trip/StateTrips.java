package dev.reinject.check.trip;

import dev.reinject.check.world.TripSource.Trip;
import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.LoadStation;
import dev.reinject.game.LoadStations;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.RoomDamage;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The trips through one state of a room, as a playthrough sees them. Where a liquid moves, she may
 * pass at high or low tide, whichever suits her. Thread-safe.
 */
final class StateTrips {
  /**
   * The time that a trip is taken to last if the model has no route for it. More would ask for
   * tanks that she doesn't need; less would let her into heat that kills.
   */
  private static final int UNKNOWN_FRAMES = 20 * 60;

  private static final List<Set<Skill>> SKILLS_EASIEST_FIRST =
      List.of(
          Set.of(Skill.WALL_JUMP),
          Set.of(Skill.BOMB_CHAIN),
          Set.of(Skill.WALL_JUMP, Skill.BOMB_CHAIN));

  /** One for each tide. They all have the same entrances and goals. */
  final List<Trips> tides;

  private final PlayerModel player;
  private final Map<Integer, List<Trip>> byEntrance = new ConcurrentHashMap<>();

  StateTrips(List<RouteScenario> scenarios, PlayerModel player, LeastItemsCache tables) {
    this.player = player;
    tides = scenarios.stream().map(scenario -> new Trips(scenario, player, tables)).toList();
  }

  /** The trips from another room's door, or from where the game begins for null. */
  List<Trip> from(@Nullable Door door) {
    int entrance = door == null ? newGameEntrance() : tides.get(0).entrance(door);
    return entrance < 0 ? List.of() : byEntrance.computeIfAbsent(entrance, this::from);
  }

  private int newGameEntrance() {
    RouteScenario scenario = tides.get(0).scenario;
    LoadStation own = LoadStations.startAwayFromShip(scenario.snapshot().game());
    if (own == null || own.room() != scenario.snapshot().room().address()) {
      return startEntrance();
    }
    int onStation = scenario.entrances().indexOf(Entrance.at(new Point(own.x(), own.y())));
    if (onStation >= 0) {
      return onStation;
    }
    // No game is saved at an elevator's station, so it is an entrance only by its door.
    Arrival arrival = scenario.snapshot().game().arrivalBy(own.door(), scenario.snapshot().room());
    return arrival == null ? -1 : scenario.entrance(arrival);
  }

  private int startEntrance() {
    RouteScenario scenario = tides.get(0).scenario;
    Point start = scenario.start();
    return start == null ? -1 : scenario.entrances().indexOf(Entrance.at(start));
  }

  private List<Trip> from(int entrance) {
    List<Trip> all = new ArrayList<>();
    List<Goal> goals = tides.get(0).goals;
    for (int number = 0; number < goals.size(); number++) {
      int goal = number;
      List<Inventory> least =
          tides.stream().flatMap(t -> t.least(entrance, goal).stream()).distinct().toList();
      all.add(new RoomTrip(this, entrance, goal, goals.get(goal), false, least));
    }
    Point start = tides.get(0).scenario.start();
    if (start != null) {
      all.add(toShip(entrance, start, all));
    }
    return List.copyOf(all);
  }

  /** The ship is no goal of the map. The way to it is taken to cost what the way from it does. */
  private Trip toShip(int entrance, Point ship, List<Trip> others) {
    List<Inventory> tried = new ArrayList<>(List.of(Inventory.NONE));
    others.forEach(trip -> tried.addAll(trip.least()));
    RoomMap map = tides.get(0).map(tried.stream().distinct().limit(Long.SIZE).toList());
    Entrance from = map.entrances().get(entrance);
    int floor = map.floorBelow(ship);
    long arriving = floor < 0 ? 0 : map.routes(player).from(from).place(floor);
    List<Inventory> enough =
        IntStream.range(0, map.loadouts().size())
            .filter(loadout -> (arriving >>> loadout & 1) != 0)
            .mapToObj(map.loadouts()::get)
            .toList();
    Goal goal = new Goal(Goal.GoalKind.STATION, -1, Rect.at(ship.blockX(), ship.blockY()), false);
    Goal door = map.exit(from.doorIndex());
    int back = door == null ? -1 : map.goals().indexOf(door);
    return new RoomTrip(this, startEntrance(), back, goal, true, enough);
  }

  /**
   * Whether she can get to a goal from every door that an entrance leads to. Then no way through
   * the room is one-way as far as that goal goes, which saves a search.
   */
  private boolean allDoorsLeadTo(int entrance, int goal, Inventory items) {
    Trips first = tides.get(0);
    List<Entrance> entrances = first.scenario.entrances();
    for (Trip trip : byEntrance.computeIfAbsent(entrance, this::from)) {
      if (trip.goal().isWayOut() && trip.least().stream().anyMatch(items::containsAll)) {
        boolean back =
            IntStream.range(0, entrances.size())
                .filter(other -> entrances.get(other).doorIndex() == trip.goal().index())
                .anyMatch(other -> first.isEnough(items, other, goal));
        if (!back) {
          return false;
        }
      }
    }
    return true;
  }

  /** A trip by the numbers of its entrance and goal. */
  private record RoomTrip(
      StateTrips state, int entrance, int number, Goal goal, boolean toShip, List<Inventory> least)
      implements Trip {
    @Override
    public Set<Skill> skillsToMake(Inventory items) {
      for (Set<Skill> skills : SKILLS_EASIEST_FIRST) {
        PlayerModel skilled = state.player.with(skills);
        if (state.tides.stream()
            .anyMatch(tide -> tide.reachesFromRest(skilled, entrance, goal, items))) {
          return skills;
        }
      }
      return Set.of();
    }

    @Override
    public boolean mightBeMade(Inventory items) {
      return !toShip
          && state.tides.stream().anyMatch(trips -> trips.mightReach(entrance, goal, items));
    }

    @Override
    public boolean leadsOnTo(Goal next, Inventory items) {
      int wanted = state.tides.get(0).goals.indexOf(next);
      return wanted < 0
          || state.allDoorsLeadTo(entrance, wanted, items)
          || state.tides.stream()
              .map(tide -> tide.goalsAfter(goal, items))
              .anyMatch(goals -> goals.isEmpty() || goals.contains(next));
    }

    @Override
    public boolean drains(Inventory items) {
      return state.tides.get(0).drains(items);
    }

    @Override
    public int energy(Inventory items) {
      if (state.tides.stream().anyMatch(tide -> tide.isFree(entrance, number, items))) {
        return 0;
      }
      int unknown = drains(items) ? (int) (UNKNOWN_FRAMES * RoomDamage.heat(items)) : 0;
      return cheapest(items, cost -> cost.energy(items), unknown);
    }

    @Override
    public int frames(Inventory items) {
      return cheapest(items, TripCost::frames, UNKNOWN_FRAMES);
    }

    private int cheapest(Inventory items, ToIntFunction<TripCost> measure, int unknown) {
      return state.tides.stream()
          .map(tide -> tide.cost(entrance, number, items))
          .filter(Objects::nonNull)
          .mapToInt(measure)
          .min()
          .orElse(unknown);
    }
  }
}
