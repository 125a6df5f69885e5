package dev.reinject.check.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.check.route.Passages.PassageSize;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Drawing;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PassagesTest {
  private static final int WIDTH = 70;
  private static final int HEIGHT = 24;

  private final boolean[][] rock = new boolean[HEIGHT][WIDTH];

  @Test
  void aBoxGetsWhereMovingItBlockByBlockGetsIt() {
    Set<Long> answers = new HashSet<>();
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed * 7919L);
      Drawing drawing = Drawing.of((".".repeat(WIDTH) + "\n").repeat(HEIGHT));
      for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
          rock[y][x] = random.nextInt(8 + 6 * seed) == 0;
          Drawing.put(drawing.level(), x, y, rock[y][x] ? '#' : '.');
        }
      }
      PassageSize box = new PassageSize(2 + random.nextInt(3), 2 + random.nextInt(3));
      Point start = new Point(16 * random.nextInt(WIDTH), 16 * (1 + random.nextInt(HEIGHT)));
      Set<Rect> reached = new HashSet<>();
      for (int dx = 0; dx < box.width(); dx++) {
        for (int dy = 0; dy < box.height(); dy++) {
          move(
              new Rect(start.blockX() - dx, start.blockY() - dy, box.width(), box.height()),
              reached);
        }
      }
      List<Rect> goals = drawing.level().bounds().filter((x, y) -> (x + y) % 5 == 0);

      long[] links = new Passages(drawing.terrain(), false).links(box, List.of(start), goals);

      for (int goal = 0; goal < links.length; goal++) {
        boolean expected = reached.stream().anyMatch(goals.get(goal).grow(1)::intersects);
        assertThat(links[goal])
            .as("seed %d, %s", seed, goals.get(goal))
            .isEqualTo(expected ? 1 : 0);
        answers.add(links[goal]);
      }
    }
    assertThat(answers).hasSize(2);
  }

  private void move(Rect box, Set<Rect> reached) {
    if (!box.anyMatch((x, y) -> !isOpen(x, y)) && reached.add(box)) {
      move(box.shift(-1, 0), reached);
      move(box.shift(1, 0), reached);
      move(box.shift(0, 1), reached);
      if (rises(box.x(), box.endY() - 1, -1) || rises(box.x(), box.endY() - 1, 1)) {
        move(box.shift(0, -1), reached);
      }
    }
  }

  /** Whether there is ground at most 7 blocks below some open block up to 4 to one side. */
  private boolean rises(int x, int y, int side) {
    for (int aside = 0; aside <= 4 && isOpen(x + side * aside, y); aside++) {
      for (int below = y; below <= y + 7 && below < HEIGHT; below++) {
        if (rock[below][x + side * aside]) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isOpen(int x, int y) {
    return x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT && !rock[y][x];
  }
}
