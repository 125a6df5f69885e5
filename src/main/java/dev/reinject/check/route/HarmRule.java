package dev.reinject.check.route;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.route.ItemRequirements.ItemTrip;
import dev.reinject.check.trip.CostAllowance;
import dev.reinject.check.trip.RouteScenario;
import dev.reinject.check.trip.TripCost;
import dev.reinject.check.trip.TripMeter;
import dev.reinject.game.Item;
import dev.reinject.io.Text;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.route.LeastItems;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Loadouts;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trip costs little more time and energy than it did: in heat, against a clock, in lava or acid
 * that lies still or rises, and on spikes.
 */
final class HarmRule implements RouteRule {
  /**
   * A player who takes this many times as long as a perfect one must stay ahead of a rising liquid
   * too, if she did in the original. Higher protects more players, and refuses more rooms.
   */
  private static final double SLOW_PACE = 1.6;

  /**
   * With any of these she may be quicker, or keep clear of what she must otherwise wade through.
   */
  private static final List<Inventory> AIDS =
      List.of(
          Inventory.of(Item.GRAPPLE),
          Inventory.of(Item.HI_JUMP),
          Inventory.of(Item.SPEED_BOOSTER),
          Inventory.of(Item.MORPH, Item.BOMBS),
          Inventory.of(Item.SPACE_JUMP),
          Inventory.ALL);

  /**
   * What is counted of a trip, each with the fixed amount that it may grow by. More gives newer
   * rooms, and leaves a player less to spare.
   */
  private enum Measure {
    LIQUID(10, "frames in lava or acid"),
    SLOW_RACE(10, "frames in rising lava or acid, for a slow player,"),
    QUICK_RACE(10, "frames in rising lava or acid, for a quick player,"),
    SPIKES(0, "energy on spikes"),
    CLOSE_SHAVES(0, "jumps close to spikes"),
    CLOCK(60, "frames against the clock"),
    /** The spare is half a tank without a suit. */
    HEAT(200, "frames in heat");

    private final int spare;
    private final String unit;

    Measure(int spare, String unit) {
      this.spare = spare;
      this.unit = unit;
    }

    /** A player who has more than the least items in a heated room has a suit among them. */
    boolean countsWithAids() {
      return this != HEAT;
    }

    CostAllowance allowance() {
      return new CostAllowance(spare);
    }
  }

  private record Budget(
      int entrance, int loadout, int goal, List<Integer> costs, boolean aided, boolean spoiled) {}

  private final RouteScenario scenario;
  private final RoomMap original;
  private final List<Budget> budgets = new ArrayList<>();

  /** Sets a budget for each of the trips whose items are a loadout of the map. */
  HarmRule(RouteScenario scenario, ReachCache before, List<ItemTrip> trips) {
    this.scenario = scenario;
    this.original = before.map;
    Costs costs = new Costs(scenario, before);
    for (ItemTrip trip : trips) {
      int loadout = original.loadouts().indexOf(trip.items());
      List<Integer> was = loadout < 0 ? null : costs.of(trip.entrance(), loadout, trip.goal());
      if (was != null) {
        boolean aided = trips.stream().anyMatch(other -> takesFewerItems(other, trip));
        boolean spoiled = costs.isSpoiled(trip.entrance(), loadout, trip.goal());
        budgets.add(new Budget(trip.entrance(), loadout, trip.goal(), was, aided, spoiled));
      }
    }
  }

  private static boolean takesFewerItems(ItemTrip one, ItemTrip other) {
    return one.entrance() == other.entrance()
        && one.goal() == other.goal()
        && !one.equals(other)
        && other.items().containsAll(one.items());
  }

