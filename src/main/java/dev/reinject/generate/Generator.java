package dev.reinject.generate;

import dev.reinject.check.Baseline;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomFacts;
import dev.reinject.game.RoomState;
import dev.reinject.generate.group.Method;
import dev.reinject.generate.group.SharedLevelGroup;
import dev.reinject.generate.paper.PaperMethod;
import dev.reinject.generate.paper.PatternCensus;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes new levels for one room. Building it does all that does not depend on the seed; it can then
 * serve many threads. A result depends on the ROM, the room, the settings and the seed alone.
 */
public final class Generator {
  // Memory grows with the square of the tiles, and with patterns times cells.
  private static final int MAX_TILES = 2000;
  private static final int MAX_PATTERNS = 6000;

  private final Room room;
  private final SharedLevelGroup group;
  private final @Nullable String obstacle;
  private final @Nullable Method method;

  private final Settings settings;
  private @Nullable List<Baseline> baselines;

  private Generator(Room room, SharedLevelGroup group, Settings settings) {
    this.room = room;
    this.group = group;
    this.settings = settings;
    obstacle = obstacle(group);
    if (obstacle != null) {
      method = null;
    } else if (settings.preset() == Preset.PAPER) {
      method =
          new PaperMethod(
              group,
              new Pins(group, settings).cells(),
              settings.patternSize(),
              settings.relocate());
    } else {
      method = new PlayableMethod(group, settings, baselines());
    }
  }

  /**
   * Reads the room's pins and patterns.
   *
   * @throws dev.reinject.io.BadInputException if its level is damaged, or a rectangle is outside it
   */
  public static Generator of(Game game, Room room, Settings settings) {
    return new Generator(room, SharedLevelGroup.of(game, room), settings);
  }

  /** Why no method can work on a group, or null. */
  private static @Nullable String obstacle(SharedLevelGroup group) {
    if (!group.coherent()) {
      return "rooms of different sizes share its level data";
    }
    PatternCensus census = PatternCensus.of(group.original());
    return census.tiles() > MAX_TILES || census.patterns() > MAX_PATTERNS
        ? "it is over the limit of "
            + MAX_TILES
            + " distinct tiles or "
            + MAX_PATTERNS
            + " patterns"
        : null;
  }

  /** Why a room should change only if the user names it, or null if it is fair game. */
  public static @Nullable String reasonToLeaveAlone(Game game, Room room) {
    String script = RoomFacts.script(room);
    if (script != null) {
      return "it is scripted: " + script;
    }
    boolean shared = room.blobs().stream().anyMatch(blob -> game.roomsUsing(blob).size() > 1);
    return shared ? "it shares its level data with other rooms" : null;
  }

  /**
   * Whether a room is one screen built round an item, a station or an elevator. Its frame is the
   * whole design, so a new shape only spoils it.
   */
  public static boolean isSetPiece(Room room) {
    RoomState state = room.midGameState();
    return room.screens() == 1
        && (state.enemies().stream().anyMatch(Enemy::isElevator)
            || state.plms().stream()
                .anyMatch(plm -> plm.kind().isItem() || plm.kind().isStation()));
  }

  public Outcome generate(long seed) {
    if (method == null) {
      return Outcome.unchanged(room, Objects.requireNonNull(obstacle));
    }
    Level original = group.original();
    Level level = method.run(new Rng(seed, group.room().address()));
    int changed = level.tilesChanged(original);
    return changed == 0
        ? Outcome.unchanged(room, whyUnchanged(method))
        : new Outcome(room, group.versions(level), null, changed, Newness.of(original, level));
  }

  /**
   * The faults of an outcome that the original lacks, as {@code check --against} finds them. Unlike
   * the search, which checks each step against the last, this starts from nothing.
   */
  public List<Finding> findings(Outcome outcome) {
    List<Finding> findings = new ArrayList<>();
    outcome
        .levels()
        .forEach(
            (blob, level) ->
                findings.addAll(baselines().get(group.blobs().indexOf(blob)).findings(level)));
    return findings;
  }

  /** Pins that leave little or nothing to change are the cause, whatever the method then finds. */
  private String whyUnchanged(Method tried) {
    int cells = group.original().cells();
    int free = cells - new Pins(group, settings).cells().cardinality();
    boolean byUser =
        !settings.pinsIn(group.game(), room).isEmpty()
            || settings.onlyIn(group.game(), room) != null;
    if (free == 0) {
      return byUser
          ? "its rectangles leave every block pinned"
          : "every block is pinned by its border, doors or objects";
    }
    return tried.whyUnchanged()
        + (byUser ? "; its rectangles leave " + free + " of " + cells + " blocks unpinned" : "");
  }

  /** One for each blob. The paper's method needs them only if its result is to be judged. */
  private synchronized List<Baseline> baselines() {
    if (baselines == null) {
      baselines =
          group.blobs().stream()
              .map(blob -> Baseline.of(group.game(), group.room(), blob, settings.skills()))
              .toList();
    }
    return baselines;
  }
}
