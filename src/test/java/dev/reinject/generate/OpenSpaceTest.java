package dev.reinject.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Level;
import org.junit.jupiter.api.Test;

class OpenSpaceTest {
  @Test
  void newFloorCountsOnlyFloorWithHeadroomInOpenSpace() {
    Level before = level("888888888", "900008008", "800008008", "800008888", "888888888");
    // Two raised blocks, one under a low ceiling, and a change in the sealed cave on the right.
    Level after = level("888888888", "900088008", "800008008", "808888008", "888888888");
    assertThat(new OpenSpace(before).size()).isEqualTo(13);
    assertThat(OpenSpace.newFloor(before, before)).isZero();
    assertThat(OpenSpace.newFloor(before, after)).isEqualTo(2.0 / 3);
  }

  /** One hex digit for each block's type. */
  private static Level level(String... rows) {
    String digits = String.join("", rows);
    Level level = new Level(rows[0].length(), rows.length, false);
    for (int cell = 0; cell < digits.length(); cell++) {
      level.set(cell, Character.digit(digits.charAt(cell), 16) << 12, 0);
    }
    return level;
  }
}
