package dev.reinject.game;

import dev.reinject.game.program.Layout;
import dev.reinject.game.program.ObjectIds;
import dev.reinject.game.program.RoomHeader;
import dev.reinject.game.program.StateLoader;
import dev.reinject.io.BadInputException;
import dev.reinject.io.NotSupportedException;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Reads one room's header, states and lists. Every list has a limit, as none stores its length. */
final class RoomReader {
  // The engine's own limits, but for effects, where it has none.
  private static final int MAX_SCREENS = 50;
  private static final int MAX_SIDE = 15;
  private static final int MAX_DOORS = 128;
  private static final int MAX_FX = 128;

  // More than can be live at once, since some delete themselves while loading.
  private static final int MAX_ENEMIES = 64;
  private static final int MAX_PLMS = 256;

  private final Rom rom;
  private final Layout layout;
  private final VariaPlms variaPlms;

  RoomReader(Rom rom, Layout layout) {
    this.rom = rom;
    this.layout = layout;
    variaPlms = new VariaPlms(rom);
  }

  /** Throws {@link BadInputException} with the cause and address if the header is damaged. */
  RoomHeader header(int address) {
    int area = rom.u8(address + 1);
    int width = rom.u8(address + 4);
    int height = rom.u8(address + 5);
    if (area >= Area.values().length) {
      throw damaged("The room header", address, "names area " + area + ", which does not exist");
    }
    if (width * height == 0 || width * height > MAX_SCREENS || Math.max(width, height) > MAX_SIDE) {
      throw damaged("The room header", address, "gives " + width + " by " + height + " screens");
    }
    return new RoomHeader(
        address, rom.u8(address), area, rom.u8(address + 2), rom.u8(address + 3), width, height);
  }

