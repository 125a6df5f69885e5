package dev.reinject.game;

import dev.reinject.game.name.RoomNames;
import dev.reinject.game.program.RoomHeader;
import dev.reinject.io.BadInputException;
import dev.reinject.io.NotSupportedException;
import dev.reinject.rom.Rom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32;

/** Finds the rooms by walking doors from the load stations. All maps are by a room's address. */
final class RoomWalk {
  final SortedMap<Integer, Room> rooms = new TreeMap<>();
  final SortedMap<Integer, String> damaged = new TreeMap<>();

  /** The rooms whose states can't be followed. */
  final SortedMap<Integer, UnsupportedRoom> unsupported = new TreeMap<>();

  /** Of every room, since one that can't be read still has doors into its neighbours. */
  final SortedMap<Integer, List<Door>> doors = new TreeMap<>();

  /** For rooms that were read, why we can't tell what their enemies or PLMs do. */
  final Map<Integer, String> strangeObjects = new HashMap<>();

  /** Those that make sense, whatever follows them. */
  final List<RoomHeader> headers = new ArrayList<>();

  private final Map<Integer, List<RoomState>> states = new HashMap<>();
  private final Map<Integer, String> reasons = new HashMap<>();

  RoomWalk(Rom rom, RoomReader reader, List<LoadStation> stations) {
    Deque<Integer> waiting = new ArrayDeque<>();
    stations.forEach(station -> waiting.add(station.room()));
    while (!waiting.isEmpty()) {
      int address = waiting.remove();
      if (!doors.containsKey(address)) {
        visit(reader, address).stream()
            .filter(door -> !door.isPad())
            .forEach(door -> waiting.add(door.destination()));
      }
    }
    RoomNames names = new RoomNames(rom.header(), headers, this::enemyHash);
    headers.forEach(header -> add(header, names));
  }

  private List<Door> visit(RoomReader reader, int address) {
    if (doors.size() == Game.MAX_ROOMS) {
      throw new BadInputException(
          "The doors lead to more than " + Game.MAX_ROOMS + " rooms. Use an undamaged ROM.");
    }
    List<Door> exits = List.of();
    try {
      // The doors come first, so that the rooms behind a damaged one are still found.
      exits = reader.doors(address);
      RoomHeader header = reader.header(address);
      headers.add(header);
      states.put(address, reader.states(header, reason -> strangeObjects.put(address, reason)));
    } catch (BadInputException e) {
      damaged.put(address, String.valueOf(e.getMessage()));
    } catch (NotSupportedException e) {
      reasons.put(address, e.reason());
    }
    doors.put(address, exits);
    return exits;
  }

  private void add(RoomHeader header, RoomNames names) {
    int address = header.address();
    Area area = Area.values()[header.area()];
    String name = names.nameOf(address);
    String reason = reasons.get(address);
    List<RoomState> own = states.get(address);
    if (reason != null) {
      unsupported.put(address, new UnsupportedRoom(address, name, area, reason));
    } else if (own != null) {
      rooms.put(
          address,
          new Room(
              address,
              names.homeOf(address),
              name,
              header.index(),
              area,
              header.mapX(),
              header.mapY(),
              header.width(),
              header.height(),
              own,
              doors.getOrDefault(address, List.of())));
    }
  }

  /** The CRC-32 of the default state's enemy ids and positions, as little-endian words. */
  private int enemyHash(int room) {
    List<RoomState> own = states.getOrDefault(room, List.of());
    CRC32 crc = new CRC32();
    for (Enemy enemy : own.isEmpty() ? List.<Enemy>of() : own.get(own.size() - 1).enemies()) {
      for (int word : new int[] {enemy.id(), enemy.x(), enemy.y()}) {
        crc.update(word);
        crc.update(word >> 8);
      }
    }
    return (int) crc.getValue();
  }
}
