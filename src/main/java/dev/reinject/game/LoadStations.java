package dev.reinject.game;

import dev.reinject.game.program.Layout;
import dev.reinject.game.varia.VariaStart;
import dev.reinject.io.Hashes;
import dev.reinject.io.Tsv;
import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the load stations, the only table in the ROM that names rooms. */
public final class LoadStations {
  public static final int ENTRY_SIZE = 14;

  /** The slots that the cartridge's save stations can name. */
  private static final int SAVE_SLOTS = 8;

  private static final int MAX_ENTRIES = 64;

  /** What a save station's argument can name, with the widest mask that hacks use. */
  private static final int SLOT_MASK = 0x1F;

  /** If this word is not 0, the game's debugging aids are on, and they load any station. */
  private static final int DEBUG_SWITCH = 0x808004;

  private static final Set<Integer> FOR_DEBUGGING =
      Tsv.rows(LoadStations.class, "debug-stations.tsv").stream()
          .map(row -> Tsv.hex(row[0]))
          .collect(Collectors.toSet());

  private LoadStations() {}

  /**
   * All stations but the cartridge's own in the debug area, whose door records are a byte short.
   */
  static List<LoadStation> read(Rom rom, Layout layout, RoomReader rooms) {
    List<LoadStation> stations = new ArrayList<>();
    for (Area area : Area.values()) {
      int start = rom.u16(layout.stationLists + 2 * area.ordinal());
      int count = Math.min(MAX_ENTRIES, (end(rom, layout, start) - start) / ENTRY_SIZE);
      for (int index = 0; start >= 0x8000 && index < count; index++) {
        int at = layout.stationBank + start + index * ENTRY_SIZE;
        if (!rom.contains(at, ENTRY_SIZE) || rom.u16(at) < 0x8000 || rom.u16(at) == 0xFFFF) {
          continue;
        }
        boolean saveSlot = index < SAVE_SLOTS && area != Area.DEBUG;
        LoadStation station =
            new LoadStation(
                area,
                index,
                layout.roomBank + rom.u16(at),
                layout.doorBank + rom.u16(at + 2),
                rom.u16(at + 6) + 128 + rom.s16(at + 12),
                rom.u16(at + 8) + rom.s16(at + 10),
                !saveSlot && FOR_DEBUGGING.contains(Hashes.crc32Value(rom.bytes(at, ENTRY_SIZE))));
        // No list stores its length, so past the usual slots there may be other data.
        if (saveSlot
            || (isReal(station, rooms) && !(area == Area.DEBUG && station.forDebugging()))) {
          stations.add(station);
        }
      }
    }
    return List.copyOf(stations);
  }

  /** Whether a game can be loaded at a station of this room. */
  static boolean isUsable(Rom rom, LoadStation station, Room room) {
    return station.block().intersects(room.bounds())
        && (!station.forDebugging() || rom.u16(DEBUG_SWITCH) != 0 || savesTo(room, station));
  }

  private static boolean savesTo(Room room, LoadStation station) {
    return room.states().stream()
        .flatMap(state -> state.plms().stream())
        .anyMatch(
            plm ->
                plm.kind() == PlmKind.SAVE_STATION
                    && (plm.argument() & SLOT_MASK) == station.index());
  }

  private static boolean isReal(LoadStation station, RoomReader rooms) {
    return (station.door() & 0x8000) != 0 && rooms.isHeader(station.room());
  }

  /** A list ends where the next one in the bank starts, or else with the bank. */
  private static int end(Rom rom, Layout layout, int start) {
    int end = layout.stationBank == 0x800000 ? 0xFFC0 : 0x10000;
    for (int area = 0; area < Area.values().length; area++) {
      int other = rom.u16(layout.stationLists + 2 * area);
      if (other > start) {
        end = Math.min(end, other);
      }
    }
    return end;
  }

  /** Where a game begins, if it is a VARIA seed that begins at a station other than the ship. */
  public static @Nullable LoadStation startAwayFromShip(Game game) {
    VariaStart start = VariaStart.read(game.rom());
    return start == null || start.atShip(game.rom()) ? null : startOf(game, start);
  }

  /** Where a seed's play on Zebes begins, or null if it names no station that exists. */
  static @Nullable LoadStation startOf(Game game, VariaStart start) {
    int location = start.location(game.rom());
    return game.loadStations().stream()
        .filter(each -> (each.area().ordinal() << 8 | each.index()) == location)
        .findFirst()
        .orElse(null);
  }
}
