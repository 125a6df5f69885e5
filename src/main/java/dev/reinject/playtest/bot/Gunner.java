package dev.reinject.playtest.bot;

import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.terrain.Block;
import dev.reinject.playtest.combat.Repertoires;
import dev.reinject.playtest.combat.Tactics;
import dev.reinject.playtest.engine.Entity;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.Shot;
import dev.reinject.playtest.engine.locomotion.Buttons;
import dev.reinject.playtest.engine.locomotion.Hazards;
import dev.reinject.playtest.equipment.Kit;
import org.jspecify.annotations.Nullable;

/** A bot's fighting: whom to aim at, whether to stand and fight, and actions by {@link Tactics}. */
final class Gunner {
  /** Pixels within which it picks a target. More clears the way earlier, but misses more often. */
  private static final int RANGE = 128;

  /** Frames that she stands and fights without a kill before she pushes on. */
  private static final int PATIENCE = 240;

  /** An enemy with more health is one to get past. */
  private static final int TOUGH = 400;

  /** Missiles that she keeps for doors and blocks. */
  private static final int RESERVE = 3;

  private static final int NO_AIM = -1;

  private final Hero hero;
  private final LiveRoom live;
  private final Tactics tactics = new Tactics();
  private @Nullable Foe target;
  private int aim;
  private int patience = PATIENCE;

  Gunner(Hero hero, LiveRoom live) {
    this.hero = hero;
    this.live = live;
  }

  /** Picks the nearest enemy that is in a line of fire. */
  void look() {
    if (target != null && !target.present()) {
      patience = PATIENCE;
    }
    target = null;
    int nearest = RANGE;
    for (Entity entity : live.entities()) {
      if (entity instanceof Foe foe && foe.present() && hero.gap(foe) < nearest) {
        int line = aimAt(foe);
        if (line != NO_AIM) {
          nearest = hero.gap(foe);
          target = foe;
          aim = line;
        }
      }
    }
  }

  private int aimAt(Foe foe) {
    Motion motion = hero.motion();
    Rect box = foe.box().grow(Shot.RADIUS - 1);
    for (int dy = -1; dy <= 1 && motion.pose() != Pose.BALL; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        if ((dx != 0 || dy != 0) && hits(Ray.fromGun(motion, dx, dy), box)) {
          return Buttons.aim(dx, dy);
        }
      }
    }
    // Something low, or a ball's enemy, takes a crouch.
    int side = foe.centreX() < hero.centreX() ? -1 : 1;
    Ray low = Ray.fromGun(hero.centreX(), (int) motion.y(), Pose.CROUCHING, side, 0);
    return motion.pose() == Pose.STANDING && hits(low, box)
        ? Buttons.aim(side, 0) | Motion.DOWN
        : NO_AIM;
  }

  private boolean hits(Ray ray, Rect box) {
    int distance = ray.entering(box, Repertoires.BEAM.reach());
    return distance >= 0 && ray.clearFor(live.terrain(), distance) == distance;
  }

  /** Whether she stops to fight in this frame. {@code must} if only kills can open her way. */
  boolean standsGround(boolean must) {
    Motion motion = hero.motion();
    Block floor = live.terrain().blockAtPixel((int) motion.x(), (int) motion.y());
    boolean safe =
        motion.onGround()
            && floor != Block.CRUMBLE
            && floor != Block.QUICKSAND
            && floor != Block.SINKING_SAND
            && Hazards.burn(motion, live.terrain()) == 0
            && Hazards.spikes(motion, live.terrain()) == 0;
    boolean stands = target != null && safe && (must || (patience > 0 && target.health() <= TOUGH));
    patience -= stands ? 1 : 0;
    return stands;
  }

  /** The buttons for aiming and acting; with {@code standing} also for crouching. */
  int fire(boolean standing) {
    if (target == null || (!standing && (aim & Motion.DOWN) != 0)) {
      return 0;
    }
    if (!hero.fighter().settled()) {
      return aim;
    }
    hero.aimAt(target);
    Kit kit = hero.kit();
    boolean spare = kit.usable(Item.MISSILES) && kit.ammunition(Item.MISSILES) > RESERVE;
    return aim
        | switch (tactics.next(hero.fighter())) {
          case LIGHT -> Buttons.LIGHT;
          case HEAVY -> spare ? Buttons.HEAVY : Buttons.LIGHT;
          case DEFENCE -> Buttons.DEFEND;
        };
  }
}
