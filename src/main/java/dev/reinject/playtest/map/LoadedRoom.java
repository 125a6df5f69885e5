package dev.reinject.playtest.map;

import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Tileset;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room as it is on a first visit, ready to be played. It never changes.
 *
 * @param level as stored, before the state's PLMs load
 * @param map Samus's, whose entrances go with {@code arrivals}
 * @param tileset null if nothing is to be drawn
 */
public record LoadedRoom(
    Room room,
    RoomState state,
    Level level,
    RoomMap map,
    List<Arrival> arrivals,
    @Nullable Tileset tileset) {
  /** Reads a room in its mid-game state. */
  public static LoadedRoom of(Game game, Room room, boolean drawn) {
    RoomState state = room.midGameState();
    Level level = game.level(room, state);
    return new LoadedRoom(
        room,
        state,
        level,
        RoomMap.of(game, room, state, level, List.of(Inventory.NONE)),
        game.arrivals(room),
        drawn ? Tileset.read(game.rom(), game.tilesetAddresses(room, state)) : null);
  }

  /** Its exits that lead to a room. */
  public List<Goal> exitsTo(Room next) {
    return map.goals().stream()
        .filter(
            goal -> goal.isExit() && room.doors().get(goal.index()).destination() == next.address())
        .toList();
  }

  /** Where a door of another room comes out, or null if that is outside this one. */
  public @Nullable Entrance entranceBy(Door door) {
    for (int i = 0; i < arrivals.size(); i++) {
      if (arrivals.get(i).door().address() == door.address()) {
        return map.entrances().get(i);
      }
    }
    return null;
  }
}
