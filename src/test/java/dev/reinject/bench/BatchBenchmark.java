package dev.reinject.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Times {@code batch} as a whole process by the wall clock: start-up, checks, hashes and writes.
 */
final class BatchBenchmark {
  private record Case(String preset, int seeds) {}

  private static final List<Case> CASES =
      List.of(new Case("paper", 10_000), new Case("playable", 200));

  private BatchBenchmark() {}

  static void report(Path launcher, Path rom, long firstSeed, Path scratch) throws IOException {
    boolean real = Bench.game().room(0x8F92B3) != null;
    String room = real ? "Gauntlet Entrance" : "Cinder Run";
    Bench.print(
        "| %s as BPS, 512 MiB heap | Seeds | Jobs | ms each | Per second | Speed-up |%n", room);
    Bench.print("|---|--:|--:|--:|--:|--:|%n");
    // The launcher may have to build the jar first.
    seconds(launcher.toString(), "--version");
    for (Case each : CASES) {
      double alone = 0;
      for (int jobs = 1; jobs <= 2; jobs++) {
        double seconds =
            seconds(
                launcher.toString(),
                "batch",
                rom.toString(),
                "--room=" + room,
                "--preset=" + each.preset,
                "--seeds=" + firstSeed + ".." + (firstSeed + each.seeds - 1),
                "--format=bps",
                "--jobs=" + jobs,
                "--output=" + scratch.resolve(each.preset + jobs));
        alone = jobs == 1 ? seconds : alone;
        Bench.print(
            "| `--preset %s` | %d | %d | %.1f | %.1f | %.2f |%n",
            each.preset,
            each.seeds,
            jobs,
            1000 * seconds / each.seeds,
            each.seeds / seconds,
            alone / seconds);
      }
    }
  }

  private static double seconds(String... command) throws IOException {
    ProcessBuilder process =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    process.environment().put("REINJECT_JAVA_OPTS", "-Xmx512m");
    long start = System.nanoTime();
    if (process.start().onExit().join().exitValue() != 0) {
      throw new IOException("failed: " + String.join(" ", command));
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
