package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.wfc.Rng;
import java.util.Arrays;

/**
 * Picks one of several tiles for each cell of a rectangle, so that bricks come out whole and seams
 * don't show. Each row and then each column takes its cheapest run of tiles (Viterbi), a few times.
 */
final class Dresser {
  private static final int SWEEPS = 3;

  /** The most that rarity and chance add to a tile's price. Both stay below an undrawn seam's. */
  private static final int RARITY = 4;

  private static final int CHANCE = 4;

  private final Tiles tiles;
  private final Seams across;
  private final Seams down;
  private final Rect frame;
  private final int[] worn;
  private final int[][] options;
  private final int[][] prices;

  /** Every cell of the frame, counted row by row, must be given its options. */
  Dresser(Tiles tiles, Seams across, Seams down, Rect frame) {
    this.tiles = tiles;
    this.across = across;
    this.down = down;
    this.frame = frame;
    worn = new int[frame.width() * frame.height()];
    options = new int[worn.length][];
    prices = new int[worn.length][];
  }

  int cells() {
    return worn.length;
  }

  /** Where one of the frame's cells is in a level. */
  int cell(Level level, int i) {
    return level.cell(frame.x() + i % frame.width(), frame.y() + i / frame.width());
  }

  void fix(int i, int tile) {
    options[i] = new int[] {tile};
    prices[i] = new int[1];
    worn[i] = tile;
  }

  /**
   * Gives a cell a choice.
   *
   * @param choice commonest first
   * @param favourite one more tile, which costs nothing, or -1
   */
  void offer(int i, int[] choice, int favourite, Rng rng) {
    options[i] = Arrays.copyOf(choice, choice.length + (favourite < 0 ? 0 : 1));
    prices[i] = new int[options[i].length];
    for (int option = 0; option < choice.length; option++) {
      int rarer = tiles.uses(choice[0]) / tiles.uses(choice[option]);
      int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(rarer);
      prices[i][option] = Math.min(RARITY, doublings) + rng.nextInt(CHANCE);
    }
    if (favourite >= 0) {
      options[i][choice.length] = favourite;
    }
    worn[i] = options[i].length == 1 ? options[i][0] : -1;
  }

  /** Makes the choices. */
  void settle() {
    int[] before = {};
    for (int sweep = 0; sweep < SWEEPS && !Arrays.equals(before, worn); sweep++) {
      before = worn.clone();
      for (int y = 0; y < frame.height(); y++) {
        settleLine(y * frame.width(), 1, frame.width(), across);
      }
      for (int x = 0; x < frame.width(); x++) {
        settleLine(x, frame.width(), frame.height(), down);
      }
    }
  }

  /** The block that a cell got. */
  int block(int i) {
    return tiles.block(worn[i]);
  }

  /** The cost of a cell's seams to the left and above, whichever is worse. */
  int seam(int i) {
    int width = frame.width();
    return Math.max(
        i % width > 0 ? across.cost(worn[i - 1], worn[i]) : 0,
        i >= width ? down.cost(worn[i - width], worn[i]) : 0);
  }

  private void settleLine(int start, int step, int length, Seams along) {
    boolean anyChoice = false;
    for (int n = 0; n < length; n++) {
      anyChoice |= options[start + n * step].length > 1;
    }
    if (!anyChoice) {
      return;
    }
    int[][] from = new int[length][];
    int[] totals = {};
    for (int n = 0, i = start; n < length; n++, i += step) {
      int[] sums = new int[options[i].length];
      from[n] = new int[sums.length];
      for (int option = 0; option < sums.length; option++) {
        int tile = options[i][option];
        int best = n == 0 ? 0 : Integer.MAX_VALUE;
        for (int prior = 0; prior < totals.length; prior++) {
          int sum =
              totals[prior] < best
                  ? totals[prior] + along.cost(options[i - step][prior], tile)
                  : best;
          if (sum < best) {
            best = sum;
            from[n][option] = prior;
          }
        }
        sums[option] =
            best + prices[i][option] + (step == 1 ? aboveAndBelow(i, tile) : leftAndRight(i, tile));
      }
      totals = sums;
    }
    int option = 0;
    for (int other = 1; other < totals.length; other++) {
      option = totals[other] < totals[option] ? other : option;
    }
    for (int n = length - 1; n >= 0; n--) {
      worn[start + n * step] = options[start + n * step][option];
      option = from[n][option];
    }
  }

  /** On the first sweep the row below has not chosen yet. */
  private int aboveAndBelow(int i, int tile) {
    int below = i + frame.width() < worn.length ? worn[i + frame.width()] : -1;
    return (i >= frame.width() ? down.cost(worn[i - frame.width()], tile) : 0)
        + (below >= 0 ? down.cost(tile, below) : 0);
  }

  private int leftAndRight(int i, int tile) {
    int x = i % frame.width();
    return (x > 0 ? across.cost(worn[i - 1], tile) : 0)
        + (x < frame.width() - 1 ? across.cost(tile, worn[i + 1]) : 0);
  }
}
