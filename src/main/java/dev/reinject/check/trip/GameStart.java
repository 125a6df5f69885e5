package dev.reinject.check.trip;

import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.LoadStation;
import dev.reinject.game.LoadStations;
import dev.reinject.game.Room;
import dev.reinject.movement.Point;

/**
 * Where a game begins: at the ship, or without one at the first load station.
 *
 * @param room its address
 */
record GameStart(int room, Point feet) {
  /** A quick start moves the first station, so the ship is looked for in every station's room. */
  static GameStart of(Game game) {
    GameStart first = null;
    for (LoadStation station : game.loadStations()) {
      Room room = game.room(station.room());
      if (room == null) {
        continue;
      }
      for (Enemy enemy : room.defaultState().enemies()) {
        if (enemy.isShip()) {
          // Its centre can lie in the ground.
          return new GameStart(room.address(), new Point(enemy.x(), enemy.y() - 4 * Level.BLOCK));
        }
      }
      first =
          first != null
              ? first
              : new GameStart(room.address(), new Point(station.x(), station.y()));
    }
    return first != null ? first : new GameStart(0, new Point(0, 0));
  }

  /** The same, unless a randomizer has chosen another start. */
  static GameStart ofNewFile(Game game) {
    LoadStation own = LoadStations.startAwayFromShip(game);
    return own == null ? of(game) : new GameStart(own.room(), new Point(own.x(), own.y()));
  }
}
