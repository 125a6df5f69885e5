package dev.reinject.cli.command;

import dev.reinject.cli.console.Subcommand;
import dev.reinject.cli.option.ForceOption;
import dev.reinject.cli.option.LoadoutOptions;
import dev.reinject.cli.option.RomArgument;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.io.Text;
import dev.reinject.pipeline.job.PlaytestJob;
import dev.reinject.playtest.Rules;
import dev.reinject.playtest.Simulation;
import dev.reinject.playtest.Trial;
import dev.reinject.playtest.TrialPlanner;
import dev.reinject.playtest.TrialResult;
import dev.reinject.playtest.view.Recorder;
import dev.reinject.quickstart.StartSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "playtest",
    description = {
      "Simulate a run through a room with enemies, by a bot or by you.",
      "Its enemies only approximate the game's. Exits with 1 if the bot does not get through."
    },
    footer = {
      "  reinject playtest sm.sfc --room \"Gauntlet Entrance\" --items morph,bombs",
      "  reinject playtest sm.sfc --room 92B3 --gif run.gif --damage-map hurt.png",
      "  reinject playtest demo/sample.sfc --room Trailhead --window"
    })
public final class PlaytestCommand extends Subcommand {
  @Mixin RomArgument rom;

  @Option(
      names = "--room",
      required = true,
      paramLabel = "ROOM",
      description = "The room, by name or address. Repeat it for a route, in order.")
  List<String> rooms;

  @Mixin LoadoutOptions loadout;

  @Option(
      names = "--to",
      paramLabel = "N",
      description = "Leave the last room by this door. Default: the farthest in reach.")
  @Nullable Integer exit;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same run. Without it, one is drawn and printed.")
  @Nullable Long seed;

  @Option(names = "--no-enemies", description = "Play the terrain alone.")
  boolean noEnemies;

  @Option(
      names = "--locks",
      description = "Coloured caps need their weapon. Without it they open as `check` assumes.")
  boolean locks;

  @Option(names = "--companion", description = "Bring a companion from the start.")
  boolean companion;

  @Option(names = "--window", description = "Play it yourself, with the keyboard. Implies --locks.")
  boolean window;

  @Option(names = "--gif", paramLabel = "F.gif", description = "Write the run as an animation.")
  @Nullable Path gif;

  @Option(
      names = "--damage-map",
      paramLabel = "F.png",
      description = "Draw her track and where she lost energy.")
  @Nullable Path damageMap;

  @Mixin ForceOption force;

  @Override
  public int run() {
    PlaytestJob job =
        new PlaytestJob(
            window,
            force.optionalFileAt(gif, ".gif", rom.path, rom.against),
            force.optionalFileAt(damageMap, ".png", rom.path, rom.against));
    Game game = rom.game();
    Trial trial =
        new TrialPlanner(game, loadout.addTo(StartSettings.QUICK))
            .through(
                rooms.stream().map(game::find).toList(),
                exit,
                new Rules(!noEnemies, locks || window, companion),
                seed == null ? ThreadLocalRandom.current().nextLong(1_000_000) : seed);
    PlaytestJob.PlaytestOutcome outcome = job.run(game, trial);
    TrialResult result = outcome.result();
    if (gif != null && result.frames() > Recorder.MOST_SECONDS * Simulation.STEPS_PER_SECOND) {
      warn(gif + " shows only the first " + Recorder.MOST_SECONDS + " seconds.");
    }
    print(outcome, () -> summarise(trial, outcome));
    return result.crossed() || window ? DONE : FAILED;
  }

  private void summarise(Trial trial, PlaytestJob.PlaytestOutcome outcome) {
    TrialResult result = outcome.result();
    String route = trial.rooms().stream().map(Room::label).collect(Collectors.joining(", "));
    String from = outcome.from() == null ? "the drop" : "door " + outcome.from();
    String to =
        outcome.to() != null
            ? " to door " + outcome.to()
            : outcome.goal() == null ? "" : " to its " + outcome.goal();
    out().println(route + ": " + from + to + ", seed " + outcome.seed());
    out().println("Start:   " + trial.loadout().describe());
    out().println("Crossed: " + (result.crossed() ? "yes" : "no. " + result.reason()));
    double seconds = result.frames() / (double) Simulation.STEPS_PER_SECOND;
    out().println(Text.format("Frames:  %d (%.1f s)", result.frames(), seconds));
    out().println("Damage:  " + result.damage());
    out().println("Deaths:  " + result.deaths());
    out().println("Kills:   " + result.kills());
    Stream.of(gif, damageMap)
        .filter(Objects::nonNull)
        .forEach(path -> out().println("Wrote " + path));
    out().println(outcome.note());
  }
}
