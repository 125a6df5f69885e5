package dev.reinject.playtest.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.BlockType;
import dev.reinject.game.Item;
import dev.reinject.game.Liquid;
import dev.reinject.game.Plm;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.route.Drawing;
import dev.reinject.movement.terrain.Block;
import dev.reinject.playtest.Arena;
import dev.reinject.playtest.combat.Action;
import dev.reinject.playtest.engine.locomotion.Buttons;
import org.junit.jupiter.api.Test;

class LiveRoomTest {
  private static final int STILL = 0xCEBF;

  @Test
  void aShotBlockOpensToTheBeamAndGrowsBack() {
    Drawing room = Arena.hall(16, 8, 3);
    room.level().setType(room.level().cell(8, 5), BlockType.SHOOTABLE, 0);
    Arena arena = new Arena(room, "none");
    arena.hold(Buttons.LIGHT, 1);
    arena.run(30);
    assertThat(arena.live.terrain().block(8, 5)).isEqualTo(Block.AIR);
    arena.run(408);
    assertThat(arena.live.terrain().block(8, 5)).isEqualTo(Block.SHOT);
  }

  @Test
  void bombsNeedMorphBall() {
    assertThat(new Arena(Arena.hall(8, 6, 3), "bombs").kit.usable(Weapon.BOMB)).isFalse();
    assertThat(new Arena(Arena.hall(8, 6, 3), "morph,bombs").kit.usable(Weapon.BOMB)).isTrue();
  }

  @Test
  void aRedCapOpensToMissilesOnceSheHasPickedThemUp() {
    Plm missiles = new Plm(Plm.FIRST_ITEM + 4 * Item.MISSILES.ordinal(), 5, 6, 0);
    Plm redCap = new Plm(0xC88A, 12, 3, 0);
    Arena arena = new Arena(Arena.capped(Arena.hall(16, 8, 2), redCap).with(missiles), "none");
    arena.hold(Buttons.LIGHT, 60);
    arena.hold(Buttons.HEAVY, 60);
    assertThat(arena.live.terrain().block(12, 5)).isEqualTo(Block.CAP);
    arena.hold(Motion.RIGHT, 30);
    arena.hold(Buttons.HEAVY, 1);
    arena.run(60);
    assertThat(arena.kit.items().has(Item.MISSILES)).isTrue();
    assertThat(arena.kit.ammunition(Item.MISSILES)).isEqualTo(10 + 5 - 1);
    assertThat(arena.live.terrain().block(12, 3)).isEqualTo(Block.AIR);
  }

  @Test
  void acidAndSuitsCostWhatTheyDoInTheGame() {
    Arena bare = new Arena(Arena.hall(8, 6, 3).flooded(Liquid.ACID, 40), "none");
    Arena suited = new Arena(Arena.hall(8, 6, 3).flooded(Liquid.ACID, 40), "gravity");
    bare.run(60);
    suited.run(60);
    assertThat(bare.tally.damage()).isEqualTo(90);
    assertThat(suited.tally.damage()).isEqualTo(22.5);
  }

  @Test
  void evadingAvoidsATouch() {
    Arena open = new Arena(Arena.hall(8, 6, 3), "none", Arena.enemy(STILL, 3, 4, 100));
    Arena evading = new Arena(Arena.hall(8, 6, 3), "none", Arena.enemy(STILL, 3, 4, 100));
    evading.samus.fighter().start(Action.DEFENCE, item -> false);
    evading.samus.fighter().step();
    open.run(10);
    evading.run(10);
    assertThat(open.tally.damage()).isEqualTo(10);
    assertThat(evading.tally.damage()).isZero();
  }

  @Test
  void aShotScoresByWhomItHits() {
    for (int meant = 0; meant < 2; meant++) {
      Arena arena =
          new Arena(
              Arena.hall(20, 8, 2),
              "none",
              Arena.enemy(STILL, 8, 5, 100),
              Arena.enemy(STILL, 12, 5, 100));
      arena.run(1);
      arena.samus.aimAt(arena.foes().get(meant));
      arena.hold(Buttons.LIGHT, 1);
      arena.run(40);
      assertThat(arena.foes()).extracting(Foe::health).containsExactly(80.0, 100.0);
      assertThat(arena.samus.fighter().score()).isEqualTo(7 - meant);
    }
  }
}
