package dev.reinject.playtest.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.movement.Inventory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class FighterTest {
  /** Starts each action as soon as it may, and lists the blows with their damage. */
  private static List<String> blows(String items, Action... actions) {
    Fighter fighter = new Fighter();
    fighter.reset(Repertoires.HERO);
    List<String> blows = new ArrayList<>();
    int next = 0;
    for (int frame = 0; frame < 600; frame++) {
      if (next < actions.length && fighter.start(actions[next], Inventory.parse(items)::canUse)) {
        next++;
      }
      Technique blow = fighter.step();
      if (blow != null) {
        blows.add(blow.name() + " " + fighter.damage(blow, Repertoires.BEAM_DAMAGE));
      }
    }
    return blows;
  }

  @Test
  void damageFallsWithEachLinkUntilTheComboMustEnd() {
    Action[] mashing = new Action[7];
    Arrays.fill(mashing, Action.LIGHT);
    assertThat(blows("none", mashing))
        .containsExactly("beam 20", "beam 16", "beam 12", "beam 8", "beam 4", "beam 20", "beam 16");
  }

  @Test
  void itemsUnlockBranches() {
    assertThat(blows("charge", Action.LIGHT, Action.LIGHT, Action.LIGHT))
        .endsWith("charged beam 36");
    assertThat(blows("spazer", Action.LIGHT, Action.LIGHT)).endsWith("spazer 32");
    assertThat(blows("none", Action.HEAVY)).isEmpty();
    assertThat(blows("missiles", Action.HEAVY, Action.HEAVY))
        .containsExactly("missile 100", "missile 80");
    assertThat(blows("missiles,supers", Action.HEAVY, Action.HEAVY)).endsWith("super missile 240");
    assertThat(blows("none", Action.DEFENCE, Action.LIGHT)).containsExactly("counter 32");
  }

  @Test
  void aMovePlaysItsFramesInOrder() {
    Fighter fighter = new Fighter();
    fighter.reset(
        List.of(
            new ComboTree(
                new Technique("test", Action.LIGHT, null, ".e!.+", 100, 1, 1), List.of())));
    fighter.start(Action.LIGHT, item -> false);
    StringBuilder seen = new StringBuilder();
    for (int frame = 0; frame < 5; frame++) {
      seen.append(
          fighter.step() != null ? '!' : fighter.guarding() ? 'e' : fighter.ready() ? '+' : '.');
    }
    assertThat(seen).hasToString(".e!.+");
    assertThat(fighter.settled()).as("the blow is still in flight").isFalse();
    fighter.noteBlowSpent();
    assertThat(fighter.settled()).isTrue();
  }
}
