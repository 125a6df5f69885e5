package dev.reinject.check;

import static dev.reinject.check.Workshop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SpaceRulesTest {
  private static List<String> added(Workshop original, Workshop changed) {
    return codes(new SpaceRules(original.scene()).findings(changed.scene()));
  }

  /** A shaft from the corridor into screen 4, which a trigger across the shaft opens. */
  private static Workshop cellar() {
    Workshop room = new Workshop().fill(22, 10, 23, 20, ".").fill(20, 21, 27, 25, ".");
    room.scrolls.set(4, 0);
    return room.plm(0xB703, 22, 12, Workshop.OPENS_SCREEN_4).plm(0xB63B, 23, 12, 0);
  }

  @Test
  void anOpenEdgeCountsOnlyIfSheCanGetThere() {
    Workshop sealed = new Workshop().fill(20, 0, 22, 4, ".");
    assertThat(SpaceRules.alone(sealed.scene())).isEmpty();
    Workshop open = sealed.copy().draw(21, 5, "F:00");
    assertThat(SpaceRules.alone(open.scene()))
        .singleElement()
        .hasToString("H7 at (20, 0): Samus can leave the room by this open edge.");
    assertThat(added(sealed, open)).containsExactly("H7");
    assertThat(added(open, open.copy().draw(30, 5, "."))).isEmpty();
  }

  @Test
  void aClosedScreenIsOffLimits() {
    Workshop original = new Workshop();
    original.scrolls.set(4, 0);
    assertThat(added(original, original.copy().fill(22, 10, 23, 15, "."))).isEmpty();
    assertThat(added(original, original.copy().fill(22, 10, 23, 16, ".")))
        .containsExactly("off-camera");
  }

  @Test
  void valueOneHidesTwoRowsUnlessTheScreenBelowIsOpen() {
    Workshop original = new Workshop();
    original.scrolls.set(1, 1);
    assertThat(added(original, original.copy().fill(22, 10, 23, 14, "."))).isEmpty();
    original.scrolls.set(4, 0);
    assertThat(added(original, original.copy().fill(22, 10, 23, 13, "."))).isEmpty();
    assertThat(added(original, original.copy().fill(22, 10, 23, 14, ".")))
        .containsExactly("off-camera");
  }

  @Test
  void aTriggerOpensItsScreenForReshaping() {
    assertThat(SpaceRules.alone(cellar().scene())).isEmpty();
    assertThat(added(cellar(), cellar().fill(17, 17, 30, 30, "."))).isEmpty();
  }

  @Test
  void aWayRoundATriggerIsAFault() {
    Workshop widened = cellar().fill(24, 10, 24, 20, ".");
    assertThat(added(cellar(), widened)).contains("trigger-bypassed");
    assertThat(codes(SpaceRules.alone(widened.scene()))).containsExactly("off-camera");
  }

  @Test
  void aFaultThatTheOriginalKeepsInRockMayNotBeDugOut() {
    Workshop original = new Workshop().draw(20, 13, "93 / .");
    assertThat(added(original, original.copy().fill(18, 10, 18, 14, "."))).isEmpty();
    assertThat(added(original, original.copy().fill(18, 10, 19, 14, "."))).containsExactly("T1");
  }
}
