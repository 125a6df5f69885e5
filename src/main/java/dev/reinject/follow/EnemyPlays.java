package dev.reinject.follow;

import static dev.reinject.follow.TakeOff.Lift.SPIN;
import static dev.reinject.follow.TakeOff.Lift.STRAIGHT;
import static dev.reinject.follow.avatar.Keys.AIM_DOWN;
import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Creature;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.route.Distances;
import dev.reinject.movement.route.RunUps;
import dev.reinject.wfc.Rng;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws the tactics that are about enemies: as steps, as prey, and as a danger on the way. */
record EnemyPlays(Avatar avatar, Distances.Ahead way, Dice dice) {
  /** Frames of ice that a jump onto an enemy takes. */
  static final int ENOUGH_ICE = 90;

  private static final int LONGEST_WAIT = 400;

  /** Pixels within which she can freeze an enemy or jump onto it. */
  private static final int REACH = 11 * BLOCK;

  /** A fight that is worth a try of its own: with an enemy that is hunted, or wanted as a step. */
  @Nullable Tactic fight(boolean hunts, int failures) {
    SamusState samus = avatar.samus();
    if (!samus.grounded() || samus.charge() > 0) {
      return null;
    }
    boolean rides =
        avatar.creatures().stream()
            .anyMatch(each -> each.carries() && each.box().intersects(samus.box().shift(0, 1)));
    if (rides && dice.chance(10)) {
      return Tactic.waiting(dice.between(20, 120));
    }
    Point step = way.perch();
    if (step != null && Math.abs(step.x() - samus.x()) < REACH) {
      Creature enemy = Creature.nearest(step, avatar);
      boolean freezes = avatar.items().has(Item.ICE) && dice.chance(30);
      if (enemy != null && enemy.carries() && enemy.frozen() == 0 && !freezes) {
        return dice.chance(Math.abs(enemy.top().x() - step.x()) > BLOCK ? 70 : 15)
            ? board(enemy, step)
            : null;
      }
      if (enemy != null && dice.chance(enemy.frozen() > ENOUGH_ICE ? 3 : 90)) {
        boolean walks = floorUnder(samus.feet()) && dice.chance(50);
        Tactic walk = new Walk(step.x() + dice.pick(0, 24, -24, 48, -48), false, true);
        return (walks ? walk : Tactic.NONE)
            .then(Fight.toFreeze(enemy, around(step, dice.pick(32, 48, 64, REACH)), dice));
      }
    }
    List<Creature> near = near();
    if (near.isEmpty() || !dice.chance(hunts ? 75 : Math.min(20, 8 * failures))) {
      return null;
    }
    // Some drop their guard only when she moves.
    Tactic shift =
        hunts && dice.chance(45)
            ? Tactic.NONE
                .then(Controls::keepFiring)
                .then(new Walk(samus.x() + dice.between(-REACH, REACH), false, dice.chance(50)))
            : Tactic.NONE;
    return shift.then(Fight.toKill(dice.early(near), avatar, dice));
  }

  static Rect around(Point point, int pixels) {
    return new Rect(point.x(), point.y(), 1, 1).grow(pixels);
  }

  private boolean floorUnder(Point feet) {
    return avatar.terrain().filledAt(feet.x(), feet.y() + BLOCK / 4);
  }

  /** Fights the enemies along a run, and comes back to its start; null if there are none. */
  @Nullable Tactic clear(Step run) {
    int side = Integer.signum(run.to().x() - run.from().x());
    return avatar.creatures().stream()
        .filter(
            enemy ->
                enemy.prey()
                    && run.path().stream()
                        .limit(run.move() == Move.CHARGE ? run.path().size() : RunUps.CHARGE / 8)
                        .anyMatch(at -> enemy.box().intersects(around(at, 3 * BLOCK))))
        .sorted(Comparator.comparingInt(enemy -> enemy.top().x() * side))
        .map(
            enemy ->
                new Walk(enemy.top().x() - side * dice.between(40, 90), false, true)
                    .then(Fight.toKill(enemy, avatar, dice)))
        .reduce(Tactic::then)
        .map(fights -> fights.then(new Walk(run.from().x(), false, true)))
        .orElse(null);
  }

