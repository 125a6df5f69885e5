package dev.reinject.bench;

import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.wfc.Alphabet;
import dev.reinject.wfc.Bias;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.PatternCounter;
import dev.reinject.wfc.Puzzle;
import dev.reinject.wfc.Rng;
import dev.reinject.wfc.Solver;
import dev.reinject.wfc.TileRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The solver on whole rooms: a room's own 2 by 2 patterns of 40-bit tiles, weighted by count, with
 * the border, the door blocks and a plus at each enemy and PLM pinned. Counting the patterns is not
 * timed. Failed attempts count towards the next finished room.
 */
@State(Scope.Thread)
public class SolverBenchmark {
  /** From one screen to fifty, and from 41 patterns to 2,194. */
  private static final String ROOMS =
      "92B3 9804 9F11 95FF A788 A253 AF14 990D CFC9 92FD 96BA 91F8 93FE 9D19";

  private static final int DEAD_ENDS = 300;
  private static final int TRIAL_ATTEMPTS = 8;

  @Param("92B3")
  public String room;

  private Level level;
  private int[] tiles;
  private int[] rules;
  private int letters;
  private PatternCounter counter;
  private Solver solver;
  private Puzzle puzzle;
  private long seed;

  static SolverBenchmark of(Room room) {
    SolverBenchmark instance = new SolverBenchmark();
    instance.room = room.id();
    instance.load();
    return instance;
  }

  @Setup
  public void load() {
    Room chosen = Bench.game().find(room);
    RoomState state = chosen.defaultState();
    level = Bench.game().level(chosen, state);
    Alphabet alphabet = new Alphabet();
    tiles = alphabet.addAll(level.tiles());
    letters = alphabet.size();
    counter = new PatternCounter(2).add(grid(tiles), 1);
    rules = new int[tiles.length];
    Arrays.setAll(
        rules,
        cell -> isEdge(cell) || level.type(cell) == BlockType.DOOR ? tiles[cell] : TileRules.ANY);
    state.enemies().forEach(e -> pinPlus(e.x() / Level.BLOCK, e.y() / Level.BLOCK));
    state.plms().forEach(plm -> pinPlus(plm.x(), plm.y()));
    prepare();
  }

  @Benchmark
  public Grid firstRoom() {
    prepare();
    return furtherRoom();
  }

  @Benchmark
  public Grid furtherRoom() {
    Grid result = null;
    while (result == null) {
      result = solver.solve(puzzle, new Rng(++seed, 0), DEAD_ENDS, Bias.NONE);
    }
    return result;
  }

  /** Whether whole-room attempts succeed at all. The generator falls back to windows if not. */
  private boolean finishes() {
    return IntStream.range(0, TRIAL_ATTEMPTS)
        .anyMatch(i -> solver.solve(puzzle, new Rng(i, 1), DEAD_ENDS, Bias.NONE) != null);
  }

  private void prepare() {
    solver = new Solver(new TileRules(counter.patterns(), letters));
    puzzle = solver.prepare(grid(rules));
  }

  private Grid grid(int[] cells) {
    return new Grid(level.width(), level.height(), cells);
  }

  private boolean isEdge(int cell) {
    return !level.bounds().grow(-1).contains(cell % level.width(), cell / level.width());
  }

  private void pinPlus(int x, int y) {
    for (int[] at : new int[][] {{x, y}, {x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
      if (level.contains(at[0], at[1])) {
        rules[level.cell(at[0], at[1])] = tiles[level.cell(at[0], at[1])];
      }
    }
  }

  /**
   * The peer gets a file with the width and height, then each cell's tile and 1 if it is pinned. It
   * prints its set-up in milliseconds, the rooms that it finished, and the time of all its
   * attempts.
   */
  static void report(Peer peer, Path scratch) throws IOException {
    List<Room> rooms = rooms(Bench.game());
    for (int warmUp = 0; warmUp < 4; warmUp++) {
      millis("firstRoom", rooms.get(warmUp % 2 * (rooms.size() / 2)));
    }
    System.out.println(
        "| Room | Patterns | First ms | Further ms | Peer first | Peer further | Ratio first | Ratio further |");
    System.out.println("|---|--:|--:|--:|--:|--:|--:|--:|");
    List<double[]> ratios = new ArrayList<>();
    for (Room room : rooms) {
      SolverBenchmark instance = of(room);
      if (!instance.finishes()) {
        Bench.print(
            "| %s | %d | none | none | | | | |%n", room.name(), instance.counter.distinct());
        continue;
      }
      double first = millis("firstRoom", room);
      double further = millis("furtherRoom", room);
      Bench.print(
          "| %s | %d | %.3f | %.4f |", room.name(), instance.counter.distinct(), first, further);
      Optional<double[]> said = peer.run(List.of(instance.save(scratch)));
      if (said.isEmpty()) {
        System.out.println(" | | | |");
        continue;
      }
      // A peer that finished nothing is credited with finishing just as its time ran out.
      String bound = said.get()[1] == 0 ? "over " : "";
      double peerFurther = said.get()[2] / Math.max(1, said.get()[1]);
      double peerFirst = said.get()[0] + peerFurther;
      ratios.add(new double[] {peerFirst / first, peerFurther / further});
      Bench.print(
          " %s%.2f | %s%.3f | %s%.1f | %s%.1f |%n",
          bound,
          peerFirst,
          bound,
          peerFurther,
          bound,
          peerFirst / first,
          bound,
          peerFurther / further);
    }
    if (!ratios.isEmpty()) {
      Bench.print(
          "%nGeometric mean: first room %.1f, further room %.1f. Worst further room: %.1f.",
          mean(ratios, 0),
          mean(ratios, 1),
          ratios.stream().mapToDouble(r -> r[1]).min().orElseThrow());
    }
    Bench.print("%nHeap limit: %d MiB.%n", Runtime.getRuntime().maxMemory() >> 20);
  }

  /** Those of the fixed list if the ROM has them, or else its first few. */
  private static List<Room> rooms(Game game) {
    List<Room> listed =
        Stream.of(ROOMS.split(" ", -1))
            .flatMap(
                id ->
                    game.rooms().stream().filter(r -> r.home() == Integer.parseInt("8F" + id, 16)))
            .toList();
    return listed.isEmpty() ? game.rooms().stream().limit(14).toList() : listed;
  }

  Path save(Path folder) throws IOException {
    StringBuilder text = new StringBuilder(level.width() + " " + level.height() + "\n");
    for (int cell = 0; cell < tiles.length; cell++) {
      text.append(tiles[cell]).append(rules[cell] == TileRules.ANY ? " 0\n" : " 1\n");
    }
    return Files.writeString(folder.resolve("room.txt"), text);
  }

  private static double millis(String method, Room room) {
    return CpuTime.of(SolverBenchmark.class, method, "room", room.id());
  }

  private static double mean(List<double[]> ratios, int column) {
    return Math.exp(ratios.stream().mapToDouble(r -> Math.log(r[column])).average().orElseThrow());
  }
}
