package dev.reinject.generate.shape.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Patch;
import dev.reinject.generate.shape.score.BoxMoves.Probe;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BoxMovesTest {
  private static final int SIDE = 16;
  private static final int GROUND = 14;

  @Test
  void aJumpClimbsSixBlocksOrTwoWhenWading() {
    assertThat(climbs(6, false)).isTrue();
    assertThat(climbs(7, false)).isFalse();
    assertThat(climbs(2, true)).isTrue();
    assertThat(climbs(3, true)).isFalse();
  }

  /** Whether a box gets from the ground on the left to the top of a step on the right. */
  private static boolean climbs(int step, boolean wades) {
    Level level = new Level(SIDE, SIDE, false);
    for (Rect rock :
        new Rect[] {new Rect(0, GROUND, SIDE, 2), new Rect(8, GROUND - step, 8, step)}) {
      level.bounds().cellsIn(rock).forEach(cell -> level.setType(cell, BlockType.SOLID, 0));
    }
    long[] liquid = new long[SIDE];
    Arrays.fill(liquid, -1);
    Patch patch = new Patch(new Outline(level), 0, 0, SIDE);
    BoxMoves moves = new BoxMoves(new Probe(1, 3, false, wades), patch, -1, liquid);
    long[] from = new long[SIDE];
    from[GROUND - 1] = 1;
    moves.spreadForwards(from);
    long[] to = new long[SIDE];
    to[GROUND - step - 1] = 1L << 12;
    moves.spreadBackwards(to);
    boolean climbs = (from[GROUND - step - 1] & 1L << 12) != 0;
    assertThat((to[GROUND - 1] & 1) != 0).isEqualTo(climbs);
    return climbs;
  }
}
