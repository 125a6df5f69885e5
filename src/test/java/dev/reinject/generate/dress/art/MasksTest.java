package dev.reinject.generate.dress.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Rect;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MasksTest {
  private final Random random = new Random(1);

  @Test
  void aGrownSetHasTheCellsWithinReach() {
    for (int trial = 0; trial < 200; trial++) {
      Rect grid = new Rect(3, 5, 1 + random.nextInt(20), 1 + random.nextInt(12));
      int width = grid.width();
      BitSet cells = someCells(grid);
      int reach = random.nextInt(4);
      BitSet grown = Masks.grown(cells, grid, reach);
      assertThat(grown.stream())
          .containsExactlyElementsOf(
              IntStream.range(0, width * grid.height())
                  .filter(
                      a ->
                          cells.stream()
                              .anyMatch(
                                  b ->
                                      Math.abs(a % width - b % width) <= reach
                                          && Math.abs(a / width - b / width) <= reach))
                  .boxed()
                  .toList());
    }
  }

  @Test
  void groupsAreWhatSpreadingTheLowestCellGives() {
    for (int trial = 0; trial < 200; trial++) {
      Rect grid = new Rect(3, 5, 1 + random.nextInt(14), 1 + random.nextInt(10));
      int width = grid.width();
      BitSet cells = someCells(grid);
      int[] lowest = IntStream.range(0, width * grid.height()).toArray();
      for (int pass = 0; pass < lowest.length; pass++) {
        for (int a = cells.nextSetBit(0); a >= 0; a = cells.nextSetBit(a + 1)) {
          for (int b : new int[] {(a + 1) % width == 0 ? a : a + 1, a + width}) {
            if (cells.get(b)) {
              lowest[a] = Math.min(lowest[a], lowest[b]);
              lowest[b] = lowest[a];
            }
          }
        }
      }
      int[][] expected =
          cells.stream()
              .filter(cell -> lowest[cell] == cell)
              .mapToObj(first -> cells.stream().filter(cell -> lowest[cell] == first).toArray())
              .toArray(int[][]::new);
      LayerView view = LayerView.of(grid, new int[lowest.length], new int[lowest.length]);
      assertThat(Masks.groups(cells, view)).containsExactly(expected);
    }
  }

  private BitSet someCells(Rect grid) {
    double share = random.nextDouble();
    return Masks.where(grid.width() * grid.height(), cell -> random.nextDouble() < share);
  }
}
