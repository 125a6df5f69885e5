package dev.reinject.exchange;

import dev.reinject.check.finding.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * How a range of seeds stands.
 *
 * @param made one for each seed that has a file, of which {@code duplicates} and {@code
 *     sameTerrain} repeat a lower seed
 */
public record BatchTotals(List<RowFigures> made, int failed, int duplicates, int sameTerrain) {

  public int count(Predicate<RowFigures> test) {
    return (int) made.stream().filter(test).count();
  }

  /** By code, the variants that have a fault; null if some rows don't say. */
  public @Nullable Map<String, Integer> faults() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Fault fault : Fault.values()) {
      counts.put(fault.code(), count(row -> row.faults() != null && row.faults().contains(fault)));
    }
    counts.values().removeIf(count -> count == 0);
    return count(row -> row.faults() == null) > 0 ? null : counts;
  }

  /** The mean over the variants that have a value, or NaN. */
  public double mean(ToDoubleFunction<RowFigures> value) {
    return made.stream().mapToDouble(value).filter(Double::isFinite).average().orElse(Double.NaN);
  }
}
