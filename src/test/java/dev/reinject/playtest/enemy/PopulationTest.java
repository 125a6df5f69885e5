package dev.reinject.playtest.enemy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Plm;
import dev.reinject.movement.Block;
import dev.reinject.movement.Point;
import dev.reinject.playtest.Arena;
import dev.reinject.playtest.engine.Barrier;
import dev.reinject.playtest.engine.Buttons;
import dev.reinject.playtest.engine.Foe;
import org.junit.jupiter.api.Test;

class PopulationTest {
  private static final int STILL = 0xCEBF;

  private static void goTo(Arena arena, int column) {
    arena.samus.place(new Point(column * 16 + 8, 7 * 16), arena.stage.terrain());
    arena.run(2);
  }

  @Test
  void aDistantEnemyIsPooledAndComesBackAsNew() {
    Arena arena =
        new Arena(
            Arena.hall(112, 8, 2),
            "none",
            Arena.enemy(STILL, 8, 5, 100),
            Arena.enemy(STILL, 108, 2, 70));
    arena.hold(Buttons.LIGHT, 1);
    arena.run(40);
    Foe only = arena.foes().get(0);
    assertThat(arena.foes()).extracting(Foe::health).containsExactly(80.0);
    goTo(arena, 100);
    assertThat(arena.foes()).containsExactly(only);
    assertThat(only.health()).isEqualTo(70);
    goTo(arena, 2);
    assertThat(arena.foes()).extracting(Foe::health).containsExactly(100.0);
    assertThat(arena.pool.created()).isLessThanOrEqualTo(2);
  }

  @Test
  void theDeadStayDeadForTheVisit() {
    Arena arena = new Arena(Arena.hall(112, 8, 2), "none", Arena.enemy(STILL, 8, 5, 20));
    arena.hold(Buttons.LIGHT, 40);
    goTo(arena, 100);
    goTo(arena, 2);
    assertThat(arena.foes()).isEmpty();
    assertThat(arena.tally.kills()).isEqualTo(1);
  }

  @Test
  void wavesComeInTurnOnceTheirScreenIsEnteredAndTheQuotaOpensTheDoor() {
    Arena arena =
        new Arena(
            Arena.capped(Arena.hall(32, 8, 2), new Plm(0xC842, 28, 3, 0x0C00)),
            "none",
            2,
            Arena.enemy(Props.WAVE, 20, 2, 0),
            Arena.enemy(STILL, 24, 5, 20),
            Arena.enemy(Props.WAVE, 20, 2, 0),
            Arena.enemy(STILL, 20, 1, 20));
    arena.run(30);
    assertThat(arena.foes()).isEmpty();
    goTo(arena, 20);
    assertThat(arena.foes()).extracting(Foe::centreX).containsExactly(24 * 16 + 8);
    arena.hold(Buttons.LIGHT | Buttons.aim(1, 0), 90);
    assertThat(arena.foes()).extracting(Foe::centreX).containsExactly(20 * 16 + 8);
    assertThat(arena.stage.terrain().block(28, 5)).isEqualTo(Block.CAP);
    arena.hold(Buttons.LIGHT | Buttons.aim(0, -1), 60);
    arena.hold(Buttons.LIGHT | Buttons.aim(1, 0), 90);
    assertThat(arena.stage.terrain().block(28, 5)).isEqualTo(Block.AIR);
    assertThat(arena.pool.created()).isEqualTo(1);
  }

  @Test
  void propsOfTheSampleMeanNothingInAnotherRom() {
    assertThat(Props.of(Arena.enemy(0xFF00, 3, 3, 0), true)).isInstanceOf(Barrier.class);
    assertThat(Props.of(Arena.enemy(0xFF00, 3, 3, 0), false)).isNull();
  }
}
