package dev.reinject.render;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Slopes;
import dev.reinject.game.tile.Tileset;
import dev.reinject.io.BadInputException;

/**
 * All that it takes to draw a room.
 *
 * @param level as stored, before the state's PLMs load
 */
public record RoomView(Room room, RoomState state, Level level, Tileset tileset, Slopes slopes) {
  /** The room in ordinary mid-game play. */
  public static RoomView of(Game game, Room room) {
    return of(game, room, room.midGameState());
  }

  public static RoomView of(Game game, Room room, RoomState state) {
    Tileset tileset = game.tileset(room, state);
    return new RoomView(room, state, game.level(room, state), tileset, game.slopes());
  }

  /** Whether a room's level and tileset of mid-game play can be read. */
  public static boolean canDraw(Game game, Room room) {
    try {
      RoomView unused = of(game, room);
      return true;
    } catch (BadInputException damaged) {
      return false;
    }
  }

  /** The same room with other blocks. */
  public RoomView with(Level other) {
    return new RoomView(room, state, other, tileset, slopes);
  }
}
