package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Pictures;
import dev.reinject.generate.dress.art.Seams;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives a group of cells the tiles with the cheapest prices and seams. Unlike WFC it always has an
 * answer. The method is min-sum message passing. Few pairs of tiles are ever drawn, so a message
 * considers only those pairs, and every join of the sender's best tile.
 */
final class SeamSolver {
  private static final int SCALE = Seams.SCALE;

  /**
   * The eighths of its belief that a cell passes on, if it is in both a row and a column. Less
   * forgets what lies a few blocks off; the whole counts the same evidence again and again.
   */
  private static final int SHARE = 6;

  private final Tiling tiling;
  private final Seams seams;
  private final int[] cells;

  /**
   * A message ignores the tiles that cost this much more than the best. It is scaled as costs are.
   */
  private final int beam;

  /** By place in {@link #cells} and side: the neighbour's place, or -1. */
  private final int[] neighbours;

  /** By place: which of the cell's options is the original's tile, or -1. */
  private final int[] originals;

  /** By place, where its options start in the next arrays. One more entry ends the last. */
  private final int[] starts;

  private final char[] tiles;
  private final char[] prices;

  /**
   * By side, what the neighbour there says that each option would cost. One whose tile is settled
   * just gives the seams to it. A cell's belief in an option is its price and all four messages.
   */
  private final char[][] messages = new char[4][];

  /** What each option of the cell in hand costs. */
  private final int[] weights = new int[Long.SIZE];

  private SeamSolver(Tiling tiling, int[] cells, int beam) {
    this.tiling = tiling;
    this.cells = cells;
    this.beam = beam << SCALE;
    seams = tiling.palette.seams;
    neighbours = neighbours(cells, tiling.shape);
    originals = new int[cells.length];
    starts = new int[cells.length + 1];
    for (int i = 0; i < cells.length; i++) {
      starts[i + 1] = starts[i] + tiling.options[cells[i]].length;
    }
    tiles = new char[starts[cells.length]];
    prices = new char[tiles.length];
    for (int side = 0; side < 4; side++) {
      messages[side] = new char[tiles.length];
    }
    for (int i = 0; i < cells.length; i++) {
      start(i);
    }
  }

  /**
   * Dresses some free cells, given in rising order.
   *
   * @param beam how much dearer than the best a tile may seem and still be followed up
   * @param sweeps how often messages cross the group; an odd number
   * @param regrets if not null, gets each cell's options again. Their prices there say how much
   *     worse than the best each seemed, with all its neighbours.
   */
  static void solve(Tiling tiling, int[] cells, int beam, int sweeps, int @Nullable [][] regrets) {
    SeamSolver solver = new SeamSolver(tiling, cells, beam);
    for (int sweep = sweeps; sweep > 0; sweep--) {
      solver.sweep(1 - sweep % 2);
    }
    for (int i = 0; i < cells.length; i++) {
      if (regrets != null) {
        regrets[cells[i]] = solver.regrets(i);
      }
      solver.choose(i);
    }
  }

  private static int[] neighbours(int[] cells, LayerView shape) {
    int[] neighbours = new int[4 * cells.length];
    Arrays.fill(neighbours, -1);
    for (int i = 1, above = 0; i < cells.length; i++) {
      if (cells[i - 1] == shape.neighbour(cells[i], Pictures.LEFT)) {
        neighbours[4 * i + Pictures.LEFT] = i - 1;
        neighbours[4 * (i - 1) + Pictures.RIGHT] = i;
      }
      while (cells[above] < cells[i] - shape.width()) {
        above++;
      }
      if (cells[above] == cells[i] - shape.width()) {
        neighbours[4 * i + Pictures.TOP] = above;
        neighbours[4 * above + Pictures.BOTTOM] = i;
      }
    }
    return neighbours;
  }

  /** Gives a cell's options their prices, and their seams to the cells outside the group. */
  private void start(int i) {
    int[] options = tiling.options[cells[i]];
    int original = tiling.originals[cells[i]];
    int from = starts[i];
    int found = -1;
    for (int k = 0; k < options.length; k++) {
      int tile = Option.tile(options[k]);
      tiles[from + k] = (char) tile;
      prices[from + k] = (char) (Option.price(options[k]) << SCALE);
      // At most one option matches. This finds it with no branch to mispredict.
      found += (k + 1) & ((tile ^ (original & 0xFFFF)) - 1) >> 31;
    }
    originals[i] = found;
    for (int side = 0; side < 4; side++) {
      if (neighbours[4 * i + side] < 0) {
        hearSettled(i, side);
      }
    }
  }

