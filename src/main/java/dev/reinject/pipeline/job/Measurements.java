package dev.reinject.pipeline.job;

import dev.reinject.analyze.Analyst;
import dev.reinject.analyze.Measured;
import dev.reinject.analyze.Metric;
import dev.reinject.analyze.experiment.Experiment;
import dev.reinject.analyze.gallery.Gallery;
import dev.reinject.check.Checker;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Skill;
import dev.reinject.pipeline.Judge;
import dev.reinject.pipeline.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers rows, in parallel but in an order that does not depend on the threads. */
final class Measurements {
  /** A thousand variants of the whole game, and more. */
  static final int MAX_ROWS = 300_000;

  private record RoomTools(Analyst analyst, Map<Set<Skill>, Judge> judges) {}

  /**
   * One room of one file.
   *
   * @param getsRow false if it is only judged, to learn whether its file is playable
   */
  private record Task(VariantFile file, Game game, Room room, boolean getsRow) {}

  private record JudgedTask(Task task, boolean playable, @Nullable Measured measured) {}

  private final Game original;

  private final Analyst.AnalysisOptions options;
  private final Experiment experiment;
  private final Gallery gallery;
  private final Workers workers;

  /** By address; null for a room whose original can't be read. */
  private final Map<Integer, @Nullable RoomTools> tools = new LinkedHashMap<>();

  private final List<String> skipped = new ArrayList<>();
  private int count;

  Measurements(
      Game original,
      Analyst.AnalysisOptions options,
      Experiment experiment,
      Gallery gallery,
      int jobs) {
    this.original = original;
    this.options = options;
    this.experiment = experiment;
    this.gallery = gallery;

    workers = Workers.of(jobs);
  }

  /** Measures the originals of these rooms, unless that has been done. */
  void addOriginals(List<Room> rooms) {
    List<Room> fresh =
        rooms.stream().filter(room -> !tools.containsKey(room.address())).distinct().toList();
    fresh.forEach(room -> tools.put(room.address(), null));
    for (Analyst analyst : map(fresh, Room::label, room -> new Analyst(original, room, options))) {
      tools.put(
          analyst.original().row().room().address(),
          new RoomTools(analyst, new ConcurrentHashMap<>()));
      add(analyst.original(), List.of());
    }
  }

  /**
   * Measures a few variants, which are all in memory at once.
   *
   * @param wanted the rooms to consider
   * @param evenUnchanged whether a file on its own gets rows for rooms that it did not change
   */
  void addVariants(List<VariantFile> files, List<Room> wanted, boolean evenUnchanged) {
    List<Task> tasks = new ArrayList<>();
    map(files, null, file -> tasks(file, wanted, evenUnchanged)).forEach(tasks::addAll);
    addOriginals(tasks.stream().filter(Task::getsRow).map(Task::room).toList());
    tasks.removeIf(task -> task.getsRow() && tools.get(task.room().address()) == null);
    List<JudgedTask> judged =
        map(tasks, task -> task.room().label() + " of " + task.file().path(), this::judge);

    // A room that could not even be read has no result, and so stays among the broken.
    Map<Path, Set<String>> broken = new HashMap<>();
    for (Task task : tasks) {
      broken
          .computeIfAbsent(task.file().path(), unused -> unplayable(task.file()))
          .add(task.room().id());
    }
    for (JudgedTask each : judged) {
      if (each.playable()) {
        Objects.requireNonNull(broken.get(each.task().file().path()))
            .remove(each.task().room().id());
      }
    }

    for (JudgedTask each : judged) {
      Measured measured = each.measured();
      if (measured != null) {
        List<String> inFile =
            namesOf(Objects.requireNonNull(broken.get(each.task().file().path())));
        measured.row().set(Metric.FILE_PLAYABLE, inFile.isEmpty());
        add(measured, inFile);
      }
    }
  }

  /** A batch has judged its rooms already, which spares judging those that get no row. */
  private static Set<String> unplayable(VariantFile file) {
    VariantFile.BatchEntry batch = file.batch();
    return new HashSet<>(batch == null ? Set.of() : batch.unplayable());
  }

  private List<String> namesOf(Set<String> ids) {
    return ids.isEmpty()
        ? List.of()
        : original.rooms().stream()
            .filter(room -> ids.contains(room.id()))
            .map(Room::name)
            .toList();
  }

