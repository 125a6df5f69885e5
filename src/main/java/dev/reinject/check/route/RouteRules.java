package dev.reinject.check.route;

import dev.reinject.check.block.ProtectedCells;
import dev.reinject.check.block.Protection;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.trip.LeastItemsCache;
import dev.reinject.check.trip.PlayerModels;
import dev.reinject.check.trip.RouteScenario;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Loadouts;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The route rules of one scenario, for up to 64 of the loadouts that matter. Immutable. */
public final class RouteRules {
  public final RouteScenario scenario;
  public final RoomMap original;

  private final PlayerModels players;

  private final List<RouteRule> rules;

  /** The moves of all the rooms of a game fill a small heap, which may drop them. */
  private final SoftReference<RoomMap> searched;

  private RouteRules(RouteScenario scenario, ReachCache before, List<RouteRule> rules) {
    this.scenario = scenario;
    this.rules = rules;
    original = before.map;
    searched = new SoftReference<>(original.handOverMoves());
    players = before.players;
  }

  /** The rules of a scenario; marks the blocks that have to stay. */
  public static List<RouteRules> of(
      RouteScenario scenario, PlayerModels players, LeastItemsCache known, ProtectedCells kept) {
    ItemRequirements required = new ItemRequirements(scenario, players, known);
    List<ItemRequirements.ItemTrip> harmless = HarmRule.trips(scenario, required);
    // Every item comes first, so the first batch gets to all the floors that can be run on.
    Set<Inventory> loadouts = new LinkedHashSet<>(List.of(Inventory.ALL));
    loadouts.addAll(required.atGates());
    required.beyondStrict(players.exact()).forEach(trip -> loadouts.add(trip.items()));
    required.beyondStrict(players.generous()).forEach(trip -> loadouts.add(trip.items()));
    harmless.forEach(trip -> loadouts.add(trip.items()));
    loadouts.addAll(EaseRule.loadouts(required));
    loadouts.addAll(TrapRule.loadouts(required));
    List<RouteRules> batches = new ArrayList<>();
    for (List<Inventory> some : Loadouts.batches(List.copyOf(loadouts))) {
      RoomMap map = required.map().withLoadouts(some);
      ReachCache before = new ReachCache(map, players, map.goals());
      List<RouteRule> rules = rules(scenario, required, before, harmless, batches.isEmpty());
      // Where the model finds no way to hit an enemy in the original, the blocks round it must
      // stay.
      KillQuotaRule.outOfReach(before, scenario.quota())
          .forEach(e -> kept.add(Protection.UNMODELLED, e.body().grow(4)));
      TrapRule.unexplained(before).forEach(around -> kept.add(Protection.UNMODELLED, around));
      batches.add(new RouteRules(scenario, before, rules));
    }
    addWallJumps(scenario, required, batches);
    required.map().forgetSweeps();
    return batches;
  }

  /** The cheap ones first, and the ones that use the same player model together. */
  private static List<RouteRule> rules(
      RouteScenario scenario,
      ItemRequirements required,
      ReachCache before,
      List<ItemRequirements.ItemTrip> harmless,
      boolean withRunUps) {
    PlayerModels players = before.players;
    List<RouteRule> rules = new ArrayList<>();
    rules.add(new PassageRule(before));
    rules.add(LinkRule.strict(before));
    rules.add(new WayOnRule(before));
    if (withRunUps) {
      rules.add(new RunUpRule(before));
    }
    Point start = scenario.start();
    if (start != null) {
      rules.add(new ShipRule(before, start));
    }
    rules.add(new KillQuotaRule(before, scenario.quota()));
    rules.add(new HarmRule(scenario, before, harmless));
    rules.add(LinkRule.generous(before));
    rules.add(TrapRule.beside(before, players.strict()));
    // The generous player model flies, so only this one sees a ledge that has come within a jump.
    rules.add(LinkRule.exact(before, required.beyondStrict(players.exact())));
    rules.add(new EaseRule(before, required));
    return rules;
  }

  /**
   * Where only Space Jump or a trick makes a trip or gets her out of a pit, the room is built for
   * the trick, as the Etecoons' shaft is for wall jumps. An expert must then still manage it.
   */
  private static void addWallJumps(
      RouteScenario scenario, ItemRequirements required, List<RouteRules> batches) {
    PlayerModels players = required.players();
    RoomMap map = required.map().withLoadouts(List.of(ItemRequirements.BEFORE_SPACE_JUMP));
    ReachCache before = new ReachCache(map, players, map.goals());
    List<RouteRule> rules = new ArrayList<>();
    LinkRule.expert(before).ifPresent(rules::add);
    if (TrapRule.anExpertEscapes(before)) {
      rules.add(TrapRule.beside(before, players.expert()));
    }
    if (!rules.isEmpty()) {
      batches.add(new RouteRules(scenario, before, rules));
    }
  }

  /** The original's map, if possible with its moves, for an edited map to take over. */
  public RoomMap toEdit() {
    return Objects.requireNonNullElse(searched.get(), original);
  }

  /** The first fault of a map with the same entrances and loadouts, or null. */
  public @Nullable Finding first(RoomMap map) {
    ReachCache now = new ReachCache(map, players, original.goals());
    for (RouteRule rule : rules) {
      List<Finding> findings = rule.check(now, false);
      if (!findings.isEmpty()) {
        return findings.get(0);
      }
    }
    return null;
  }

  public List<Finding> findings(RoomMap map) {
    ReachCache now = new ReachCache(map, players, original.goals());
    List<Finding> findings = new ArrayList<>();
    for (RouteRule rule : rules) {
      // Several player models often see the same change. The plainest one tells of it.
      List<Finding> fresh =
          rule.check(now, true).stream().filter(f -> !now.isTold(f.x(), f.y())).toList();
      fresh.forEach(now::tell);
      findings.addAll(fresh);
    }
    return findings;
  }
}
