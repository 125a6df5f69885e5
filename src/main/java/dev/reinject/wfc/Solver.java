package dev.reinject.wfc;

import org.jspecify.annotations.Nullable;

/**
 * Overlapping WaveFunctionCollapse (after Maxim Gumin) with pins and backtracking. It fills a grid
 * so that every window is one of the patterns: observe the place of least entropy, draw a pattern
 * by weight, propagate, and back up at a dead end.
 *
 * <p>A solver serves one thread. Results depend on the puzzle, the random numbers and the budget.
 */
public final class Solver {
  private final TileRules rules;
  private final Patterns patterns;

  /** Kept from one solve to the next, to spare the allocation. */
  private @Nullable Wave workspace;

  public Solver(TileRules rules) {
    this.rules = rules;
    patterns = rules.patterns();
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
    Domains cells = new Domains(patterns, width, height);
    // Most cells have the same rules as an earlier one, and can copy it.
    TupleIndex distinct = new TupleIndex();
    int[] firstWith = new int[width * height];
    int[] window = new int[size * size];
    for (int place = 0; place < firstWith.length; place++) {
      int cell = cells.cell(place);
      tileRules.window(place % width, place / width, size, window);
      int known = distinct.count();
      int number = distinct.add(window);
      if (number < known) {
        cells.copy(firstWith[number], cell);
      } else {
        firstWith[number] = cell;
        cells.set(cell, Side.LEFT, obeying(window));
      }
      if (cells.size(cell) == 0) {
        throw new ImpossibleException(place % width, place / width);
      }
    }
    Pruner.prune(cells);
    return new Puzzle(cells);
  }

  private long[] obeying(int[] window) {
    long[] set = rules.mask(window[0], 0).clone();
    for (int position = 1; position < window.length; position++) {
      long[] mask = rules.mask(window[position], position);
      for (int word = 0; word < set.length; word++) {
        set[word] &= mask[word];
      }
    }
    return set;
  }

  /** The tiles of a solution, or null if none was found within {@code budget} dead ends. */
  public @Nullable Grid solve(Puzzle puzzle, Rng rng, int budget, Bias bias) {
    Domains start = puzzle.cells;
    Wave wave = workspace;
    if (wave == null || wave.cells.width != start.width || wave.cells.height != start.height) {
      wave = new Wave(new Domains(patterns, start.width, start.height));
      workspace = wave;
    }
    return new Search(puzzle, wave, rng, bias).run(budget) ? puzzle.tiles(wave.cells) : null;
  }
}
