package dev.reinject.generate.dress;

import dev.reinject.game.Rect;
import dev.reinject.generate.dress.art.PatternBook;
import dev.reinject.wfc.Alphabet;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.Patterns;
import dev.reinject.wfc.Rng;
import dev.reinject.wfc.Solver;
import dev.reinject.wfc.TileRules;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Overlapping 2×2 WFC on one square of a tiling. One corner that the art can't draw would leave it
 * with no solution, so the square's present 2×2 groups count as patterns too, of last resort.
 */
final class Collapse {
  /** How much worse than a cell's best a tile may look. More is more varied, and untidier. */
  private static final int SLACK = 24;

  /** What a pattern of last resort costs. */
  private static final int UNDRAWN = 200;

  /** Dead ends before WFC gives up on a square. More would solve a few more, slowly. */
  private static final int DEAD_ENDS = 8;

  /** A pattern is half as likely for so many points that its tiles cost. */
  private static final int HALVING = 4;

  private static final int[] NONE = {};

  private final Tiling tiling;

  /** The square and its rim, which stays as it is. */
  private final Rect window;

  /**
   * By cell of the window: the level's cell, and the {@link Option}s that it has, priced by regret.
   */
  private final int[] cells;

  private final int[][] allowed;

  /**
   * By cell, a bit for each of its options' tiles modulo 64. It rules most other tiles out at once.
   */
  private final long[] filters;

  /** Where in the window a pattern's four tiles lie, from its first. */
  private final int[] offsets;

  /** The solver's tables grow fast, so it gets only the tiles and patterns that are in play. */
  private final Alphabet tiles = new Alphabet();

  private final Alphabet listed = new Alphabet();

  /** By listed pattern: its four tiles as the solver numbers them, and its weight. */
  private int[] patternTiles = new int[4 * 64];

  private double[] weights = new double[64];
  private final BitSet undrawn = new BitSet();

  private Collapse(Tiling tiling, int[][] regrets, Rect square) {
    this.tiling = tiling;
    window = square.grow(1).clip(tiling.bounds());
    int width = window.width();
    offsets = new int[] {0, 1, width, width + 1};
    cells = new int[width * window.height()];
    allowed = new int[cells.length][];
    filters = new long[cells.length];
    for (int i = 0; i < cells.length; i++) {
      int x = window.x() + i % width;
      int y = window.y() + i / width;
      cells[i] = y * tiling.width() + x;
      allow(i, square.contains(x, y) && tiling.free.get(cells[i]) ? regrets[cells[i]] : NONE);
    }
  }

  /**
   * Chooses the tiles of a square's free cells. If WFC gives up, they stay as they are.
   *
   * @param regrets from {@link SeamSolver#solve}
   */
  static void draw(Tiling tiling, int[][] regrets, PatternBook book, Rect square, Rng rng) {
    Collapse collapse = new Collapse(tiling, regrets, square);
    if (collapse.listPatterns(book)) {
      collapse.solve(rng);
    }
  }

  /** Lists a cell's present tile, and then those of some others that look nearly as good. */
  private void allow(int i, int[] regrets) {
    int present = tiling.tiles[cells[i]];
    int[] options = new int[1 + regrets.length];
    // An unseen tile becomes a number that no pattern has.
    options[0] = Option.of(present & 0xFFFF, 0);
    filters[i] = 1L << present;
    int count = 1;
    for (int option : regrets) {
      if (Option.price(option) <= SLACK && Option.tile(option) != present) {
        options[count++] = option;
        filters[i] |= 1L << Option.tile(option);
      }
    }
    allowed[i] = Arrays.copyOf(options, count);
  }

  /** Gathers the patterns that fit somewhere, and says whether they leave any choice. */
  private boolean listPatterns(PatternBook book) {
    int width = window.width();
    boolean choice = false;
    for (int at = 0; at + width < cells.length; at++) {
      if (at % width < width - 1) {
        choice |= listPatternsAt(at, book);
      }
    }
    return choice;
  }

