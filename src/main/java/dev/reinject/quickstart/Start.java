package dev.reinject.quickstart;

import dev.reinject.game.Arrival;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.terrain.Terrain;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A quick start with every choice made: where Samus appears, and with what.
 *
 * @param progress null for the middle of the game, with the room's caps open
 */
public record Start(
    Room room,
    RoomState state,
    Arrival arrival,
    SpawnPoint spot,
    Loadout loadout,
    @Nullable SaveData progress) {

  /**
   * The start at an arrival, if she fits there.
   *
   * @param place where she appears instead of at the door, or null
   */
  public static Optional<Start> at(
      Game game,
      Room room,
      RoomState state,
      Arrival arrival,
      @Nullable Point place,
      Loadout loadout,
      @Nullable SaveData progress) {
    Terrain terrain = Terrain.of(game, room, state, game.level(room, state));
    boolean morph = loadout.items().has(Item.MORPH);
    return (place != null
            ? SpawnPoint.at(place, terrain)
            : SpawnPoint.after(
                arrival.door(), Entrance.of(arrival, terrain).feet(), terrain, morph))
        .map(spot -> new Start(room, state, arrival, spot, loadout, progress));
  }

  /** For a summary: {@code door 1}. */
  public String entrance() {
    return arrival.doorIndex() < 0 ? "the drop" : "door " + arrival.doorIndex();
  }
}
