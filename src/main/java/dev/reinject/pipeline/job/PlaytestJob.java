package dev.reinject.pipeline.job;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Room;
import dev.reinject.io.OutputFile;
import dev.reinject.io.Text;
import dev.reinject.movement.Goal;
import dev.reinject.playtest.Playtest;
import dev.reinject.playtest.Simulation;
import dev.reinject.playtest.Trial;
import dev.reinject.playtest.TrialResult;
import dev.reinject.playtest.view.DamageMap;
import dev.reinject.playtest.view.LiveGame;
import dev.reinject.playtest.view.Recorder;
import dev.reinject.render.Png;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a trial, by the bot or in a window, and writes the pictures that were asked for.
 *
 * @param gif where to write the run as an animation, or null
 * @param damageMap where to write the damage map, or null
 */
public record PlaytestJob(
    boolean window, @Nullable OutputFile gif, @Nullable OutputFile damageMap) {
  public static final String CAVEAT =
      "Simulated: enemies only approximate the game's. `check` and `emulate` decide whether a room"
          + " can be played.";

  /**
   * What was played and how it went. It holds no clock time.
   *
   * @param from the door that she came in at, or null for a drop
   * @param goal "exit", or in a dead end "item" or "station"; null if there is none
   * @param to the door to leave the last room by, or null if the goal is no exit
   */
  public record PlaytestOutcome(
      @JsonUnwrapped TrialResult result,
      List<String> rooms,
      int roomsCrossed,
      @Nullable Integer from,
      @Nullable String goal,
      @Nullable Integer to,
      List<String> items,
      int energy,
      boolean enemies,
      long seed,
      String note) {}

  public PlaytestJob {
    OutputFile.requireApart(gif, damageMap);
  }

  public PlaytestOutcome run(Game game, Trial trial) {
    Recorder recorder = gif == null ? null : new Recorder(game);
    DamageMap map = damageMap == null ? null : new DamageMap(game);
    Consumer<Simulation> watcher = simulation -> {};
    watcher = recorder == null ? watcher : watcher.andThen(recorder);
    watcher = map == null ? watcher : watcher.andThen(map);
    TrialResult result =
        window
            ? LiveGame.play(game, trial, watcher)
            : Playtest.run(game, trial, gif != null || damageMap != null, watcher);
    if (gif != null && recorder != null) {
      gif.write(recorder.finish());
    }
    if (damageMap != null && map != null) {
      damageMap.write(Png.encode(map.finish()));
    }
    return outcome(trial, result);
  }

  private static PlaytestOutcome outcome(Trial trial, TrialResult result) {
    Goal goal = trial.goal();
    int from = trial.entrance().doorIndex();
    return new PlaytestOutcome(
        result,
        trial.rooms().stream().map(Room::id).toList(),
        result.rooms(),
        from < 0 ? null : from,
        goal == null ? null : Text.word(goal.kind()),
        goal != null && goal.isExit() ? goal.index() : null,
        trial.loadout().items().items().stream().map(Item::word).toList(),
        trial.loadout().energy(),
        trial.rules().enemies(),
        trial.seed(),
        CAVEAT);
  }
}
