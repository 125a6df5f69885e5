package dev.reinject.wfc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SolverTest {
  private static final int ANY = TileRules.ANY;

  @Test
  void everySolutionKeepsItsPinsAndIsMadeOfTheSamplesPatterns() {
    int novel = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      int size = 2 + seed % 2;
      int tiles = 2 + random.nextInt(size == 2 ? 7 : 2);
      int width = size + random.nextInt(14);
      int height = size + random.nextInt(14);
      Grid sample = new Grid(width, height, random.ints((long) width * height, 0, tiles).toArray());
      int[] pins =
          Arrays.stream(sample.cells()).map(t -> random.nextInt(8) == 0 ? t : ANY).toArray();
      Solver solver = solver(sample, size, tiles);
      Grid result =
          solver.solve(
              solver.prepare(new Grid(width, height, pins)), new Rng(seed, 0), 300, Bias.NONE);
      if (result != null) {
        assertThat(windows(sample, size)).containsAll(windows(result, size));
        for (int cell = 0; cell < pins.length; cell++) {
          assertThat(pins[cell]).isIn(ANY, result.cells()[cell]);
        }
        novel += Arrays.equals(result.cells(), sample.cells()) ? 0 : 1;
      }
    }
    assertThat(novel).isGreaterThan(100);
  }

  @Test
  void edgesSharedByHundredsOfPatternsStillAgree() {
    // Mostly one tile, as a room is mostly air, so that its edge is wider than a word.
    Random random = new Random(5);
    Grid sample =
        new Grid(150, 150, random.ints(22_500, -60, 40).map(t -> Math.max(0, t)).toArray());
    Solver solver = solver(sample, 2, 40);
    Set<List<Integer>> patterns = windows(sample, 2);
    for (int seed = 0; seed < 10; seed++) {
      Grid result = solver.solve(solver.prepare(free(12, 12)), new Rng(seed, 0), 300, Bias.NONE);
      assertThat(patterns.containsAll(windows(result, 2))).isTrue();
    }
  }

  @Test
  void aUsedSolverGivesWhatAFreshOneDoes() {
    Grid sample = new Grid(20, 20, new Random(1).ints(400, 0, 5).toArray());
    Solver used = solver(sample, 2, 5);
    Puzzle puzzle = used.prepare(free(16, 16));
    for (int seed = 0; seed < 20; seed++) {
      Solver fresh = solver(sample, 2, 5);
      assertThat(used.solve(puzzle, new Rng(seed, 0), 500, Bias.NONE).cells())
          .isEqualTo(
              fresh.solve(fresh.prepare(free(16, 16)), new Rng(seed, 0), 500, Bias.NONE).cells());
    }
  }

  @Test
  void backtrackingRescuesRunsThatMeetADeadEnd() {
    Solver solver = solver(new Grid(14, 14, new Random(3).ints(196, 0, 5).toArray()), 2, 5);
    Puzzle puzzle = solver.prepare(free(24, 24));
    int without = 0;
    int with = 0;
    for (int seed = 0; seed < 40; seed++) {
      without += solver.solve(puzzle, new Rng(seed, 0), 0, Bias.NONE) == null ? 0 : 1;
      with += solver.solve(puzzle, new Rng(seed, 0), 2000, Bias.NONE) == null ? 0 : 1;
    }
    assertThat(without).isLessThan(30);
    assertThat(with).isEqualTo(40);
  }

  @Test
  void patternsAreDrawnByFrequencyAndBias() {
    Patterns patterns =
        new PatternCounter(2)
            .add(new Grid(2, 2, new int[] {0, 0, 0, 0}), 3)
            .add(new Grid(2, 2, new int[] {1, 1, 1, 1}), 1)
            .patterns();
    Solver solver = new Solver(new TileRules(patterns, 2));
    Puzzle puzzle = solver.prepare(free(3, 3));
    int plain = 0;
    int biased = 0;
    for (int seed = 0; seed < 2000; seed++) {
      plain += solver.solve(puzzle, new Rng(seed, 0), 0, Bias.NONE).cells()[0];
      biased += solver.solve(puzzle, new Rng(seed, 0), 0, (x, y, p) -> p == 1 ? 9 : 1).cells()[0];
    }
    assertThat(plain).isBetween(430, 570);
    assertThat(biased).isBetween(1430, 1570);
  }

  @Test
  void impossiblePinsNameTheCell() {
    Solver solver = solver(new Grid(3, 3, new int[] {0, 1, 0, 1, 0, 1, 0, 1, 0}), 2, 2);
    Grid pins = free(8, 8);
    pins.cells()[5] = 1;
    pins.cells()[6] = 1;
    assertThatThrownBy(() -> solver.prepare(pins))
        .isInstanceOf(ImpossibleException.class)
        .hasMessageContaining("(5, 0)");
  }

  private static Solver solver(Grid sample, int size, int tiles) {
    return new Solver(new TileRules(new PatternCounter(size).add(sample, 1).patterns(), tiles));
  }

  private static Grid free(int width, int height) {
    int[] cells = new int[width * height];
    Arrays.fill(cells, ANY);
    return new Grid(width, height, cells);
  }

  private static Set<List<Integer>> windows(Grid grid, int size) {
    Set<List<Integer>> windows = new HashSet<>();
    for (int y = 0; y + size <= grid.height(); y++) {
      for (int x = 0; x + size <= grid.width(); x++) {
        List<Integer> window = new ArrayList<>();
        for (int i = 0; i < size * size; i++) {
          window.add(grid.cells()[(y + i / size) * grid.width() + x + i % size]);
        }
        windows.add(window);
      }
    }
    return windows;
  }
}
