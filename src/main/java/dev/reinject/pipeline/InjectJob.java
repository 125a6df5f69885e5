package dev.reinject.pipeline;

import dev.reinject.check.SafetyCheck;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.Verdict;
import dev.reinject.exchange.RoomLevel;
import dev.reinject.exchange.room.RoomFormat;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.generate.Dressing;
import dev.reinject.inject.Injection;
import dev.reinject.inject.Injector;
import dev.reinject.inject.Placement;
import dev.reinject.inject.WrittenBlob;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.io.InputFile;
import dev.reinject.io.JobFailedException;
import dev.reinject.io.Text;
import dev.reinject.movement.Skill;
import dev.reinject.quickstart.StartSettings;
import dev.reinject.quickstart.Starter;
import dev.reinject.quickstart.Startup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts levels made elsewhere into a ROM. A level that would hang the game, or has nowhere to go, is
 * refused; one that can't be played is written and reported.
 */
public final class InjectJob {
  private static final int FINDINGS_IN_A_MESSAGE = 5;

  /**
   * A level that changed.
   *
   * @param movedTo its new address, if it outgrew its slot
   * @param alsoChanges other rooms that show the same level data
   * @param playable whether there are no findings
   * @param crossable whether every route still works with the same items
   * @param faults how many findings have each code
   * @param findings the faults that the ROM's own level does not have
   */
  public record Change(
      String address,
      String name,
      String source,
      int tilesChanged,
      int bytesUsed,
      int slotBytes,
      @Nullable String movedTo,
      List<String> alsoChanges,
      boolean playable,
      boolean crossable,
      Map<String, Integer> faults,
      List<String> findings) {}

  /**
   * What a job did.
   *
   * @param unchanged the sources whose level is the ROM's own
   */
  public record Report(
      List<Change> rooms, List<String> unchanged, List<String> notes, List<String> warnings) {}

  /** The output file's bytes, and the report. */
  public record Result(byte[] bytes, Report report) {}

  private record Source(String name, RoomLevel level) {}

  private final Game game;
  private final RomWriter writer;
  private Set<Skill> skills = Set.of();
  private boolean dress;
  private long seed;
  private final Map<Integer, Source> changed = new LinkedHashMap<>();
  private final Set<Room> rooms = new LinkedHashSet<>();
  private final List<String> unchanged = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  public InjectJob(Game game) {
    this.game = game;
    writer = new RomWriter(game.rom(), null);
  }

  /** A job on a ROM that may have been read from a patch. */
  public InjectJob(Reinject source) {
    game = source.game();
    writer = source.writer();
  }

  /** Sets the skills that routes may assume when a level is judged. */
  public InjectJob skills(Set<Skill> assumed) {
    skills = Set.copyOf(assumed);
    return this;
  }

  /**
   * Sets whether to take only what blocks do from the files added next, and choose the pictures.
   */
  public InjectJob dress(boolean wanted) {
    dress = wanted;
    return this;
  }

  /** Sets the seed by which those pictures are chosen. The default is 0. */
  public InjectJob seed(long chosen) {
    seed = chosen;
    return this;
  }

  /**
   * Adds the level in a room file. VGLC text has no pictures, so it is always dressed.
   *
   * @param room where it goes instead of the room that it names, or null; likewise {@code state}
   */
  public InjectJob add(Path file, @Nullable Room room, @Nullable Integer state) {
    byte[] bytes = InputFile.read(file, RoomFormat.MAX_FILE_SIZE, "a room file");
    RoomFormat.Imported imported = RoomFormat.read(game, file, bytes, room, state);
    imported.warnings().forEach(warning -> warnings.add(file + ": " + warning));
    boolean text = RoomFormat.ofFile(file) == RoomFormat.VGLC;
    return add(file.toString(), dress || text ? dressed(file, imported.level()) : imported.level());
  }

