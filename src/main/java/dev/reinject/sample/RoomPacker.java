package dev.reinject.sample;

import static dev.reinject.game.Level.BLOCK;
import static dev.reinject.game.Level.SCREEN;

import dev.reinject.game.Area;
import dev.reinject.game.BlockType;
import dev.reinject.game.Condition;
import dev.reinject.game.Direction;
import dev.reinject.game.Fx;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.LoadStations;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.game.enemy.Species;
import dev.reinject.game.program.Layout;
import dev.reinject.sample.RoomSource.Doorway;
import java.util.List;

/** Writes rooms' headers and lists into the banks where the game keeps them. */
final class RoomPacker {
  private static final int FIRST_HEADER = 0x8F8000;

  /** A header with one state, and space for its door list and the zeros that end it. */
  private static final int HEADER_SIZE = 0x40;

  private static final int STATE_END = 11 + 2 + 26;
  private static final int ENEMY_BANK = 0xA00000;
  private static final int END = 0xFFFF;

  /** In the order of their PLM ids. */
  private static final List<String> CAPS = List.of("grey", "yellow", "green", "red");

  /** In the order of their FX types, which count in twos. */
  private static final List<String> LIQUIDS = List.of("none", "lava", "acid", "water");

  private final byte[] image;
  private final Definitions world;
  private final List<RoomSource> rooms;
  private final Cursor roomBank;
  private final Cursor doorBank;
  private final Cursor populations;
  private final int noEnemySet;

  RoomPacker(byte[] image, Definitions world, List<RoomSource> rooms) {
    this.image = image;
    this.world = world;
    this.rooms = rooms;
    roomBank = new Cursor(image, FIRST_HEADER + rooms.size() * HEADER_SIZE);
    doorBank = new Cursor(image, 0x838000);
    populations = new Cursor(image, 0xA18000);
    noEnemySet = new Cursor(image, 0xB48000).append(new byte[] {-1, -1, 0});
  }

  /** Writes a room whose level is stored at {@code levelAddress}. */
  void pack(RoomSource room, Level level, int levelAddress) {
    Definitions lines = room.lines();
    Statement position = lines.get("position");
    int tileset = world.all("tileset").indexOf(world.get("tileset", lines.get("tileset").word(1)));
    // An odd speed asks for a library background, so the level needs no layer 2.
    int speed = level.hasLayer2() ? lines.get("backdrop").hex(2) : 0xC1;
    Cursor header = new Cursor(image, address(room));
    header.bytes(room.index(), room.area(), position.decimal(1), position.decimal(2));
    header.bytes(level.width() / SCREEN, level.height() / SCREEN, 0x70, 0xA0, 0);
    header.words(address(room) + STATE_END, Condition.ALWAYS.routine());
    header.addresses(levelAddress).bytes(tileset, 0, 0);
    header.words(fx(room), enemies(room), noEnemySet).bytes(speed, speed);
    header.words(scrolls(room, level), 0, 0, plms(room), 0, 0);
    for (Statement door : lines.all("door")) {
      header.words(door(room, door));
    }
    for (Statement start : lines.all("start")) {
      loadStation(room, room.places(start).get(0));
    }
  }

  private int address(RoomSource room) {
    return FIRST_HEADER + rooms.indexOf(room) * HEADER_SIZE;
  }

  private int door(RoomSource room, Statement door) {
    RoomSource destination =
        rooms.stream()
            .filter(other -> other.key().equals(door.word(2)))
            .findFirst()
            .orElseThrow(() -> door.wrong("rooms.tsv does not list " + door.word(2)));
    Doorway from = room.doorway(door);
    Doorway to = destination.doorway(destination.lines().get("door", door.word(3)));
    if (from.exit() == to.exit() || (from.blocks().y() - to.blocks().y()) % SCREEN != 0) {
      throw door.wrong("the two doors must face each other, at the same height in their screens");
    }
    return doorRecord(destination, to.cap(), from.exit().ordinal() + 4);
  }

  private int doorRecord(RoomSource destination, Rect cap, int direction) {
    int address = doorBank.address();
    doorBank.words(address(destination)).bytes(0, direction, cap.x(), cap.y());
    doorBank.bytes(cap.x() / SCREEN, cap.y() / SCREEN).words(0x8000, 0);
    return address;
  }