  boolean isHeader(int address) {
    try {
      header(address);
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  /** The door list, which can be read even when the states can't. */
  List<Door> doors(int room) {
    int list = layout.doorListBank + rom.u16(room + 9);
    List<Door> doors = new ArrayList<>();
    // The list has no terminator: it ends at the first word that is not a door's address.
    for (int at = list;
        rom.contains(at, 2) && doors.size() < MAX_DOORS && rom.u16(at) >= 0x8000;
        at += 2) {
      int address = layout.doorBank + rom.u16(at);
      if (!plausibleDoor(address)) {
        break;
      }
      doors.add(door(doors.size(), address));
    }
    return List.copyOf(doors);
  }

  /** In a hack a list may end against free space (FFFF) or another table of pointers. */
  private boolean plausibleDoor(int address) {
    return (address & 0xFFFF) <= 0x10000 - 12
        && (rom.u16(address) < 0x8000 || (rom.u8(address + 3) < 12 && rom.u16(address) != 0xFFFF));
  }

  private Door door(int index, int address) {
    int destination = rom.u16(address);
    if (destination < 0x8000) {
      return new Door(index, address, 0, false, Direction.DOWN, false, 0, 0, 0, 0, 0, 0);
    }
    Direction direction = Direction.values()[rom.u8(address + 3) & 3];
    int push = rom.u16(address + 8);
    return new Door(
        index,
        address,
        layout.roomBank + destination,
        (rom.u8(address + 2) & 0x80) != 0,
        direction,
        rom.u8(address + 3) >= 4,
        rom.u8(address + 4),
        rom.u8(address + 5),
        rom.u8(address + 6),
        rom.u8(address + 7),
        push < 0x8000 ? push : Door.usualPush(direction),
        code(address + 10));
  }

  /**
   * A room's states, in the order that the game tests them.
   *
   * @param strange is told of an enemy or PLM whose code is not the cartridge's
   * @throws BadInputException if the room is damaged
   * @throws NotSupportedException if the code that finds its data can't be followed
   */
  List<RoomState> states(RoomHeader room, Consumer<String> strange) {
    String obstacle = layout.obstacle();
    if (obstacle != null) {
      throw new NotSupportedException(obstacle);
    }
    List<RoomState> states = new ArrayList<>();
    for (StateList.StateEntry entry : StateList.read(rom, room.address() + RoomHeader.SIZE)) {
      states.add(state(room, entry, strange));
    }
    return List.copyOf(states);
  }

  private RoomState state(RoomHeader room, StateList.StateEntry entry, Consumer<String> strange) {
    int at = entry.state();
    int level = rom.u24(at + StateLoader.LEVEL);
    if (!rom.contains(level, 1)) {
      throw damaged("The state", at, "puts its level outside the ROM, at " + LoRom.format(level));
    }
    StateLoader loader = new StateLoader(rom, room.address(), room.area(), at);
    int population = pointedTo(at + StateLoader.POPULATION, loader::enemies);
    List<Enemy> enemies = list(population, 16, 0xFFFF, MAX_ENEMIES, each -> enemy(each, strange));
    List<Plm> plms =
        list(pointedTo(at + 0x14, loader::plms), 6, 0, MAX_PLMS, each -> plm(each, strange));
    return new RoomState(
        at,
        entry.condition(),
        entry.argument(),
        LoRom.address(LoRom.offset(level)),
        rom.u8(at + 3),
        fx(pointedTo(at + StateLoader.FX, pointer -> layout.fxBank + pointer)),
        enemies,
        enemies.isEmpty() ? 0 : rom.u8(population + 16 * enemies.size() + 2),
        variaPlms.inState(room.address(), at, plms),
        scrolls(rom.u16(at + 0x0E), room, loader),
        rom.u8(at + 0x0C),
        rom.u8(at + 0x0D),
        code(at + 0x12),
        code(at + 0x18));
  }

  /** The address that a pointer stands for, or 0 for a pointer of 0, which means none. */
  private int pointedTo(int pointerAt, IntUnaryOperator find) {
    int pointer = rom.u16(pointerAt);
    return pointer == 0 ? 0 : find.applyAsInt(pointer);
  }

  /** Records up to the one that starts with the word {@code end}. */
  private <T> List<T> list(int start, int size, int end, int limit, IntFunction<T> record) {
    List<T> records = new ArrayList<>();
    for (int at = start; start != 0 && rom.u16(at) != end; at += size) {
      if (records.size() == limit) {
        throw damaged("The list", start, "has more than " + limit + " entries");
      }
      records.add(record.apply(at));
    }
    return List.copyOf(records);
  }

  private Enemy enemy(int at, Consumer<String> strange) {
    int header = layout.enemyBank + rom.u16(at);
    int id = ObjectIds.enemy(rom, header);
    if (id == ObjectIds.UNKNOWN) {
      strange.accept("an enemy has code of the hack's own");
    }
    return new Enemy(
        id == ObjectIds.UNKNOWN ? rom.u16(at) : id,
        rom.s16(at + 2),
        rom.s16(at + 4),
        rom.u16(at + 6),
        rom.u16(at + 8),
        rom.u16(at + 12),
        rom.u16(at + 14),
        rom.u16(header + 4),
        rom.u16(header + 6),
        rom.u16(header + 8),
        rom.u16(header + 10),
        rom.u16(header + 0x10),
        rom.u16(at + 10));
  }

  private Plm plm(int at, Consumer<String> strange) {
    int id = ObjectIds.plm(rom, rom.u16(at));
    if (id == ObjectIds.UNKNOWN) {
      strange.accept("a door cap, gate, item or station has code of the hack's own");
    }
    return new Plm(
        id == ObjectIds.UNKNOWN ? rom.u16(at) : id,
        rom.u8(at + 2),
        rom.u8(at + 3),
        rom.u16(at + 4));
  }

  private List<Fx> fx(int start) {
    List<Fx> entries = new ArrayList<>();
    for (int at = start; start != 0 && rom.u16(at) != 0xFFFF; at += 16) {
      entries.add(
          new Fx(
              rom.u16(at),
              rom.u16(at + 2),
              rom.u16(at + 4),
              rom.s16(at + 6),
              rom.u8(at + 8),
              rom.u8(at + 9),
              rom.u8(at + 12),
              rom.u8(at + 13)));
      if (rom.u16(at) == 0 || entries.size() == MAX_FX) {
        break;
      }
    }
    return List.copyOf(entries);
  }

  private List<Integer> scrolls(int pointer, RoomHeader room, StateLoader loader) {
    int table = pointer < 0x8000 ? 0 : loader.scrolls(pointer);
    List<Integer> scrolls = new ArrayList<>();
    for (int screen = 0; screen < room.width() * room.height(); screen++) {
      // Below 8000 it is a preset: all open, with this value plus one on the bottom row.
      int preset = screen / room.width() == room.height() - 1 ? (pointer + 1) & 0xFF : 2;
      scrolls.add(pointer < 0x8000 ? preset : rom.u8(table + screen));
    }
    return List.copyOf(scrolls);
  }

  private int code(int pointerAt) {
    int pointer = rom.u16(pointerAt);
    return pointer == 0 ? 0 : Layout.ROOM_CODE_BANK | pointer;
  }

  static BadInputException damaged(String what, int address, String problem) {
    return new BadInputException(
        "%s at %s %s. The ROM is damaged there, or a hack changed the format.",
        what, LoRom.format(address), problem);
  }
}
