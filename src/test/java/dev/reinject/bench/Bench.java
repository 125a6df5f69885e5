package dev.reinject.bench;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.rom.RomFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "scripts/bench",
    description = "Measures the product's parts and commands, and prints Markdown tables.",
    sortOptions = false,
    footer = "%nExample:%n  scripts/bench roms/sm.sfc codec solver")
public final class Bench implements Callable<Integer> {
  private enum Part {
    CODEC,
    SOLVER,
    MOVEMENT,
    JUDGE,
    RENDER,
    BATCH,
    PLAYTEST,
    BOT,
    COMMANDS,
    GAME,
    VERSIONS
  }

  private static Game game;

  @Parameters(index = "0", paramLabel = "ROM", description = "The game, or the sample image.")
  Path rom;

  @Parameters(
      index = "1..*",
      paramLabel = "PART",
      description =
          "codec, solver, movement, judge, render, batch, playtest, bot, commands (on single rooms), game (the commands on every room) or versions. Default: all.")
  List<Part> parts = List.of(Part.values());

  @Option(
      names = "--codec-peer",
      paramLabel = "EXE",
      description =
          "A compressor to run beside ours. Given files, it prints their total compressed size"
              + " and the CPU milliseconds that compressing them all takes.")
  Path codecPeer;

  @Option(
      names = "--solver-peer",
      paramLabel = "EXE",
      description =
          "A solver to run beside ours. Given a file of width, height, and each cell's tile and"
              + " pin (0 or 1), it prints its set-up time, how many rooms it finished, and the"
              + " time of all its attempts, in CPU milliseconds.")
  Path solverPeer;

  @Option(
      names = "--other",
      paramLabel = "DIR",
      description = "A checkout of another version, for the part called versions.")
  Path otherCheckout;

  @Option(names = "--seed", description = "The commands' first seed. Default: a random one.")
  long seed = new SplittableRandom().nextInt(1000, 1_000_000);

  @Option(names = "--scratch", hidden = true, required = true)
  Path scratch;

  @Option(names = "--checkout", hidden = true, required = true)
  Path checkout;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    rom = rom.toAbsolutePath();
    System.setProperty("bench.rom", rom.toString());
    print("Java %s, %d cores.%n", Runtime.version(), Runtime.getRuntime().availableProcessors());
    for (Part part : parts) {
      System.out.println();
      Path folder = Files.createTempDirectory(scratch, part.name());
      switch (part) {
        case CODEC -> CodecBenchmark.report(new Peer(codecPeer), folder);
        case SOLVER -> SolverBenchmark.report(new Peer(solverPeer), folder);
        case MOVEMENT -> MovementBenchmark.report();
        case JUDGE -> JudgeBenchmark.report();
        case RENDER -> RenderBenchmark.report();
        case BATCH ->
            BatchBenchmark.report(
                Invocation.launcher(checkout),
                new Peer(solverPeer),
                new Peer(codecPeer),
                rom,
                seed,
                folder);
        case PLAYTEST -> PlaytestBenchmark.report();
        case BOT -> BotAgreement.report(rom, seed, folder);
        case COMMANDS -> commandTimes().reportRooms(rom, folder);
        case GAME -> commandTimes().reportGame(rom, folder);
        case VERSIONS -> compareVersions(folder);
      }
    }
    return 0;
  }

  private CommandTimes commandTimes() throws IOException {
    Invocation launcher = Invocation.launcher(checkout);
    Path jar = checkout.resolve("target/reinject.jar");
    return new CommandTimes(List.of(launcher, Invocation.javaJar(jar), Invocation.api(jar)), seed);
  }

  private void compareVersions(Path folder) throws IOException {
    if (otherCheckout == null) {
      System.out.println("Versions are compared only with --other.");
      return;
    }
    Invocation other = Invocation.launcher(otherCheckout.toAbsolutePath());
    VersionBenchmark.report(Invocation.launcher(checkout), other, rom, seed, folder);
  }

  /** The paper's room, or its stand-in in the sample. */
  static Room gauntlet() {
    return game().find(game().room(0x8F92B3) != null ? "Gauntlet Entrance" : "Cinder Run");
  }

  /** The ROM that the property {@code bench.rom} names. */
  static synchronized Game game() {
    if (game == null) {
      game = Game.read(RomFile.read(Path.of(System.getProperty("bench.rom"))).rom());
    }
    return game;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static String format(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }

  static void print(String format, Object... values) {
    System.out.print(format(format, values));
  }
}
