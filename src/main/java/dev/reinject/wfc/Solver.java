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

  // Kept from one solve to the next, to spare the allocation.
  private final UndoLog trail = new UndoLog();
  private @Nullable Puzzle workspace;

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
    Puzzle puzzle = new Puzzle(patterns, width, height);
    // Most cells have the same rules as an earlier one, and can copy it.
    TupleIndex distinct = new TupleIndex();
    int[] firstWith = new int[width * height];
    int[] window = new int[size * size];
    for (int cell = 0; cell < firstWith.length; cell++) {
      tileRules.window(cell % width, cell / width, size, window);
      int known = distinct.count();
      int number = distinct.add(window);
      if (number < known) {
        puzzle.copy(puzzle, firstWith[number], cell, 1);
      } else {
        firstWith[number] = cell;
        puzzle.set(cell, Side.LEFT, obeying(window));
      }
      if (puzzle.sizes[cell] == 0) {
        throw new ImpossibleException(cell % width, cell / width);
      }
    }
    Pruner.prune(puzzle);
    return puzzle;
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
    Puzzle work = workspace;
    if (work == null || work.width != puzzle.width || work.height != puzzle.height) {
      work = new Puzzle(patterns, puzzle.width, puzzle.height);
      workspace = work;
    }
    work.copy(puzzle, 0, 0, puzzle.sizes.length);
    return new Search(work, trail, rng, bias).run(budget) ? tiles(work) : null;
  }

  private Grid tiles(Puzzle solved) {
    int width = solved.width + patterns.size() - 1;
    int height = solved.height + patterns.size() - 1;
    int[] tiles = new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        // The last rows and columns have no cell of their own.
        int cellX = Math.min(x, solved.width - 1);
        int cellY = Math.min(y, solved.height - 1);
        int pattern = pattern(solved, cellY * solved.width + cellX);
        tiles[y * width + x] = patterns.tile(pattern, (y - cellY) * patterns.size() + x - cellX);
      }
    }
    return new Grid(width, height, tiles);
  }

  private int pattern(Puzzle solved, int cell) {
    int word = 0;
    while (solved.bits[cell * patterns.stride + word] == 0) {
      word++;
    }
    return patterns.patternAt(
        word * 64 + Long.numberOfTrailingZeros(solved.bits[cell * patterns.stride + word]));
  }
}