  /**
   * The trips to watch: each with its least items, and with every aid that makes it clearly
   * cheaper. With any other aid, the limit for the least items is tight enough.
   */
  static List<ItemTrip> trips(RouteScenario scenario, ItemRequirements required) {
    List<ItemTrip> least = required.least(required.players().strict());
    List<ItemTrip> trips = new ArrayList<>(least);
    if (!costly(scenario, required.map().terrain())) {
      return trips;
    }
    Inventory useful = LeastItems.relevant(required.map()).with(Item.SPEED_BOOSTER);
    List<ItemTrip> all = new ArrayList<>(least);
    for (ItemTrip trip : least) {
      AIDS.forEach(aid -> all.add(aided(trip, aid, useful)));
    }
    Map<ItemTrip, List<Integer>> costs = costs(scenario, required, all);
    for (ItemTrip trip : least) {
      for (Inventory aid : AIDS) {
        ItemTrip aided = aided(trip, aid, useful);
        List<Integer> with = costs.get(aided);
        List<Integer> without = costs.get(trip);
        // Where a liquid rises, every aid is watched: the Speed Booster may be what sets it off.
        if (scenario.rises() || (with != null && without != null && cheaper(with, without))) {
          trips.add(aided);
        }
      }
    }
    return trips.stream().distinct().toList();
  }

  private static ItemTrip aided(ItemTrip trip, Inventory aid, Inventory useful) {
    Inventory items = trip.items().with(aid.within(useful));
    return new ItemTrip(trip.entrance(), trip.goal(), items);
  }

  /** The costs of those trips that can be made, from as few maps as will hold their loadouts. */
  private static Map<ItemTrip, List<Integer>> costs(
      RouteScenario scenario, ItemRequirements required, List<ItemTrip> trips) {
    Map<ItemTrip, List<Integer>> costs = new HashMap<>();
    List<Inventory> loadouts = trips.stream().map(ItemTrip::items).distinct().toList();
    for (List<Inventory> some : Loadouts.batches(loadouts)) {
      RoomMap map = required.map().withLoadouts(some);
      Costs known = new Costs(scenario, new ReachCache(map, required.players(), map.goals()));
      for (ItemTrip trip : trips) {
        int loadout = some.indexOf(trip.items());
        if (loadout >= 0) {
          costs.computeIfAbsent(trip, unused -> known.of(trip.entrance(), loadout, trip.goal()));
        }
      }
    }
    return costs;
  }

  private static boolean cheaper(List<Integer> one, List<Integer> other) {
    return Stream.of(Measure.values())
        .filter(Measure::countsWithAids)
        .anyMatch(
            each -> each.allowance().nextRung(one.get(each.ordinal())) < other.get(each.ordinal()));
  }

  /** Whether any trip through a version of a scenario can cost anything. */
  private static boolean costly(RouteScenario scenario, Terrain terrain) {
    return scenario.hurried() || scenario.isHazardous(terrain);
  }

  @Override
  public List<Finding> check(ReachCache now, boolean thorough) {
    List<Finding> findings = new ArrayList<>();
    if (!costly(scenario, now.map.terrain())) {
      return findings;
    }
    Costs costs = new Costs(scenario, now);
    Set<List<?>> told = new HashSet<>();
    for (Budget budget : budgets) {
      List<Integer> is =
          now.isTold(budget.goal) ? null : costs.of(budget.entrance, budget.loadout, budget.goal);
      if (is == null) {
        continue;
      }
      Measure measure = exceeded(budget, is, thorough);
      if (measure != null && told.add(List.of(budget.entrance, budget.goal, measure))) {
        String problem =
            Text.format(
                "now takes %s %s instead of %s, with %s",
                is.get(measure.ordinal()),
                measure.unit,
                budget.costs.get(measure.ordinal()),
                now.describe(1L << budget.loadout));
        findings.add(
            LinkRule.finding(Fault.COSTLIER, original, budget.entrance, budget.goal, problem));
      }
      if (!budget.aided
          && costs.isSpoiled(budget.entrance, budget.loadout, budget.goal) != budget.spoiled
          && told.add(List.of(budget.entrance, budget.goal))) {
        findings.add(changedGate(budget, now.describe(1L << budget.loadout)));
      }
      if (!thorough && !findings.isEmpty()) {
        break;
      }
    }
    return findings;
  }

