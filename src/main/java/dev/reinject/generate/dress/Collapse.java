package dev.reinject.generate.dress;

import dev.reinject.game.Rect;
import dev.reinject.generate.dress.art.PatternBook;
import dev.reinject.wfc.Alphabet;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.PatternCounter;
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

  private final Tiling tiling;

  /** The square and its rim, which stays as it is. */
  private final Rect window;

  /** By cell of the window: the level's cell, the tiles that it may have, and their regrets. */
  private final int[] cells;

  private final int[][] allowed;
  private final int[][] regrets;

  /** Where in the window a pattern's four tiles lie, from its first. */
  private final int[] offsets;

  /** The solver's tables grow fast, so it gets only the tiles and patterns that are in play. */
  private final Alphabet tiles = new Alphabet();

  private final Alphabet listed = new Alphabet();
  private final BitSet undrawn = new BitSet();
  private final PatternCounter counter = new PatternCounter(2);

  private Collapse(Tiling tiling, Rect square) {
    this.tiling = tiling;
    window = square.grow(1).clip(tiling.bounds());
    int width = window.width();
    offsets = new int[] {0, 1, width, width + 1};
    cells = new int[width * window.height()];
    allowed = new int[cells.length][];
    regrets = new int[cells.length][];
    for (int i = 0; i < cells.length; i++) {
      int x = window.x() + i % width;
      int y = window.y() + i / width;
      cells[i] = y * tiling.width() + x;
      allow(i, square.contains(x, y) && tiling.free.get(cells[i]));
    }
  }

  /** Chooses the tiles of a square's free cells. If WFC gives up, they stay as they are. */
  static void draw(Tiling tiling, PatternBook book, Rect square, Rng rng) {
    Collapse collapse = new Collapse(tiling, square);
    if (collapse.listPatterns(book)) {
      collapse.solve(rng);
    }
  }

  /** Lists a cell's present tile, and then perhaps the others that look nearly as good. */
  private void allow(int i, boolean free) {
    int cell = cells[i];
    int options = free ? tiling.options[cell].length : 0;
    allowed[i] = new int[1 + options];
    regrets[i] = new int[1 + options];
    allowed[i][0] = tiling.tiles[cell];
    int count = 1;
    for (int k = 0; k < options; k++) {
      if (tiling.regrets[cell][k] <= SLACK && tiling.options[cell][k] != tiling.tiles[cell]) {
        allowed[i][count] = tiling.options[cell][k];
        regrets[i][count++] = tiling.regrets[cell][k];
      }
    }
    allowed[i] = Arrays.copyOf(allowed[i], count);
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
    int[] present = new int[4];
    Arrays.setAll(present, position -> allowed[at + offsets[position]][0]);
    boolean choice = false;
    for (int left : allowed[at]) {
      for (int right : allowed[at + 1]) {
        for (PatternBook.Pattern pattern : book.under(left, right)) {
          if (indexOf(pattern.tiles()[2], at + offsets[2]) >= 0
              && indexOf(pattern.tiles()[3], at + offsets[3]) >= 0) {
            list(pattern.tiles(), pattern.uses(), true);
            choice |= !Arrays.equals(pattern.tiles(), present);
          }
        }
      }
    }
    list(present, 1, false);
    return choice;
  }

  private void list(int[] four, int uses, boolean drawn) {

    int count = listed.size();
    if (listed.add(PatternBook.key(four)) == count) {
      undrawn.set(count, !drawn);
      counter.add(new Grid(2, 2, Arrays.stream(four).map(tiles::add).toArray()), uses);
    }
  }

  private void solve(Rng rng) {
    Patterns patterns = counter.patterns(0.5);
    TileRules rules = new TileRules(patterns, tiles.size());
    int[] cellRules = new int[cells.length];
    Arrays.setAll(
        cellRules,
        i ->
            allowed[i].length == 1
                ? tiles.find(allowed[i][0])
                : rules.anyOf(tile -> indexOf(number(tile), i) >= 0));
    Solver solver = new Solver(rules);
    Grid solved =
        solver.solve(
            solver.prepare(new Grid(window.width(), window.height(), cellRules)),
            rng,
            DEAD_ENDS,
            (x, y, pattern) -> likelihood(y * window.width() + x, patterns, pattern));
    for (int i = 0; solved != null && i < cells.length; i++) {
      tiling.tiles[cells[i]] = number(solved.cells()[i]);
    }
  }

  private double likelihood(int at, Patterns patterns, int pattern) {
    int cost = undrawn.get(pattern) ? UNDRAWN : 0;
    for (int position = 0; position < 4; position++) {
      int i = at + offsets[position];
      cost += regrets[i][indexOf(number(patterns.tile(pattern, position)), i)];
    }
    return Math.scalb(1.0, -cost / HALVING);
  }

  /** The palette's number for one of the solver's tiles. */
  private int number(int tile) {
    return (int) tiles.record(tile);
  }

  private int indexOf(int tile, int i) {
    return Tiling.indexOf(tile, allowed[i]);
  }
}
