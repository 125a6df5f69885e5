package dev.reinject.generate.dress.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.BlockType;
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
      int[] all = Neighbourhood.of(cells, WIDTH);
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

  @Test
  void theDistanceWeighsTheCellsThatDiffer() {
    Random random = new Random(2);
    int slope = Tiles.behaviour(BlockType.SLOPE, 0x12);
    for (int oneIn = 4; oneIn < 200; oneIn++) {
      int[] cells =
          random
              .ints(WIDTH * HEIGHT, 0, oneIn)
              .map(i -> i == 0 ? Tiles.AIR : i == 1 ? slope : Tiles.SOLID)
              .toArray();
      int[] all = Neighbourhood.of(cells, WIDTH);
      int x = 3 + random.nextInt(WIDTH - 6);
      int y = 3 + random.nextInt(HEIGHT - 6);
      // The distance from a place that is all solid.
      int expected = (airWithin(cells, x, y, 2) ? 4 : 0) + (airWithin(cells, x, y, 3) ? 2 : 0);
      for (int dy = -2; dy <= 2; dy++) {
        for (int dx = -2; dx <= 2; dx++) {
          int steps = Math.abs(dx) + Math.abs(dy);
          expected += air(cells, x + dx, y + dy) * (steps <= 1 ? 10 : steps == 2 ? 4 : 0);
          boolean neighbour = Math.max(Math.abs(dx), Math.abs(dy)) == 1;
          expected += neighbour && cells[(y + dy) * WIDTH + x + dx] == slope ? 2 : 0;
        }
      }
      int solid = Neighbourhood.of(new int[] {Tiles.SOLID}, 1)[0];
      assertThat(Neighbourhood.distance(all[y * WIDTH + x], solid)).isEqualTo(expected);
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