  private List<Task> tasks(VariantFile file, List<Room> wanted, boolean evenUnchanged) {
    Game game = file.read(original.rom());
    VariantFile.BatchEntry batch = file.batch();
    if (batch != null) {
      return wanted.stream()
          .filter(room -> batch.rooms().contains(room.id()))
          .map(room -> new Task(file, game, room, true))
          .toList();
    }
    List<Task> tasks = new ArrayList<>();
    Checker checker = new Checker(game, original, options.skills());
    for (Room room : original.rooms()) {
      if (wanted.contains(room) && (evenUnchanged || differs(game, room))) {
        tasks.add(new Task(file, game, room, true));
      } else if (!checker.keeps(room) && original.isReadable(room)) {
        tasks.add(new Task(file, game, room, false));
      }
    }
    return tasks;
  }

  /** Damage counts as a difference, so that measuring goes on to report it. */
  private boolean differs(Game game, Room room) {
    try {
      return !changedLevels(room, game, version(game, room)).isEmpty();
    } catch (BadInputException damaged) {
      return true;
    }
  }

  private JudgedTask judge(Task task) {
    if (!task.getsRow()) {
      try {
        return new JudgedTask(
            task, findings(task, version(task.game(), task.room())).isEmpty(), null);
      } catch (BadInputException damaged) {
        return new JudgedTask(task, false, null);
      }
    }
    Room version = version(task.game(), task.room());
    List<Finding> findings = findings(task, version);
    Analyst analyst = toolsOf(task.room()).analyst();
    return new JudgedTask(
        task,
        findings.isEmpty(),
        analyst.measure(task.game(), version, task.file().source(), findings));
  }

  private List<Finding> findings(Task task, Room version) {
    VariantFile.BatchEntry batch = task.file().batch();
    if (batch == null) {
      String unsupported = task.game().whyUnsupported(version);
      return unsupported != null
          ? List.of(Judge.notSupported(unsupported))
          : new Checker(task.game(), original, options.skills())
              .findings(version, version.midGameState(), Inventory.ALL);
    }
    // A batch changes only levels, so one judge, built once, serves all its variants.
    Room room = task.room();
    Set<Skill> assumed = new HashSet<>(options.skills());
    assumed.addAll(batch.skills());
    Judge judge =
        toolsOf(room).judges().computeIfAbsent(assumed, s -> new Judge(original, room, s));
    return judge.verdict(changedLevels(room, task.game(), version)).findings();
  }

  private static Room version(Game game, Room room) {
    Room version =
        Objects.requireNonNullElseGet(game.counterpart(room), () -> game.find(room.id()));
    if (!version.bounds().equals(room.bounds())
        || version.states().size() != room.states().size()) {
      throw new BadInputException("Its size or its number of states is not the original's.");
    }
    return version;
  }

  /** The version's levels that are not the original's, by the address of the blob they replace. */
  private Map<Integer, Level> changedLevels(Room room, Game game, Room version) {
    Map<Integer, Level> changed = new TreeMap<>();
    for (int i = 0; i < room.states().size(); i++) {
      RoomState state = room.states().get(i);
      Level level = game.level(version, version.states().get(i));
      if (!level.equals(original.level(room, state))) {
        changed.put(state.level(), level);
      }
    }
    return changed;
  }

  private void add(Measured measured, List<String> brokenInFile) {
    requireWithinLimit(++count);
    experiment.add(measured);
    gallery.add(measured, brokenInFile);
  }

  static void requireWithinLimit(long rows) {
    if (rows > MAX_ROWS) {
      throw new BadInputException(
          "That makes more than " + MAX_ROWS + " rows. Choose fewer rooms with `room` or `area`.");
    }
  }

  private RoomTools toolsOf(Room room) {
    return Objects.requireNonNull(tools.get(room.address()));
  }

  /** The results in order. An input that is unusable is noted in {@link #skipped} and left out. */
  private <T, R> List<R> map(
      List<T> inputs, @Nullable Function<T, String> name, Function<T, R> work) {
    List<@Nullable R> results = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    String[] problems = new String[inputs.size()];
    workers.run(
        inputs.size(),
        i -> {
          try {
            results.set(i, work.apply(inputs.get(i)));
          } catch (BadInputException e) {
            problems[i] = (name == null ? "" : name.apply(inputs.get(i)) + ": ") + e.getMessage();
          }
        });
    Arrays.stream(problems).filter(Objects::nonNull).forEach(skipped::add);
    return results.stream().filter(Objects::nonNull).toList();
  }

  /** Why each file or room that has no row was left out. */
  List<String> skipped() {
    return skipped;
  }
}
