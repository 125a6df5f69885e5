package dev.reinject.generate;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomFacts;
import dev.reinject.wfc.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Makes new levels for one room. Building it does all that does not depend on the seed; it can then
 * serve many threads. A result depends on the ROM, the room, the settings and the seed alone.
 */
public final class Generator {
  private final Room room;
  private final Site site;
  private final @Nullable Method method;

  private Generator(Room room, Site site, @Nullable Method method) {
    this.room = room;
    this.site = site;
    this.method = method;
  }

  /**
   * Reads the room's pins and patterns.
   *
   * @throws dev.reinject.io.BadInputException if its level is damaged, or a rectangle is outside it
   */
  public static Generator of(Game game, Room room, Settings settings) {
    Site site = Site.of(game, room);
    if (!site.coherent()) {
      return new Generator(room, site, null);
    }
    return new Generator(
        room,
        site,
        settings.preset() == Preset.PAPER
            ? new PaperMethod(site, settings)
            : new PlayableMethod(site, settings));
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

  public Outcome generate(long seed) {
    if (method == null) {
      return Outcome.unchanged(room, "rooms of different sizes share its level data");
    }
    Level original = site.original();
    Level level = method.run(new Rng(seed, site.room().address()));
    int changed = 0;
    for (int cell = 0; cell < level.cells(); cell++) {
      changed += level.tile(cell) == original.tile(cell) ? 0 : 1;
    }
    return changed == 0
        ? Outcome.unchanged(room, method.whyUnchanged())
        : new Outcome(
            room, site.versions(level), null, changed, OpenSpace.newFloor(original, level));
  }
}
