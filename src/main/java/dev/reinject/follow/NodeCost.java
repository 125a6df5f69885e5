package dev.reinject.follow;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Distances;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a state costs besides its distance, in the frames by which the model measures that.
 *
 * @param energy hers when the search began
 * @param hunted the health that the enemies had then, or 0 if she is not after them
 */
record NodeCost(double energy, int hunted) {
  /** What it takes off to open something in her way. More would lure her into needless detours. */
  static final int OBSTACLE = 40;

  /** Of losing half of her energy. It grows without bound as she nears death. */
  private static final int HALF_DEAD = 400;

  private static final int PER_ENEMY = 8;

  /** What each spell of ice takes off, on the enemy that she stands on and on the next. */
  private static final int PER_ICE = 15;

  /** What an enemy takes off that is frozen in a hole of her run. It pays for the way there. */
  private static final int PER_HOLE = 300;

  /** Of all the health that hunted enemies have. */
  private static final int HUNT = 3000;

  static NodeCost from(Avatar avatar, boolean hunts) {
    int hunted = hunts ? Math.max(1, health(avatar.enemies())) : 0;
    return new NodeCost(avatar.samus().energy(), hunted);
  }

  /** Of the energy and ammunition that she has used. */
  double losses(SamusState samus) {
    return HALF_DEAD * (energy / Math.max(1, Math.min(energy, samus.energy())) - 1)
        - samus.ammunition();
  }

  /**
   * Of the enemies that are alive, less the worth of those that are frozen where she needs them.
   */
  int enemies(Avatar avatar, Supplier<Distances.Ahead> wayOn) {
    List<LiveEnemy> enemies = avatar.enemies();
    int cost = hunted == 0 ? 0 : (int) ((long) HUNT * health(enemies) / hunted);
    Point step = null;
    if (enemies.stream().anyMatch(enemy -> enemy.frozen() > 0)) {
      Distances.Ahead way = wayOn.get();
      step = way.enemyStep();
      cost -= PER_HOLE * new FrozenRunway(avatar, way.steps()).filled();
    }
    for (LiveEnemy enemy : enemies) {
      cost += enemy.killable() ? PER_ENEMY : 0;
      boolean next = step != null && Math.abs(enemy.top().y() - step.y()) < BLOCK;
      if (next || enemy.top().y() == avatar.samus().y()) {
        cost -= enemy.frozen() / EnemyTactics.ENOUGH_ICE * PER_ICE;
      }
    }
    return cost;
  }

  private static int health(List<LiveEnemy> enemies) {
    return enemies.stream().filter(LiveEnemy::killable).mapToInt(LiveEnemy::health).sum();
  }
}
