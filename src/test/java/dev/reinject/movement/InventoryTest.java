package dev.reinject.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.game.Item;
import dev.reinject.io.BadInputException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class InventoryTest {
  @Test
  void readsListsAsUsersTypeThem() {
    assertThat(Inventory.parse(" Morph, POWER_BOMBS ,hijump,"))
        .isEqualTo(Inventory.of(Item.MORPH, Item.POWER_BOMBS, Item.HI_JUMP));
    assertThat(Inventory.parse("NONE")).isEqualTo(Inventory.NONE);
    assertThat(Inventory.parse("all").items()).containsExactly(Item.values());
  }

  @Test
  void readsWhatItWrites() {
    new Random(1)
        .ints(200, 0, Inventory.ALL.bits() + 1)
        .mapToObj(Inventory::new)
        .forEach(items -> assertThat(Inventory.parse(items.toString())).isEqualTo(items));
  }

  @Test
  void namesAWrongItemAndListsTheRightOnes() {
    assertThatThrownBy(() -> Inventory.parse("morph,boms"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("\"boms\"", "bombs");
    assertThatThrownBy(() -> Inventory.parse(" , ")).hasMessageContaining("none, all, or a list");
  }

  @Test
  void bombsAreOfNoUseWithoutMorphBall() {
    assertThat(Inventory.parse("bombs").canUse(Item.BOMBS)).isFalse();
    assertThat(Inventory.parse("bombs,morph").canUse(Item.BOMBS)).isTrue();
  }
}
