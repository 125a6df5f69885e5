package dev.reinject.check.route;

import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.route.Reach;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import java.util.Arrays;
import java.util.List;

/**
 * How far Samus is from a goal that she can't reach: the length of the shortest way on from any
 * place that she gets to, where blocks in the way count extra. It ignores gravity, so it shrinks as
 * a wall is thinned from either side, and as new ledges take her nearer.
 */
final class Shortfall {
  /** Extra for a block at her feet. More of it rewards digging over getting near. */
  private static final int ROCK = 8;

  /** Extra for each of the two blocks above that, which only a ball can do without. */
  private static final int HEADROOM = 2;

  /** More than the price of any block. */
  private static final int AHEAD = 2 + ROCK + 2 * HEADROOM;

  private final RoomMap map;
  private final Rect bounds;
  private final int width;

  /** By block, the length of the way from there. */
  private final int[] lengths;

  // The blocks to go on from: for each of the next lengths the first, and for each block the next.
  private final int[] firstWaiting = new int[AHEAD];
  private final int[] nextWaiting;
  private int waiting;

  /** For a goal of the original, in the map of a changed level. */
  Shortfall(RoomMap original, RoomMap map, Rect goal) {
    this.map = map;
    bounds = map.terrain().bounds();
    width = bounds.width();
    lengths = new int[width * bounds.height()];
    nextWaiting = new int[lengths.length];
    search(prices(original.terrain(), map.terrain()), goal);
  }

  /** The mean over the loadouts that should get there, of which only the lost fall short. */
  double from(Point entrance, Reach reach, long wanted, long lost) {
    int[] nearest = new int[Long.SIZE];
    Arrays.fill(nearest, lengthAt(entrance));
    List<Place> places = map.places();
    for (int id = 0; id < places.size(); id++) {
      long here = reach.place(id) & lost;
      if (here == 0) {
        continue;
      }
      Place place = places.get(id);
      int length =
          Math.min(lengthAt(place.nearestTo(0)), lengthAt(place.nearestTo(Short.MAX_VALUE)));
      for (; here != 0; here &= here - 1) {
        int loadout = Long.numberOfTrailingZeros(here);
        nearest[loadout] = Math.min(nearest[loadout], length);
      }
    }
    double sum = 0;
    for (long rest = lost; rest != 0; rest &= rest - 1) {
      sum += nearest[Long.numberOfTrailingZeros(rest)];
    }
    return sum / Long.bitCount(wanted);
  }

  private int lengthAt(Point feet) {
    return lengths[bounds.nearestCell(feet.blockX(), feet.blockY())];
  }

  /** What it costs to pass each block. */
  private int[] prices(Terrain original, Terrain terrain) {
    int[] prices = new int[lengths.length];
    Arrays.fill(prices, 1);
    for (int cell = 0; cell < prices.length; cell++) {
      Block block = terrain.block(cell % width, cell / width);
      // The original's own breakable blocks are part of the way.
      boolean opens = block.opens() && original.block(cell % width, cell / width) == block;
      if ((block.isSolid() || block == Block.QUARTERS) && !opens) {
        prices[cell] += block.opens() ? ROCK / 2 : ROCK;
        for (int below = 1; below <= 2 && cell + below * width < prices.length; below++) {
          prices[cell + below * width] += HEADROOM;
        }
      }
    }
    return prices;
  }

  /** Dijkstra's algorithm, outwards from the goal. Lengths are small, so each has its own list. */
  private void search(int[] prices, Rect goal) {
    Arrays.fill(lengths, Integer.MAX_VALUE);
    Arrays.fill(firstWaiting, -1);
    bounds.cellsIn(goal).forEach(cell -> visit(cell, prices[cell]));
    for (int length = 0; waiting > 0; length++) {
      for (int cell = firstWaiting[length % AHEAD]; cell >= 0; cell = nextWaiting[cell]) {
        waiting--;
        int x = cell % width;
        if (x > 0) {
          visit(cell - 1, length + prices[cell - 1]);
        }
        if (x < width - 1) {
          visit(cell + 1, length + prices[cell + 1]);
        }
        if (cell >= width) {
          visit(cell - width, length + prices[cell - width]);
        }
        if (cell + width < lengths.length) {
          visit(cell + width, length + prices[cell + width]);
        }
      }
      firstWaiting[length % AHEAD] = -1;
    }
  }

  /** A price belongs to a block and not to a step, so the first way to a block is the best. */
  private void visit(int cell, int length) {
    if (lengths[cell] == Integer.MAX_VALUE) {
      lengths[cell] = length;
      nextWaiting[cell] = firstWaiting[length % AHEAD];
      firstWaiting[length % AHEAD] = cell;
      waiting++;
    }
  }
}
