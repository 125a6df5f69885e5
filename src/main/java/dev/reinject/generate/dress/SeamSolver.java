package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.Pictures;
import dev.reinject.generate.dress.art.Seams;
import java.util.Arrays;

/**
 * Gives a group of cells the tiles with the cheapest prices and seams. Unlike WFC it always has an
 * answer. The method is min-sum message passing. Few pairs of tiles are ever drawn, so a message
 * considers only those pairs, and every join of the sender's best tile.
 */
final class SeamSolver {
  /** Costs are multiplied by 2 to this power, so that taking a share of a belief loses little. */
  private static final int SCALE = 3;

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

  /** By place in {@link #cells} and side: the neighbour's place, or a negative number. */
  private final int[] neighbours;

  /** By place and option: the price, the seams to cells outside the group, and all messages. */
  private final int[][] beliefs;

  /** By place and side, what the neighbour there says that each option would cost. */
  private final int[][] messages;

  private final int[] byTile;
  private final int[] byOption;

  private SeamSolver(Tiling tiling, int[] cells, int beam) {
    this.tiling = tiling;
    this.cells = cells;
    this.beam = beam << SCALE;
    seams = tiling.palette.seams;
    neighbours = new int[4 * cells.length];
    beliefs = new int[cells.length][];
    messages = new int[4 * cells.length][];
    byTile = new int[tiling.palette.size()];
    byOption = new int[tiling.palette.size()];
    for (int i = 0; i < cells.length; i++) {
      short[] prices = tiling.prices[cells[i]];
      int[] belief = new int[prices.length];
      for (int k = 0; k < belief.length; k++) {
        belief[k] = prices[k] << SCALE;
      }
      beliefs[i] = belief;
      for (int side = 0; side < 4; side++) {
        neighbours[4 * i + side] =
            Arrays.binarySearch(cells, tiling.shape.neighbour(cells[i], side));
        if (neighbours[4 * i + side] < 0) {
          addSeams(i, side);
        }
      }
    }
  }

  /**
   * Dresses some free cells, given in rising order.
   *
   * @param beam how much dearer than the best a tile may seem and still be followed up
   * @param sweeps how often messages cross the group; an odd number
   */
  static void solve(Tiling tiling, int[] cells, int beam, int sweeps) {
    SeamSolver solver = new SeamSolver(tiling, cells, beam);
    for (int sweep = sweeps; sweep > 0; sweep--) {
      int after = 1 - sweep % 2;
      for (int step = 0; step < cells.length; step++) {
        int i = after == 1 ? step : cells.length - 1 - step;
        solver.send(i, Pictures.LEFT + after);
        solver.send(i, Pictures.TOP + after);
      }
    }
    // After one sweep a cell has heard from only two of its sides.
    solver.choose(sweeps > 1);
  }

  /** Charges a cell's options for their seams to the present tile on one side. */
  private void addSeams(int i, int side) {
    int other = tiling.beside(cells[i], side);
    if (other >= 0) {
      Seams.SeamCosts costs = seams.costs(other, side ^ 1);
      int[] options = tiling.options[cells[i]];
      int[] belief = beliefs[i];
      boolean original = tiling.isOriginal(tiling.shape.neighbour(cells[i], side));
      int kept = original ? tiling.originals[cells[i]] : -1;
      for (int k = 0; k < options.length; k++) {
        belief[k] += options[k] == kept ? 0 : costs.cost(options[k]) << SCALE;
      }
    }
  }

  private void send(int i, int side) {
    int to = neighbours[4 * i + side];
    if (to < 0) {
      return;
    }
    int[] mine = tiling.options[cells[i]];
    int[] theirs = tiling.options[cells[to]];
    int best = weigh(i, side);
    Seams.SeamCosts fromBest = seams.costs(mine[best], side);
    for (int tile : theirs) {
      byTile[tile] = fromBest.cost(tile) << SCALE;
    }
    int myOriginal = tiling.originals[cells[i]];
    int theirOriginal = tiling.originals[cells[to]];
    for (int k = 0; k < mine.length; k++) {
      int extra = byOption[k] - byOption[best];
      if (extra < beam && k != best) {
        follow(seams.costs(mine[k], side).drawn, extra);
      }
      if (mine[k] == myOriginal && theirOriginal >= 0) {
        byTile[theirOriginal] = Math.min(byTile[theirOriginal], extra);
      }
    }
    int[] message = messages[4 * to + (side ^ 1)];
    if (message == null) {
      message = new int[theirs.length];
      messages[4 * to + (side ^ 1)] = message;
    }
    int[] belief = beliefs[to];
    for (int k = 0; k < theirs.length; k++) {
      belief[k] += byTile[theirs[k]] - message[k];
      message[k] = byTile[theirs[k]];
    }
  }

  /** Works out what each option costs, leaving out one side's view. Returns the cheapest. */
  private int weigh(int i, int side) {
    int[] belief = beliefs[i];
    int[] heard = messages[4 * i + side];
    boolean twoChains =
        (neighbours[4 * i + Pictures.LEFT] | neighbours[4 * i + Pictures.TOP]) >= 0
            || (neighbours[4 * i + Pictures.RIGHT] | neighbours[4 * i + Pictures.BOTTOM]) >= 0;
    int share = twoChains ? SHARE : 8;
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int k = 0; k < belief.length; k++) {
      int cost = ((belief[k] - (heard == null ? 0 : heard[k])) * share) >> 3;
      byOption[k] = cost;
      if (cost < least) {
        least = cost;
        best = k;
      }
    }
    return best;
  }

  private void follow(int[] drawn, int extra) {
    for (int join : drawn) {
      int cost = extra + (join >> 16 << SCALE);
      byTile[join & 0xFFFF] = Math.min(byTile[join & 0xFFFF], cost);
    }
  }

  private static int[] regrets(int[] belief) {
    int least = Integer.MAX_VALUE;
    for (int cost : belief) {
      least = Math.min(least, cost);
    }
    int[] regrets = new int[belief.length];
    for (int k = 0; k < regrets.length; k++) {
      regrets[k] = (belief[k] - least) >> SCALE;
    }
    return regrets;
  }

  /** Decides in reading order, from the tiles already chosen and the messages of the rest. */
  private void choose(boolean noteRegrets) {
    for (int i = 0; i < cells.length; i++) {
      int[] belief = beliefs[i];
      if (noteRegrets) {
        tiling.regrets[cells[i]] = regrets(belief);
      }
      for (int side = Pictures.LEFT; side <= Pictures.TOP; side += 2) {
        int[] heard = messages[4 * i + side];
        for (int k = 0; heard != null && k < belief.length; k++) {
          belief[k] -= heard[k];
        }
        if (neighbours[4 * i + side] >= 0) {
          addSeams(i, side);
        }
      }
      int best = 0;
      for (int k = 1; k < belief.length; k++) {
        best = belief[k] < belief[best] ? k : best;
      }
      tiling.tiles[cells[i]] = tiling.options[cells[i]][best];
    }
  }
}
