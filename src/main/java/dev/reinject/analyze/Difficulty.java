package dev.reinject.analyze;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.route.Crossing;
import dev.reinject.playtest.Playtest;
import dev.reinject.playtest.Trial;
import dev.reinject.playtest.TrialResult;
import dev.reinject.quickstart.Loadout;
import dev.reinject.quickstart.StartChooser;
import dev.reinject.quickstart.StartSettings;
import org.jspecify.annotations.Nullable;

/** The bot's run along a room's crossing, on the same terms in every version of the room. */
record Difficulty(Crossing crossing, Loadout loadout) {
  private static final long SEED = 1;

  /**
   * With what a quick start in the original gives; null if the room has no place for one.
   *
   * @param items those that the user asked for, or null
   */
  static @Nullable Difficulty of(
      Game game, Room room, Crossing crossing, @Nullable Inventory items) {
    RoomState state = room.midGameState();
    String asked = items == null ? null : items.toString();
    StartSettings settings = StartSettings.QUICK.withItems(asked);
    try {
      StartChooser entrances = new StartChooser(game, room, state, settings, crossing);
      return new Difficulty(crossing, entrances.best(game.level(room, state)).loadout());
    } catch (BadInputException noSpace) {
      return null;
    }
  }

  /** Plays a version and fills in the bot's columns. */
  void play(Game game, Room version, Row row) {
    Trial trial = Trial.of(version, crossing.entrance(), crossing.goal(), loadout, SEED);
    TrialResult result = Playtest.run(game, trial);
    row.set(Metric.BOT_CROSSED, result.crossed());
    // The time at which it gave up says nothing of the room.
    row.set(Metric.BOT_FRAMES, result.crossed() ? result.frames() : Double.NaN);
    row.set(Metric.BOT_DAMAGE, result.damage());
    row.set(Metric.BOT_DEATHS, result.deaths());
    row.set(Metric.BOT_KILLS, result.kills());
  }
}
