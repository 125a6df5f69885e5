package dev.reinject.check.trip;

import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Item;
import dev.reinject.game.effect.RisingLiquid;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.RoomDamage;
import dev.reinject.movement.RouteCost;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.route.RouteTree;
import dev.reinject.movement.route.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the {@link TripCost} of the best routes from one entrance. Not thread-safe. */
public final class TripMeter {
  /**
   * An ordinary player takes this many times as long as a {@link Timeline}. Higher is safer, but
   * calls more of the game's own trips deadly.
   */
  static final double ORDINARY_PACE = 1.25;

  private final RoomMap map;
  private final @Nullable RisingLiquid rising;
  private final RouteTree routes;

  // The route that was last asked about, and its race at the ordinary pace.
  private int lastGoal = -1;
  private @Nullable Timeline lastRoute;
  private @Nullable Race lastRace;

  private @Nullable RouteTree careful;

  /**
   * For an entrance and a loadout, both by number.
   *
   * @param map of the scenario, or of an edited version of its level
   */
  public TripMeter(
      RouteScenario scenario, RoomMap map, PlayerModel player, int entrance, int loadout) {
    this.map = map;
    boolean speedBooster = map.loadouts().get(loadout).has(Item.SPEED_BOOSTER);
    int mapped = map.terrain().surroundings().surface();
    rising =
        RisingLiquid.of(
            scenario.snapshot().state(), door(scenario, entrance), speedBooster, mapped);
    routes = new RouteTree(map.routes(player), map.entrances().get(entrance), loadout, rising);
  }

  /** The door that leads to an entrance, where that decides the room's liquid; else null. */
  private static @Nullable Door door(RouteScenario scenario, int entrance) {
    RoomSnapshot snapshot = scenario.snapshot();
    if (snapshot.state().fx().stream().anyMatch(fx -> fx.door() != 0)) {
      for (Arrival arrival : snapshot.game().arrivals(snapshot.room())) {
        if (scenario.entrance(arrival) == entrance) {
          return arrival.door();
        }
      }
    }
    return null;
  }

  /** Whether lava or acid rises behind her, or has risen already. */
  public boolean isRace() {
    return rising != null;
  }

  /** What an ordinary player pays to get to the map's goal with a number; null if she can't. */
  public @Nullable TripCost to(int goal) {
    return to(goal, ORDINARY_PACE);
  }

  /** The same for a player who takes {@code pace} times as long as the timeline. */
  public @Nullable TripCost to(int goal, double pace) {
    Timeline route = route(goal);
    if (route == null) {
      return null;
    }
    RouteCost cost = route.cost();
    return new TripCost(
        (int) (cost.frames() * pace),
        map.terrain().surroundings().heated(),
        rising == null ? map.terrain().surroundings().liquid() : rising.liquid(),
        rising == null ? (int) (cost.liquid() * pace) : race(rising, route, pace).caught(),
        spikeDamage(route.spans(), pace),
        route.sparkEnergy(),
        route.closeShaves());
  }

  /**
   * Whether the liquid overtakes an ordinary player on her way to a goal, before a move that she
   * can't make in it and has no way round.
   */
  public boolean isSpoiled(int goal) {
    Timeline route = rising == null ? null : route(goal);
    if (rising == null || route == null || !race(rising, route, ORDINARY_PACE).spoiled()) {
      return false;
    }
    careful = careful == null ? routes.careful() : careful;
    Timeline detour = careful.timeline(goal);
    return detour != null && Race.of(rising, detour, ORDINARY_PACE).spoiled();
  }

  private @Nullable Timeline route(int goal) {
    if (goal != lastGoal) {
      lastGoal = goal;
      lastRoute = routes.timeline(goal);
      lastRace = null;
    }
    return lastRoute;
  }

  /** The race of the last route. */
  private Race race(RisingLiquid liquid, Timeline route, double pace) {
    if (pace != ORDINARY_PACE) {
      return Race.of(liquid, route, pace);
    }
    lastRace = lastRace == null ? Race.of(liquid, route, pace) : lastRace;
    return lastRace;
  }

  /** Each touch hurts, except while she is still blinking from the last. */
  private static int spikeDamage(List<Timeline.TimedSpan> spans, double pace) {
    int damage = 0;
    double now = 0;
    double safeUntil = 0;
    for (Timeline.TimedSpan span : spans) {
      double end = now + span.frames() * pace;
      while (span.damage() > 0 && safeUntil <= end) {
        damage += span.damage();
        safeUntil = Math.max(now, safeUntil) + RoomDamage.INVINCIBLE_FRAMES;
      }
      now = end;
    }
    return damage;
  }
}
