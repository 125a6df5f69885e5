package dev.reinject.playtest.enemy;

import dev.reinject.game.Enemy;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.game.enemy.Course;
import dev.reinject.game.enemy.EnemyBehaviour;
import dev.reinject.game.enemy.SampleProp;
import dev.reinject.game.enemy.Trait;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.playtest.engine.Entity;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.Pool;
import dev.reinject.playtest.map.Screen;
import dev.reinject.playtest.map.Wayfinder;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room's enemies over one visit. They wake when a hero is on a screen next to theirs, or come in
 * waves. Dead and distant ones go back to the pool; a distant one wakes again, as new.
 */
public final class Population {

  /**
   * Screens from the nearest hero at which an enemy is removed. Fewer would save time, but enemies
   * would vanish in sight.
   */
  private static final int DISTANT = 2;

  /** One record of the list. */
  private static final class Member {
    final Enemy enemy;
    final Screen home;
    final @Nullable EnemyWave wave;
    @Nullable Foe foe;
    boolean dead;

    Member(Enemy enemy, @Nullable EnemyWave wave) {
      this.enemy = enemy;
      this.wave = wave;
      home = Screen.at(enemy.x(), enemy.y());
    }
  }

  /** Enemies that come together when the player is on a screen and the wave before is dead. */
  private static final class EnemyWave {
    final Point trigger;
    final @Nullable EnemyWave before;
    int alive;
    boolean begun;

    EnemyWave(Enemy at, @Nullable EnemyWave before) {
      trigger = new Point(at.x(), at.y());
      this.before = before;
    }
  }

  private final LiveRoom live;
  private final Pool<Foe> pool;
  private final Bestiary bestiary;
  private final List<Member> members = new ArrayList<>();
  private final int quota;
  private int kills;
  private @Nullable Point companion;

  /**
   * Puts a list's platforms and puzzles in the room, and keeps its creatures until they are due.
   *
   * @param sample whether the ROM is the sample image, which has {@link SampleProp}s
   */
  public Population(
      LiveRoom live, List<Enemy> records, boolean sample, Pool<Foe> pool, Rng random) {
    this.live = live;
    this.pool = pool;
    bestiary = new Bestiary(live.room(), random);
    Rect room = live.terrain().bounds();
    EnemyWave wave = null;
    boolean boss = false;
    for (Enemy enemy : Enemy.creatures(records)) {
      SampleProp own = sample ? SampleProp.of(enemy.id()) : null;
      Entity prop = own == null ? Props.platform(enemy, bestiary) : Props.of(own, enemy);
      // Records of no known class that follow a boss are its limbs.
      boolean limb = boss && (enemy.boss() != 0 || enemy.behaviour() == EnemyBehaviour.OTHER);
      if (prop != null) {
        live.add(prop);
      } else if (own == SampleProp.WAVE) {
        wave = new EnemyWave(enemy, wave);
      } else if (own == SampleProp.COMPANION) {
        companion = new Point(enemy.x(), enemy.y() + enemy.radiusY());
      } else if (Bestiary.fights(enemy) && !limb && room.intersects(enemy.body())) {
        enlist(enemy, enemy.species().has(Trait.PIPE_BUG) ? new EnemyWave(enemy, null) : wave);
        boss |= enemy.boss() != 0;
      }
    }
    quota = Math.min(live.room().state().killQuota(), members.size());
    updateLocks();
  }

  /** Whether a route may count on an enemy: a gliding platform, or one that some items freeze. */
  public static boolean isStep(Enemy enemy, Inventory items) {
    return enemy.species().course() == Course.GLIDER
        || (enemy.species().has(Trait.FREEZES_UNHARMED) && items.has(Item.ICE));
  }

  /** Adds such enemies. Nothing kills them. */
  public void addSteps(List<Enemy> steps, boolean harmful) {
    for (Enemy enemy : steps) {
      Entity glider = Props.platform(enemy, bestiary);
      live.add(glider != null ? glider : Props.freezable(enemy, bestiary, harmful));
    }
  }

  private void enlist(Enemy enemy, @Nullable EnemyWave wave) {
    members.add(new Member(enemy, wave));
    if (wave != null) {
      wave.alive++;
    }
  }

  /** Where the room has the companion join, or null. */
  public @Nullable Point companion() {
    return companion;
  }

  /** Removes dead and distant enemies, and wakes those that are due. Call it between frames. */
  public void step() {
    Hero player = live.player();
    Screen here = Screen.at(player.centreX(), player.centreY());
    int before = kills;
    for (Member member : members) {
      Foe foe = member.foe;
      if (foe != null && !foe.present()) {
        bury(member, foe);
      } else if (foe != null && distance(Screen.at(foe.centreX(), foe.centreY())) > DISTANT) {
        recycle(member, foe);
      } else if (foe == null && !member.dead && isDue(member, here)) {
        Foe woken = pool.take();
        bestiary.cast(woken, member.enemy);
        live.add(woken);
        member.foe = woken;
      }
    }
    if (kills != before) {
      updateLocks();
    }
  }

  private boolean isDue(Member member, Screen here) {
    EnemyWave wave = member.wave;
    if (wave != null && !wave.begun) {
      wave.begun =
          here.equals(Screen.at(wave.trigger.x(), wave.trigger.y()))
              && (wave.before == null || wave.before.alive == 0);
    }
    return (wave == null || wave.begun) && distance(member.home) <= 1;
  }

  private int distance(Screen screen) {
    int least = Integer.MAX_VALUE;
    for (Hero hero : live.heroes()) {
      least = Math.min(least, screen.distance(Screen.at(hero.centreX(), hero.centreY())));
    }
    return least;
  }

  private void bury(Member member, Foe foe) {
    member.dead = true;
    kills++;
    if (member.wave != null) {
      member.wave.alive--;
    }
    recycle(member, foe);
  }

  private void recycle(Member member, Foe foe) {
    live.remove(foe);
    pool.give(foe);
    member.foe = null;
  }

  private void updateLocks() {
    boolean boss = members.stream().anyMatch(member -> member.enemy.boss() != 0 && !member.dead);
    live.blocks().locks().update(quota - kills, boss);
  }

  /** Gives every enemy back to the pool, as the room is left or restarted. */
  public void dismiss() {
    for (Member member : members) {
      if (member.foe != null) {
        recycle(member, member.foe);
      }
    }
  }

  /** Where to go for the next kill: the nearest enemy, or what sets off the next wave. */
  public @Nullable Point quarry(Point from) {
    List<Point> places = new ArrayList<>();
    for (Member member : members) {
      EnemyWave wave = member.wave;
      if (member.foe != null) {
        places.add(member.foe.motion().feet());
      } else if (!member.dead && (wave == null || wave.begun)) {
        places.add(new Point(member.enemy.x(), member.enemy.y()));
      } else if (wave != null && !wave.begun && (wave.before == null || wave.before.alive == 0)) {
        places.add(wave.trigger);
      }
    }
    return places.stream()
        .min(Comparator.comparingLong(place -> Wayfinder.squaredDistance(from, place)))
        .orElse(null);
  }
}
