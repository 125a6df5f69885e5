package dev.reinject.analyze.experiment;

import dev.reinject.analyze.BatchCondition;
import dev.reinject.analyze.Measured;
import dev.reinject.analyze.Metric;
import dev.reinject.analyze.Row;
import dev.reinject.analyze.VariantSource;
import dev.reinject.game.Room;
import dev.reinject.io.BadInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Gathers rows by room and condition, and sums up each group. */
public final class Experiment {
  /** About half the distance between two different rooms of the game that have one size. */
  public static final double DEFAULT_DIVERSITY_THRESHOLD = 0.25;

  /** Diversity compares every pair, so its cost grows with the square of this. */
  static final int MAX_COMPARED = 1000;

  /** One room's variants under one condition, and the shapes of the first of them. */
  private record VariantGroup(List<Row> rows, List<long[]> shapes) {}

  private record RoomGroups(Row original, Map<String, VariantGroup> byCondition) {
    List<Row> rowsOf(BatchCondition condition) {
      VariantGroup group = byCondition.get(condition.name());
      return group == null ? List.of() : group.rows();
    }
  }

  private final List<BatchCondition> conditions;
  private final double threshold;
  private final Map<Integer, RoomGroups> rooms = new LinkedHashMap<>();

  /**
   * An experiment with no rows yet.
   *
   * @param threshold the distance from which two variants count as different
   */
  public Experiment(List<BatchCondition> conditions, double threshold) {
    if (!(threshold > 0 && threshold <= 1)) {
      throw new BadInputException(
          "The diversity threshold is " + threshold + ". Give more than 0, up to 1.");
    }
    this.conditions = conditions;
    this.threshold = threshold;
  }

  /** Adds a row. A room's original comes before its variants. */
  public void add(Measured measured) {
    Row row = measured.row();
    VariantSource source = row.source();
    if (source == null) {
      rooms.put(row.room().address(), new RoomGroups(row, new LinkedHashMap<>()));
      return;
    }
    VariantGroup group =
        Objects.requireNonNull(rooms.get(row.room().address()))
            .byCondition()
            .computeIfAbsent(
                source.condition().name(),
                unused -> new VariantGroup(new ArrayList<>(), new ArrayList<>()));
    group.rows().add(row);
    if (group.shapes().size() < MAX_COMPARED) {
      group.shapes().add(Diversity.shapeOf(measured.level()));
    }
  }

  /** Room by room: the original, then each condition's variants. */
  public List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (RoomGroups room : rooms.values()) {
      rows.add(room.original());
      conditions.forEach(condition -> rows.addAll(room.rowsOf(condition)));
    }
    return rows;
  }

  /**
   * Sums up each condition over all rooms, and then each room under each condition. This also gives
   * the rows their {@link Metric#NEAREST_VARIANT}.
   */
  public List<ConditionSummary> summarize() {
    List<ConditionSummary> overall = new ArrayList<>();
    List<ConditionSummary> byRoom = new ArrayList<>();
    for (RoomGroups room : rooms.values()) {
      for (BatchCondition condition : conditions) {
        VariantGroup group = room.byCondition().get(condition.name());
        if (group != null) {
          Room original = room.original().room();
          byRoom.add(Summaries.of(original, condition, group.rows(), diversity(group)));
        }
      }
    }
    for (BatchCondition condition : conditions) {
      List<ConditionSummary> parts =
          byRoom.stream().filter(part -> part.condition().equals(condition.name())).toList();
      List<Row> rows =
          rooms.values().stream().flatMap(room -> room.rowsOf(condition).stream()).toList();
      if (!rows.isEmpty()) {
        overall.add(Summaries.of(null, condition, rows, Summaries.meanDiversity(parts)));
      }
    }
    return Stream.concat(overall.stream(), byRoom.stream()).toList();
  }

  private Map<Statistic, Estimate> diversity(VariantGroup group) {
    int count = group.shapes().size();
    if (count < 2) {
      return Map.of();
    }
    Diversity diversity = new Diversity(group.shapes());
    for (int i = 0; i < count; i++) {
      group.rows().get(i).set(Metric.NEAREST_VARIANT, diversity.nearest(i));
    }
    // These two shares fall as a sample grows, so they estimate nothing and have no interval.
    return Map.of(
        Statistic.DIVERSITY, Estimate.withoutInterval(count, diversity.diverseShare(threshold)),
        Statistic.DISTINCT, Estimate.withoutInterval(count, diversity.distinctShare()),
        Statistic.PAIR_DISTANCE, diversity.pairDistance());
  }
}
