package dev.reinject.check.trip;

import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.world.Collectible;
import dev.reinject.check.world.Leg;
import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.Route;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The model's way for a leg of a playthrough, in the leg's own game or another version of it.
 *
 * @param arrival null where the game begins
 * @param map its only loadout is what she wears, which may leave out some of what she has
 * @param goal null if only a script knows it
 * @param route null if the model has none, as for the way to the ship
 * @param runUp whether the route takes a shinespark from the room before
 */
public record LegRoute(
    Room room,
    RoomState state,
    @Nullable Arrival arrival,
    Point start,
    RoomMap map,
    @Nullable Goal goal,
    PlayerModel player,
    @Nullable Route route,
    boolean runUp) {

  private static final PlayerModel SKILLED =
      PlayerModel.STRICT.with(Skill.WALL_JUMP, Skill.BOMB_CHAIN);

  /**
   * These change her jumps, and can put a goal out of the model's reach. The playthrough then
   * counts on her switching them off in the pause menu.
   */
  private static final List<Inventory> SWITCHED_OFF =
      List.of(
          Inventory.NONE,
          Inventory.of(Item.HI_JUMP),
          Inventory.of(Item.GRAVITY),
          Inventory.of(Item.HI_JUMP, Item.GRAVITY));

  /** Null if the game has no such room, state or way in, or the room is damaged. */
  public static @Nullable LegRoute of(Game game, Leg leg) {
    Room room = game.room(leg.room().address());
    int index = leg.room().states().indexOf(leg.state());
    if (room == null || index >= room.states().size()) {
      return null;
    }
    try {
      return of(game, room, room.states().get(index), leg);
    } catch (BadInputException damaged) {
      return null;
    }
  }

  /** If there is no plain route, it tries the low tide, a run-up, fewer items and then skills. */
  private static @Nullable LegRoute of(Game game, Room room, RoomState state, Leg leg) {
    Door door = leg.from().door();
    Arrival arrival = door == null ? null : game.arrivalBy(door.address(), room);
    if (door != null && arrival == null) {
      return null;
    }
    List<RouteScenario> tides = RouteScenario.of(List.of(RoomSnapshot.of(game, room, state)));
    Entrance entrance =
        arrival == null
            ? Entrance.at(GameStart.ofNewFile(game).feet())
            : tides.get(0).entrances().get(tides.get(0).entrance(arrival));
    Inventory owned = leg.progress().items();
    List<RoomMap> maps = tides.stream().map(tide -> tide.map(List.of(owned))).toList();
    Goal goal = goalIn(maps.get(0), leg);
    Point start = entrance.feet();
    if (goal != null && maps.get(0).goals().contains(goal)) {
      Entrance atRest = new Entrance(entrance.doorIndex(), start, null);
      for (PlayerModel player : List.of(PlayerModel.STRICT, SKILLED)) {
        for (Inventory off : SWITCHED_OFF.stream().filter(owned::containsAll).toList()) {
          for (Entrance from : Stream.of(atRest, entrance).distinct().toList()) {
            for (RoomMap tide : maps) {
              RoomMap map = tide.withLoadouts(List.of(owned.without(off)));
              Route route = map.routes(player).from(from).routes(0).to(goal);
              if (route != null) {
                boolean runUp = from.charge() != null;
                return new LegRoute(room, state, arrival, start, map, goal, player, route, runUp);
              }
            }
          }
        }
      }
    }
    return new LegRoute(
        room, state, arrival, start, maps.get(0), goal, PlayerModel.STRICT, null, false);
  }

  public Inventory worn() {
    return map.loadouts().get(0);
  }

  private static @Nullable Goal goalIn(RoomMap map, Leg leg) {
    Integer exit = leg.exit();
    if (exit != null) {
      return map.exit(exit);
    }
    Collectible item = leg.collectible();
    if (item == null) {
      return leg.goal();
    }
    return map.goals().stream()
        .filter(goal -> !goal.isExit() && goal.blocks().contains(item.x(), item.y()))
        .findFirst()
        .orElse(null);
  }
}
