package dev.reinject.exchange.room;

import dev.reinject.exchange.RoomLevel;
import dev.reinject.game.Blob;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.io.BadInputException;
import java.util.Arrays;
import java.util.List;

/** A room's decompressed level data, byte for byte. Only the file's name can say whose it is. */
final class RawLevel {
  private RawLevel() {}

  static byte[] write(Game game, RoomLevel source) {
    return game.blob(source.state().level()).with(source.level());
  }

  static RoomFormat.Imported read(byte[] bytes, String fileName, Destination destination) {
    RoomLevel target = destination.resolveByName(fileName);
    Level level = target.level();
    Blob stored = destination.game().blob(target.state().level());
    Blob given = new Blob(0, 0, bytes);
    int size = given.sizeWord();
    boolean exact = size == 2 * level.cells();

    if (!(size == stored.sizeWord() && bytes.length == stored.data().length)
        && !((exact || size == stored.sizeWord()) && bytes.length == given.planesEnd())) {
      throw new BadInputException(
          "It has %s bytes and the size word %s, but the level data of %s has %s and %s."
              + " Give that room's data, decompressed.",
          bytes.length, size, target.room().label(), stored.data().length, stored.sizeWord());
    }
    Level read = given.level(level.width(), level.height());
    if (read.hasLayer2()) {
      target.requireLayer2();
    }
    for (int cell = 0; cell < level.cells(); cell++) {
      level.set(cell, read.word(cell), read.bts(cell));
      if (read.hasLayer2()) {
        level.setLayer2(cell, read.layer2(cell));
      }
    }
    boolean spareChanged =
        bytes.length == stored.data().length && !Arrays.equals(bytes, stored.with(level));
    return new RoomFormat.Imported(
        target,
        spareChanged
            ? List.of("Its bytes beyond the room's last row differ from the ROM's, which stay.")
            : List.of());
  }
}
