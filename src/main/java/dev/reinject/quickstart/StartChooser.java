package dev.reinject.quickstart;

import dev.reinject.game.Arrival;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Liquid;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.RouteCost;
import dev.reinject.movement.route.Crossing;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.LeastItems;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Surroundings;
import dev.reinject.movement.terrain.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the choices that the settings leave open for a quick start in one state of a room. */
public final class StartChooser {

  /**
   * She gets energy for this many times the damage of the model's route. Less would kill a slow
   * player; more would make hazards meaningless.
   */
  private static final int ALLOWANCE = 3;

  private static final int TANK = 100;

  private final Game game;
  private final Room room;
  private final RoomState state;
  private final StartSettings settings;
  private final List<Arrival> arrivals;
  private final @Nullable Crossing crossing;

  /**
   * Finds the room's main way through, from the door in the settings if they name one.
   *
   * @throws BadInputException if nothing leads in at that door
   */
  public StartChooser(Game game, Room room, RoomState state, StartSettings settings) {
    this(game, room, state, settings, mainWay(game, room, state, settings));
  }

  /** The same, for a caller that has found that way already. */
  public StartChooser(
      Game game, Room room, RoomState state, StartSettings settings, @Nullable Crossing crossing) {
    this.crossing = crossing;
    this.game = game;
    this.room = room;
    this.state = state;
    this.settings = settings;
    Integer door = settings.door();
    arrivals =
        game.arrivals(room).stream().filter(a -> door == null || door == a.doorIndex()).toList();
    if (arrivals.isEmpty()) {
      throw noEntrance(door);
    }
  }

  private static @Nullable Crossing mainWay(
      Game game, Room room, RoomState state, StartSettings settings) {
    Integer door = settings.door();
    return Crossing.of(
        game, room, state, settings.inventory(), e -> door == null || door == e.doorIndex());
  }

  private BadInputException noEntrance(@Nullable Integer door) {
    String doors =
        game.arrivals(room).stream()
            .map(Arrival::doorIndex)
            .filter(index -> index >= 0)
            .distinct()
            .sorted()
            .map(String::valueOf)
            .collect(Collectors.joining(", "));
    if (door == null) {
      return new BadInputException(
          "No door leads into " + room.label() + ". Start in another room.");
    }
    return new BadInputException(
        "Door %s is no way into %s. %s",
        door,
        room.label(),
        doors.isEmpty() ? "Leave `door` out." : "Its entrances are " + doors + ".");
  }

  /** The ways in that the settings allow. */
  public List<Arrival> arrivals() {
    return arrivals;
  }

  /**
   * The start of the main way through a version of the level, with the least that it takes.
   *
   * @throws BadInputException if there is no space for her at any door
   */
  public Start best(Level level) {
    Terrain terrain = Terrain.of(game, room, state, level);
    Inventory items = Inventory.NONE;
    RouteCost cost = null;
    if (crossing != null) {
      RoomMap map = crossing.map().edited(terrain);
      items = crossing.items();
      cost = cost(map, crossing);
      if (cost == null && settings.items() == null) {
        // The paper's method, or an injected room, may ask for more than the original did.
        int entrance = map.entrances().indexOf(crossing.entrance());
        int goal = map.goals().indexOf(crossing.goal());
        items = Crossing.earliest(LeastItems.of(map, PlayerModel.STRICT).least(entrance, goal));
        cost = cost(map.withLoadouts(List.of(items)), crossing);
      }
    }
    Inventory suited = suited(items, terrain.surroundings());
    int energy = energy(cost, terrain.surroundings());
    return arrivals.stream()
        .sorted(Comparator.comparing(arrival -> !startsCrossing(arrival)))
        .flatMap(arrival -> at(arrival, terrain, suited, energy).stream())
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "Samus has no space to stand inside %s of %s. Choose another `door` or room, or"
                        + " add morph to `items`.",
                    settings.door() == null ? "any door" : "door " + settings.door(),
                    room.label()));
  }

  private boolean startsCrossing(Arrival arrival) {
    return crossing != null
        && crossing
            .map()
            .entrances()
            .get(game.arrivals(room).indexOf(arrival))
            .equals(crossing.entrance());
  }

  private static @Nullable RouteCost cost(RoomMap map, Crossing way) {
    int goal = map.goals().indexOf(way.goal());
    return map.routes(PlayerModel.STRICT).from(way.entrance()).routes(0).cost(goal);
  }

  /** The start at one arrival, if she fits there. The settings overrule the items and energy. */
  public Optional<Start> at(Arrival arrival, Terrain terrain, Inventory items, int energy) {
    Loadout loadout = Loadout.of(settings, items.with(stateItems()), energy);
    boolean morph = loadout.items().has(Item.MORPH);
    return SpawnPoint.after(arrival.door(), Entrance.of(arrival, terrain).feet(), terrain, morph)
        .map(spot -> new Start(room, state, arrival, spot, loadout, null));
  }

  /**
   * The items that the game needs to see to load this state. None are given if the default state
   * has the same doors and objects.
   */
  private Inventory stateItems() {
    if (state.plms().equals(room.defaultState().plms())) {
      return Inventory.NONE;
    }
    return switch (state.condition()) {
      case MORPH_BALL -> Inventory.of(Item.MORPH);
      case MORPH_AND_MISSILES -> Inventory.of(Item.MORPH, Item.MISSILES);
      case POWER_BOMBS -> Inventory.of(Item.POWER_BOMBS);
      case SPEED_BOOSTER -> Inventory.of(Item.SPEED_BOOSTER);
      case ALWAYS, OWN, ENTERED_BY, EVENT, BOSS_DEAD, AREA_BOSS_DEAD -> Inventory.NONE;
    };
  }

  /** Some items, and the Varia Suit if the room is heated and they hold no suit. */
  public static Inventory suited(Inventory items, Surroundings surroundings) {
    return surroundings.heated() && !items.has(Item.GRAVITY) ? items.with(Item.VARIA) : items;
  }

  /** Enough whole tanks for the route. Liquid and spikes are priced as if she had no suit. */
  private int energy(@Nullable RouteCost cost, Surroundings surroundings) {
    int damage = state.enemies().stream().mapToInt(Enemy::damage).max().orElse(0);
    // A second costs 15 in heat, 30 in lava, 90 in acid, and at most 60 on spikes.
    int liquid = surroundings.liquid() == Liquid.ACID ? 90 : 30;
    // Even where the route stays dry, she may fall in for a second.
    damage += surroundings.burns() ? liquid : 0;
    if (cost != null) {
      Inventory asked = settings.inventory();
      boolean bare = asked != null && !asked.has(Item.VARIA) && !asked.has(Item.GRAVITY);
      damage += ((bare ? 15 : 0) * cost.heat() + liquid * cost.liquid() + 60 * cost.spikes()) / 60;
    }
    int tanks = (ALLOWANCE * damage + 1) / TANK;
    return Math.min(StartSettings.MAX_ENERGY, Loadout.NEW_GAME.energy() + TANK * tanks);
  }
}
