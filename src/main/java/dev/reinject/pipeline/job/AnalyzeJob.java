package dev.reinject.pipeline.job;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.reinject.analyze.Analyst;
import dev.reinject.analyze.BatchCondition;
import dev.reinject.analyze.Metric;
import dev.reinject.analyze.Row;
import dev.reinject.analyze.experiment.ConditionSummary;
import dev.reinject.analyze.experiment.Experiment;
import dev.reinject.analyze.gallery.Gallery;
import dev.reinject.analyze.plot.RangePlot;
import dev.reinject.game.Room;
import dev.reinject.game.Selection;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Text;
import dev.reinject.pipeline.Reinject;
import dev.reinject.pipeline.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures rooms and their variants, and writes tables, plots and a gallery into a folder. */
public final class AnalyzeJob {
  /** Enough variants at a time to keep every thread busy, and few enough to hold in memory. */
  private static final int VARIANTS_PER_JOB = 4;

  /**
   * What was written.
   *
   * @param notInGallery rows that the CSV has but that did not fit on the page
   * @param conditions each summed up over all rooms
   * @param skipped why each file or room that could not be measured was left out
   * @param warnings of inputs and named rooms that gave no row, and of conditions that don't
   *     compare
   */
  public record AnalyzeResult(
      @JsonUnwrapped RowCounts counts,
      int notInGallery,
      List<ConditionSummary> conditions,
      List<String> files,
      List<String> skipped,
      List<String> warnings) {}

  /**
   * What was measured.
   *
   * @param variantRows rows that are not an original's; {@code playable} of them are
   * @param variantFiles the files that those rows are from; in {@code playableFiles} of them, every
   *     changed room is playable
   */
  public record RowCounts(
      int rooms, int variantRows, int playable, int variantFiles, int playableFiles) {
    static RowCounts of(List<Row> rows) {
      List<Row> variants = rows.stream().filter(row -> !row.isOriginal()).toList();
      return new RowCounts(
          rows.size() - variants.size(),
          variants.size(),
          (int) variants.stream().filter(row -> row.is(Metric.PLAYABLE)).count(),
          files(variants.stream()),
          files(variants.stream().filter(row -> row.is(Metric.FILE_PLAYABLE))));
    }

    private static int files(Stream<Row> variants) {
      return (int)
          variants.map(row -> Objects.requireNonNull(row.source()).file()).distinct().count();
    }

    public String words() {
      String originals = "Measured " + Text.count(rooms, "original room");
      return variantRows == 0
          ? originals + "."
          : Text.format(
              "%s and %s (%d playable), from %s (%d playable in every room).",
              originals,
              Text.count(variantRows, "room variant"),
              playable,
              Text.count(variantFiles, "file"),
              playableFiles);
    }
  }

  private final Reinject original;
  private final List<VariantFile> variants;
  private final List<BatchCondition> conditions;
  private final Selection selection;
  private final List<Room> wanted;
  private final List<String> warnings = new ArrayList<>();

  /**
   * Lists the work, reading only the original and the manifests.
   *
   * @param inputs batch folders, ROMs or patches; or, with no original, one ROM to measure alone
   */
  public AnalyzeJob(List<Path> inputs, @Nullable Path against, Selection selection) {
    Path first = inputs.get(0);
    if (against == null && (inputs.size() > 1 || Files.isDirectory(first))) {
      throw new BadInputException(
          "Variants are measured beside the ROM that they were made from. Add `against` ORIGINAL.");
    }
    original = Reinject.open(against == null ? first : against);
    this.selection = selection;
    wanted = selection.orAll().in(original.game());
    List<String> ids = wanted.stream().map(Room::id).toList();
    AnalysisInputs listed = new AnalysisInputs(against == null ? List.of() : inputs, original, ids);
    variants = listed.files();
    conditions = listed.conditions();
    warnings.addAll(listed.warnings());
    if (against != null && variants.isEmpty()) {
      throw new BadInputException(
          "No variant in " + first + " has the chosen rooms. Check the rooms and the manifest.");
    }
  }

  /** Does the work. Nothing is written until every room has been measured. */
  public AnalyzeResult run(
      Analyst.AnalysisOptions options,
      List<RangePlot> plots,
      Path folder,
      boolean force,
      Workers workers) {
    Experiment experiment = new Experiment(conditions, options.diversityThreshold());
    List<Path> inputs =
        Stream.concat(Stream.of(original.path()), variants.stream().map(VariantFile::path))
            .toList();
    AnalysisFolder output =
        new AnalysisFolder(folder, plots, variants.size() > 1 ? wanted : List.of(), force, inputs);

    Gallery gallery = new Gallery(original.game(), folder);
    Measurements measurements =
        new Measurements(original.game(), options, experiment, gallery, workers.jobs());
    measure(measurements, workers);
    List<Row> rows = experiment.rows();
    if (rows.isEmpty()) {
      throw new BadInputException(
          measurements.skipped().isEmpty()
              ? "No room differs from the original's. Name rooms with `room` or `all`."
              : measurements.skipped().get(0));
    }
    for (Room room : selection.named(original.game())) {
      if (rows.stream().noneMatch(row -> row.room().address() == room.address())) {
        warnings.add(room.label() + " is named, but has no row.");
      }
    }

    List<ConditionSummary> summaries = experiment.summarize();
    if (haveDifferentRooms(summaries)) {
      warnings.add(
          "The conditions have different rooms, so their figures over all rooms don't compare."
              + " Compare them room by room, or choose the rooms that they share.");
    }
    RowCounts counts = RowCounts.of(rows);
    String page = gallery.page(counts.words(), plots, summaries);
    return new AnalyzeResult(
        counts,
        gallery.leftOut(),
        summaries.stream().filter(summary -> summary.room() == null).toList(),
        output.write(rows, summaries, page, workers.jobs()),
        measurements.skipped(),
        List.copyOf(warnings));
  }

  private static boolean haveDifferentRooms(List<ConditionSummary> summaries) {
    Map<String, Set<String>> rooms = new HashMap<>();
    for (ConditionSummary summary : summaries) {
      rooms
          .computeIfAbsent(summary.condition(), unused -> new HashSet<>())
          .add(Objects.toString(summary.room()));
    }
    return Set.copyOf(rooms.values()).size() > 1;
  }

  private void measure(Measurements measurements, Workers workers) {
    int step = VARIANTS_PER_JOB * workers.jobs();
    int total = variants.isEmpty() ? wanted.size() : variants.size();
    for (int from = 0; from < total; from += step) {
      int to = Math.min(total, from + step);
      if (variants.isEmpty()) {
        measurements.addOriginals(wanted.subList(from, to));
      } else {
        measurements.addVariants(variants.subList(from, to), wanted, selection.choosesAny());
      }
      workers.progress().update(to, total);
    }
  }
}
