package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.AIM_DOWN;
import static dev.reinject.follow.avatar.Keys.AIM_UP;
import static dev.reinject.follow.avatar.Keys.DOWN;
import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.chance.Odds.SOMETIMES;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Pose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Shoots at one enemy until it is dead or frozen, or some frames have passed.
 *
 * @param weapon what she uses on it while it is not frozen
 * @param finisher what she uses once it is; null if freezing it is the aim
 * @param slack pixels round it that count as a hit, which makes up for its moving on
 * @param stance what she holds while it is out of line: nothing, a crouch or jumps
 * @param period the frames from one shot to the next
 * @param where the pixels in which its top must be for her to fire; null for anywhere
 */
record Fight(
    int slot,
    Weapon weapon,
    @Nullable Weapon finisher,
    int slack,
    int stance,
    int frames,
    int period,
    @Nullable Rect where)
    implements Tactic {
  /** Pixels within which an enemy is on the screen, where shots last. */
  static final int RANGE = 150;

  /** Health that is worth charging the beam for, and the frames that this takes. */
  private static final int TOUGH = 500;

  private static final int CHARGE_FRAMES = 64;
  private static final int JUMP_PERIOD = 60;
  private static final int JUST_FROZEN = 250;

  static Fight toKill(LiveEnemy enemy, Avatar avatar, RandomChoice random) {
    List<Weapon> weapons = enemy.weaknesses().stream().filter(avatar::has).toList();
    // Some must be frozen before anything hurts them.
    Weapon weapon =
        weapons.isEmpty() || random.chance(SOMETIMES) ? Weapon.BEAM : random.early(weapons);
    Weapon finisher =
        weapons.isEmpty() ? weapon : random.pick(weapons.subList(0, Math.min(2, weapons.size())));
    int stance = random.pick(0, 0, DOWN, JUMP);
    boolean charges =
        weapon == Weapon.BEAM
            && avatar.items().has(Item.CHARGE)
            && enemy.health() > TOUGH
            && random.chance(SOMETIMES);
    int period = charges ? CHARGE_FRAMES : 2;
    return new Fight(
        enemy.slot(),
        weapon,
        finisher,
        random.pick(2, 6, 12),
        stance,
        random.pick(40, 90, 180) + period,
        period,
        null);
  }

  static Fight toFreeze(LiveEnemy enemy, Rect where, RandomChoice random) {
    int stance = random.pick(0, 0, 0, 0, 0, JUMP);
    return new Fight(
        enemy.slot(),
        Weapon.BEAM,
        null,
        random.between(2, 16),
        stance,
        where.width() < BLOCK ? 100 : 300,
        2,
        where);
  }

  @Override
  public void play(Controls controls) {
    Avatar avatar = controls.avatar();
    if (weapon == Weapon.BOMB || weapon == Weapon.POWER_BOMB) {
      controls.select(weapon);
      controls.take(Pose.BALL);
      for (int frame = 0; frame < frames; frame++) {
        controls.press(frame % 10 == 0 ? FIRE : 0);
      }
    } else {
      controls.take(stance == DOWN ? Pose.CROUCHING : Pose.STANDING);
      LineOfFire lineOfFire = new LineOfFire(RANGE, 1, avatar.items().has(Item.WAVE));
      for (int frame = 0, aim = 0; frame < frames && controls.active(); frame++) {
        LiveEnemy enemy = LiveEnemy.in(slot, avatar);
        if (enemy == null || (finisher == null && enemy.frozen() > JUST_FROZEN)) {
          break;
        }
        controls.select(enemy.frozen() > 0 && finisher != null ? finisher : weapon);
        int dx = enemy.top().x() - controls.x();
        if (Math.abs(dx) > 32
            && controls.samus().grounded()
            && (finisher != null || aim != AIM_UP)) {
          controls.face(dx);
        }
        int line = lineOfFire.aim(controls.samus(), avatar.terrain(), enemy.box().grow(slack));
        aim = line == LineOfFire.NONE || line == AIM_DOWN ? aim : line;
        int jump = stance == JUMP && frame % JUMP_PERIOD < slack + 10 ? JUMP : 0;
        boolean there = where == null || where.contains(enemy.top().x(), enemy.top().y());
        controls.press(
            aim
                | jump
                | (line == aim && there
                    ? (frame % period == period - 1 ? 0 : FIRE)
                    : period > 2 ? FIRE : 0));
      }
    }
    controls.land(controls.x());
  }
}
