package dev.reinject.pipeline;

import dev.reinject.check.WorldGuard;
import dev.reinject.exchange.Recipe;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.UnsupportedRoom;
import dev.reinject.generate.Preset;
import dev.reinject.inject.Injection;
import dev.reinject.inject.Injector;
import dev.reinject.quickstart.Starter;
import dev.reinject.quickstart.Startup;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ROMs that one recipe makes of one input, a {@link Variant} for each seed. Each room's model
 * is built once and serves every seed, if memory allows. Thread-safe.
 */
public final class Variants {
  private final Reinject source;
  private final Recipe recipe;
  private final Injector injector;
  private final RomWriter writer;
  private final Starter starter;
  private final List<RoomTask> tasks;

  /** Null for the paper's method, which promises nothing. */
  private final @Nullable WorldGuard guard;

  private boolean surveyed;

  /** Indexes of the tasks. A large room that started last would keep the other cores idle. */
  private final List<Integer> largestFirst;

  Variants(Reinject source, Recipe resolved) {
    this.source = source;
    recipe = resolved;
    injector = new Injector(source.game());
    writer = source.writer();
    starter = new Starter(source.game(), recipe.startSettings());
    tasks = RoomTask.of(source.game(), injector, recipe);
    guard =
        recipe.preset() == Preset.PLAYABLE ? new WorldGuard(source.game(), recipe.skills()) : null;
    largestFirst =
        IntStream.range(0, tasks.size())
            .boxed()
            .sorted(Comparator.comparingInt(i -> -tasks.get(i).room().screens()))
            .toList();
  }

  /** The variant for a seed, with its rooms made on every core. */
  public Variant make(long seed) {
    return make(seed, Workers.onEveryCore());
  }

  /** The variant for a seed. The workers change how soon it comes, never its bytes. */
  public Variant make(long seed, Workers workers) {
    return make(seed, workers, true);
  }

  Variant make(long seed, Workers workers, boolean keepModels) {
    surveyTheGame(workers);
    RoomTask.JudgedRoom[] results = new RoomTask.JudgedRoom[tasks.size()];
    workers.run(
        tasks.size(),
        turn -> {
          int index = largestFirst.get(turn);
          RoomTask task = tasks.get(index);
          String doubt = doubtAbout(task);
          results[index] =
              doubt == null ? task.run(seed) : RoomTask.JudgedRoom.unchanged(task.room(), doubt);
          if (!keepModels || isShortOfMemory()) {
            task.release();
          }
        });
    Injection injection = injectWhatKeepsTheGameWhole(results, Workers.of(workers.jobs()));
    Map<Integer, Level> levels = levels(results);
    Startup startup = starter.plan(tasks.stream().map(RoomTask::room).toList(), levels);
    if (!startup.edits().isEmpty()) {
      injection = injector.inject(levels, recipe.placement(), startup.edits());
    }
    return new Variant(this, seed, List.of(results), injection, startup.notes());
  }

  /**
   * Injects the new rooms. Any that would spoil the playthrough is put back, and its result says
   * why.
   */
  Injection injectWhatKeepsTheGameWhole(RoomTask.JudgedRoom[] results, Workers workers) {
    while (true) {
      Map<Integer, Level> levels = levels(results);
      Injection injection = injector.inject(levels, recipe.placement(), List.of());
      if (guard == null || levels.isEmpty()) {
        return injection;
      }
      Set<Integer> changed = new HashSet<>();
      levels.keySet().forEach(blob -> changed.addAll(addressesUsing(blob)));
      Map<Integer, String> faults =
          guard.roomsAtFault(Game.read(injection.rom()), changed, workers::runAll);
      if (faults.isEmpty()) {
        return injection;
      }
      for (int i = 0; i < results.length; i++) {
        Room room = tasks.get(i).room();
        for (int blob : results[i].outcome().levels().keySet()) {
          for (int address : addressesUsing(blob)) {
            String fault = faults.get(address);
            if (fault != null) {
              results[i] = RoomTask.JudgedRoom.unchanged(room, "it was put back: " + fault);
            }
          }
        }
      }
    }
  }

  private List<Integer> addressesUsing(int blob) {
    return source.game().roomsUsing(blob).stream().map(Room::address).toList();
  }

  private static Map<Integer, Level> levels(RoomTask.JudgedRoom[] results) {
    Map<Integer, Level> levels = new TreeMap<>();
    for (RoomTask.JudgedRoom result : results) {
      levels.putAll(result.outcome().levels());
    }
    return levels;
  }

  /** Why the model can't explain this room, or another with the same level data; null if it can. */
  private @Nullable String doubtAbout(RoomTask task) {
    if (guard == null || !task.isActive()) {
      return null;
    }
    String doubt = guard.doubtAbout(task.room());
    for (Room other : source.game().roomsSharingWith(task.room())) {
      doubt = doubt != null ? doubt : guard.doubtAbout(other);
    }
    return doubt;
  }

  /** Plays the input through, once and in parallel, for the check of each variant. */
  private synchronized void surveyTheGame(Workers workers) {
    WorldGuard world = guard;
    if (world != null && !surveyed) {
      world.prepare(Workers.of(workers.jobs())::runAll);
      surveyed = true;
    }
  }

  /** Builds every model now, so that a fault in the recipe shows before any file is written. */
  void prepare(Workers workers) {
    surveyTheGame(workers);
    workers.run(
        tasks.size(),
        turn -> {
          RoomTask task = tasks.get(largestFirst.get(turn));
          task.prepare();
          if (isShortOfMemory()) {
            task.release();
          }
        });
  }

  /**
   * Whether a room's model should make way for the other rooms'. Java drops soft references late,
   * and until then it spends most of its time collecting a heap that is full of them.
   */
  private boolean isShortOfMemory() {
    Runtime heap = Runtime.getRuntime();
    return tasks.size() > 1 && heap.totalMemory() - heap.freeMemory() > heap.maxMemory() / 3 * 2;
  }

  /** The chosen rooms that every variant leaves alone because they are not supported. */
  public List<UnsupportedRoom> unsupported() {
    return recipe.selection().unsupported(source.game());
  }

  Injector injector() {
    return injector;
  }

  Reinject source() {
    return source;
  }

  Recipe recipe() {
    return recipe;
  }

  RomWriter writer() {
    return writer;
  }
}
