package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.AIM_ASLANT_DOWN;
import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.towards;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.place.Footholds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Freezes the enemies that rest in the holes of her next run, so that she can run over them. */
final class FrozenRunway {
  /** Frames of ice that last until she has gone back and made the run. */
  private static final int FRESH = 270;

  private static final int MOST_FRAMES = 300;

  /** Where the top of an enemy is level with the floor. */
  private record Hole(int slot, Point top) {}

  private final Avatar avatar;
  private final List<Hole> holes = new ArrayList<>();
  private int direction;

  FrozenRunway(Avatar avatar, List<Step> steps) {
    this.avatar = avatar;
    steps.stream().filter(MoveTactics::boosts).findFirst().ifPresent(this::findHoles);
  }

  private void findHoles(Step run) {
    direction = Integer.signum(run.to().x() - run.path().get(1).x());
    List<LiveEnemy> enemies = avatar.enemies();
    for (int i = 2; i <= run.takeOff(); i++) {
      Point before = run.path().get(i - 1);
      Point after = run.path().get(i);
      for (LiveEnemy enemy : enemies) {
        Point top = new Point(enemy.top().x(), before.y());
        if ((top.x() - before.x()) * (after.x() - top.x()) > 0
            && Footholds.canBeFrozenAt(avatar.terrain(), top)) {
          holes.add(new Hole(enemy.slot(), top));
        }
      }
    }
  }

  /** The frames for which a hole stays filled. */
  private int ice(Hole hole) {
    LiveEnemy enemy = LiveEnemy.in(hole.slot, avatar);
    return enemy != null && Math.abs(enemy.top().y() - hole.top.y()) <= 4 ? enemy.frozen() : 0;
  }

  /** How many of the holes are filled. */
  int filled() {
    return (int) holes.stream().filter(hole -> ice(hole) > EnemyTactics.ENOUGH_ICE).count();
  }

  /**
   * Fills the next hole from the one before, or else renews the ice and makes the run. It is null
   * if there are no holes.
   */
  @Nullable Tactic draw(Tactic run, RandomChoice random) {
    for (Hole hole : holes) {
      LiveEnemy enemy = LiveEnemy.in(hole.slot, avatar);
      if (enemy != null && ice(hole) == 0) {
        return Walk.to(hole.top.x() - direction * random.between(26, 40))
            .then(Fight.toFreeze(enemy, LineOfFire.around(hole.top, 4), random))
            .then(controls -> controls.abandonUnless(ice(hole) > 0));
      }
    }
    if (holes.isEmpty()) {
      return null;
    }
    boolean fresh = holes.stream().allMatch(hole -> ice(hole) > FRESH);
    return fresh ? run : renew(random.between(2, 6)).then(run);
  }

  /** She walks back over them all, and shoots at her feet. */
  private Tactic renew(int period) {
    int first = holes.get(0).top.x();
    int last = holes.get(holes.size() - 1).top.x();
    return controls -> {
      controls.goPast(last + direction * BLOCK, direction, 0);
      for (int frame = 0; frame < MOST_FRAMES && (controls.x() - first) * direction > 0; frame++) {
        controls.press(towards(-direction) | AIM_ASLANT_DOWN | (frame % period == 0 ? FIRE : 0));
      }
      controls.abandonUnless(holes.stream().allMatch(hole -> ice(hole) > FRESH - 60));
    };
  }
}
