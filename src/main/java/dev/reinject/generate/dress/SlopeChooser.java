package dev.reinject.generate.dress;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Slopes;
import dev.reinject.generate.dress.art.Art;
import dev.reinject.generate.dress.art.Pictures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;

/**
 * Settles slopes that are known only roughly, as in text. It takes those whose surfaces run on from
 * block to block, so two rising blocks in a row become one gentle slope and not a saw. Immutable.
 */
public final class SlopeChooser {
  /** What a slope costs that only other rooms of the art have, or none, in pixels of a step. */
  private static final int ELSEWHERE = 3;

  private static final int UNDRAWN = 10;

  /** The second pass knows the rows below, which steep slopes need. */
  private static final int PASSES = 2;

  /** By BTS and side. */
  private final int[][] edges = new int[0x100][4];

  private final int[] prices = new int[0x100];

  /** Learns which slopes a room, and the other rooms of its art, have. */
  public SlopeChooser(Game game, Room room, RoomState state) {
    for (int i = 0; i < 4 * edges.length; i++) {
      edges[i / 4][i % 4] = edge(game.slopes(), i / 4, i % 4);
    }
    Arrays.fill(prices, UNDRAWN);
    for (Art.ShownLevel other :
        Art.sources(game, game.rooms(), game.tilesetAddresses(room, state))) {
      price(other.level(), ELSEWHERE);
    }
    price(game.level(room, state), 0);
  }

  /**
   * Makes some cells of a draft slopes.
   *
   * @param choices by cell, the BTS values that it may have; one at least
   */
  public void choose(Level draft, NavigableMap<Integer, int[]> choices) {
    BitSet unsettled = new BitSet();
    choices.keySet().forEach(unsettled::set);
    for (int pass = 0; pass < PASSES; pass++) {
      List<Integer> run = new ArrayList<>();
      for (int cell : choices.keySet()) {
        run.add(cell);
        if (!choices.containsKey(cell + 1) || (cell + 1) % draft.width() == 0) {
          settle(draft, run, run.stream().map(choices::get).toArray(int[][]::new), unsettled);
          run.clear();
        }
      }
    }
  }

  private void price(Level level, int price) {
    for (int cell = 0; cell < level.cells(); cell++) {
      if (level.type(cell) == BlockType.SLOPE) {
        prices[level.bts(cell)] = price;
        prices[level.bts(cell) ^ Slopes.FLIP_X] = price;
      }
    }
  }

  /** Gives cells that lie side by side their cheapest slopes (Viterbi). */
  private void settle(Level level, List<Integer> run, int[][] options, BitSet unsettled) {
    run.forEach(unsettled::set);

    int[][] from = new int[options.length][];
    int[] totals = {};
    for (int n = 0; n < options.length; n++) {
      int[] sums = new int[options[n].length];
      from[n] = new int[sums.length];
      for (int i = 0; i < sums.length; i++) {
        int left = edges[options[n][i]][Pictures.LEFT];
        int least = n == 0 ? 0 : Integer.MAX_VALUE;
        for (int prior = 0; prior < totals.length; prior++) {
          int step = Integer.bitCount(left ^ edges[options[n - 1][prior]][Pictures.RIGHT]);
          from[n][i] = totals[prior] + step < least ? prior : from[n][i];
          least = Math.min(least, totals[prior] + step);
        }
        sums[i] =
            least + prices[options[n][i]] + steps(level, run.get(n), options[n][i], unsettled);
      }
      totals = sums;
    }
    int best = 0;
    for (int i = 1; i < totals.length; i++) {
      best = totals[i] < totals[best] ? i : best;
    }
    for (int n = options.length - 1; n >= 0; best = from[n--][best]) {
      level.setType(run.get(n), BlockType.SLOPE, options[n][best]);
      unsettled.clear(run.get(n));
    }
  }

  /** The pixels by which a slope's sides differ from those of the settled blocks round a cell. */
  private int steps(Level level, int cell, int bts, BitSet unsettled) {
    int total = 0;
    for (int side = 0; side < 4; side++) {
      int way = side % 2 * 2 - 1;
      int x = cell % level.width() + (side < Pictures.TOP ? way : 0);
      int y = cell / level.width() + (side < Pictures.TOP ? 0 : way);
      int other = level.cell(x, y);
      if (level.contains(x, y) && !unsettled.get(other)) {
        BlockType type = level.type(other);
        int facing =
            type == BlockType.SLOPE ? edges[level.bts(other)][side ^ 1] : type.isAir() ? 0 : 0xFFFF;
        total += Integer.bitCount(edges[bts][side] ^ facing);
      }
    }
    return total;
  }

  /** The filled pixels along one side of a slope, as bits. */
  private static int edge(Slopes slopes, int bts, int side) {
    int across = side % 2 * (BLOCK - 1);
    int bits = 0;
    for (int along = 0; along < BLOCK; along++) {
      boolean filled =
          side < Pictures.TOP
              ? slopes.filled(bts, across, along)
              : slopes.filled(bts, along, across);
      bits |= filled ? 1 << along : 0;
    }
    return bits;
  }
}