  /** Takes the seams to the present tile on one side as the message from there. */
  private void hearSettled(int i, int side) {
    int other = tiling.shape.neighbour(cells[i], side);
    if (other >= 0 && tiling.tiles[other] >= 0) {
      seams
          .costs(tiling.tiles[other], side ^ 1)
          .write(tiles, starts[i], starts[i + 1], messages[side]);
      if (originals[i] >= 0 && tiling.isOriginal(other)) {
        // The original has that join in this very place, so it is free.
        messages[side][starts[i] + originals[i]] = 0;
      }
    }
  }

  /** Sends messages to the right and down in reading order if {@code after} is 1, or back if 0. */
  private void sweep(int after) {
    for (int step = 0; step < cells.length; step++) {
      int i = after == 1 ? step : cells.length - 1 - step;
      for (int side = after; side < 4; side += 2) {
        if (neighbours[4 * i + side] >= 0) {
          send(i, side, neighbours[4 * i + side]);
        }
      }
    }
  }

  private void send(int i, int side, int to) {
    boolean twoChains =
        (neighbours[4 * i + Pictures.LEFT] | neighbours[4 * i + Pictures.TOP]) >= 0
            || (neighbours[4 * i + Pictures.RIGHT] | neighbours[4 * i + Pictures.BOTTOM]) >= 0;
    int best = weigh(i, side, twoChains ? SHARE : 8);
    int least = weights[best];
    int mine = starts[i];
    int from = starts[to];
    int end = starts[to + 1];
    char[] message = messages[side ^ 1];
    long rivals = lighterThan(least + beam, starts[i + 1] - mine) & ~(1L << best);
    seams.costs(tiles[mine + best], side).write(tiles, from, end, message);
    for (; rivals != 0; rivals &= rivals - 1) {
      int k = Long.numberOfTrailingZeros(rivals);
      seams.costs(tiles[mine + k], side).undercut(tiles, from, end, message, weights[k] - least);
    }
    if ((originals[i] | originals[to]) >= 0) {
      int kept = from + originals[to];
      message[kept] = (char) Math.min(message[kept], weights[originals[i]] - least);
    }
  }

  /**
   * Works out some eighths of a cell's belief in each option, leaving out one side's message.
   * Returns the first cheapest.
   */
  private int weigh(int i, int side, int eighths) {
    char[] opposite = messages[side ^ 1];
    char[] one = messages[side ^ 2];
    char[] other = messages[side ^ 3];
    int from = starts[i];
    int least = Integer.MAX_VALUE;
    for (int k = from, end = starts[i + 1]; k < end; k++) {
      int weight = ((prices[k] + opposite[k] + one[k] + other[k]) * eighths) >> 3;
      weights[k - from] = weight;
      least = Math.min(least, weight * Long.SIZE + k - from);
    }
    return least & (Long.SIZE - 1);
  }

  /** A bit for each of the sender's options that weighs less than a limit. */
  private long lighterThan(int limit, int count) {
    long lighter = 0;
    for (int k = 0; k < count; k++) {
      lighter |= (long) ((weights[k] - limit) >>> 31) << k;
    }
    return lighter;
  }

  private int belief(int at) {
    return prices[at] + messages[0][at] + messages[1][at] + messages[2][at] + messages[3][at];
  }

  private int[] regrets(int i) {
    int from = starts[i];
    int[] regrets = new int[starts[i + 1] - from];
    int least = belief(cheapest(i));
    for (int k = 0; k < regrets.length; k++) {
      regrets[k] = Option.of(tiles[from + k], (belief(from + k) - least) >> SCALE);
    }
    return regrets;
  }

  /** Decides a cell, from the tiles before it in reading order and the messages of the rest. */
  private void choose(int i) {
    for (int side = Pictures.LEFT; side <= Pictures.TOP; side += 2) {
      if (neighbours[4 * i + side] >= 0) {

        hearSettled(i, side);
      }
    }
    tiling.tiles[cells[i]] = tiles[cheapest(i)];
  }

  /** Where the first of a cell's options with the least belief is. */
  private int cheapest(int i) {
    int from = starts[i];
    int least = Integer.MAX_VALUE;
    for (int k = 0, count = starts[i + 1] - from; k < count; k++) {
      least = Math.min(least, belief(from + k) * Long.SIZE + k);
    }
    return from + (least & (Long.SIZE - 1));
  }
}
