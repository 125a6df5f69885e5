package dev.reinject.game;

import dev.reinject.rom.Rom;
import java.util.ArrayList;
import java.util.List;

/** Reads the load stations, the only table in the ROM that names rooms. */
public final class LoadStations {
  /** One list pointer for each area. */
  public static final int TABLE = 0x80C4B5;

  public static final int ENTRY_SIZE = 14;

  private static final int BANK = 0x800000;
  private static final int MAX_ENTRIES = 64;

  private LoadStations() {}

  /** The stations of every area but the debug one, whose door records are a byte short. */
  static List<LoadStation> read(Rom rom) {
    List<LoadStation> stations = new ArrayList<>();
    for (int area = 0; area < Area.DEBUG.ordinal(); area++) {
      int start = rom.u16(TABLE + 2 * area);
      int count = Math.min(MAX_ENTRIES, (end(rom, start) - start) / ENTRY_SIZE);
      for (int index = 0; start >= 0x8000 && index < count; index++) {
        int at = BANK | (start + index * ENTRY_SIZE);
        if (rom.u16(at) >= 0x8000 && rom.u16(at) != 0xFFFF) {
          stations.add(
              new LoadStation(
                  Area.values()[area],
                  index,
                  RoomReader.ROOM_BANK | rom.u16(at),
                  RoomReader.DOOR_BANK | rom.u16(at + 2),
                  rom.u16(at + 6) + 128 + rom.s16(at + 12),
                  rom.u16(at + 8) + rom.s16(at + 10)));
        }
      }
    }
    return List.copyOf(stations);
  }

  /** A list ends where the next one in the bank starts. */
  private static int end(Rom rom, int start) {
    int end = 0xFFC0;
    for (int area = 0; area < Area.values().length; area++) {
      int other = rom.u16(TABLE + 2 * area);
      if (other > start) {
        end = Math.min(end, other);
      }
    }
    return end;
  }
}
