package dev.reinject.generate.space;

import dev.reinject.game.Rect;
import java.util.Arrays;

/**
 * The connected components of a grid: the bodies of set cells, and those of clear cells, that join
 * from side to side. They are found by union-find over <i>runs</i>, the stretches of a row that are
 * all set or all clear, so the work grows with the outline and not with the area. Runs and bodies
 * are numbered in the order of their first cells. Immutable.
 */
public final class Bodies {
  /** What {@link #origins} has for a body that overlaps no like body, or more than one. */
  public static final int NONE = -1;

  public static final int SEVERAL = -2;

  /**
   * Where the bodies of a grid come from in an earlier one.
   *
   * @param bodies by body, the like body that it overlaps
   * @param shared by body, how many of its cells were already set, or clear, as they are now
   */
  public record Origins(int[] bodies, int[] shared) {}

  private final Rect bounds;
  private final int width;

  /** By run, its first cell. One more at the end is the number of cells. */
  private final int[] starts;

  /** By run, its body. While they are being found, an earlier run of that body, or else itself. */
  private final int[] bodies;

  /** By body. */
  private final int[] firstRuns;

  private final int[] sizes;
  private final boolean[] set;
  private final boolean[] atBorder;

  public Bodies(BitGrid grid) {
    bounds = grid.bounds();
    width = bounds.width();
    int[] rowStarts = new int[bounds.height() + 1];
    starts = findRuns(grid, rowStarts);
    bodies = new int[rowStarts[bounds.height()]];
    for (int run = 0; run < bodies.length; run++) {
      bodies[run] = run;
    }
    int count = bodies.length;
    for (int y = 1; y < bounds.height(); y++) {
      boolean alike = grid.get(0, y - 1) == grid.get(0, y);
      count -= joinRows(alike, rowStarts[y - 1], rowStarts[y], rowStarts[y + 1]);
    }
    firstRuns = new int[count];
    sizes = new int[count];
    atBorder = new boolean[count];
    set = new boolean[count];
    number(grid, rowStarts);
  }

  /** Lists the first cell of each run, and notes the first run of each row. */
  private int[] findRuns(BitGrid grid, int[] rowStarts) {
    int[] found = new int[4 * bounds.height() + width];
    int runs = 0;
    for (int y = 0; y < bounds.height(); y++) {
      if (runs + width >= found.length) {
        found = Arrays.copyOf(found, 2 * found.length);
      }
      for (int left = 0; left < width; left += Long.SIZE) {
        long turns = (grid.row(left, y) ^ grid.row(left - 1, y)) | (left == 0 ? 1 : 0);
        for (long rest = turns & grid.columns(left); rest != 0; rest &= rest - 1) {
          found[runs++] = y * width + left + Long.numberOfTrailingZeros(rest);
        }
      }
      rowStarts[y + 1] = runs;
    }
    found[runs] = width * bounds.height();
    return found;
  }

  /** Joins the runs of a row to the like runs over them. Returns how many bodies that merged. */
  private int joinRows(boolean startAlike, int firstAbove, int first, int end) {
    int merged = 0;
    boolean alike = startAlike;
    for (int above = firstAbove, run = first; run < end; ) {
      if (alike && join(above, run)) {
        merged++;
      }
      int ahead = starts[above + 1] + width - starts[run + 1];
      above += ahead <= 0 ? 1 : 0;
      run += ahead >= 0 ? 1 : 0;
      // Set and clear runs take turns, so a step on in just one row swaps like and unlike.
      alike ^= ahead != 0;
    }
    return merged;
  }

  private boolean join(int run, int other) {
    int one = root(run);
    int two = root(other);
    bodies[Math.max(one, two)] = Math.min(one, two);
    return one != two;
  }

  private int root(int run) {
    int at = run;
    while (bodies[at] != at) {
      bodies[at] = bodies[bodies[at]];
      at = bodies[at];
    }
    return at;
  }

  private void number(BitGrid grid, int[] rowStarts) {
    int count = 0;
    for (int run = 0; run < bodies.length; run++) {
      if (bodies[run] == run) {
        firstRuns[count] = run;
        set[count] = grid.get(starts[run] % width, starts[run] / width);
        bodies[run] = count++;
      } else {
        bodies[run] = bodies[bodies[run]];
      }
      sizes[bodies[run]] += starts[run + 1] - starts[run];
      if (run < rowStarts[1] || run >= rowStarts[bounds.height() - 1]) {
        atBorder[bodies[run]] = true;
      }
    }
    for (int y = 0; y < bounds.height(); y++) {
      atBorder[bodies[rowStarts[y]]] = true;
      atBorder[bodies[rowStarts[y + 1] - 1]] = true;
    }
  }

  public int count() {
    return sizes.length;
  }

  /** How many cells a body has. */
  public int size(int body) {
    return sizes[body];
  }

  public boolean isSet(int body) {
    return set[body];
  }

  public boolean touchesBorder(int body) {
    return atBorder[body];
  }

  /** The body that a cell is in. */
  public int at(int cell) {
    int run = Arrays.binarySearch(starts, 0, bodies.length, cell);
    return bodies[run >= 0 ? run : -run - 2];
  }

  /** The cells of a body, in order. */
  public int[] cells(int body) {
    int[] cells = new int[sizes[body]];
    for (int run = firstRuns[body], count = 0; count < cells.length; run++) {
      for (int cell = starts[run]; bodies[run] == body && cell < starts[run + 1]; cell++) {
        cells[count++] = cell;
      }
    }
    return cells;
  }

  /** The cells of the bodies that are marked. */
  BitGrid cellsOf(boolean[] marked) {
    BitGrid cells = new BitGrid(bounds);
    for (int run = 0; run < bodies.length; run++) {
      if (marked[bodies[run]]) {
        int start = starts[run];
        cells.fill(new Rect(start % width, start / width, starts[run + 1] - start, 1));
      }
    }
    return cells;
  }

  /** Traces the bodies to those of an earlier grid of the same size. */
  public Origins origins(Bodies earlier) {
    int[] origins = new int[count()];
    Arrays.fill(origins, NONE);
    int[] shared = new int[count()];
    for (int run = 0, theirs = 0, cell = 0; run < bodies.length; ) {
      int body = bodies[run];
      int origin = earlier.bodies[theirs];
      int end = Math.min(starts[run + 1], earlier.starts[theirs + 1]);
      if (set[body] == earlier.set[origin]) {
        origins[body] = origins[body] == NONE || origins[body] == origin ? origin : SEVERAL;
        shared[body] += end - cell;
      }
      cell = end;
      run += starts[run + 1] == end ? 1 : 0;
      theirs += earlier.starts[theirs + 1] == end ? 1 : 0;
    }
    return new Origins(origins, shared);
  }
}