  /** A trip on which the liquid spoils a move takes the Gravity Suit, so that is an item gate. */
  private Finding changedGate(Budget budget, String items) {
    String problem =
        budget.spoiled
            ? "can now be reached with %s, before the rising liquid spoils a move"
            : "can no longer be reached with %s, since the rising liquid spoils a move";
    Fault fault = budget.spoiled ? Fault.GATE_LOST : Fault.GATE_ADDED;
    return LinkRule.finding(
        fault, original, budget.entrance, budget.goal, Text.format(problem, items));
  }

  private static @Nullable Measure exceeded(Budget budget, List<Integer> now, boolean thorough) {
    for (Measure measure : Measure.values()) {
      int was = budget.costs.get(measure.ordinal());
      int is = now.get(measure.ordinal());
      int limit = thorough ? measure.allowance().tolerated(was) : measure.allowance().nextRung(was);
      if (is > limit && (measure.countsWithAids() || !budget.aided)) {
        return measure;
      }
    }
    return null;
  }

  /** The costs of strict routes in one map, with one search for each entrance and loadout. */
  private static final class Costs {
    private final RouteScenario scenario;
    private final ReachCache reaches;
    private final boolean timed;
    private final Map<Integer, TripMeter> meters = new HashMap<>();

    Costs(RouteScenario scenario, ReachCache reaches) {
      this.scenario = scenario;
      this.reaches = reaches;
      // A liquid may be raised by code that we don't follow. There, time itself is limited too.
      boolean scripted =
          scenario.snapshot().state().fx().stream().anyMatch(fx -> fx.mayRise() && fx.speed() == 0);
      timed = scripted || (scenario.hurried() && !scenario.terrain().surroundings().heated());
    }

    /** An escape seals the doors that are not on the way out, so nobody makes a trip by them. */
    private boolean isOpen(int entrance, int goal) {
      Goal door = reaches.map.exit(reaches.map.entrances().get(entrance).doorIndex());
      return !reaches.map.goals().get(goal).sealed() && (door == null || !door.sealed());
    }

    private TripMeter meter(int entrance, int loadout) {
      return meters.computeIfAbsent(
          entrance * Long.SIZE + loadout,
          unused ->
              new TripMeter(scenario, reaches.map, reaches.players.strict(), entrance, loadout));
    }

    /** Whether a rising liquid spoils a move of a trip that can otherwise be made. */
    boolean isSpoiled(int entrance, int loadout, int goal) {
      return meter(entrance, loadout).isSpoiled(reaches.number(goal));
    }

    /** One for each measure, or null if the trip can't be made. */
    @Nullable List<Integer> of(int entrance, int loadout, int goal) {
      TripMeter meter = meter(entrance, loadout);
      int number = reaches.number(goal);
      TripCost cost = number < 0 ? null : meter.to(number);
      if (cost == null) {
        return null;
      }
      TripCost slow = meter.isRace() ? meter.to(number, SLOW_PACE) : null;
      TripCost quick = meter.isRace() ? meter.to(number, 1) : null;
      List<Integer> costs = new ArrayList<>();
      for (Measure measure : Measure.values()) {
        costs.add(
            switch (measure) {
              case LIQUID -> cost.liquidFrames();
              case SLOW_RACE -> slow == null ? 0 : slow.liquidFrames();
              case QUICK_RACE -> quick == null ? 0 : quick.liquidFrames();
              case SPIKES -> cost.spikeDamage();
              case CLOSE_SHAVES -> cost.closeShaves();
              case CLOCK -> timed && isOpen(entrance, number) ? cost.frames() : 0;
              case HEAT -> cost.heated() ? cost.frames() : 0;
            });
      }
      return costs;
    }
  }
}
