package dev.reinject.playtest.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.follow.Follower.SearchResult;
import dev.reinject.follow.Hunt;
import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.route.Drawing;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.Arena;
import dev.reinject.wfc.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The hunt for a grey door, in a stand-in game with targets that stay where they are. */
class HuntTest {
  /**
   * The simulation, and targets that lose a unit of health to each missile that is aimed at them.
   */
  private static final class Range implements Avatar {
    private final ForwardModel future;
    private final List<Rect> targets;
    private int[] health;
    private Weapon selected = Weapon.BEAM;
    private int held;

    Range(Arena arena, Rect... targets) {
      arena.run(1);
      future = ForwardModel.of(arena.samus, arena.live);
      this.targets = List.of(targets);
      health = new int[targets.length];
      Arrays.fill(health, 3);
    }

    @Override
    public void press(int keys) {
      future.press(keys & ~Keys.FIRE);
      SamusState samus = samus();
      Ray ray =
          Ray.fromGun(
              samus.x(), samus.y(), samus.pose(), Keys.aimX(keys, samus.facing()), Keys.aimY(keys));
      boolean fires =
          (keys & ~held & Keys.FIRE) != 0 && selected == Weapon.MISSILE && !samus.isBall();
      for (int i = 0; i < health.length && fires; i++) {
        health[i] -= ray.entering(targets.get(i), ray.clearFor(terrain(), 128)) >= 0 ? 1 : 0;
      }
      held = keys;
    }

    @Override
    public List<LiveEnemy> enemies() {
      return IntStream.range(0, health.length)
          .filter(i -> health[i] > 0)
          .mapToObj(
              i ->
                  new LiveEnemy(
                      i, targets.get(i), health[i], 0, false, false, true, List.of(Weapon.MISSILE)))
          .toList();
    }

    @Override
    public SavePoint save() {
      SavePoint moment = future.save();
      int[] saved = health.clone();
      return () -> {
        moment.restore();
        health = saved.clone();
      };
    }

    @Override
    public void select(Weapon weapon) {
      selected = weapon;
    }

    @Override
    public Avatar rehearsal(int lag) {
      return ForwardModel.of(this, lag);
    }

    @Override
    public SamusState samus() {
      return future.samus();
    }

    @Override
    public Inventory items() {
      return future.items();
    }

    @Override
    public Terrain terrain() {
      return future.terrain();
    }

    @Override
    public boolean has(Weapon weapon) {
      return future.has(weapon);
    }

    @Override
    public Item keyTo(Rect cap) {
      return null;
    }

    @Override
    public boolean playing() {
      return future.playing();
    }

    @Override
    public int exit() {
      return future.exit();
    }
  }

  private static SearchResult hunt(String items) {
    Drawing hall = Arena.hall(60, 12, 30);
    for (int y = 7; y < 11; y++) {
      Drawing.put(hall.level(), 40, y, '#');
    }
    Range range =
        new Range(new Arena(hall, items), new Rect(64, 80, 16, 16), new Rect(880, 160, 16, 16));
    SearchResult result =
        Hunt.until(
            now -> now.enemies().isEmpty(),
            20_000,
            range,
            hall.map(range.items()),
            PlayerModel.STRICT,
            10,
            new Rng(1, 0));
    assertThat(range.enemies().isEmpty()).isEqualTo(result.arrived());
    return result;
  }

  @Test
  void sheGoesToEachEnemyAndUsesTheWeaponThatHurtsIt() {
    assertThat(hunt("missiles").stopped()).isNull();
  }

  @Test
  void withoutThatWeaponSheGivesUpWhenTheFramesAreSpent() {
    assertThat(hunt("none").stopped()).isEqualTo("the enemies that lock the door");
  }
}
