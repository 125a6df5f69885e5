package dev.reinject.game.name;

import dev.reinject.game.program.RoomHeader;
import dev.reinject.io.Hex;
import dev.reinject.io.Tsv;
import dev.reinject.rom.Edition;
import dev.reinject.rom.Header;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * Tells which of a ROM's rooms are the cartridge's, and so have its names. No one sign will do: an
 * editor moves every header, a randomizer redraws the map, and a new world uses the old indexes and
 * addresses again. Level data is no sign at all, since we regenerate it.
 */
public final class RoomNames {
  /** Of five: address, index, place on the map, size and enemies. Two often agree by chance. */
  private static final int SIGNS_NEEDED = 3;

  /** A room of the cartridge, or of the sample world, which has no home and no landmarks. */
  private record Known(int home, int area, int index, String name, int[] landmarks) {}

  private record Match(int address, int known, int signs) {}

  private final List<Known> known = new ArrayList<>();
  private final List<Match> matches = new ArrayList<>();
  private final Map<Integer, Known> byAddress = new HashMap<>();

  /**
   * Names rooms. Each name goes to one room at most.
   *
   * @param enemyHash gives the hash of a room's enemies from its address, as in landmarks.tsv
   */
  public RoomNames(Header rom, List<RoomHeader> rooms, IntUnaryOperator enemyHash) {
    readTables(rom.title().equals(Edition.SAMPLE_TITLE));
    for (RoomHeader room : rooms) {
      int enemies = enemyHash.applyAsInt(room.address());
      for (int i = 0; i < known.size(); i++) {
        int signs = signs(known.get(i), room, enemies);
        if (signs >= SIGNS_NEEDED) {
          matches.add(new Match(room.address(), i, signs));
        }
      }
    }
    matches.sort(Comparator.comparingInt(match -> -match.signs));
    Set<Integer> given = new HashSet<>();
    for (Match match : matches) {
      if (!byAddress.containsKey(match.address) && given.add(match.known)) {
        byAddress.put(match.address, known.get(match.known));
      }
    }
  }

  public String nameOf(int address) {
    Known room = byAddress.get(address);
    return room == null ? Hex.of(address, 6) : room.name;
  }

  /** Where the room is on the cartridge, or 0 for a room that the game does not have. */
  public int homeOf(int address) {
    Known room = byAddress.get(address);
    return room == null ? 0 : room.home;
  }

  private void readTables(boolean sample) {
    Map<String, int[]> landmarks = new HashMap<>();
    for (String[] row : Tsv.rows(RoomNames.class, "landmarks.tsv")) {
      int[] values = {0, 0, 0, 0, Tsv.hex(row[5])};
      for (int i = 0; i < 4; i++) {
        values[i] = Integer.parseInt(row[1 + i]);
      }
      landmarks.put(row[0], values);
    }
    for (String[] row : Tsv.rows(RoomNames.class, sample ? "/world/rooms.tsv" : "names.tsv")) {
      known.add(
          new Known(
              Tsv.hex(row[0]),
              Integer.parseInt(row[1]),
              Integer.parseInt(row[2]),
              row[3],
              landmarks.getOrDefault(row[0], new int[0])));
    }
  }

  private static int signs(Known known, RoomHeader room, int enemies) {
    boolean sameArea = known.area == room.area();
    boolean sameIndex = sameArea && known.index == room.index();
    int[] marks = known.landmarks;
    if (marks.length == 0) {
      return sameIndex ? SIGNS_NEEDED : 0;
    }
    return count(known.home == room.address())
        + count(sameIndex)
        + count(sameArea && marks[0] == room.mapX() && marks[1] == room.mapY())
        + count(marks[2] == room.width() && marks[3] == room.height())
        + count(marks[4] == enemies && enemies != 0);
  }

  private static int count(boolean sign) {
    return sign ? 1 : 0;
  }
}
