package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.tile.Slopes;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.piece.Surface.Section;
import dev.reinject.generate.space.BitGrid;
import dev.reinject.wfc.Alphabet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * How the stock's surfaces that face one way go on from one {@link Section} to the next: a Markov
 * chain over crests. A cave's has slopes and a built room's long straight lines. Immutable.
 */
final class Profiles {
  /** The largest step; in a floor, one that a jump clears with room to spare. */
  private static final int MAX_RISE = 5;

  /** What a section of the first example counts for, against one of another. */
  private static final int FIRST_WEIGHT = 12;

  /** Pixels of a step that Samus runs over. */
  private static final int SEAM = 2;

  /**
   * A way to go on.
   *
   * @param from with {@code to}, a crest's number
   * @param layers those of the second crest
   * @param cost the logarithm of how rare it is
   * @param smooth whether Samus can run across it, if it is a floor
   */
  record Transition(int from, int to, int layers, int rise, double cost, boolean smooth) {}

  private record CrestPair(int from, int to, int rise) {}

  /** The weights of the pairs of crests that have been seen, by their keys' numbers. */
  private static final class PairWeights {
    private final Alphabet keys = new Alphabet();
    private int[] weights = new int[64];

    void add(long key, int weight) {
      int number = keys.add(key);
      if (number == weights.length) {
        weights = Arrays.copyOf(weights, 2 * number);
      }
      weights[number] += weight;
    }

    Map<Long, Integer> byKey() {
      Map<Long, Integer> sorted = new TreeMap<>();
      for (int number = 0; number < keys.size(); number++) {
        sorted.put(keys.record(number), weights[number]);
      }
      return sorted;
    }
  }

  /** By their numbers. */
  final int[] crests;

  final boolean[] spiked;

  final Transition[] transitions;

  /** By crest, the numbers of the transitions to it. */
  final int[][] into;

  Profiles(List<Stock.Donor> sources, Direction facing, Dresser dresser, Slopes slopes) {
    PairWeights weights = new PairWeights();
    for (Stock.Donor source : sources) {
      count(source, facing, weights);
    }
    Map<Long, Integer> counts = weights.byKey();
    Map<Integer, Integer> totals = new HashMap<>();
    counts.keySet().removeIf(key -> !isDrawable(pair(key), facing, dresser));
    counts.forEach((key, count) -> totals.merge(pair(key).from, count, Integer::sum));
    crests =
        counts.keySet().stream()
            .flatMapToInt(key -> IntStream.of(pair(key).from, pair(key).to))
            .distinct()
            .sorted()
            .toArray();
    List<Transition> found = new ArrayList<>();
    counts.forEach(
        (key, count) -> {
          CrestPair pair = pair(key);
          double cost = StrictMath.log((totals.getOrDefault(pair.from, 0) + 1.0) / count);
          int step =
              pair.rise * Level.BLOCK
                  + edge(pair.to, 0, slopes)
                  - edge(pair.from, Level.BLOCK - 1, slopes);
          found.add(
              new Transition(
                  number(pair.from),
                  number(pair.to),
                  Surface.layers(pair.to),
                  pair.rise,
                  cost,
                  Math.abs(step) <= SEAM));
        });
    transitions = found.toArray(new Transition[0]);
    spiked = new boolean[crests.length];
    for (int crest = 0; crest < crests.length; crest++) {
      spiked[crest] = Surface.hasSpike(crests[crest]);
    }
    into = new int[crests.length + 1][0];
    for (int number = 0; number < transitions.length; number++) {
      int to = transitions[number].to;
      into[to] = Arrays.copyOf(into[to], into[to].length + 1);
      into[to][into[to].length - 1] = number;
    }
  }

  /** A crest's number. All those that the stock lacks share the one after the last. */
  int number(int crest) {
    int number = Arrays.binarySearch(crests, crest);
    return number < 0 ? crests.length : number;
  }

  private static void count(Stock.Donor source, Direction facing, PairWeights weights) {
    Level level = source.level();
    Surface surface = new Surface(level, facing);
    BitGrid air = source.outline().air;
    for (int y = 0; y < level.height(); y++) {
      for (int left = 0; left < level.width(); left += Long.SIZE) {
        long onSurface =
            air.row(left, y)
                & ~air.row(left - facing.dx(), y - facing.dy())
                & ~source.unusable().row(left, y);
        for (long rest = onSurface; rest != 0; rest &= rest - 1) {
          int x = left + Long.numberOfTrailingZeros(rest);
          Section here = surface.under(surface.along(x, y), surface.height(x, y));
          Section next = here == null ? null : surface.next(here, 1);
          if (here != null && next != null && Math.abs(next.height() - here.height()) <= MAX_RISE) {
            long key =
                (long) here.crest() << 32
                    | (long) next.crest() << 8
                    | (next.height() - here.height() + MAX_RISE);
            weights.add(key, source.first() ? FIRST_WEIGHT : 1);
          }
        }
      }
    }
  }

  private static CrestPair pair(long key) {
    return new CrestPair((int) (key >> 32), (int) key >>> 8, (int) (key & 0xFF) - MAX_RISE);
  }

  /** Whether the art has every 2 by 2 of two sections side by side. */
  private static boolean isDrawable(CrestPair pair, Direction facing, Dresser dresser) {
    Level window = new Level(2, 2, false);
    Surface surface = new Surface(window, facing);
    for (int low = Math.min(0, pair.rise) - 1; low <= Math.max(0, pair.rise) + 1; low++) {
      for (int corner = 0; corner < 4; corner++) {
        int height = low + corner / 2;
        int block =
            corner % 2 == 0
                ? Surface.blockAt(pair.from, height)
                : Surface.blockAt(pair.to, height - pair.rise);
        int cell = surface.cell(corner % 2, corner / 2);
        window.set(cell, block >> 8 << 12, block);
        if (!Outline.isPlain(window, cell)) {
          return false;
        }
      }
      if (!dresser.canDraw(window)) {
        return false;
      }
    }
    return true;
  }

  /** How many pixels a floor's crest rises above its rock in one column. */
  private static int edge(int crest, int column, Slopes slopes) {
    int pixels = 0;
    for (int layer = 0; layer < Surface.layers(crest); layer++) {
      int bts = Surface.blockAt(crest, layer) & 0xFF;
      boolean ramp = Surface.typeAt(crest, layer) == BlockType.SLOPE && !Slopes.isSquare(bts);
      pixels += ramp ? slopes.thickness(bts, column) : Level.BLOCK / 2 + column;
    }
    return pixels;
  }
}
