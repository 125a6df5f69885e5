package dev.reinject.movement.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.sample.SampleImage;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrossingTest {
  private static final Game GAME = SampleImage.game();

  private static Crossing crossing(String name, Inventory items) {
    Room room = GAME.find(name);
    return Crossing.of(GAME, room, room.midGameState(), items);
  }

  @Test
  void linksTheFarthestDoors() {
    Crossing crossing = crossing("Root Shaft", null);
    assertThat(List.of(crossing.entrance().doorIndex(), crossing.goal().index()))
        .containsExactlyInAnyOrder(0, 2);
    assertThat(crossing.items()).isEqualTo(Inventory.NONE);
  }

  @Test
  void prefersBombsToScrewAttack() {
    assertThat(crossing("Cinder Run", null).items())
        .isEqualTo(Inventory.of(Item.MORPH, Item.BOMBS));
    assertThat(crossing("Cinder Run", Inventory.NONE)).isNull();
  }

  @Test
  void aDeadEndLeadsToItsItem() {
    assertThat(crossing("Mossy Gallery", null).goal().kind()).isEqualTo(Goal.GoalKind.ITEM);
  }

  @Test
  void aWallAcrossTheRoomLeavesNoRoute() {
    Room room = GAME.find("Cinder Run");
    Level level = GAME.level(room, room.midGameState());
    Crossing crossing = crossing("Cinder Run", null);
    assertThat(crossing.routeIn(level, List.of())).isNotNull();
    for (int y = 0; y < level.height(); y++) {
      level.setType(level.cell(40, y), BlockType.SOLID, 0);
    }
    assertThat(crossing.routeIn(level, List.of())).isNull();
  }
}
