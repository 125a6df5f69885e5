package dev.reinject.pipeline.job;

import dev.reinject.emulator.Booter;
import dev.reinject.emulator.Recording;
import dev.reinject.emulator.host.CoreFinder;
import dev.reinject.emulator.host.Snes;
import dev.reinject.emulator.host.SnesPool;
import dev.reinject.emulator.trial.RoomRun;
import dev.reinject.emulator.trial.RoomTrial;
import dev.reinject.emulator.trial.TrialPlan;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.io.BadInputException;
import dev.reinject.io.OutputFile;
import dev.reinject.pipeline.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs rooms of a ROM on the game's own engine, in a libretro core. The ROM is not changed. */
public final class EmulateJob {
  private final Game game;
  private final Booter booter;
  private final Path core;

  /**
   * Checks the ROM and finds the core.
   *
   * @param core null to look in the usual places
   * @throws BadInputException if the ROM can't take the quick start, or there is no core
   */
  public EmulateJob(Game game, @Nullable Path core) {
    this.game = game;
    booter = new Booter(game);
    this.core = CoreFinder.find(core);
  }

  /** Those of some rooms whose level data is not what another ROM has. */
  public List<Room> changedSince(Game original, List<Room> rooms) {
    // A damaged room counts as changed, so that its own report names the damage.
    return rooms.stream().filter(room -> !game.hasSameLevels(room, original)).toList();
  }

  /**
   * Tries each room, with a console for each thread, and writes its files into a folder.
   *
   * @param original the ROM that this one was made from, if known
   * @param force whether files of an earlier run may be replaced
   */
  public List<RoomRun> run(
      List<Room> rooms,
      TrialPlan trials,
      @Nullable Game original,
      Path folder,
      boolean force,
      Workers workers) {
    OutputFile.requireWritableFolder(folder);
    requireReplaceable(folder, rooms, force);
    RoomRun[] runs = new RoomRun[rooms.size()];
    BiConsumer<String, byte[]> files =
        (name, bytes) -> OutputFile.of(folder.resolve(name), force).writeUnsynced(bytes);
    BiFunction<Snes, Room, RoomRun> tryRoom =
        (snes, room) -> {
          RoomTrial trial;
          try {
            trial = new RoomTrial(booter, snes, room, trials, files);
          } catch (BadInputException e) {
            if (rooms.size() == 1) {
              throw e;
            }
            // One room must not block the others.
            return RoomRun.untried(room, String.valueOf(e.getMessage()));
          }
          return trial.run(original);
        };
    try (SnesPool pool = new SnesPool(core)) {
      workers.run(runs.length, i -> pool.use(snes -> runs[i] = tryRoom.apply(snes, rooms.get(i))));
    }
    return List.of(runs);
  }

  /** Which files a room gives is known only afterwards, but all start with its address. */
  private static void requireReplaceable(Path folder, List<Room> rooms, boolean force) {
    if (rooms.isEmpty() || !Files.isDirectory(folder)) {
      return;
    }
    String ids = rooms.stream().map(Room::id).collect(Collectors.joining("|"));
    Pattern ours = Pattern.compile("(" + ids + ").*\\.(png|gif|json)");
    try (Stream<Path> files = Files.list(folder)) {
      files
          .filter(file -> ours.matcher(String.valueOf(file.getFileName())).matches())
          .sorted()
          .forEach(file -> OutputFile.of(file, force));
    } catch (IOException e) {
      throw new BadInputException(OutputFile.cantWrite(folder, e), e);
    }
  }

  /** Runs recorded input from power-on. */
  public Booter.Replayed replay(Recording recording, boolean gif) {
    try (Snes snes = Snes.start(core)) {
      return booter.replay(snes, recording, gif);
    }
  }
}
