package dev.reinject.playtest;

import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.movement.Goal;
import dev.reinject.playtest.bot.Bot;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.map.RoomStreamer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has the bot play a trial. Calls share nothing, so any number may run at once. */
public final class Playtest {
  /** More would get it through some rooms by luck, and make each hopeless one slower. */
  static final int LIVES = 3;

  /**
   * The limit for one life in one room. A longer one would let the bot cross a few more rooms, and
   * make each failure slower.
   */
  private static final int MOST_FRAMES = 5 * 60 * Simulation.STEPS_PER_SECOND;

  /** The same limit for the frames that its plans try. */
  private static final long MOST_EFFORT = 1_000_000;

  private Playtest() {}

  public static TrialResult run(Game game, Trial trial) {
    return run(game, trial, false, simulation -> {});
  }

  /** The same, with a watcher that is called after every frame and may draw it if {@code drawn}. */
  public static TrialResult run(
      Game game, Trial trial, boolean drawn, Consumer<Simulation> watcher) {
    RoomStreamer.Policy policy =
        trial.rooms().size() == 1
            ? RoomStreamer.Policy.ONE_ROOM
            : RoomStreamer.Policy.NEIGHBOURHOOD;
    try (Simulation simulation =
        new Simulation(new RoomStreamer(game, policy, drawn), trial, null)) {
      return play(simulation, watcher);
    }
  }

  static TrialResult play(Simulation simulation, Consumer<Simulation> watcher) {
    while (true) {
      simulation.step();
      watcher.accept(simulation);
      LiveRoom live = simulation.liveRoom();
      if (simulation.atGoal()) {
        return simulation.result(true, null);
      }
      String trouble = trouble(simulation, simulation.goal(), live.exit());
      if (trouble != null) {
        return simulation.result(
            false, "In " + live.room().room().name() + " the bot " + trouble + ".");
      }
    }
  }

  /** Goes on through the right door, if she is in it. Returns what ends the run, or null. */
  private static @Nullable String trouble(
      Simulation simulation, @Nullable Goal goal, @Nullable Door door) {
    if (goal == null) {
      return "has nowhere to go";
    }
    if (door != null) {
      boolean right = goal.isExit() && door.index() == goal.index();
      return right && simulation.pass(door) ? null : "left by door " + door.index();
    }
    if (simulation.deaths() == LIVES) {
      return "lost the last of its " + LIVES + " lives";
    }
    Bot bot = simulation.bot();
    if (simulation.liveRoom().frame() >= MOST_FRAMES || bot.effort() >= MOST_EFFORT) {
      return bot.hunting() ? "could not kill the enemies that lock its door" : "ran out of time";
    }
    return bot.stuck();
  }
}
