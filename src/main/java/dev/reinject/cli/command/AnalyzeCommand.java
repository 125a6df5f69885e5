package dev.reinject.cli.command;

import dev.reinject.analyze.Analyst;
import dev.reinject.analyze.experiment.Experiment;
import dev.reinject.analyze.experiment.SummaryTable;
import dev.reinject.analyze.plot.RangePlot;
import dev.reinject.cli.console.Subcommand;
import dev.reinject.cli.console.Table;
import dev.reinject.cli.option.ForceOption;
import dev.reinject.cli.option.JobsOption;
import dev.reinject.cli.option.RoomSelection;
import dev.reinject.cli.option.SkillOptions;
import dev.reinject.io.Text;
import dev.reinject.movement.Inventory;
import dev.reinject.pipeline.job.AnalyzeJob;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyze",
    description = {
      "Measure rooms: tables, expressive-range plots and an HTML gallery.",
      "Takes the rooms that a batch chose, those that a ROM or patch changed, or without --against"
          + " every room of one ROM. Several batches are compared as conditions."
    },
    footer = {
      "  reinject analyze variants --against sm.sfc -o analysis",
      "  reinject analyze gentle bold --against sm.sfc -o ablation",
      "  reinject analyze new.sfc --against sm.sfc --plot density,leniency -o one",
      "  reinject analyze sm.sfc --area Brinstar -o brinstar"
    })
public final class AnalyzeCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "Folders that 'reinject batch' made, ROMs or patches.")
  List<Path> inputs;

  @Option(names = "--against", paramLabel = "ORIGINAL", description = "The ROM they came from.")
  @Nullable Path against;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder to write in.")
  Path folder;

  @Mixin RoomSelection rooms;

  @Option(
      names = "--items",
      paramLabel = "LIST",
      description = "Items for the route. Default: the fewest that cross the original.")
  @Nullable String items;

  @Option(names = "--no-bot", description = "Leave the difficulty columns empty, which is faster.")
  boolean noBot;

  @Option(
      names = "--plot",
      paramLabel = "X,Y",
      description = "Plot these two columns instead of the usual pairs. Repeat it for more.")
  List<String> plots = new ArrayList<>();

  @Option(
      names = "--diversity-threshold",
      paramLabel = "SHARE",
      description =
          "The share of open space in which two variants must differ to count as diverse."
              + " Default: ${DEFAULT-VALUE}.")
  double diversityThreshold = Experiment.DEFAULT_DIVERSITY_THRESHOLD;

  @Mixin SkillOptions skills;
  @Mixin JobsOption jobs;
  @Mixin ForceOption force;

  @Override
  public int run() {
    Analyst.AnalysisOptions options =
        new Analyst.AnalysisOptions(
            items == null ? null : Inventory.parse(items),
            !noBot,
            skills.chosen(),
            diversityThreshold);
    List<RangePlot> pairs =
        plots.isEmpty()
            ? RangePlot.USUAL
            : plots.stream().map(RangePlot::parse).distinct().toList();
    AnalyzeJob job = new AnalyzeJob(inputs, against, rooms.selection());
    AnalyzeJob.AnalyzeResult result =
        jobs.run(
            err(),
            against == null ? "rooms" : "variants",
            workers -> job.run(options, pairs, folder, force.force, workers));
    result.warnings().forEach(this::warn);
    result.skipped().forEach(why -> warn("Left out: " + why));
    for (RangePlot pair : plots.isEmpty() ? List.<RangePlot>of() : pairs) {
      if (!result.files().contains(folder.resolve(pair.name() + ".png").toString())) {
        warn(pair.name() + ".png was not drawn, since no row has values for it.");
      }
    }
    if (result.notInGallery() > 0) {
      warn("The gallery is full; " + result.notInGallery() + " rows are only in the CSV.");
    }
    print(result, () -> summarise(result));
    return result.skipped().isEmpty() ? DONE : FAILED;
  }

  private void summarise(AnalyzeJob.AnalyzeResult result) {
    out().println(result.counts().words());
    if (!result.conditions().isEmpty()) {
      SummaryTable summary = SummaryTable.of(result.conditions());
      Table table = new Table("l".repeat(summary.header().size())).row(summary.header().toArray());
      summary.rows().forEach(row -> table.row(row.toArray()));
      out().print(Text.format("%n%s%s%n%n", table, summary.caption()));
    }
    int drawn = 0;
    for (String file : result.files()) {
      if (file.endsWith(".png")) {
        drawn++;
      } else if (!file.endsWith(".svg")) {
        out().println("Wrote " + file);
      }
    }
    if (drawn > 0) {
      out().println("Wrote " + Text.count(drawn, "plot") + " in " + folder + ", as PNG and SVG");
    }
  }
}
