package dev.reinject.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.check.finding.Fault;
import dev.reinject.io.Hashes;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a batch's totals need of one row that has a file, in a few bytes.
 *
 * @param unchanged whether no room changed
 * @param terrain a hash of what the blocks of all its rooms do
 * @param faults those that some room has; null if the row is from before they were counted
 * @param openness the mean that its changed rooms reached, or NaN; likewise {@code hazards}
 */
public record RowFigures(
    boolean crossable,
    boolean playable,
    boolean unchanged,
    long terrain,
    @Nullable Set<Fault> faults,
    double openness,
    double hazards) {

  static RowFigures of(ManifestRow row) {
    List<RoomReport> changed =
        Objects.requireNonNullElse(row.rooms(), List.<RoomReport>of()).stream()
            .filter(room -> room != null && room.changed())
            .toList();
    boolean playable = Boolean.TRUE.equals(row.playable());
    return new RowFigures(
        Boolean.TRUE.equals(row.crossable()),
        playable,
        changed.isEmpty(),
        terrain(row, changed),
        playable ? Set.of() : faults(changed),
        mean(changed, RoomReport::opennessReached),
        mean(changed, RoomReport::hazardsReached));
  }

  /** A row from before terrain was named is like another only if their files are. */
  private static long terrain(ManifestRow row, List<RoomReport> changed) {
    String name =
        changed.stream()
            .filter(room -> !RoomReport.ORIGINAL_TERRAIN.equals(room.terrain()))
            .map(room -> room.address() + (room.terrain() == null ? row.sha256() : room.terrain()))
            .collect(Collectors.joining());
    return HexFormat.fromHexDigitsToLong(Hashes.sha256(UTF_8.encode(name)), 0, 16);
  }

  private static @Nullable Set<Fault> faults(List<RoomReport> changed) {
    Set<Fault> faults = EnumSet.noneOf(Fault.class);
    for (RoomReport room : changed) {
      Map<String, Integer> counts = room.faults();
      if (counts == null) {
        return null;
      }
      for (Fault fault : Fault.values()) {
        if (counts.containsKey(fault.code())) {
          faults.add(fault);
        }
      }
    }
    return faults;
  }

  private static double mean(List<RoomReport> rooms, Function<RoomReport, @Nullable Double> value) {
    return rooms.stream()
        .map(value)
        .filter(Objects::nonNull)
        .mapToDouble(Double::doubleValue)
        .average()
        .orElse(Double.NaN);
  }
}
