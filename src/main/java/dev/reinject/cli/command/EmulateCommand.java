package dev.reinject.cli.command;

import static java.util.Objects.requireNonNullElse;

import dev.reinject.cli.console.EmulateSummary;
import dev.reinject.cli.console.Subcommand;
import dev.reinject.cli.console.TourSummary;
import dev.reinject.cli.option.ForceOption;
import dev.reinject.cli.option.JobsOption;
import dev.reinject.cli.option.LoadoutOptions;
import dev.reinject.cli.option.RomArgument;
import dev.reinject.cli.option.RoomSelection;
import dev.reinject.cli.option.StateOption;
import dev.reinject.emulator.Booter;
import dev.reinject.emulator.Ending;
import dev.reinject.emulator.Recording;
import dev.reinject.emulator.tour.TourSettings;
import dev.reinject.emulator.trial.RoomRun;
import dev.reinject.emulator.trial.TrialPlan;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.io.BadInputException;
import dev.reinject.io.OutputFile;
import dev.reinject.pipeline.job.EmulateJob;
import dev.reinject.pipeline.job.TourJob;
import dev.reinject.pipeline.job.TourJob.TourResult;
import dev.reinject.quickstart.StartSettings;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "emulate",
    description = {
      "Run rooms on the game's own engine, in a libretro core.",
      "Boots a copy with the quick start, compares the level in the console's memory with the"
          + " ROM's, and saves a screenshot. Needs a core: on Debian, the package"
          + " libretro-bsnes-mercury-performance.",
      "With --against, tries only the rooms that differ, and reports only faults in what changed."
          + " A tour plays all its legs, and tries those that it misses in the original too."
    },
    footer = {
      "  reinject emulate new.sfc --room \"Gauntlet Entrance\" --cross -o proof",
      "  reinject emulate new.sfc --replay proof/8F92B3-door0-to-1.json",
      "  reinject emulate new.sfc --all --against sm.sfc --wander -o wander",
      "  reinject emulate new.sfc --tour --against sm.sfc -o tour"
    })
public final class EmulateCommand extends Subcommand {
  record EmulateResult(
      String folder, long seed, EmulateSummary.TrialTotals totals, List<RoomRun> rooms) {}

  record ReplayResult(boolean asRecorded, int frames, Ending ending, Ending recorded) {}

  @Mixin RomArgument rom = RomArgument.compared();
  @Mixin RoomSelection rooms;

  @Option(
      names = "--cross",
      description = "Search for input that takes Samus along each of the model's routes.")
  boolean cross;

  @Option(names = "--to", paramLabel = "N", description = "Only the routes to this door.")
  @Nullable Integer to;

  @Option(
      names = "--wander",
      description = "Play random input to look for hangs, embedding and ways out of the room.")
  boolean wander;

