package dev.reinject.game;

import dev.reinject.io.Hex;
import dev.reinject.rom.Header;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The community's names for rooms, and the address that each has on the cartridge. A room is known
 * by the area and index in its header, which stay the same when a hack moves it.
 */
final class RoomNames {
  private record Entry(int home, String name) {}

  private final Map<Integer, Entry> entries = new HashMap<>();

  RoomNames(Header header) {
    String table = header.title().equals(Edition.SAMPLE_TITLE) ? "/world/rooms.tsv" : "names.tsv";
    try (InputStream in = Objects.requireNonNull(RoomNames.class.getResourceAsStream(table))) {
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
        if (!line.isBlank() && !line.startsWith("#")) {
          String[] fields = line.split("\t", -1);
          entries.put(
              key(Integer.parseInt(fields[1]), Integer.parseInt(fields[2])),
              new Entry(Integer.parseInt(fields[0], 16), fields[3].strip()));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String nameOf(int address, int area, int index) {
    Entry entry = entries.get(key(area, index));
    return entry == null ? Hex.of(address, 6) : entry.name();
  }

  /** Where the room is on the cartridge, or 0 for a room that the game does not have. */
  int homeOf(int area, int index) {
    Entry entry = entries.get(key(area, index));
    return entry == null ? 0 : entry.home();
  }

  private static int key(int area, int index) {
    return area << 8 | index;
  }
}
