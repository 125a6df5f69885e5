package dev.reinject.generate;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Hands out the connected groups of a grid's marked cells, one at a time. */
final class Clusters {
  /** The reach that joins cells by their sides only. */
  static final int SIDES = 0;

  private final int width;
  private final int padded;
  private final int margin;
  private final int[] steps;
  private final boolean[] waiting;
  private final int[] queue;
  private int scan;

  /** Cells join within {@code reach} in both directions, corners included. */
  Clusters(int width, int height, IntPredicate marked, int reach) {
    this.width = width;
    // An unmarked margin spares every bounds test.
    margin = Math.max(1, reach);
    padded = width + 2 * margin;
    waiting = new boolean[padded * (height + 2 * margin)];
    queue = new int[width * height];
    for (int y = 0, cell = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        waiting[(y + margin) * padded + x + margin] = marked.test(cell++);
      }
    }
    int side = 2 * reach + 1;
    steps = reach == SIDES ? new int[] {-1, 1, -padded, padded} : new int[side * side];
    if (reach != SIDES) {
      Arrays.setAll(steps, i -> (i / side - reach) * padded + i % side - reach);
    }
  }

  /** The cells of the next group; empty when there are no more. */
  int[] next() {
    while (scan < waiting.length && !waiting[scan]) {
      scan++;
    }
    int size = 0;
    if (scan < waiting.length) {
      waiting[scan] = false;
      queue[size++] = scan;
    }
    for (int next = 0; next < size; next++) {
      int at = queue[next];
      for (int step : steps) {
        if (waiting[at + step]) {
          waiting[at + step] = false;
          queue[size++] = at + step;
        }
      }
      queue[next] = (at / padded - margin) * width + at % padded - margin;
    }
    return Arrays.copyOf(queue, size);
  }
}
