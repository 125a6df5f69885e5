package dev.reinject.game;

import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import dev.reinject.rom.RomFile;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The rooms of a ROM, found by walking doors from the load stations. Headers and lists are read at
 * once, level data when first asked for. Thread-safe.
 */
public final class Game {
  /** Bank 8F has space for about 800 of the smallest rooms. */
  public static final int MAX_ROOMS = 1024;

  /** Every enemy id is this much higher on the PAL cartridge. */
  private static final int PAL_ENEMY_SHIFT = 0x20;

  private final Rom rom;
  private final List<LoadStation> loadStations;
  private final SortedMap<Integer, Room> byAddress = new TreeMap<>();
  private final SortedMap<Integer, String> unreadable = new TreeMap<>();
  private final List<Room> rooms;
  private final Slopes slopes;
  private final Map<Integer, Blob> blobs = new ConcurrentHashMap<>();
  private final Map<Integer, List<Arrival>> arrivals = new ConcurrentHashMap<>();
  private final Map<Integer, Tileset> tilesets = new ConcurrentHashMap<>();

  private Game(Rom rom) {
    this.rom = rom;
    loadStations = LoadStations.read(rom);
    slopes = Slopes.read(rom);
    walkDoors();
    rooms = List.copyOf(byAddress.values());
  }

  /**
   * Reads the rooms. One that is damaged goes to {@link #unreadable} and blocks no other.
   *
   * @throws BadInputException if this is another game, or the PAL release
   */
  public static Game read(Rom rom) {
    Game game = new Game(rom);
    // Another game's bytes can pass for a room or two, but not for most of what they point to.
    if (game.rooms.size() <= game.unreadable.size()) {
      throw new BadInputException(
          "This is not a Super Metroid ROM: its header says \""
              + rom.header().title()
              + "\", and the load stations at "
              + LoRom.format(LoadStations.TABLE)
              + " do not lead to rooms. Give a dump of the NTSC (Japan/USA) cartridge.");
    }
    if (rom.header().pal() || game.hasEnemy(Enemy.ELEVATOR + PAL_ENEMY_SHIFT)) {
      throw new BadInputException(
          "This is the PAL (Europe) release of Super Metroid, whose ids and physics differ."
              + " Give a dump of the NTSC (Japan/USA) cartridge.");
    }
    return game;
  }

  /** Reads a ROM's file. Every message names it, since a command may be given several. */
  public static Game read(Path file) {
    Rom rom = RomFile.read(file).rom();
    try {
      return read(rom);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  private void walkDoors() {
    RoomReader reader = new RoomReader(rom, new RoomNames(rom.header()));
    Deque<Integer> waiting = new ArrayDeque<>();
    loadStations.forEach(station -> waiting.add(station.room()));
    while (!waiting.isEmpty()) {
      int address = waiting.remove();
      if (byAddress.containsKey(address) || unreadable.containsKey(address)) {
        continue;
      }
      if (byAddress.size() + unreadable.size() == MAX_ROOMS) {
        throw new BadInputException(
            "The doors lead to more than " + MAX_ROOMS + " rooms. Use an undamaged ROM.");
      }
      try {
        // The doors come first, so that the rooms behind a damaged one are still found.
        List<Door> doors = reader.doors(address);
        doors.stream().filter(d -> !d.isPad()).forEach(d -> waiting.add(d.destination()));
        byAddress.put(address, reader.read(address, doors));
      } catch (BadInputException e) {
        unreadable.put(address, String.valueOf(e.getMessage()));
      }
    }
  }

  private boolean hasEnemy(int id) {
    for (Room room : rooms) {
      for (Enemy enemy : room.defaultState().enemies()) {
        if (enemy.id() == id) {
          return true;
        }
      }
    }
    return false;
  }

  public Rom rom() {
    return rom;
  }

  /** Every readable room, by address. */
  public List<Room> rooms() {
    return rooms;
  }

  /** The addresses that a door or station names but that hold no readable room, and why. */
  public SortedMap<Integer, String> unreadable() {
    return Collections.unmodifiableSortedMap(unreadable);
  }

  public List<LoadStation> loadStations() {
    return loadStations;
  }

  public Slopes slopes() {
    return slopes;
  }

  /** The room whose header is at an address, or null. */
  public @Nullable Room room(int address) {
    return byAddress.get(address);
  }

  /**
   * The room that a user names by address, file offset or name.
   *
   * @throws BadInputException with suggestions, if there is none
   */
  public Room find(String text) {
    return RoomFinder.find(this, text);
  }

  /** The level data at an address. Throws {@link BadInputException} if the stream is damaged. */
  public Blob blob(int address) {
    return blobs.computeIfAbsent(address, at -> Blob.read(rom, at));
  }

  /** Frees the level data of all other rooms. It is read again if it is asked for. */
  public void forgetLevelsExcept(List<Room> kept) {
    blobs.keySet().retainAll(kept.stream().flatMap(room -> room.blobs().stream()).toList());
  }

  /** A fresh copy of a state's level, as stored: before its PLMs load. */
  public Level level(Room room, RoomState state) {
    return blob(state.level()).level(room.bounds().width(), room.bounds().height());
  }

  /** Throws {@link BadInputException} if the level of any of a room's states is damaged. */
  public void requireReadable(Room room) {
    room.blobs().forEach(at -> blob(at).level(room.bounds().width(), room.bounds().height()));
  }

  /** The graphics of a state. Throws {@link BadInputException} if they are damaged. */
  public Tileset tileset(Room room, RoomState state) {
    int key = 2 * state.tileset() + (room.area() == Area.CERES ? 1 : 0);
    try {
      return tilesets.computeIfAbsent(
          key, unused -> Tileset.read(rom, state.tileset(), room.area()));
    } catch (BadInputException e) {
      throw new BadInputException(
          "Tileset " + Hex.of(state.tileset(), 2) + " can't be read. " + e.getMessage(), e);
    }
  }

  /** The rooms that have a state with this level data. */
  public List<Room> roomsUsing(int blob) {
    List<Room> users = new ArrayList<>();
    for (Room room : rooms) {
      for (RoomState state : room.states()) {
        if (state.level() == blob) {
          users.add(room);
          break;
        }
      }
    }
    return users;
  }

  /** The other rooms that use some level data of this one. */
  public List<Room> roomsSharingWith(Room room) {
    // By address, since hashing a room walks all its lists.
    Map<Integer, Room> others = new LinkedHashMap<>();
    room.blobs()
        .forEach(blob -> roomsUsing(blob).forEach(user -> others.put(user.address(), user)));
    others.remove(room.address());
    return List.copyOf(others.values());
  }

  /** Every door that leads into a room, by source room and door. */
  public List<Arrival> arrivals(Room room) {
    return arrivals.computeIfAbsent(room.address(), unused -> Arrivals.into(this, room));
  }
}
