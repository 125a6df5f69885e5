package dev.reinject.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Times the long jobs on two versions, one straight after the other and each through its own
 * launcher. Each version checks and analyses the game that it generated.
 */
final class VersionBenchmark {
  private static final int VARIANTS = 200;

  private record Job(String title, String... words) {}

  private VersionBenchmark() {}

  static void report(Invocation ours, Invocation other, Path romFile, long seed, Path scratch)
      throws IOException {
    String rom = romFile.toString();
    String seeds = "--seeds=" + seed + ".." + (seed + VARIANTS - 1);
    String room = "--room=" + Bench.gauntlet().id();
    List<Job> jobs =
        List.of(
            new Job(
                "`generate --all`", "generate", rom, "--all", "--seed=" + seed, "-o", "all.sfc"),
            new Job(
                "`batch`, " + VARIANTS + " variants of " + Bench.gauntlet().name(),
                "batch",
                rom,
                room,
                seeds,
                "--format=bps",
                "-o",
                "batch"),
            new Job("`check --against`, the whole game", "check", "all.sfc", "--against", rom),
            new Job(
                "`analyze`, the whole game",
                "analyze",
                "all.sfc",
                "--all",
                "--against",
                rom,
                "-o",
                "analysis"));
    Path ourFolder = Files.createTempDirectory(scratch, "ours");
    Path otherFolder = Files.createTempDirectory(scratch, "other");
    Bench.print(
        "| Seconds, from seed %d | Wall clock | CPU | Other, wall clock | CPU | Times as fast |%n",
        seed);
    Bench.print("|---|--:|--:|--:|--:|--:|%n");
    for (Job job : jobs) {
      Invocation.Timing mine = ours.succeed(ourFolder, job.words);
      Invocation.Timing theirs = other.succeed(otherFolder, job.words);
      Bench.print(
          "| %s | %.1f | %.1f | %.1f | %.1f | %.2f |%n",
          job.title,
          mine.wall(),
          mine.cpu(),
          theirs.wall(),
          theirs.cpu(),
          theirs.wall() / mine.wall());
    }
  }
}
