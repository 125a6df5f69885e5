package dev.reinject.playtest.enemy;

import dev.reinject.game.Level;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.combat.Repertoires;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.locomotion.Buttons;
import org.jspecify.annotations.Nullable;

/**
 * A ground enemy. It traces a line to its target and walks along that if it is clear; if not, it
 * makes for the support that gets it nearest. Out of range it paces its floor.
 */
final class Hunter implements Behaviour<Foe> {
  /** Pixels within which it gives chase. More makes livelier rooms, and more path searches. */
  static final int NOTICE = 160;

  /** Pixels of height that count as its own floor. More saves searches, but misses ledges. */
  private static final int LEVEL = 24;

  /**
   * Frames after which a jump that has not worked is planned again. Fewer would cut long jumps
   * short; more would leave it stuck for longer.
   */
  private static final int PATIENCE = 90;

  private final Supports supports;
  private int pacing;
  private Supports.@Nullable EnemyJump leap;
  private int age;

  Hunter(Supports supports, int direction) {
    this.supports = supports;
    pacing = direction;
  }

  @Override
  public void act(Foe self, LiveRoom live) {
    boolean wasOnGround = self.motion().onGround();
    self.walk(wasOnGround ? onFloor(self, live) : inAir(self.motion()), live);
    if (!wasOnGround && self.motion().onGround()) {
      leap = null;
    }
  }

  private int inAir(Motion motion) {
    if (leap == null) {
      return 0;
    }
    boolean rising = motion.speedY() < 0;
    int jump = rising && motion.y() > leap.peak() - 4 ? Motion.JUMP : 0;
    return jump | Buttons.towards(leap.column(motion.y(), rising) - motion.x());
  }

  private int onFloor(Foe self, LiveRoom live) {
    Motion motion = self.motion();
    Hero target = live.nearestHero(self);
    if (leap == null || ++age > PATIENCE) {
      leap = null;
      if (self.gap(target) > NOTICE) {
        pacing = canWalk(self, pacing, live.terrain()) ? pacing : -pacing;
        return live.frame() % 2 == 0 ? Buttons.towards(pacing) : 0;
      }
      int direction = Integer.signum(target.centreX() - self.centreX());
      if (Math.abs(target.motion().y() - motion.y()) <= LEVEL
          && canWalk(self, direction, live.terrain())
          && self.sees(target, live.terrain())) {
        return self.gap(target) > Repertoires.MINION_REACH / 2 ? Buttons.towards(direction) : 0;
      }
      leap = supports.next(motion, target.motion().feet(), live.platforms());
      age = 0;
    }
    double onward =
        (leap.jumps() ? leap.takeOff().x() : leap.column(motion.y(), false)) - motion.x();
    if (Math.abs(onward) >= 1) {
      return Buttons.towards(onward);
    }
    return leap.jumps() ? Motion.JUMP : 0;
  }

  /** Whether there is floor ahead and no wall. */
  private static boolean canWalk(Foe self, int direction, Terrain terrain) {
    Motion motion = self.motion();
    int x = self.centreX() + direction * (motion.body().radius() + 1);
    int y = (int) motion.y();
    return !terrain.solidAt(x, y - Level.BLOCK / 2)
        && (terrain.filledAt(x, y) || terrain.filledAt(x, y + Level.BLOCK));
  }
}
