package dev.reinject.check;

import dev.reinject.game.Item;
import dev.reinject.movement.Block;
import dev.reinject.movement.Cost;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.LeastItems;
import dev.reinject.movement.RoomMap;
import dev.reinject.movement.RouteTree;
import dev.reinject.movement.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way through costs little more time in heat, lava, acid or spikes than it did. */
final class HarmRule implements RouteRule {
  /** A route may cost a quarter more, and this many frames on top. */
  private static final int SPARE_TIME = 60;

  private static final int SPARE_HARM = 10;

  /** With any of these she may keep clear of what the least items make her wade through. */
  private static final List<Inventory> AIDS =
      List.of(
          Inventory.of(Item.GRAPPLE),
          Inventory.of(Item.HI_JUMP),
          Inventory.of(Item.SPEED_BOOSTER),
          Inventory.of(Item.MORPH, Item.BOMBS),
          Inventory.of(Item.SPACE_JUMP));

  private record Budget(int entrance, int loadout, int goal, Cost cost) {}

  private final RoomMap original;
  private final boolean hurried;
  private final List<Budget> budgets = new ArrayList<>();

  /** Holds those of the trips that the map has the loadout for. */
  HarmRule(Reaches before, List<Needs.Trip> trips, boolean hurried) {
    this.original = before.map;
    this.hurried = hurried;
    Costs costs = new Costs(before);
    for (Needs.Trip trip : trips) {
      int loadout = original.loadouts().indexOf(trip.items());
      Cost cost = loadout < 0 ? null : costs.of(trip.entrance(), loadout, trip.goal());
      if (cost != null) {
        budgets.add(new Budget(trip.entrance(), loadout, trip.goal(), cost));
      }
    }
  }

  /** The trips to watch: those with the least items, and with an aid that halves their harm. */
  static List<Needs.Trip> trips(Needs needs) {
    List<Needs.Trip> least = needs.least(needs.readings().strict());
    List<Needs.Trip> trips = new ArrayList<>(least);
    if (!harmful(needs.map().terrain())) {
      return trips;
    }
    Map<Inventory, Costs> costs = new HashMap<>();
    Function<Needs.Trip, Integer> harm =
        trip -> {
          Cost cost =
              costs
                  .computeIfAbsent(trip.items(), items -> new Costs(needs, items))
                  .of(trip.entrance(), 0, trip.goal());
          return cost == null ? 0 : cost.liquid() + cost.spikes();
        };
    Inventory relevant = LeastItems.relevant(needs.map());
    for (Needs.Trip trip : least) {
      int unaided = harm.apply(trip);
      for (Inventory aid : AIDS) {
        Needs.Trip aided = new Needs.Trip(trip.entrance(), trip.goal(), trip.items().with(aid));
        if (unaided > SPARE_HARM && relevant.containsAll(aid) && 2 * harm.apply(aided) < unaided) {
          trips.add(aided);
        }
      }
    }
    return trips.stream().distinct().toList();
  }

  private static boolean harmful(Terrain terrain) {
    for (int y = 0; y < terrain.bounds().height(); y++) {
      for (int x = 0; x < terrain.bounds().width(); x++) {
        Block block = terrain.block(x, y);
        if (block == Block.SPIKE || block == Block.THORNS) {
          return true;
        }
      }
    }
    return terrain.surroundings().burns();
  }

  @Override
  public List<Finding> check(Reaches now, boolean thorough) {
    List<Finding> findings = new ArrayList<>();
    if (!hurried && !harmful(now.map.terrain())) {
      return findings;
    }
    Costs costs = new Costs(now);
    for (Budget budget : budgets) {
      Cost cost = costs.of(budget.entrance, budget.loadout, budget.goal);
      String excess = cost == null ? null : excess(budget.cost, cost);
      if (excess != null) {
        String problem = "now takes " + excess + ", with " + now.describe(1L << budget.loadout);
        findings.add(
            LinkRule.finding(Fault.COSTLIER, original, budget.entrance, budget.goal, problem));
        if (!thorough) {
          break;
        }
      }
    }
    return findings;
  }

  private @Nullable String excess(Cost was, Cost is) {
    if (exceeds(was.liquid(), is.liquid(), SPARE_HARM)) {
      return is.liquid() + " frames in lava or acid instead of " + was.liquid();
    }
    if (exceeds(was.spikes(), is.spikes(), SPARE_HARM)) {
      return is.spikes() + " frames on spikes instead of " + was.spikes();
    }
    return hurried && exceeds(was.frames(), is.frames(), SPARE_TIME)
        ? is.frames() + " frames in heat or against the clock instead of " + was.frames()
        : null;
  }

  private static boolean exceeds(int was, int is, int spare) {
    return is > was + was / 4 + spare;
  }

  /** The costs of strict routes in one map, with one search for each entrance and loadout. */
  private static final class Costs {
    private final Reaches reaches;
    private final Map<Integer, RouteTree> trees = new HashMap<>();

    Costs(Reaches reaches) {
      this.reaches = reaches;
    }

    Costs(Needs needs, Inventory items) {
      this(
          new Reaches(
              needs.map().withLoadouts(List.of(items)), needs.readings(), needs.map().goals()));
    }

    @Nullable Cost of(int entrance, int loadout, int goal) {
      RouteTree tree =
          trees.computeIfAbsent(
              entrance * Long.SIZE + loadout,
              unused -> reaches.from(entrance, reaches.readings.strict()).routes(loadout));
      return reaches.number(goal) < 0 ? null : tree.cost(reaches.number(goal));
    }
  }
}
