package dev.reinject.check;

import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.LoadStation;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Point;
import dev.reinject.movement.Reading;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The trips of a game's rooms, each room's worked out when it is first needed. Thread-safe. */
final class Atlas {
  final Game game;
  final LoadStation start;

  private final Reading reading;
  private final @Nullable Atlas twin;
  private final Map<Integer, List<Trips>> rooms = new ConcurrentHashMap<>();

  /**
   * For a game that begins at a station.
   *
   * @param twin the atlas of a similar game, whose work serves for the rooms that are the same
   */
  Atlas(Game game, Reading reading, LoadStation start, @Nullable Atlas twin) {
    this.game = game;
    this.reading = reading;
    this.start = start;
    this.twin = twin;
  }

  /** Where a game begins: at the ship. Without one, at the first station. */
  static LoadStation ship(Game game) {
    List<LoadStation> stations =
        game.loadStations().stream().filter(station -> game.room(station.room()) != null).toList();
    for (LoadStation station : stations) {
      Room room = Objects.requireNonNull(game.room(station.room()));
      for (Enemy enemy : room.defaultState().enemies()) {
        if (enemy.id() == Enemy.SHIP) {
          return new LoadStation(station.area(), 0, room.address(), 0, enemy.x(), enemy.y() - 64);
        }
      }
    }
    return stations.get(0);
  }

  /** One for each stage of a room; that of mid-game play is first. */
  List<Trips> of(Room room) {
    List<Trips> known = rooms.get(room.address());
    if (known == null) {
      known = twin != null && Edits.none(twin.game, game, room) ? twin.of(room) : survey(room);
      rooms.put(room.address(), known);
    }
    return known;
  }

  /** The same, or none if the room's level data is damaged. */
  List<Trips> orNone(Room room) {
    try {
      return of(room);
    } catch (BadInputException e) {
      return List.of();
    }
  }

  Trips of(Room room, RoomState state) {
    return state.equals(room.midGameState())
        ? of(room).get(0)
        : new Trips(Stage.of(List.of(Scene.of(game, room, state))).get(0), reading, null);
  }

  private List<Trips> survey(Room room) {
    List<Scene> scenes =
        Stream.concat(Stream.of(room.midGameState()), room.states().stream())
            .distinct()
            .map(state -> Scene.of(game, room, state))
            .toList();
    Point feet = room.address() == start.room() ? new Point(start.x(), start.y()) : null;
    return Stage.of(scenes).stream().map(stage -> new Trips(stage, reading, feet)).toList();
  }
}
