package dev.reinject.wfc;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Overlapping WaveFunctionCollapse (after Maxim Gumin) with pins and backtracking. It fills a grid
 * so that every window is one of the patterns: observe the place of least entropy, draw a pattern
 * by weight, propagate, and back up at a dead end.
 *
 * <p>A solver serves one thread and gets faster as it is reused. Results depend on the puzzle, the
 * random numbers and the budget alone.
 */
public final class Solver {
  private final TileRules rules;
  private final Patterns patterns;
  private final Domains domains;

  public Solver(TileRules rules) {
    this.rules = rules;
    patterns = rules.patterns();
    domains = new Domains(patterns);
  }

  /**
   * Applies a rule of {@link TileRules} to each tile.
   *
   * @throws ImpossibleException naming a cell, if propagation alone shows there is no solution
   */
  public Puzzle prepare(Grid tileRules) {
    int size = patterns.size();
    int width = tileRules.width() - size + 1;
    int height = tileRules.height() - size + 1;
    Domain[] cells = new Domain[width * height];
    long[] bits = new long[patterns.words()];
    for (int cell = 0; cell < cells.length; cell++) {
      int x = cell % width;
      int y = cell / width;
      Arrays.fill(bits, -1);
      for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
          int rule = tileRules.cells()[(y + row) * tileRules.width() + x + column];
          long[] mask = rules.mask(rule, row * size + column);
          for (int word = 0; word < bits.length; word++) {
            bits[word] &= mask[word];
          }
        }
      }
      Domain domain = domains.of(bits, null);
      if (domain == null) {
        throw new ImpossibleException(x, y);
      }
      cells[cell] = domain;
    }
    int empty = new Wave(width, height, cells, domains).propagateAll();
    if (empty >= 0) {
      throw new ImpossibleException(empty % width, empty / width);
    }
    return new Puzzle(width, height, cells);
  }

  /** A narrower puzzle, with each wish in turn granted unless it contradicts what came before. */
  public Puzzle grant(Puzzle puzzle, List<Wish> wishes) {
    Wave wave = new Wave(puzzle.width, puzzle.height, puzzle.cells.clone(), domains);
    long[] bits = new long[patterns.words()];
    for (Wish wish : wishes) {
      int cell = wave.cellOver(wish.x(), wish.y());
      long[] mask = rules.mask(wish.rule(), position(wave, cell, wish.x(), wish.y()));
      Domain wider = wave.cells[cell];
      for (int word = 0; word < bits.length; word++) {
        bits[word] = wider.bits[word] & mask[word];
      }
      Domain domain = domains.of(bits, wider);
      int mark = wave.mark();
      if (domain != null && domain.size < wider.size && wave.narrow(cell, domain) >= 0) {
        wave.undo(mark);
      }
    }
    return new Puzzle(wave.width, wave.height, wave.cells);
  }

  /** The tiles of a solution, or null if none was found within {@code budget} dead ends. */
  public @Nullable Grid solve(Puzzle puzzle, Rng rng, int budget, Bias bias) {
    Wave wave = new Wave(puzzle.width, puzzle.height, puzzle.cells.clone(), domains);
    return new Search(patterns, domains, wave, rng, bias).run(budget) ? tiles(wave) : null;
  }

  private Grid tiles(Wave wave) {
    int size = patterns.size();
    int width = wave.width + size - 1;
    int height = wave.height + size - 1;
    int[] tiles = new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int cell = wave.cellOver(x, y);
        tiles[y * width + x] = patterns.tile(wave.cells[cell].first(), position(wave, cell, x, y));
      }
    }
    return new Grid(width, height, tiles);
  }

  /** Where the tile at (x, y) lies within a cell's pattern. */
  private int position(Wave wave, int cell, int x, int y) {
    return (y - cell / wave.width) * patterns.size() + x - cell % wave.width;
  }
}
