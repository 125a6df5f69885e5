package dev.reinject.cli.console;

import dev.reinject.emulator.trial.LevelMatch;
import dev.reinject.emulator.trial.RoomRun;
import dev.reinject.emulator.trial.RoomRun.Crossed;
import dev.reinject.emulator.trial.RoomRun.Incident;
import dev.reinject.emulator.trial.RoomRun.Load;
import dev.reinject.emulator.trial.RoomRun.Wander;
import dev.reinject.io.Text;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** What {@code emulate} says about its rooms. */
public final class EmulateSummary {
  /**
   * Counts over all rooms.
   *
   * @param matching the rooms that loaded with their level data in memory
   * @param incidents leaving out the inherited ones
   */
  public record TrialTotals(
      int rooms, long matching, int routes, long shown, long wandered, long incidents) {
    public static TrialTotals of(List<RoomRun> runs) {
      List<Crossed> routes =
          runs.stream()
              .map(RoomRun::routes)
              .filter(Objects::nonNull)
              .flatMap(List::stream)
              .toList();
      List<Wander> wanders = runs.stream().map(RoomRun::wander).filter(Objects::nonNull).toList();
      return new TrialTotals(
          runs.size(),
          runs.stream().filter(run -> run.loads().stream().allMatch(Load::ok)).count(),
          routes.size(),
          routes.stream().filter(Crossed::shown).count(),
          wanders.stream().mapToLong(Wander::frames).sum(),
          wanders.stream()
              .flatMap(w -> w.incidents().stream())
              .filter(i -> !i.inherited())
              .count());
    }
  }

  private EmulateSummary() {}

  public static void print(PrintWriter out, List<RoomRun> runs, Path folder) {
    if (runs.isEmpty()) {
      out.println("None of those rooms differs from the original.");
      return;
    }
    for (RoomRun run : runs) {
      out.println(run.name() + " (" + run.address() + ")");
      run.loads().forEach(load -> out.println("  " + describe(load, run.loads().size() > 1)));
      List<Crossed> routes = run.routes();
      if (routes != null) {
        routes.forEach(route -> out.println("  " + describe(route)));
        if (routes.isEmpty()) {
          out.println("  The model has no such route from door to door, so none was tried.");
        }
      }
      Wander wander = run.wander();
      if (wander != null) {
        out.println(
            Text.format(
                "  Wandered for %d frames, through %d blocks.", wander.frames(), wander.visited()));
        wander.incidents().forEach(incident -> out.println("  " + describe(incident)));
      }
    }
    TrialTotals totals = TrialTotals.of(runs);
    out.println("Rooms that load as written: " + totals.matching() + " of " + totals.rooms());
    if (totals.routes() > 0) {
      out.println("Routes shown: " + totals.shown() + " of " + totals.routes());
    }
    if (totals.wandered() > 0) {
      out.println("Faults found by wandering: " + totals.incidents());
    }
    out.println("Files are in " + folder);
  }

  private static String describe(Load load, boolean nameState) {
    String subject = nameState ? "State " + load.state() + " " : "It ";
    LevelMatch memory = load.memory();
    if (memory == null) {
      return subject + "WAS NOT LOADED: " + load.problem();
    }
    List<List<Integer>> wrong = memory.wrong();
    String match =
        memory.matches()
            ? "memory matches the ROM"
            : Text.format("MEMORY DIFFERS in %d blocks, first at %s", wrong.size(), wrong.get(0));
    return Text.format("%sloads at %s; %s.", subject, load.start(), match);
  }

  private static String describe(Crossed route) {
    String from = route.from() < 0 ? "The drop" : "Door " + route.from();
    String items = route.items().replace("none", "no items");
    String result =
        route.shown()
            ? "shown in " + route.frames() + " frames, " + route.input()
            : "not shown after " + route.searched() + " frames; stopped at: " + route.stopped();
    return Text.format("%s to door %d with %s: %s", from, route.to(), items, result);
  }

  private static String describe(Incident incident) {
    return "Samus "
        + incident.ending().describe()
        + (incident.inherited() ? ", among the original's blocks: " : ": ")
        + incident.input();
  }
}
