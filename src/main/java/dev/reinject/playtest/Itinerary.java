package dev.reinject.playtest;

import dev.reinject.follow.RouteTarget;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.route.Crossing;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.Reach;
import dev.reinject.playtest.bot.Bot;
import dev.reinject.playtest.engine.LiveRoom;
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

  private boolean onLastLeg() {
    return passed == trial.rooms().size() - 1;
  }

  /** Whether she is at the end of the trial. With no goal, that is on coming into its last room. */
  boolean isDone(LiveRoom live) {
    Goal goal = trial.goal();
    if (!onLastLeg() || live.room().room().address() != trial.rooms().get(passed).address()) {
      return false;
    }
    if (goal == null) {
      return passed > 0;
    }
    Door door = live.exit();
    return goal.isExit()
        ? door != null && door.index() == goal.index()
        : RouteTarget.of(goal).isTouched(live.player().box(), live.terrain());
  }

  void entered(Room room) {
    passed += !onLastLeg() && trial.rooms().get(passed + 1).address() == room.address() ? 1 : 0;
  }

  /** The goal for someone who came in at an entrance, or null in a dead end with nothing in it. */
  @Nullable Goal goal(LoadedRoom loaded, Entrance entrance, Inventory items) {
    Room room = loaded.room();
    boolean onRoute = room.address() == trial.rooms().get(passed).address();
    if (onRoute && !onLastLeg()) {
      return exitTo(trial.rooms().get(passed + 1), loaded, entrance, items);
    }
    return onRoute ? trial.goal() : farthest(game, loaded, entrance, items);
  }

  /**
   * The farthest door that some items lead to. If they lead to none it is the farthest for all
   * items, so that a gated room is reported as not crossed. In a dead end it is an item or station,
   * or else the way back.
   */
  static @Nullable Goal farthest(Game game, LoadedRoom loaded, Entrance entrance, Inventory items) {
    Crossing best = Crossing.of(game, loaded.room(), loaded.state(), items, entrance::equals);
    if (best == null || !best.goal().isExit()) {
      Crossing full =
          Crossing.of(game, loaded.room(), loaded.state(), Inventory.ALL, entrance::equals);
      best = best == null || (full != null && full.goal().isExit()) ? full : best;
    }
    return best == null ? loaded.map().exit(entrance.doorIndex()) : best.goal();
  }

  /** Of the doors to a room, one that she can reach if there is any. */
  private static @Nullable Goal exitTo(
      Room next, LoadedRoom loaded, Entrance entrance, Inventory items) {
    Reach reach = loaded.map().withLoadouts(List.of(items)).routes(Bot.PLAYER).from(entrance);
    return loaded.exitsTo(next).stream()
        .min(Comparator.comparing(goal -> reach.goal(goal) == 0))
        .orElse(null);
  }
}
