package dev.reinject.fuzz;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Plms;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.ScrollChange;
import dev.reinject.inject.Injector;
import dev.reinject.inject.Placement;
import dev.reinject.io.BadInputException;
import dev.reinject.rom.Rom;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Reads every table of a damaged ROM, then writes a level into it, with the read-back. */
final class TablesTarget implements Target {
  private final DamagedImage image = new DamagedImage();

  @Override
  public List<byte[]> seeds() {
    return DamagedImage.seeds();
  }

  @Override
  public void accept(byte[] input) {
    Game game = Game.read(Rom.wrap(image.with(input)));
    for (Room room : game.rooms()) {
      try {
        read(game, room);
      } catch (BadInputException damaged) {
        // One damaged room must not block the others.
      }
    }
    Room room = game.rooms().get(Math.floorMod(Arrays.hashCode(input), game.rooms().size()));
    RoomState state = room.midGameState();
    game.tileset(room, state).pixels(input.length & 0xFFF);
    Level level = game.level(room, state);
    level.set(0, level.word(0) ^ Level.FLIP_X, 0);
    new Injector(game).inject(Map.of(state.level(), level), Placement.RELOCATE, List.of());
  }

  private static void read(Game game, Room room) {
    room.doors().forEach(door -> ScrollChange.of(game.rom(), door));
    for (RoomState state : room.states()) {
      state.plms().forEach(plm -> ScrollChange.of(game.rom(), plm));
      Plms.load(game.level(room, state), state.plms());
    }
    game.arrivals(room);
  }
}
