package dev.reinject.playtest;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.movement.Crossing;
import dev.reinject.movement.Entrance;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Reach;
import dev.reinject.movement.Reading;
import dev.reinject.movement.RoomMap;
import dev.reinject.playtest.map.LoadedRoom;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says where to make for in each room of a trial, and in any room that a player strays into. */
final class Itinerary {
  private final Game game;
  private final Trial trial;

  /** How many of the trial's rooms she has left by the right door. */
  private int passed;

  Itinerary(Game game, Trial trial) {
    this.game = game;
    this.trial = trial;
  }

  int passed() {
    return passed;
  }

  boolean inLastRoom() {
    return passed == trial.rooms().size() - 1;
  }

  void entered(Room room) {
    passed += !inLastRoom() && trial.rooms().get(passed + 1).address() == room.address() ? 1 : 0;
  }

  /** The goal for someone who came in at an entrance, or null in a dead end with nothing in it. */
  @Nullable Goal goal(LoadedRoom loaded, Entrance entrance, Inventory items) {
    Room room = loaded.room();
    boolean onRoute = room.address() == trial.rooms().get(passed).address();
    if (onRoute && !inLastRoom()) {
      return exitTo(trial.rooms().get(passed + 1), loaded, entrance, items);
    }
    if (onRoute && trial.goal() != null) {
      return trial.goal();
    }
    Crossing crossing = Trials.crossing(game, room, items, entrance::equals);
    return crossing == null ? null : crossing.goal();
  }

  /** Of the doors to a room, one that she can reach if there is any. */
  private static @Nullable Goal exitTo(
      Room next, LoadedRoom loaded, Entrance entrance, Inventory items) {
    RoomMap map = loaded.map().withLoadouts(List.of(items));
    Reach reach = map.routes(Reading.STRICT).from(entrance);
    return map.goals().stream()
        .filter(
            goal ->
                goal.isExit()
                    && loaded.room().doors().get(goal.index()).destination() == next.address())
        .min(Comparator.comparing(goal -> reach.goal(goal) == 0))
        .orElse(null);
  }
}
