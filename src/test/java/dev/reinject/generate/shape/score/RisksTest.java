package dev.reinject.generate.shape.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.check.finding.Fault;
import dev.reinject.game.Rect;
import org.junit.jupiter.api.Test;

class RisksTest {
  // Places are counted by square, and within one by edit: fill, dig, add floor, remove floor.
  private final Risks.Edits ledge = new Risks.Edits(new int[] {400, 402}, new int[] {4, 2});
  private final Risks.Edits lowerCeiling = new Risks.Edits(new int[] {400}, new int[] {4});
  private final Risks.Edits ledgeElsewhere = new Risks.Edits(new int[] {40, 42}, new int[] {4, 2});
  private final Risks risks = new Risks(new Rect(0, 0, 32, 32));

  @Test
  void aLostGateIsBlamedOnTheNewFloorInThatPlaceAlone() {
    risks.blame(ledge, Fault.GATE_LOST.at(0, 0, "Lost."), 1);
    assertThat(risks.chance(ledge)).isLessThan(0.5);
    assertThat(risks.chance(lowerCeiling)).isGreaterThan(0.95);
    assertThat(risks.chance(ledgeElsewhere)).isEqualTo(1);
  }

  @Test
  void anEditThatPassesLosesSomeOfItsBlame() {
    risks.blame(ledge, null, 1);
    double before = risks.chance(ledge);
    risks.acquit(lowerCeiling);
    assertThat(risks.chance(ledge)).isGreaterThan(before).isLessThan(1);
  }
}
