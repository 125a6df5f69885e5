package dev.reinject.exchange;

import dev.reinject.game.Blob;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.io.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A room's decompressed level data, byte for byte. Only the file's name can say whose it is. */
final class RawLevel {
  private static final Pattern EXPORTED_NAME =
      Pattern.compile("(?i)(8F[0-9A-F]{4})(?![0-9A-Z]).*?(?:-state(\\d{1,2}))?\\.bin");

  private RawLevel() {}

  static byte[] write(Game game, RoomLevel source) {
    return game.blob(source.state().level()).with(source.level());
  }

  static RoomFormat.Imported read(byte[] bytes, String fileName, Destination destination) {
    Matcher name = EXPORTED_NAME.matcher(fileName);
    RoomLevel target =
        name.matches()
            ? destination.resolve(
                name.group(1), name.group(2) == null ? null : Integer.valueOf(name.group(2)))
            : destination.resolve(null, null);
    Level level = target.level();
    Blob stored = destination.game().blob(target.state().level());
    Blob given = new Blob(0, 0, bytes);
    int size = given.sizeWord();
    boolean exact = size == 2 * level.cells();
    int planes = 2 + size / 2 * (given.hasLayer2() ? 5 : 3);
    if (!(size == stored.sizeWord() && bytes.length == stored.data().length)
        && !((exact || size == stored.sizeWord()) && bytes.length == planes)) {
      throw new BadInputException(
          "It has "
              + bytes.length
              + " bytes and the size word "
              + size
              + ", but the level data of "
              + target.room().label()
              + " has "
              + stored.data().length
              + " and "
              + stored.sizeWord()
              + ". Give that room's data, decompressed.");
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