  /** The one station, where the game's ship would be. The other areas' lists are empty. */
  private void loadStation(RoomSource room, Rect feet) {
    Cursor table = new Cursor(image, Layout.STATION_LISTS);
    int list = Layout.STATION_LISTS + 2 * Area.values().length;
    for (Area area : Area.values()) {
      table.words(area == Area.CRATERIA ? list : list + LoadStations.ENTRY_SIZE);
    }
    int screen = Level.SCREEN_PIXELS;
    int x = feet.x() * BLOCK + BLOCK / 2;
    int y = feet.endY() * BLOCK - 24;
    table.words(address(room), doorRecord(room, feet, 0), 0);
    table.words(x - x % screen, y - y % screen, y % screen, x % screen - screen / 2);
  }

  private int fx(RoomSource room) {
    int address = doorBank.address();
    for (Statement liquid : room.lines().all("liquid")) {
      boolean rises = liquid.has(3);
      int target = rises ? liquid.decimal(3) : Fx.NO_SURFACE;
      doorBank.words(0, liquid.decimal(2), target, rises ? -liquid.decimal(4) & 0xFFFF : 0);
      doorBank.bytes(rises ? 1 : 0, 2 * choice(liquid, 1, LIQUIDS), 0, 0, 0, 0, 0, 0);
    }
    doorBank.words(END);
    return address;
  }

  private int enemies(RoomSource room) {
    int address = populations.address();
    for (Statement enemy : room.lines().all("enemy")) {
      boolean local = !room.lines().all("species", enemy.word(2)).isEmpty();
      Statement species = (local ? room.lines() : world).get("species", enemy.word(2));
      int id = species.hex(2);
      Cursor figures = new Cursor(image, (ENEMY_BANK | id) + 4);
      figures.words(species.decimal(3), species.decimal(4), species.decimal(5), species.decimal(6));
      figures.words(0, 0, species.hex(7), 0, 1);
      for (Rect at : room.places(enemy)) {
        for (int part = 0; part < Species.of(id).records(); part++) {
          populations.words(id, at.x() * BLOCK + BLOCK / 2, at.endY() * BLOCK - species.decimal(6));
          populations.words(enemy.hex(3), enemy.hex(4), 0, enemy.hex(5), enemy.hex(6));
        }
      }
    }
    List<Statement> quota = room.lines().all("quota");
    populations.words(END).bytes(quota.isEmpty() ? 0 : quota.get(0).decimal(1));
    return address;
  }

  private int plms(RoomSource room) {
    int address = roomBank.address();
    // An item's or a cap's argument is the bit that remembers it; a room has eight of each.
    int bit = 8 * rooms.indexOf(room);
    for (Statement door : room.lines().all("door")) {
      if (door.has(4)) {
        Doorway doorway = room.doorway(door);
        int facing = doorway.exit() == Direction.RIGHT ? 0 : 6;
        int id = Plm.FIRST_CAP + 24 * choice(door, 4, CAPS) + facing;
        plm(id, doorway.cap(), door.hex(5) | bit++);
      }
    }
    bit = 8 * rooms.indexOf(room);
    for (Statement item : room.lines().all("item")) {
      for (Rect at : room.places(item)) {
        plm(Plm.FIRST_ITEM + 4 * Item.parse(item.word(2)).ordinal(), at, bit++);
      }
    }
    for (Statement plm : room.lines().all("plm")) {
      room.places(plm).forEach(at -> plm(plm.hex(2), at, plm.hex(3)));
    }
    roomBank.words(0);
    return address;
  }

  private void plm(int id, Rect at, int argument) {
    roomBank.words(id).bytes(at.x(), at.y()).words(argument);
  }

  /** The camera may enter every screen that is not all rock. */
  private int scrolls(RoomSource room, Level level) {
    byte open =
        room.lines().all("scroll").isEmpty() ? 2 : (byte) room.lines().get("scroll").decimal(1);
    byte[] scrolls = new byte[level.cells() / (SCREEN * SCREEN)];
    for (int cell = 0; cell < level.cells(); cell++) {
      if (level.type(cell) != BlockType.SOLID) {
        int x = cell % level.width() / SCREEN;
        scrolls[cell / level.width() / SCREEN * (level.width() / SCREEN) + x] = open;
      }
    }
    return roomBank.append(scrolls);
  }

  private static int choice(Statement statement, int argument, List<String> choices) {
    int index = choices.indexOf(statement.word(argument));
    if (index < 0) {
      throw statement.wrong(statement.word(argument) + " is not one of " + choices);
    }
    return index;
  }
}
