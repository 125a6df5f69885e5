package dev.reinject.generate.dress.art;

import dev.reinject.game.Rect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Operations on sets of a grid's cells. */
public final class Masks {
  /** Asks something of one side of a cell. */
  public interface SideTest {
    boolean test(int cell, int side);
  }

  private Masks() {}

  /** Those of a number of cells that pass a test. */
  public static BitSet where(int cells, IntPredicate test) {
    BitSet passed = new BitSet(cells);
    for (int cell = 0; cell < cells; cell++) {
      if (test.test(cell)) {
        passed.set(cell);
      }
    }
    return passed;
  }

  /** The cells in which two grids differ. */
  public static BitSet differing(int[] first, int[] second) {
    BitSet differing = new BitSet(first.length);
    for (int cell = 0; cell < first.length; cell++) {
      if (first[cell] != second[cell]) {
        differing.set(cell);
      }
    }
    return differing;
  }

  /** Adds some cells to a set. */
  public static void add(BitSet set, int[] cells) {
    for (int cell : cells) {
      set.set(cell);
    }
  }

  /** How many of some cells a set has. */
  public static int count(BitSet set, int[] cells) {
    int count = 0;
    for (int cell : cells) {
      count += set.get(cell) ? 1 : 0;
    }
    return count;
  }

  /** Whether a set has a cell in an area of a grid of some width. */
  public static boolean touches(BitSet cells, Rect area, int width) {
    for (int y = area.y(); y < area.endY(); y++) {
      int next = cells.nextSetBit(y * width + area.x());
      if (next >= 0 && next < y * width + area.endX()) {
        return true;
      }
    }
    return false;
  }

  /** The cells within some blocks of a set, across, down or both. */
  public static BitSet grown(BitSet cells, Rect grid, int reach) {
    int width = grid.width();
    BitSet grown = new BitSet(width * grid.height());
    // Each turn takes one run of cells within a row.
    for (int from = cells.nextSetBit(0), to; from >= 0; from = cells.nextSetBit(to)) {
      int row = from / width;
      to = Math.min(cells.nextClearBit(from), (row + 1) * width);
      int left = Math.max(0, from - row * width - reach);
      int end = Math.min(width, to - row * width + reach);
      int bottom = Math.min(grid.height() - 1, row + reach);
      for (int y = Math.max(0, row - reach); y <= bottom; y++) {
        grown.set(y * width + left, y * width + end);
      }
    }
    return grown;
  }

  /** The cells of a set, in rising order. */
  public static int[] list(BitSet cells) {
    int[] list = new int[cells.cardinality()];
    for (int i = 0, cell = -1; i < list.length; i++) {
      cell = cells.nextSetBit(cell + 1);
      list[i] = cell;
    }
    return list;
  }

  /** The groups of a set's cells that join by their sides, each in rising order. */
  public static List<int[]> groups(BitSet cells, LayerView grid) {
    return groups(cells, grid, (cell, side) -> true);
  }

  /** The same, through only those sides that pass a test. It is asked of one cell of each pair. */
  public static List<int[]> groups(BitSet cells, LayerView grid, SideTest joined) {
    int[] list = list(cells);
    // Union-find over places in the list. A group's root is its first cell.
    int[] parents = new int[list.length];
    for (int i = 0, above = 0; i < list.length; i++) {
      int cell = list[i];
      boolean left = i > 0 && list[i - 1] == grid.neighbour(cell, Pictures.LEFT);
      parents[i] = left && joined.test(cell, Pictures.LEFT) ? parents[i - 1] : i;
      while (list[above] < cell - grid.width()) {
        above++;
      }
      if (list[above] == cell - grid.width() && joined.test(cell, Pictures.TOP)) {
        int one = root(parents, i);
        int other = root(parents, above);
        parents[Math.max(one, other)] = Math.min(one, other);
      }
    }
    return byRoot(list, parents);
  }

  private static int root(int[] parents, int place) {
    int at = place;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  private static List<int[]> byRoot(int[] list, int[] parents) {
    int[] sizes = new int[list.length];
    for (int i = 0; i < list.length; i++) {
      // A parent comes before its child, so it points at the root by now.
      parents[i] = parents[parents[i]];
      sizes[parents[i]]++;
    }
    List<int[]> groups = new ArrayList<>();
    int[][] byRoot = new int[list.length][];
    for (int i = 0; i < list.length; i++) {
      int root = parents[i];
      if (root == i) {
        byRoot[root] = new int[sizes[root]];
        groups.add(byRoot[root]);
      }
      byRoot[root][byRoot[root].length - sizes[root]--] = list[i];
    }
    return groups;
  }
}
