package dev.reinject.pipeline;

import dev.reinject.check.finding.Verdict;
import dev.reinject.exchange.Recipe;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.UnsupportedRoom;
import dev.reinject.generate.Generator;
import dev.reinject.generate.Outcome;
import dev.reinject.generate.Preset;
import dev.reinject.generate.Settings;
import dev.reinject.inject.Injector;
import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One chosen room: its settings and model, or the reason to leave it alone. Thread-safe. */
final class RoomTask {
  /** What became of the room, and whether that can be played. */
  record JudgedRoom(Outcome outcome, Verdict verdict) {
    static JudgedRoom unchanged(Room room, String reason) {
      return new JudgedRoom(Outcome.unchanged(room, reason), Verdict.CLEAN);
    }
  }

  private static final String DAMAGED = "it is damaged: ";

  private final Game game;
  private final Room room;
  private final Settings settings;
  private final @Nullable String reasonToLeaveAlone;

  /** Kept for the next seed, unless a small heap needs the space. */
  private SoftReference<@Nullable Generator> model = new SoftReference<>(null);

  private RoomTask(Game game, Room room, Settings settings, @Nullable String reasonToLeaveAlone) {
    this.game = game;
    this.room = room;
    this.settings = settings;
    this.reasonToLeaveAlone = reasonToLeaveAlone;
  }

  /** A task for each room of a resolved recipe. A damaged room is an error only if it is named. */
  static List<RoomTask> of(Game game, Injector injector, Recipe recipe) {
    Set<String> named = Set.copyOf(recipe.selection().rooms());
    Set<String> excluded =
        recipe.selection().excluded(game).stream().map(Room::id).collect(Collectors.toSet());
    Preset preset = recipe.preset();
    List<RoomTask> tasks = new ArrayList<>();
    for (Room room : recipe.selection().in(game)) {
      // Rooms that share level data change as one, so what is said of one holds for them all.
      List<String> group = new ArrayList<>(List.of(room.id()));
      game.roomsSharingWith(room).forEach(other -> group.add(other.id()));
      String unsupported = game.whyUnsupported(room);
      String reason = null;
      if (unsupported != null) {
        reason = "it is not supported: " + unsupported;
      } else if (group.stream().anyMatch(named::contains)) {
        requireNoneExcluded(room, group, excluded);
        requireUsable(game, injector, room, preset);
      } else {
        reason = reasonToLeaveAlone(game, injector, room, preset);
      }
      tasks.add(new RoomTask(game, room, recipe, reason));
    }
    requireWork(game, recipe, tasks);
    return tasks;
  }

  /** A copy of the input is no success if what stood in the way is a hack, or damage. */
  private static void requireWork(Game game, Recipe recipe, List<RoomTask> tasks) {
    if (tasks.stream().anyMatch(task -> task.reasonToLeaveAlone == null)) {
      return;
    }
    List<UnsupportedRoom> unsupported = recipe.selection().unsupported(game);
    if (!unsupported.isEmpty()) {
      throw UnsupportedRoom.refusal(unsupported);
    }
    for (RoomTask task : tasks) {
      if (task.reasonToLeaveAlone != null && task.reasonToLeaveAlone.startsWith(DAMAGED)) {
        throw new JobFailedException(
            "No room can be changed. " + task.room.label() + ": " + task.reasonToLeaveAlone);
      }
    }
  }

  Room room() {
    return room;
  }

  /** Whether it will try to change its room. */
  boolean isActive() {
    return reasonToLeaveAlone == null;
  }

  /** Builds the model now, rather than for the first seed. */
  void prepare() {
    if (reasonToLeaveAlone == null) {
      model();
    }
  }

  JudgedRoom run(long seed) {
    if (reasonToLeaveAlone != null) {
      return JudgedRoom.unchanged(room, reasonToLeaveAlone);
    }
    Generator ready = model();
    Outcome outcome = ready.generate(seed);
    Verdict verdict = new Verdict(ready.findings(outcome));
    // The search checks each step against the last. This checks the end against the original.
    if (settings.preset() == Preset.PLAYABLE && !verdict.playable()) {
      return JudgedRoom.unchanged(
          room, "its result failed the last check: " + verdict.findings().get(0));
    }
    return new JudgedRoom(outcome, verdict);
  }

  /** Lets go of the model, when no other seed will come. */
  synchronized void release() {
    model.clear();
  }

  private synchronized Generator model() {
    Generator built = model.get();
    if (built == null) {
      built = Generator.of(game, room, settings);
      model = new SoftReference<>(built);
    }
    return built;
  }

  private static @Nullable String reasonToLeaveAlone(
      Game game, Injector injector, Room room, Preset preset) {
    try {
      requireUsable(game, injector, room, preset);
    } catch (BadInputException damaged) {
      return DAMAGED + damaged.getMessage();
    }
    String reason = Generator.reasonToLeaveAlone(game, room);
    return reason == null && preset == Preset.PLAYABLE && Generator.isSetPiece(room)
        ? "it is one screen built round an item, a station or an elevator"
        : reason;
  }

  private static void requireUsable(Game game, Injector injector, Room room, Preset preset) {
    room.blobs().forEach(injector::requireWritable);
    game.requireReadable(room);
    if (preset == Preset.PLAYABLE) {
      // That method goes by the tiles' pictures.
      game.tileset(room, room.midGameState());
    }
  }

  private static void requireNoneExcluded(Room room, List<String> group, Set<String> excluded) {
    for (String other : group) {
      if (excluded.contains(other)) {
        throw new BadInputException(
            "%s shares its level data with room %s, which is excluded. Exclude both or neither.",
            room.label(), other);
      }
    }
  }
}