  /** Rides a platform. Some start only when they are hit, so she may bomb or shoot it first. */
  Tactic ride(Step ride) {
    Weapon weapon = avatar.has(Weapon.BOMB) && dice.chance(60) ? Weapon.BOMB : Weapon.BEAM;
    boolean hits = dice.chance(60);
    boolean rolls = (hits && weapon == Weapon.BOMB) || dice.chance(30);
    return controls -> {
      new Walk(ride.from().x(), rolls, true).play(controls);
      if (hits) {
        controls.select(weapon);
        if (!controls.samus().isBall()) {
          controls.hold(JUMP, 6);
          controls.hold(AIM_DOWN, 3);
        }
        controls.press(FIRE | (controls.samus().isBall() ? 0 : AIM_DOWN));
      }
      controls.holdUntil(
          0,
          LONGEST_WAIT,
          () ->
              controls.samus().grounded()
                  && Math.abs(controls.x() - ride.to().x()) + Math.abs(controls.y() - ride.to().y())
                      < BLOCK);
    };
  }

  /** Waits for a platform to come near, and jumps for where it is then. */
  private Tactic board(Creature platform, Point step) {
    int near = dice.between(24, 100);
    long seed = dice.rng().nextLong();
    Tactic walk =
        floorUnder(avatar.samus().feet()) && way.steps().get(0).move() == Move.WALK
            ? new Walk(way.steps().get(0).to().x(), false, true)
            : Tactic.NONE;
    return walk.then(
        controls -> {
          Supplier<Creature> now =
              () -> Objects.requireNonNullElse(Creature.in(platform.slot(), avatar), platform);
          controls.holdUntil(
              0, LONGEST_WAIT, () -> Math.abs(now.get().top().x() - step.x()) < near);
          int lead = now.get().top().x();
          controls.press(0);
          // It moves on while she is in the air.
          lead = (now.get().top().x() - lead) * (10 + near / 2);
          new EnemyPlays(avatar, way, new Dice(new Rng(seed, 0)))
              .mount(now.get().box().shift(lead, 0))
              .play(controls);
        });
  }

  /** A jump from beside an enemy that carries her onto its top, or null if none is in reach. */
  @Nullable Tactic mount() {
    SamusState samus = avatar.samus();
    List<Creature> steps =
        avatar.creatures().stream()
            .filter(
                enemy ->
                    enemy.carries()
                        && Sight.gap(samus.box(), enemy.box()) < REACH
                        && enemy.top().y() != samus.y())
            .toList();
    if (steps.isEmpty() || !samus.grounded()) {
      return null;
    }
    return mount(dice.pick(steps).box());
  }

  private Tactic mount(Rect box) {
    SamusState samus = avatar.samus();
    Point top = new Point(box.x() + box.width() / 2, box.y());
    int side = (top.x() < samus.x()) == dice.chance(80) ? -1 : 1;
    int beside = top.x() - side * (box.width() / 2 + dice.between(8, 24));
    int x = floorUnder(samus.feet()) && dice.chance(60) ? beside : samus.x();
    List<Point> path =
        List.of(samus.feet(), new Point(beside, top.y()), new Point(top.x(), top.y() - 12), top);
    Arc arc = new Arc(path, top.y() - dice.pick(8, 24, 48), 0, 0, 0, 0);
    return new TakeOff(dice.chance(60) ? STRAIGHT : SPIN, x, x, side, 0).then(arc);
  }

  /** What she does about enemies before a tactic: she fires on the move, or lets them pass. */
  Tactic caution(int failures) {
    SamusState samus = avatar.samus();
    if (avatar.creatures().isEmpty()
        || !samus.grounded()
        || samus.charge() > 0
        || way.perch() != null) {
      return Tactic.NONE;
    }
    Tactic wait =
        Tactic.waiting(
            failures > 0 && dice.chance(35)
                ? dice.between(1, Math.min(180, 40 + 10 * failures))
                : 0);
    // A stray shot would freeze a platform that she may need to move.
    boolean freezes =
        avatar.items().has(Item.ICE)
            && avatar.creatures().stream()
                .anyMatch(each -> each.carries() && Sight.gap(samus.box(), each.box()) < 2 * REACH);
    return dice.chance(near().isEmpty() ? freezes ? 0 : 40 : 70)
        ? wait.then(Controls::keepFiring)
        : wait;
  }

  /** The enemies that she could shoot, nearest first. */
  private List<Creature> near() {
    Rect body = avatar.samus().box();
    return avatar.creatures().stream()
        .filter(enemy -> enemy.prey() && Sight.gap(body, enemy.box()) < Fight.RANGE)
        .sorted(Comparator.comparingInt(enemy -> Sight.gap(body, enemy.box())))
        .toList();
  }
}
