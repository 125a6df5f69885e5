package dev.reinject.check;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.Reading;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The trips of a game's rooms, each room's worked out when it is first needed. Thread-safe. */
final class Atlas {
  final Game game;

  private final Reading reading;
  private final @Nullable Atlas twin;
  private final Map<Integer, List<Trips>> rooms = new ConcurrentHashMap<>();

  /**
   * An empty atlas.
   *
   * @param twin the atlas of a similar game, whose work serves for the rooms that are the same
   */
  Atlas(Game game, Reading reading, @Nullable Atlas twin) {
    this.game = game;
    this.reading = reading;
    this.twin = twin;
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
        : new Trips(Stage.of(List.of(Scene.of(game, room, state))).get(0), reading);
  }

  private List<Trips> survey(Room room) {
    List<Scene> scenes =
        Stream.concat(Stream.of(room.midGameState()), room.states().stream())
            .distinct()
            .map(state -> Scene.of(game, room, state))
            .toList();
    return Stage.of(scenes).stream().map(stage -> new Trips(stage, reading)).toList();
  }
}