  private RoomLevel dressed(Path file, RoomLevel shape) {
    Level level = Dressing.dress(game, shape.room(), shape.state(), shape.level(), seed);
    int dropped =
        Dressing.picturesDropped(game.level(shape.room(), shape.state()), shape.level(), level);
    if (dropped > 0) {
      warnings.add(file + ": Dressing replaced its own pictures in " + dropped + " of its cells.");
    }
    return new RoomLevel(shape.room(), shape.state(), level);
  }

  /**
   * Adds a level.
   *
   * @param name where it came from, for messages
   * @throws JobFailedException if it would hang or crash the game
   */
  public InjectJob add(String name, RoomLevel source) {
    rooms.add(source.room());
    // So a whole export can come back with one of its rooms that share a level edited.
    if (source.level().equals(game.level(source.room(), source.state()))) {
      unchanged.add(name);
      return this;
    }
    requireNoHang(name, source);
    Source other = changed.putIfAbsent(source.state().level(), new Source(name, source));
    if (other != null && !other.level.level().equals(source.level())) {
      throw new BadInputException(
          other.name + " and " + name + " differ, but replace the same level data. Give only one.");
    }
    return this;
  }

  /** Makes the output from the levels added so far, of which there must be one at least. */
  public Result run(Placement placement, StartSettings start, OutputFormat format) {
    Map<Integer, Level> levels = new LinkedHashMap<>();
    changed.forEach((blob, source) -> levels.put(blob, source.level.level()));
    Startup startup = new Starter(game, start).plan(List.copyOf(rooms), levels);
    Injection injection = new Injector(game).inject(levels, placement, startup.edits());
    // Judging the routes is most of the work.
    List<WrittenBlob> blobs = injection.blobs();
    List<Change> changes = Workers.onEveryCore().map(blobs.size(), i -> describe(blobs.get(i)));
    List<String> allWarnings = new ArrayList<>(warnings);
    changed.values().forEach(source -> allWarnings.addAll(levelsLeftBehind(source.level.room())));
    return new Result(
        writer.bytes(injection, format),
        new Report(changes, List.copyOf(unchanged), startup.notes(), allWarnings));
  }

  private void requireNoHang(String name, RoomLevel source) {
    List<Finding> fatal =
        SafetyCheck.of(game, source.room(), source.state().level())
            .findings(source.level())
            .stream()
            .filter(finding -> finding.fault().fatal())
            .toList();
    if (!fatal.isEmpty()) {
      int more = fatal.size() - FINDINGS_IN_A_MESSAGE;
      throw new JobFailedException(
          "%s would hang or crash the game, so nothing was written. Mend these cells:%s%s",
          name,
          fatal.stream()
              .limit(FINDINGS_IN_A_MESSAGE)
              .map(finding -> "\n  " + finding)
              .collect(Collectors.joining()),
          more > 0 ? "\n  and " + more + " more." : "");
    }
  }

  private Change describe(WrittenBlob blob) {
    Source source = Objects.requireNonNull(changed.get(blob.from()));
    Room room = source.level.room();
    Level before = game.level(room, source.level.state());
    Level after = source.level.level();
    Verdict verdict = new Judge(game, room, skills).verdict(Map.of(blob.from(), after));
    return new Change(
        room.id(),
        room.name(),
        source.name,
        after.tilesChanged(before),
        blob.bytesUsed(),
        blob.slotSize(),
        blob.moved() ? Hex.of(blob.to(), 6) : null,
        blob.rooms().stream().filter(r -> r.address() != room.address()).map(Room::id).toList(),
        verdict.playable(),
        verdict.crossable(),
        verdict.faults(),
        verdict.findings().stream().map(Finding::toString).toList());
  }

  private List<String> levelsLeftBehind(Room room) {
    List<String> lines = new ArrayList<>();
    for (RoomState state : RoomLevel.distinctStates(room)) {
      if (!changed.containsKey(state.level())) {
        lines.add(
            Text.format(
                "%s has another level, in state %s, which stays as it was.",
                room.label(), room.states().indexOf(state)));
      }
    }
    return lines;
  }
}
