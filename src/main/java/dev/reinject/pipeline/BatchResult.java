package dev.reinject.pipeline;

import dev.reinject.exchange.BatchInfo;
import dev.reinject.exchange.BatchTotals;
import dev.reinject.exchange.Manifest;
import dev.reinject.exchange.RowFigures;
import dev.reinject.exchange.SeedSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a batch or a merge ended.
 *
 * @param variants the seeds that have a file, of which {@code alreadyDone} had it before this run
 * @param missing after a merge, the seeds from the first to the last that no part has
 * @param missingSeeds the first few ranges of those
 * @param unfinished those of them that a run was asked for, or whose file is gone
 * @param duplicates variants with the same bytes as one of a lower seed
 * @param sameTerrain variants whose blocks act as a lower seed's do, whatever their pictures; the
 *     duplicates are among them
 * @param unchanged variants in which no room changed; they count as playable
 * @param crossable variants whose changed rooms all are; likewise {@code playable}
 * @param faults by code, the variants that have such a fault; null if some rows are too old to say
 * @param failures the first few of the {@code failed} seeds; the manifest has them all
 */
public record BatchResult(
    String id,
    String manifest,
    int seeds,
    int variants,
    int alreadyDone,
    int failed,
    long missing,
    List<String> missingSeeds,
    long unfinished,
    int duplicates,
    int sameTerrain,
    int unchanged,
    int crossable,
    int playable,
    @Nullable Map<String, Integer> faults,
    Steered openness,
    Steered hazards,
    List<Failure> failures) {

  private static final int RANGES_KEPT = 20;

  /** A seed that has no file, and why. */
  public record Failure(long seed, String error) {}

  /**
   * A setting, and what came of it, as multiples of the original's.
   *
   * @param reached the mean over the variants' changed rooms, or null if none has a value
   */
  public record Steered(double asked, @Nullable Double reached) {}

  static BatchResult of(
      Path folder,
      BatchInfo info,
      BatchTotals totals,
      int alreadyDone,
      List<Failure> failures,
      SeedSet missing,
      SeedSet unfinished) {
    return new BatchResult(
        info.id(),
        folder.resolve(Manifest.FILE_NAME).toString(),
        (int)
            Math.min(Integer.MAX_VALUE, totals.made().size() + totals.failed() + unfinished.size()),
        totals.made().size(),
        alreadyDone,
        totals.failed(),
        missing.size(),
        missing.ranges().stream().limit(RANGES_KEPT).toList(),
        unfinished.size(),
        totals.duplicates(),
        totals.sameTerrain(),
        totals.count(RowFigures::unchanged),
        totals.count(RowFigures::crossable),
        totals.count(RowFigures::playable),
        totals.faults(),
        new Steered(info.settings().openness(), Variant.rounded(totals.mean(RowFigures::openness))),
        new Steered(info.settings().hazards(), Variant.rounded(totals.mean(RowFigures::hazards))),
        failures);
  }
}
