package dev.reinject.check.trip;

import dev.reinject.check.block.EnemyFootingRule;
import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.game.Area;
import dev.reinject.game.Arrival;
import dev.reinject.game.Condition;
import dev.reinject.game.Enemy;
import dev.reinject.game.Fx;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Rect;
import dev.reinject.game.RoomState;
import dev.reinject.game.enemy.EnemyBehaviour;
import dev.reinject.game.enemy.Trait;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Surroundings;
import dev.reinject.movement.terrain.Terrain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A room as far as routes care: one or more of its states, with the liquid at one height.
 *
 * @param snapshot the first of those states
 * @param start where the game begins, if that is here; it is the last entrance
 * @param enemies those of all of them
 * @param quota the enemies that must die before a door opens
 * @param hurried whether time itself costs: heat, a rising liquid or a countdown
 */
public record RouteScenario(
    RoomSnapshot snapshot,
    Terrain terrain,
    @Nullable Point start,
    List<Entrance> entrances,
    List<Enemy> enemies,
    List<Enemy> quota,
    boolean hurried) {

  /** The scenarios of some states. Those that differ in nothing that routes see are merged. */
  public static List<RouteScenario> of(List<RoomSnapshot> snapshots) {
    Map<List<?>, RouteScenario> scenarios = new LinkedHashMap<>();
    for (RoomSnapshot snapshot : snapshots) {
      for (Surroundings surroundings : tides(snapshot)) {
        RouteScenario scenario = of(snapshot, surroundings);
        scenarios.merge(scenario.key(), scenario, RouteScenario::merge);
      }
    }
    return List.copyOf(scenarios.values());
  }

  private static RouteScenario of(RoomSnapshot snapshot, Surroundings surroundings) {
    Terrain terrain = Terrain.of(surroundings, snapshot.level());
    RoomState state = snapshot.state();
    List<Enemy> creatures = EnemyFootingRule.creatures(snapshot);
    boolean hurried =
        surroundings.heated()
            || snapshot.room().area() == Area.CERES
            || (state.condition() == Condition.EVENT && state.argument() == Condition.EVENT_ESCAPE)
            || state.fx().stream().anyMatch(Fx::moves)
            || state.plms().stream().anyMatch(plm -> plm.kind() == PlmKind.ESCAPE_GATE);
    GameStart start = GameStart.of(snapshot.game());
    Point feet = start.room() == snapshot.room().address() ? start.feet() : null;
    Stream<Entrance> doors =
        snapshot.game().arrivals(snapshot.room()).stream()
            .map(arrival -> Entrance.of(snapshot.game(), snapshot.room(), arrival, terrain));
    Stream<Entrance> inside =
        Stream.concat(savedPlaces(snapshot, feet), Stream.ofNullable(feet)).map(Entrance::at);
    return new RouteScenario(
        snapshot,
        terrain,
        feet,
        Stream.concat(doors, inside).distinct().toList(),
        creatures,
        state.plms().stream().anyMatch(Plm::opensOnKillQuota)
            ? creatures.stream().filter(RouteScenario::countsForQuota).toList()
            : List.of(),
        hurried);
  }

  /** Where a saved game can put her, other than at the start or inside the ship. */
  private static Stream<Point> savedPlaces(RoomSnapshot snapshot, @Nullable Point start) {
    List<Rect> ships =
        snapshot.state().enemies().stream()
            .filter(Enemy::isShip)
            .map(ship -> ship.body().grow(1))
            .toList();
    return snapshot.game().stationsIn(snapshot.room()).stream()
        .filter(station -> ships.stream().noneMatch(station.block()::intersects))
        .map(station -> new Point(station.x(), station.y()))
        .filter(place -> !place.equals(start));
  }

  /** A liquid that moves is met both at its highest and at its lowest. */
  private static List<Surroundings> tides(RoomSnapshot snapshot) {
    Surroundings high = Surroundings.of(snapshot.game(), snapshot.room(), snapshot.state());
    int lowest = high.surface();
    for (Fx fx : snapshot.state().fx()) {
      int surface = fx.moves() ? Math.max(fx.surface(), fx.target()) : fx.surface();
      lowest = Math.max(lowest, fx.affectsMovement() ? surface : Surroundings.DRY);
    }
    if (lowest - high.surface() < Level.BLOCK) {
      return List.of(high);
    }
    return List.of(high, high.withSurface(lowest));
  }

  /**
   * All that routes can see of a scenario. Caps that can open count as open, and triggers as air.
   */
  List<?> key() {
    Surroundings around = terrain.surroundings();
    return List.of(
        around.area(),
        around.doors().stream().map(door -> List.of(door.isPad(), door.elevator())).toList(),
        around.plms().stream()
            .filter(plm -> Goal.seals(plm) || (!plm.kind().isCap() && !plm.footprint().isEmpty()))
            .map(plm -> List.of(plm.id(), plm.x(), plm.y()))
            .collect(Collectors.toSet()),
        terrain.gates(),
        around.obstacles(),
        around.footholds(),
        List.of(around.liquid(), around.surface(), around.heated()),
        snapshot.state().level(),
        entrances);
  }

  private RouteScenario merge(RouteScenario other) {
    return new RouteScenario(
        snapshot,
        terrain,
        start,
        entrances,
        Stream.concat(enemies.stream(), other.enemies.stream()).distinct().toList(),
        Stream.concat(quota.stream(), other.quota.stream()).distinct().toList(),
        hurried || other.hurried);
  }

  /** The terrain of another version of this scenario's state, with its liquid at the same tide. */
  public Terrain terrainOf(RoomSnapshot changed) {
    List<Surroundings> tides = tides(changed);
    boolean high = tides(snapshot).get(0).surface() == terrain.surroundings().surface();
    return Terrain.of(tides.get(high ? 0 : tides.size() - 1), changed.level());
  }

  /** The number of the entrance that an arrival leads to. */
  int entrance(Arrival arrival) {
    return Entrance.indexOf(entrances, arrival, terrain);
  }

  /** Whether lava or acid may rise while she is in the room, or stands higher for some door. */
  public boolean rises() {
    int mapped = terrain.surroundings().surface();
    return snapshot.state().fx().stream()
        .anyMatch(fx -> fx.mayRise() || (fx.burns() && fx.surface() < mapped));
  }

  /** Whether a version of its terrain has spikes or a liquid that burns. */
  public boolean isHazardous(Terrain version) {
    return rises() || version.surroundings().burns() || version.hasSpikes();
  }

  public RoomMap map(List<Inventory> loadouts) {
    return RoomMap.of(terrain, Body.SAMUS, entrances, loadouts);
  }

  /** Whether an enemy's death counts towards the quota. */
  private static boolean countsForQuota(Enemy enemy) {
    return !enemy.species().has(Trait.ENDLESS) && enemy.behaviour() != EnemyBehaviour.PLATFORM;
  }
}
