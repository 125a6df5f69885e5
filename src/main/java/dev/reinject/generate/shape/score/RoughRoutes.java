package dev.reinject.generate.shape.score;

import dev.reinject.generate.shape.grid.BitGrid;
import dev.reinject.movement.terrain.BitPlane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A guess, a thousand times cheaper than a route check, at whether a change keeps the ways through
 * its {@link Patch}. A box of whole blocks goes sideways and down freely, and up only within a jump
 * of some floor. Its position is its bottom-left block. This only spares checks: it allows nothing.
 */
public final class RoughRoutes {
  /** Blocks that a jump rises in air, and in a liquid without the Gravity Suit. */
  private static final int JUMP = 6;

  private static final int WET_JUMP = 2;

  /** Blocks sideways that a jump gains besides one for each block up. */
  private static final int RUN_UP = 2;

  private static final int MAX_STARTS = 6;

  private record Probe(int width, int height, boolean throughSlopes, boolean wades) {}

  /** Samus herself, the headroom that she runs in, and a passage as wide as a door. */
  private static final List<Probe> BOXES =
      List.of(
          new Probe(1, 3, false, false),
          new Probe(1, 1, false, false),
          new Probe(3, 4, false, false),
          new Probe(4, 4, true, false),
          new Probe(1, 3, false, true));

  /** From a start, the floor that is reached and can't change. */
  private record Way(int row, long bit, long[] floor) {}

  private final Patch patch;
  private final int rows;

  /** The positions whose floor and headroom can't change. */
  private final long[] settled;

  private final List<List<Way>> ways = new ArrayList<>();
  private final long[] fits;
  private final long[] stands;
  private final long[] rises;
  private final boolean trapped;

  /** Learns the ways of a patch as it is now. {@code free} is what may change, by row. */
  public RoughRoutes(Patch patch, long[] free) {
    this.patch = patch;
    rows = free.length;
    fits = new long[rows];
    stands = new long[rows];
    rises = new long[rows];
    settled = new long[rows];
    for (int y = 2; y < rows - 1; y++) {
      settled[y] = ~(free[y - 2] | free[y - 1] | free[y] | free[y + 1]);
    }
    settled[rows - 1] = -1;
    boolean trap = false;
    for (Probe box : BOXES) {
      if (!box.wades || patch.isWet()) {
        survey(box);
        ways.add(ways());
        trap |= ways.size() == 1 && hasTrap();
      }
    }
    trapped = trap;
  }

  /** Whether the patch, as it is now, still has those ways, and no new pit to be stuck in. */
  public boolean kept() {
    for (int i = ways.size() - 1; i >= 0; i--) {
      survey(BOXES.get(i));
      for (Way way : ways.get(i)) {
        long[] reached = from(way.row, way.bit);
        for (int y = 0; y < rows; y++) {
          if ((way.floor[y] & ~reached[y] & fits[y]) != 0) {
            return false;
          }
        }
      }
    }
    return trapped || !hasTrap();
  }

  private List<Way> ways() {
    List<Way> found = new ArrayList<>();
    long[] left = new long[rows];
    for (int y = 0; y < rows; y++) {
      left[y] = stands[y] & settled[y];
    }
    for (int y = rows - 1; y >= 0; y--) {
      while (left[y] != 0 && found.size() < MAX_STARTS) {
        long bit = Long.lowestOneBit(left[y]);
        long[] floor = from(y, bit);
        long[] back = new long[rows];
        back[y] = bit;
        spread(back, false);
        found.add(new Way(y, bit, floor));
        for (int row = 0; row < rows; row++) {
          floor[row] &= stands[row] & settled[row];
          left[row] &= ~(floor[row] & back[row]);
        }
      }
    }
    return found;
  }

  /**
   * Whether some floor that may have changed leads neither to settled floor nor out of the patch.
   */
  private boolean hasTrap() {
    long[] safe = new long[rows];
    for (int y = 0; y < rows; y++) {
      safe[y] = stands[y] & settled[y];
    }
    spread(safe, false);
    for (int y = 0; y < rows; y++) {
      if ((stands[y] & ~safe[y]) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Works out where a box fits, stands and can rise. */
  private void survey(Probe box) {
    long[] lift = new long[JUMP];
    for (int y = rows - 1; y >= 0; y--) {
      long column = -1;
      for (int up = 0; up < box.height; up++) {
        column &= y - up < 0 ? -1 : patch.open(y - up, box.throughSlopes);
      }
      fits[y] = column;
      for (int across = 1; across < box.width; across++) {
        fits[y] &= column >>> across;
      }
      stands[y] = y == rows - 1 ? fits[y] : fits[y] & ~fits[y + 1] & ~patch.spikes(y + 1);
      if (fits[y] == 0) {
        Arrays.fill(lift, 0);
        rises[y] = 0;
        continue;
      }
      // Element k has the positions that are k blocks into a jump. Wading uses up most of one.
      for (int k = JUMP - 1; k > 0; k--) {
        lift[k] = BitGrid.spread(lift[k - 1] & fits[y]) & fits[y];
      }
      long ground = stands[y];
      for (int step = 0; step < RUN_UP; step++) {
        ground = BitGrid.spread(ground) & fits[y];
      }
      long wet = box.wades ? patch.liquid(y) : 0;
      lift[0] = ground & ~wet;
      lift[JUMP - WET_JUMP] |= ground & wet;
      rises[y] = 0;
      for (long positions : lift) {
        rises[y] |= positions;
      }
    }
  }

  private long[] from(int row, long bit) {
    long[] reached = new long[rows];
    reached[row] = bit & fits[row];
    spread(reached, true);
    return reached;
  }

  /** Grows some positions to all that they lead to, or else to all that lead to them. */
  private void spread(long[] reached, boolean forwards) {
    for (int y = 0; y < rows; y++) {
      reached[y] = reached[y] == 0 ? 0 : BitPlane.fillRuns(reached[y], fits[y]);
    }
    boolean grew = true;
    for (boolean upwards = true; grew; upwards = !upwards) {
      grew = false;
      for (int i = 0; i < rows; i++) {
        int y = upwards ? rows - 1 - i : i;
        long above = y > 0 ? reached[y - 1] : 0;
        long below = y < rows - 1 ? reached[y + 1] : 0;
        long entered =
            forwards
                ? above | (y < rows - 1 ? below & rises[y + 1] : 0)
                : below | (above & rises[y]);
        entered &= fits[y] & ~reached[y];
        if (entered != 0) {
          reached[y] |= BitPlane.fillRuns(entered, fits[y]);
          grew = true;
        }
      }
    }
  }
}
