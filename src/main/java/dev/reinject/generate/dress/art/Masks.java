package dev.reinject.generate.dress.art;

import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.FloodFill;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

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
  public static BitSet grown(BitSet cells, LayerView grid, int reach) {
    int width = grid.width();
    BitSet grown = new BitSet();
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      int left = Math.max(0, cell % width - reach);
      int end = Math.min(width, cell % width + reach + 1);
      int bottom = Math.min(grid.height() - 1, cell / width + reach);
      for (int y = Math.max(0, cell / width - reach); y <= bottom; y++) {
        grown.set(y * width + left, y * width + end);
      }
    }
    return grown;
  }

  /** The groups of a set's cells that join by their sides, each in rising order. */
  public static List<int[]> groups(BitSet cells, LayerView grid) {
    return groups(cells, grid, (cell, side) -> true);
  }

  /** The same, through only those sides that pass a test. */
  public static List<int[]> groups(BitSet cells, LayerView grid, SideTest joined) {
    List<int[]> groups = new ArrayList<>();
    BitSet waiting = (BitSet) cells.clone();
    FloodFill flood = new FloodFill(grid.frame());
    for (int first = waiting.nextSetBit(0); first >= 0; first = waiting.nextSetBit(first)) {
      IntStream.Builder group = IntStream.builder().add(first);
      waiting.clear(first);
      flood.add(first);
      flood.spread(
          (from, to, way) -> {
            if (!waiting.get(to) || !joined.test(from, Pictures.side(way))) {
              return false;
            }
            waiting.clear(to);
            group.add(to);
            return true;
          });
      groups.add(group.build().sorted().toArray());
    }
    return groups;
  }
}
