package dev.reinject.playtest.enemy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Enemy;
import dev.reinject.game.Plm;
import dev.reinject.game.enemy.SampleProp;
import dev.reinject.movement.Point;
import dev.reinject.movement.terrain.Block;
import dev.reinject.playtest.Arena;
import dev.reinject.playtest.engine.Barrier;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Platform;
import dev.reinject.playtest.engine.locomotion.Buttons;
import dev.reinject.wfc.Rng;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;

class PopulationTest {
  private static final int STILL = 0xE7FF;

  private static void goTo(Arena arena, int column) {
    arena.samus.place(new Point(column * 16 + 8, 7 * 16), arena.live.terrain());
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
            Arena.enemy(SampleProp.WAVE.id(), 20, 2, 0),
            Arena.enemy(STILL, 24, 5, 20),
            Arena.enemy(SampleProp.WAVE.id(), 20, 2, 0),
            Arena.enemy(STILL, 20, 1, 20));
    arena.run(30);
    assertThat(arena.foes()).isEmpty();
    goTo(arena, 20);
    assertThat(arena.foes()).extracting(Foe::centreX).containsExactly(24 * 16 + 8);
    arena.hold(Buttons.LIGHT | Buttons.aim(1, 0), 90);
    assertThat(arena.foes()).extracting(Foe::centreX).containsExactly(20 * 16 + 8);
    assertThat(arena.live.terrain().block(28, 5)).isEqualTo(Block.CAP);
    arena.hold(Buttons.LIGHT | Buttons.aim(0, -1), 60);
    arena.hold(Buttons.LIGHT | Buttons.aim(1, 0), 90);
    assertThat(arena.live.terrain().block(28, 5)).isEqualTo(Block.AIR);
    assertThat(arena.pool.created()).isEqualTo(1);
  }

  @Test
  void propsOfTheSampleMeanNothingInAnotherRom() {
    List<Enemy> barrier = List.of(Arena.enemy(SampleProp.BARRIER.id(), 9, 3, 0));
    for (boolean sample : List.of(false, true)) {
      Arena arena = new Arena(Arena.hall(16, 8, 2), "none");
      Population unused = new Population(arena.live, barrier, sample, arena.pool, new Rng(1, 0));
      assertThat(arena.live.all(Barrier.class)).hasSize(sample ? 1 : 0);
    }
  }

  @Test
  void aCacatacPatrolsAsFarAsItsParameterSays() {
    Enemy cacatac = new Enemy(0xCFFF, 200, 104, 0, 0, 0x100, 0x301, 60, 20, 8, 8, 0, 0);
    Arena arena = new Arena(Arena.hall(32, 8, 2), "none", cacatac);
    IntSummaryStatistics columns = new IntSummaryStatistics();
    for (int frame = 0; frame < 300; frame++) {
      arena.run(1);
      columns.accept(arena.foes().get(0).centreX());
    }
    assertThat(List.of(columns.getMin(), columns.getMax())).containsExactly(200 - 64, 200 + 64);
  }

  @Test
  void aKamerRisesAsFarAsItsParameterSays() {
    Enemy kamer = new Enemy(0xD5FF, 200, 96, 8, 0x8000, 0x3001, 0x30, 20, 40, 16, 8, 0, 0);
    Arena arena = new Arena(Arena.hall(32, 8, 2), "none", kamer);
    Platform platform = arena.live.all(Platform.class).findFirst().orElseThrow();
    IntSummaryStatistics rows = new IntSummaryStatistics();
    for (int frame = 0; frame < 100; frame++) {
      arena.run(1);
      rows.accept(platform.centreY());
    }
    assertThat(List.of(rows.getMin(), rows.getMax())).containsExactly(96 - 48, 96);
  }
}
