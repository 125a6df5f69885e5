package dev.reinject.emulator.tour;

import dev.reinject.check.trip.LegRoute;
import dev.reinject.check.world.Leg;
import dev.reinject.follow.RouteTarget;
import dev.reinject.game.Arrival;
import dev.reinject.game.Game;
import dev.reinject.game.LoadStation;
import dev.reinject.game.LoadStations;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.quickstart.Start;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the game is booted for a leg: at its door, in the room before, or where a new game begins.
 *
 * @param place null unless it is where a new game begins
 */
record LegStart(Start start, @Nullable Point place, @Nullable RunUpRoom runUp) {
  /** The room before, and its door, through which she takes a shinespark into the leg's room. */
  record RunUpRoom(RoomMap map, RouteTarget door, Room into) {}

  /** Null if there is no space for her there. */
  static @Nullable LegStart of(Game game, PlannedLeg planned, LegRoute route) {
    Arrival arrival = route.arrival();
    Leg before = planned.before();
    PlannedLeg leg = planned.wearing(route.worn());
    Optional<LegStart> start;
    if (arrival == null) {
      start = newGame(game, leg, route);
    } else if (route.runUp() && before != null) {
      start = roomBefore(game, leg, route, arrival, before);
    } else {
      start =
          at(game, route.room(), route.state(), arrival, null, leg)
              .map(atDoor -> new LegStart(atDoor, null, null));
    }
    return start.orElse(null);
  }

  /** What she has for the leg that this was made for, and does not wear in the whole visit. */
  Inventory switchedOff(PlannedLeg leg) {
    return leg.loadout().items().without(start.loadout().items());
  }

  /** The room that the input leads into by its first door, if it starts in another. */
  @Nullable Room into() {
    return runUp == null ? null : runUp.into;
  }

  /** Loading takes a door record even so. A station's own sets the scrolls that suit it. */
  private static Optional<LegStart> newGame(Game game, PlannedLeg leg, LegRoute route) {
    LoadStation own = LoadStations.startAwayFromShip(game);
    return game.arrivals(route.room()).stream()
        .min(Comparator.comparing(each -> own == null || each.door().address() != own.door()))
        .flatMap(any -> at(game, route.room(), route.state(), any, route.start(), leg))
        .map(start -> new LegStart(start, route.start(), null));
  }

  private static Optional<LegStart> roomBefore(
      Game game, PlannedLeg leg, LegRoute route, Arrival arrival, Leg before) {
    LegRoute came = LegRoute.of(game, before);
    Goal exit = came == null ? null : came.goal();
    if (came == null || exit == null) {
      return Optional.empty();
    }
    RoomMap map = came.map().withLoadouts(List.of(leg.loadout().items()));
    RouteTarget door = RouteTarget.charged(map, exit);
    return game.arrivals(came.room()).stream()
        .filter(back -> back.door().equals(route.room().doors().get(arrival.doorIndex())))
        .findFirst()
        .flatMap(back -> at(game, came.room(), came.state(), back, null, leg))
        .map(
            start ->
                door == null
                    ? null
                    : new LegStart(start, null, new RunUpRoom(map, door, route.room())));
  }

  private static Optional<Start> at(
      Game game,
      Room room,
      RoomState state,
      Arrival arrival,
      @Nullable Point place,
      PlannedLeg leg) {
    return Start.at(game, room, state, arrival, place, leg.loadout(), leg.progress());
  }
}
