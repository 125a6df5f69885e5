package dev.reinject.bench;

import dev.reinject.exchange.Recipe;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.generate.Generator;
import dev.reinject.generate.Preset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A batch by the paper's method as a whole process, with its start-up, verdicts, patches and
 * manifest, beside peers that only solve the same room and compress the results.
 */
final class BatchBenchmark {
  private static final int VARIANTS = 10_000;
  private static final int LEVELS_FOR_THE_PEER = 50;

  private BatchBenchmark() {}

  static void report(
      Invocation launcher, Peer solver, Peer codec, Path rom, long seed, Path scratch)
      throws IOException {
    Room room = Bench.gauntlet();
    Invocation.Timing ours =
        launcher.succeed(
            scratch,
            "batch",
            rom.toString(),
            "--room=" + room.id(),
            "--preset=paper",
            "--seeds=" + seed + ".." + (seed + VARIANTS - 1),
            "--format=bps",
            "--output=batch");
    double millis = 1000 * ours.cpu() / VARIANTS;
    Bench.print(
        "| %d variants of %s | Per second | CPU ms each | Peers' ms | Times as fast |%n",
        VARIANTS, room.name());
    Bench.print("|---|--:|--:|--:|--:|%n");
    Bench.print("| `batch --preset paper` | %.0f | %.2f |", VARIANTS / ours.wall(), millis);

    Optional<double[]> solved = solver.run(List.of(SolverBenchmark.of(room).save(scratch)));
    List<Path> levels = levels(room, seed, scratch);
    Optional<double[]> compressed = codec.run(levels);
    if (solved.isEmpty() || compressed.isEmpty()) {
      System.out.println(" | |");
      return;
    }
    double solving = solved.get()[2] / solved.get()[1];
    double compressing = compressed.get()[1] / levels.size();
    Bench.print(" %.2f + %.2f | %.2f |%n", solving, compressing, (solving + compressing) / millis);
  }

  /** Files with the level data of the batch's first variants. */
  private static List<Path> levels(Room room, long seed, Path scratch) throws IOException {
    Game game = Bench.game();
    Generator generator = Generator.of(game, room, new Recipe().preset(Preset.PAPER));
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < LEVELS_FOR_THE_PEER; i++) {
      for (var level : generator.generate(seed + i).levels().entrySet()) {
        byte[] data = game.blob(level.getKey()).with(level.getValue());
        files.add(Files.write(scratch.resolve(files.size() + ".bin"), data));
      }
    }
    return files;
  }
}