  @Option(
      names = "--tour",
      description =
          "Play every leg of check's playthrough, or those in the chosen rooms. Run it again to go"
              + " on after a stop.")
  boolean tour;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description =
          "The budget: frames for each search of a route or leg (default "
              + TrialPlan.CROSS_FRAMES
              + ") and of wandering in each room ("
              + TrialPlan.WANDER_FRAMES
              + ").")
  @Nullable Integer frames;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the search and wandering (default 0).")
  long seed;

  @Mixin StateOption state;

  @Mixin LoadoutOptions loadout;

  @Option(
      names = "--replay",
      paramLabel = "F.json",
      description = "Run input that --cross, --wander or --tour wrote, from power-on.")
  @Nullable Path replay;

  @Option(names = "--core", paramLabel = "FILE", description = "The libretro SNES core to use.")
  @Nullable Path core;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description = "The folder for the files (default: emulated). With --replay, a GIF to write.")
  @Nullable Path output;

  @Option(names = "--no-gif", description = "Write the input of each run, but no animation.")
  boolean noGif;

  @Mixin JobsOption jobs;
  @Mixin ForceOption force;

  @Override
  public int run() {
    return replay != null ? replay(replay) : tour ? tour() : tryRooms();
  }

  private int tour() {
    if (cross || wander) {
      throw new BadInputException("--tour is a run of its own. Leave --cross and --wander out.");
    }
    if (to != null || state.index != null || !start().equals(StartSettings.QUICK)) {
      throw new BadInputException(
          "--tour takes each leg's doors, state, items and energy from the playthrough. Leave those"
              + " options out.");
    }
    TourSettings settings =
        new TourSettings(requireNonNullElse(frames, TrialPlan.CROSS_FRAMES), seed, !noGif);
    warnOfExcluded(rooms.selection(), rom.game());
    List<Room> chosen = rooms.selection().orAll().in(rom.game());
    TourJob job = new TourJob(rom.game(), rom.original(), settings);
    TourResult result =
        jobs.run(err(), "legs", workers -> job.run(chosen, core, folder(), force.force, workers));
    print(result, () -> TourSummary.print(out(), result));
    return result.ok() ? DONE : FAILED;
  }

  private Path folder() {
    return requireNonNullElse(output, Path.of("emulated"));
  }

  private int tryRooms() {
    if (frames != null && (frames < 1 || !(cross || wander))) {
      throw new BadInputException(
          "--frames is the budget of --cross, --wander or --tour, from 1 up.");
    }
    TrialPlan trials =
        new TrialPlan(
            start(),
            state.index,
            to,
            cross ? requireNonNullElse(frames, TrialPlan.CROSS_FRAMES) : 0,
            wander ? requireNonNullElse(frames, TrialPlan.WANDER_FRAMES) : 0,
            seed,
            !noGif);
    if (!cross) {
      warnUnused("without --cross", "--to");
    }
    if (!cross && !wander) {
      warnUnused("without --cross or --wander", "--seed");
    }
    warnOfExcluded(rooms.selection(), rom.game());
    List<Room> selected = rooms.selection().in(rom.game());
    EmulateJob job = new EmulateJob(rom.game(), core);
    Game original = rom.original();
    List<Room> chosen = original == null ? selected : job.changedSince(original, selected);
    Path folder = folder();
    List<RoomRun> runs =
        jobs.run(
            err(),
            "rooms",
            workers -> job.run(chosen, trials, original, folder, force.force, workers));
    print(
        new EmulateResult(folder.toString(), seed, EmulateSummary.TrialTotals.of(runs), runs),
        () -> EmulateSummary.print(out(), runs, folder));
    return runs.stream().allMatch(RoomRun::ok) ? DONE : FAILED;
  }

  private StartSettings start() {
    return loadout.addTo(StartSettings.QUICK);
  }

  private int replay(Path file) {
    boolean compares = rom.against != null && rom.source().base() == null;
    boolean others =
        cross || wander || tour || compares || state.index != null || to != null || frames != null;
    if (others || rooms.selection().choosesAny() || !start().equals(StartSettings.QUICK)) {
      throw new BadInputException(
          "--replay takes its room, door and items from the file. Leave the other options out.");
    }
    warnUnused("with --replay", "--seed", "--no-gif", "--exclude", "--exclude-area");
    OutputFile gif = force.optionalFileAt(output, ".gif", rom.path, rom.against, file);
    Recording recording = Recording.read(file);
    Booter.Replayed run = new EmulateJob(rom.game(), core).replay(recording, gif != null);
    if (gif != null && run.gif() != null) {
      gif.write(run.gif());
    }
    boolean same = run.ending().sameAs(recording.ending());
    print(
        new ReplayResult(same, run.frames(), run.ending(), recording.ending()),
        "After " + run.frames() + " frames Samus " + run.ending().describe() + ".",
        same
            ? "That is as recorded."
            : "In the recording she " + recording.ending().describe() + ".");
    return same ? DONE : FAILED;
  }
}
