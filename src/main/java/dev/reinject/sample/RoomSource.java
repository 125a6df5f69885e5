package dev.reinject.sample;

import static dev.reinject.game.Level.SCREEN;

import dev.reinject.game.Direction;
import dev.reinject.game.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A room as its file gives it.
 *
 * @param key its file's name, by which doors refer to it
 */
record RoomSource(String key, int area, int index, Definitions lines) {
  /** Every room that rooms.tsv lists: home address, area, index and name. */
  static List<RoomSource> readAll() {
    List<RoomSource> rooms = new ArrayList<>();
    for (Statement row : Statement.read("rooms.tsv")) {
      List<String> name = row.words().subList(3, row.words().size());
      String key = String.join("-", name).toLowerCase(Locale.ROOT);
      Definitions lines = new Definitions("rooms/" + key + ".room");
      rooms.add(new RoomSource(key, row.decimal(1), row.decimal(2), lines));
    }
    return rooms;
  }

  Statement map() {
    Statement map = lines.get("map");
    if (map.width() % SCREEN != 0 || map.height() % SCREEN != 0) {
      throw map.wrong("the map is not a whole number of screens");
    }
    return map;
  }

  /** Each block where the map shows the character that a statement names, in reading order. */
  List<Rect> places(Statement statement) {
    List<Rect> places = new ArrayList<>();
    List<String> rows = map().grid();
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length(); x++) {
        if (rows.get(y).charAt(x) == statement.word(1).charAt(0)) {
          places.add(new Rect(x, y, 1, 1));
        }
      }
    }
    if (places.isEmpty()) {
      throw statement.wrong("the map has no " + statement.word(1));
    }
    return places;
  }

  /** Where a door statement's four blocks are. */
  Doorway doorway(Statement door) {
    List<Rect> blocks = places(door);
    Rect column = blocks.get(0).union(blocks.get(blocks.size() - 1));
    int side = column.x() % SCREEN;
    if (column.width() != 1 || column.height() != 4 || (side != 0 && side != SCREEN - 1)) {
      throw door.wrong("a door is a column of four blocks at the side of a screen");
    }
    return new Doorway(column, side == 0 ? Direction.LEFT : Direction.RIGHT);
  }

  /** A door's blocks, and the way that Samus travels when she leaves by it. */
  record Doorway(Rect blocks, Direction exit) {
    Rect cap() {
      return blocks.shift(-exit.dx(), 0);
    }
  }
}
