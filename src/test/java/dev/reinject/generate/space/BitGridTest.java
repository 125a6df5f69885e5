package dev.reinject.generate.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Rect;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BitGridTest {
  private final Random random = new Random(1);

  @Test
  void aRowIsReadAcrossWordsAndIsBlankOutsideTheRoom() {
    Rect bounds = new Rect(0, 0, 144, 3);
    BitGrid grid = new BitGrid(bounds);
    boolean[] cells = new boolean[bounds.width()];
    for (int x = 0; x < cells.length; x++) {
      cells[x] = random.nextBoolean();
      if (cells[x]) {
        grid.set(x, 1);
      }
    }
    for (int left = -64; left < cells.length; left++) {
      long expected = 0;
      for (int x = Math.max(0, left); x < Math.min(cells.length, left + 64); x++) {
        expected |= cells[x] ? 1L << (x - left) : 0;
      }
      assertThat(grid.rows(left, -1, 5)).containsExactly(0, 0, expected, 0, 0);
    }
  }

  @Test
  void aFloodReachesWhatAWalkFromSideToSideDoes() {
    for (int trial = 0; trial < 200; trial++) {
      long[] region = new long[12];
      long[] reached = new long[region.length];
      long[] walked = new long[region.length];
      for (int y = 0; y < region.length; y++) {
        long third = random.nextLong() & 0x9249249249249249L;
        region[y] = random.nextLong() | third;
      }
      for (int seed = 0; seed < 4; seed++) {
        int x = random.nextInt(64);
        int y = random.nextInt(region.length);
        reached[y] |= 1L << x;
        walk(region, walked, x, y);
      }
      BitGrid.flood(reached, region);
      assertThat(reached).isEqualTo(walked);
    }
  }

  @Test
  void aFloodEntersABlockOnlyFromWhereItMay() {
    long[] region = {0b0111, 0b1101, 0b1001};
    long[] fromAbove = {0, 0b0001, 0b1000};
    long[] fromBelow = {0b0100, 0b1000, 0};
    long[] down = {0b0010, 0, 0};
    BitGrid.flood(down, region, fromAbove, fromBelow);
    assertThat(down).containsExactly(0b0111, 0b0001, 0);
    long[] up = {0, 0, 0b1000};
    BitGrid.flood(up, region, fromAbove, fromBelow);
    assertThat(up).containsExactly(0b0111, 0b1101, 0b1000);
  }

  private static void walk(long[] region, long[] walked, int x, int y) {
    if (x >= 0
        && x < 64
        && y >= 0
        && y < region.length
        && ((region[y] & ~walked[y]) >>> x & 1) != 0) {
      walked[y] |= 1L << x;
      walk(region, walked, x - 1, y);
      walk(region, walked, x + 1, y);
      walk(region, walked, x, y - 1);
      walk(region, walked, x, y + 1);
    }
  }
}
