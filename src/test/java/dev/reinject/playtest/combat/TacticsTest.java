package dev.reinject.playtest.combat;

import static dev.reinject.playtest.combat.Action.DEFENCE;
import static dev.reinject.playtest.combat.Action.HEAVY;
import static dev.reinject.playtest.combat.Action.LIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class TacticsTest {
  private static List<Action> after(int... scores) {
    Tactics tactics = new Tactics();
    return Arrays.stream(scores).mapToObj(tactics::judge).toList();
  }

  @Test
  void anActionScoresFromZeroToSeven() {
    assertThat(Tactics.score(true, false, false)).isZero();
    assertThat(Tactics.score(true, false, true)).isEqualTo(1);
    assertThat(Tactics.score(true, true, false)).isEqualTo(2);
    assertThat(Tactics.score(false, false, false)).isEqualTo(5);
    assertThat(Tactics.score(false, false, true)).isEqualTo(6);
    assertThat(Tactics.score(false, true, false)).isEqualTo(7);
    assertThat(Tactics.score(false, true, true)).isEqualTo(7);
  }

  @Test
  void aGoodActionIsRepeatedThreeTimesAndThenChanged() {
    assertThat(after(7, 6, 7, 7, 7, 7, 6, 7))
        .containsExactly(LIGHT, LIGHT, LIGHT, HEAVY, HEAVY, HEAVY, HEAVY, LIGHT);
    assertThat(after(0, 6, 6, 6, 6)).containsExactly(DEFENCE, DEFENCE, DEFENCE, DEFENCE, LIGHT);
  }

  @Test
  void aPoorActionIsChangedAtOnce() {
    assertThat(after(5, 5, 2)).containsExactly(DEFENCE, LIGHT, DEFENCE);
    assertThat(after(7, 7, 7, 7, 5)).endsWith(HEAVY, LIGHT);
  }

  @Test
  void onlyAHeavyBlowGetsThroughAGuard() {
    assertThat(LIGHT.lands(false)).isTrue();
    assertThat(LIGHT.lands(true)).isFalse();
    assertThat(HEAVY.lands(true)).isTrue();
    assertThat(DEFENCE.lands(false)).isFalse();
  }
}
