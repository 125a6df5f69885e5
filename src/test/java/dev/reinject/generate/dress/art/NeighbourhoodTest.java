package dev.reinject.generate.dress.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class NeighbourhoodTest {
  private static final int WIDTH = 23;
  private static final int HEIGHT = 17;

  @Test
  void sidesAndDepthAgreeWithLookingAtTheCells() {
    Random random = new Random(1);
    for (int airOneIn = 2; airOneIn < 40; airOneIn++) {
      int[] cells =
          random
              .ints(WIDTH * HEIGHT, 0, airOneIn)
              .map(i -> i == 0 ? Tiles.AIR : Tiles.SOLID)
              .toArray();
      long[] all = Neighbourhood.of(cells, WIDTH);
      for (int cell = 0; cell < cells.length; cell++) {
        int x = cell % WIDTH;
        int y = cell / WIDTH;
        int open =
            air(cells, x - 1, y)
                + 2 * air(cells, x + 1, y)
                + 4 * air(cells, x, y - 1)
                + 8 * air(cells, x, y + 1);
        assertThat(Neighbourhood.openSides(all[cell])).isEqualTo(open);
        if (cells[cell] == Tiles.SOLID) {
          int depth = airWithin(cells, x, y, 1) ? 0 : airWithin(cells, x, y, 2) ? 1 : 2;
          assertThat(Neighbourhood.depth(all[cell])).isEqualTo(depth);
        }
      }
    }
  }

  private static boolean airWithin(int[] cells, int x, int y, int reach) {
    int found = 0;
    for (int dy = -reach; dy <= reach; dy++) {
      for (int dx = -reach; dx <= reach; dx++) {
        found += air(cells, x + dx, y + dy);
      }
    }
    return found > 0;
  }

  /** 1 for air. Past the border, the border is repeated. */
  private static int air(int[] cells, int x, int y) {
    int cell = Math.max(0, Math.min(HEIGHT - 1, y)) * WIDTH + Math.max(0, Math.min(WIDTH - 1, x));
    return cells[cell] == Tiles.AIR ? 1 : 0;
  }
}
