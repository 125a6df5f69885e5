package dev.reinject.generate.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Rect;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BodiesTest {
  private final Random random = new Random(2);

  @Test
  void theBodiesAreThoseThatAWalkFromCellToCellFinds() {
    for (int width : new int[] {1, 7, 64, 65, 130}) {
      for (int height : new int[] {1, 2, 9}) {
        BitGrid grid = noise(new Rect(0, 0, width, height));
        int[] labels = walked(grid);
        Bodies bodies = new Bodies(grid);
        assertThat(IntStream.range(0, labels.length).map(bodies::at).toArray()).isEqualTo(labels);
        assertThat(bodies.count()).isEqualTo(Arrays.stream(labels).max().orElseThrow() + 1);
        Rect inside = grid.bounds().grow(-1);
        for (int body = 0; body < bodies.count(); body++) {
          int[] cells = cellsOf(labels, body);
          assertThat(bodies.cells(body)).isEqualTo(cells).hasSize(bodies.size(body));
          assertThat(bodies.isSet(body)).isEqualTo(isSet(grid, cells[0]));
          assertThat(bodies.touchesBorder(body))
              .isEqualTo(
                  Arrays.stream(cells).anyMatch(at -> !inside.contains(at % width, at / width)));
        }
      }
    }
  }

  @Test
  void aBodyComesFromTheOneLikeBodyThatItOverlaps() {
    for (int trial = 0; trial < 20; trial++) {
      BitGrid before = noise(new Rect(0, 0, 70, 5));
      BitGrid after = noise(before.bounds());
      int[] old = walked(before);
      int[] labels = walked(after);
      Bodies.Origins origins = new Bodies(after).origins(new Bodies(before));
      for (int body = 0; body < origins.bodies().length; body++) {
        int[] shared =
            Arrays.stream(cellsOf(labels, body))
                .filter(cell -> isSet(before, cell) == isSet(after, cell))
                .toArray();
        int[] from = Arrays.stream(shared).map(cell -> old[cell]).distinct().toArray();
        assertThat(origins.shared()[body]).isEqualTo(shared.length);
        assertThat(origins.bodies()[body])
            .isEqualTo(
                from.length == 1 ? from[0] : from.length == 0 ? Bodies.NONE : Bodies.SEVERAL);
      }
    }
  }

  private BitGrid noise(Rect bounds) {
    BitGrid grid = new BitGrid(bounds);
    double share = 0.3 + 0.4 * random.nextDouble();
    bounds.filter((x, y) -> random.nextDouble() < share).forEach(grid::fill);
    return grid;
  }

  private static boolean isSet(BitGrid grid, int cell) {
    return grid.get(cell % grid.bounds().width(), cell / grid.bounds().width());
  }

  private static int[] cellsOf(int[] labels, int body) {
    return IntStream.range(0, labels.length).filter(cell -> labels[cell] == body).toArray();
  }

  private static int[] walked(BitGrid grid) {
    Rect bounds = grid.bounds();
    int[] labels = new int[bounds.width() * bounds.height()];
    Arrays.fill(labels, -1);
    for (int start = 0, body = 0; start < labels.length; start++) {
      if (labels[start] >= 0) {
        continue;
      }
      Deque<Rect> ahead = new ArrayDeque<>();
      ahead.add(Rect.at(start % bounds.width(), start / bounds.width()));
      while (!ahead.isEmpty()) {
        Rect at = ahead.pop();
        int cell = at.y() * bounds.width() + at.x();
        if (at.intersects(bounds) && labels[cell] < 0 && isSet(grid, cell) == isSet(grid, start)) {
          labels[cell] = body;
          ahead.addAll(List.of(at.shift(1, 0), at.shift(-1, 0), at.shift(0, 1), at.shift(0, -1)));
        }
      }
      body++;
    }
    return labels;
  }
}
