package dev.reinject.analyze;

import dev.reinject.game.Room;
import org.jspecify.annotations.Nullable;

/**
 * The measures of one version of a room.
 *
 * @param file the variant's file, or null for the original
 * @param seed null unless the variant is from a batch
 * @param values by {@link Metric}; NaN where one does not apply
 */
public record Row(Room room, @Nullable String file, @Nullable Long seed, double[] values) {
  public double get(Metric metric) {
    return values[metric.ordinal()];
  }

  public boolean isOriginal() {
    return file == null;
  }
}