  private boolean listPatternsAt(int at, PatternBook book) {
    int[] four = new int[4];
    for (int position = 0; position < 4; position++) {
      four[position] = Option.tile(allowed[at + offsets[position]][0]);
    }
    int[] present = four.clone();
    boolean choice = false;
    for (int left : allowed[at]) {
      for (int right : allowed[at + 1]) {
        four[0] = Option.tile(left);
        four[1] = Option.tile(right);
        choice |= listUnder(four, book.under(four[0], four[1]), at + offsets[2], present);
      }
    }
    list(present, 1, false);
    return choice;
  }

  /**
   * Lists the patterns whose bottom row fits at a cell. Says whether one is not the present one.
   */
  private boolean listUnder(int[] four, long[] patterns, int below, int[] present) {
    long lefts = filters[below];
    long rights = filters[below + 1];
    boolean choice = false;
    for (long pattern : patterns) {
      int left = PatternBook.bottomLeft(pattern);
      int right = PatternBook.bottomRight(pattern);
      if ((lefts >> left & rights >> right & 1) != 0
          && regret(left, below) >= 0
          && regret(right, below + 1) >= 0) {
        four[2] = left;
        four[3] = right;
        list(four, PatternBook.uses(pattern), true);
        choice |= PatternBook.key(four) != PatternBook.key(present);
      }
    }
    return choice;
  }

  private void list(int[] four, int uses, boolean drawn) {

    int count = listed.size();
    if (listed.add(PatternBook.key(four)) == count) {
      undrawn.set(count, !drawn);
      if (count == weights.length) {
        weights = Arrays.copyOf(weights, 2 * count);
        patternTiles = Arrays.copyOf(patternTiles, 4 * weights.length);
      }
      // The root gives rare patterns more of a chance.
      weights[count] = Math.sqrt(uses);
      for (int position = 0; position < 4; position++) {
        patternTiles[4 * count + position] = tiles.add(four[position]);
      }
    }
  }

  private void solve(Rng rng) {
    int count = listed.size();
    Patterns patterns =
        new Patterns(2, Arrays.copyOf(patternTiles, 4 * count), Arrays.copyOf(weights, count));
    TileRules rules = new TileRules(patterns, tiles.size());
    int[] cellRules = new int[cells.length];
    for (int i = 0; i < cells.length; i++) {
      cellRules[i] = ruleFor(i, rules);
    }
    Solver solver = new Solver(rules);
    Grid solved =
        solver.solve(
            solver.prepare(new Grid(window.width(), window.height(), cellRules)),
            rng,
            DEAD_ENDS,
            (x, y, pattern) -> likelihood(y * window.width() + x, patterns, pattern));
    for (int i = 0; solved != null && i < cells.length; i++) {
      if (allowed[i].length > 1) {
        tiling.tiles[cells[i]] = number(solved.cells()[i]);
      }
    }
  }

  private int ruleFor(int i, TileRules rules) {
    return allowed[i].length == 1
        ? tiles.find(Option.tile(allowed[i][0]))
        : rules.anyOf(tile -> regret(number(tile), i) >= 0);
  }

  private double likelihood(int at, Patterns patterns, int pattern) {
    int cost = undrawn.get(pattern) ? UNDRAWN : 0;
    for (int position = 0; position < 4; position++) {
      cost += regret(number(patterns.tile(pattern, position)), at + offsets[position]);
    }
    return Math.scalb(1.0, -cost / HALVING);
  }

  /** The palette's number for one of the solver's tiles. */
  private int number(int tile) {
    return (int) tiles.record(tile);
  }

  /** A tile's regret in a cell of the window, or -1 if it is not allowed there. */
  private int regret(int tile, int i) {
    return Option.priceAmong(allowed[i], tile);
  }
}
