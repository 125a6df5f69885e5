package dev.reinject.follow;

import static dev.reinject.follow.TakeOff.TakeOffKind.SPIN;
import static dev.reinject.follow.TakeOff.TakeOffKind.STRAIGHT;
import static dev.reinject.follow.avatar.Keys.AIM_DOWN;
import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.avatar.Keys.towards;
import static dev.reinject.follow.chance.Odds.HALF_THE_TIME;
import static dev.reinject.follow.chance.Odds.NEARLY_ALWAYS;
import static dev.reinject.follow.chance.Odds.NOW_AND_THEN;
import static dev.reinject.follow.chance.Odds.RARELY;
import static dev.reinject.follow.chance.Odds.SOMETIMES;
import static dev.reinject.follow.chance.Odds.USUALLY;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.route.Distances;
import dev.reinject.movement.route.RunUps;
import dev.reinject.movement.terrain.Gate;
import dev.reinject.wfc.Rng;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Draws the tactics that are about enemies: as steps, as targets, and as a danger on the way. */
record EnemyTactics(Avatar avatar, Distances.Ahead way, RandomChoice random) {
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
        avatar.enemies().stream()
            .anyMatch(each -> each.carries() && each.box().intersects(samus.box().shift(0, 1)));
    if (rides && random.chance(NOW_AND_THEN)) {
      return Tactic.waiting(random.between(20, 120));
    }
    Point step = way.enemyStep();
    if (step != null && Math.abs(step.x() - samus.x()) < REACH) {
      LiveEnemy enemy = LiveEnemy.nearest(step, avatar);
      boolean freezes = avatar.items().has(Item.ICE) && random.chance(SOMETIMES);
      if (enemy != null && enemy.carries() && enemy.frozen() == 0 && !freezes) {
        return random.chance(Math.abs(enemy.top().x() - step.x()) > BLOCK ? USUALLY : NOW_AND_THEN)
            ? board(enemy, step)
            : null;
      }
      if (enemy != null && random.chance(enemy.frozen() > ENOUGH_ICE ? RARELY : NEARLY_ALWAYS)) {
        boolean walks = floorUnder(samus.feet()) && random.chance(HALF_THE_TIME);
        Tactic walk = Walk.to(step.x() + random.pick(0, 24, -24, 48, -48));
        return (walks ? walk : Tactic.NONE)
            .then(
                Fight.toFreeze(
                    enemy, LineOfFire.around(step, random.pick(32, 48, 64, REACH)), random));
      }
    }
    List<LiveEnemy> near = near();
    boolean fights = hunts ? random.chance(USUALLY) : failures > 0 && random.chance(NOW_AND_THEN);
    if (near.isEmpty() || !fights) {
      return null;
    }
    // Some drop their guard only when she moves.
    Tactic shift =
        hunts && random.chance(HALF_THE_TIME)
            ? Tactic.NONE
                .then(Controls::keepFiring)
                .then(
                    new Walk(
                        samus.x() + random.between(-REACH, REACH),
                        false,
                        random.chance(HALF_THE_TIME)))
            : Tactic.NONE;
    return shift.then(Fight.toKill(random.early(near), avatar, random));
  }

  private boolean floorUnder(Point feet) {
    return avatar.terrain().filledAt(feet.x(), feet.y() + BLOCK / 4);
  }

  /** Fights the enemies along a run, and comes back to its start; null if there are none. */
  @Nullable Tactic clear(Step run) {
    int side = Integer.signum(run.to().x() - run.from().x());
    return avatar.enemies().stream()
        .filter(
            enemy ->
                enemy.killable()
                    && run.path().stream()
                        .limit(run.move() == Move.CHARGE ? run.path().size() : RunUps.CHARGE / 8)
                        .anyMatch(at -> enemy.box().intersects(LineOfFire.around(at, 3 * BLOCK))))
        .sorted(Comparator.comparingInt(enemy -> enemy.top().x() * side))
        .map(
            enemy ->
                Walk.to(enemy.top().x() - side * random.between(40, 90))
                    .then(Fight.toKill(enemy, avatar, random)))
        .reduce(Tactic::then)
        .map(fights -> fights.then(Walk.to(run.from().x())))
        .orElse(null);
  }

  /** Rides a platform. Some start only when they are hit, so she may do that first. */
  Tactic ride(Step ride) {
    Point end = ride.to();
    Tactic start =
        random.chance(USUALLY)
            ? hit(ride.from().x(), 0)
            : new Walk(ride.from().x(), random.chance(SOMETIMES), true);
    return start.then(
        controls ->
            controls.holdUntil(
                0,
                LONGEST_WAIT,
                () ->
                    controls.samus().grounded()
                        && Math.abs(controls.x() - end.x()) + Math.abs(controls.y() - end.y())
                            < BLOCK));
  }

  /** Hits a shutter that bars the way, which moves or breaks it; null if none does. */
  @Nullable Tactic unbar() {
    int x = avatar.samus().x();
    for (LiveEnemy enemy : avatar.enemies()) {
      Rect box = enemy.box();
      if (enemy.carries()
          && enemy.frozen() == 0
          && !enemy.killable()
          && LineOfFire.gap(avatar.samus().box(), box) < 4 * BLOCK
          && way.steps().stream()
              .flatMap(step -> step.path().stream())
              .anyMatch(at -> box.contains(at.x(), at.y() - BLOCK / 2))) {
        int side = Integer.signum(enemy.top().x() - x);
        return hit(enemy.top().x() - side * (box.width() / 2 + 6), side)
            .then(Tactic.waiting(random.pick(10, 90, 150)));
      }
    }
    return null;
  }

  /**
   * Bombs herself onto a solid creature that has left the place where the model has it, and rolls
   * on. It is null unless she is a ball with one just ahead.
   */
  @Nullable Tactic vault() {
    SamusState samus = avatar.samus();
    boolean rolls = samus.isBall() && samus.grounded() && avatar.has(Weapon.BOMB);
    if (!rolls
        || way.steps().isEmpty()
        || avatar.terrain().surroundings().obstacles().stream().noneMatch(Gate::creature)) {
      return null;
    }
    int side = Keys.side(samus.x(), way.steps().get(way.steps().size() - 1).to().x());
    Rect ahead = samus.box().stretch(side * 3 * BLOCK, 0);
    if (avatar.enemies().stream()
            .noneMatch(each -> !each.killable() && each.box().intersects(ahead))
        || random.chance(SOMETIMES)) {
      return null;
    }
    int roll = random.pick(0, 0, 8, 20, 40);
    int wait = random.between(45, 62);
    int onward = random.between(20, 90);
    return controls -> {
      controls.select(Weapon.BOMB);
      controls.hold(towards(side), roll);
      controls.press(FIRE);
      controls.hold(0, wait);
      controls.hold(towards(side), onward);
    };
  }

  /** Goes to a column, and bombs or shoots what is to one side of her; 0 is under her feet. */
  private Tactic hit(int x, int side) {
    boolean bombs = avatar.has(Weapon.BOMB) && random.chance(HALF_THE_TIME);
    return new Walk(x, bombs, true)
        .then(
            controls -> {
              controls.select(bombs ? Weapon.BOMB : Weapon.BEAM);
              controls.face(side);
              int aim = side == 0 && !bombs ? AIM_DOWN : 0;
              controls.hold(JUMP, aim == 0 ? 0 : 6);
              controls.hold(aim, 3);
              controls.press(FIRE | aim);
            });
  }

  /** Waits for a platform to come near, and jumps for where it is then. */
  private Tactic board(LiveEnemy platform, Point step) {
    int near = random.between(24, 100);
    long seed = random.rng().nextLong();
    Tactic walk =
        floorUnder(avatar.samus().feet()) && way.steps().get(0).move() == Move.WALK
            ? Walk.to(way.steps().get(0).to().x())
            : Tactic.NONE;
    return walk.then(
        controls -> {
          Supplier<LiveEnemy> now =
              () -> Objects.requireNonNullElse(LiveEnemy.in(platform.slot(), avatar), platform);
          controls.holdUntil(
              0, LONGEST_WAIT, () -> Math.abs(now.get().top().x() - step.x()) < near);
          int lead = now.get().top().x();
          controls.press(0);
          // It moves on while she is in the air.
          lead = (now.get().top().x() - lead) * (10 + near / 2);
          new EnemyTactics(avatar, way, new RandomChoice(new Rng(seed, 0)))
              .mount(now.get().box().shift(lead, 0))
              .play(controls);
        });
  }

  /** A jump from beside an enemy that carries her onto its top, or null if none is in reach. */
  @Nullable Tactic mount() {
    SamusState samus = avatar.samus();
    List<LiveEnemy> steps =
        avatar.enemies().stream()
            .filter(
                enemy ->
                    enemy.carries()
                        && LineOfFire.gap(samus.box(), enemy.box()) < REACH
                        && enemy.top().y() != samus.y())
            .toList();
    if (steps.isEmpty() || !samus.grounded()) {
      return null;
    }
    return mount(random.pick(steps).box());
  }

  private Tactic mount(Rect box) {
    SamusState samus = avatar.samus();
    Point top = new Point(box.x() + box.width() / 2, box.y());
    int side = random.mostlyTowards(samus.x(), top.x());
    int beside = top.x() - side * (box.width() / 2 + random.between(8, 24));
    int x = floorUnder(samus.feet()) && random.chance(USUALLY) ? beside : samus.x();
    List<Point> path =
        List.of(samus.feet(), new Point(beside, top.y()), new Point(top.x(), top.y() - 12), top);
    AirControl arc = new AirControl(path, top.y() - random.pick(8, 24, 48), 0, 0, 0, 0);
    return new TakeOff(random.chance(USUALLY) ? STRAIGHT : SPIN, x, x, side, 0).then(arc);
  }

  /** What she does about enemies before a tactic: she fires on the move, or lets them pass. */
  Tactic caution(int failures) {
    SamusState samus = avatar.samus();
    if (avatar.enemies().isEmpty()
        || !samus.grounded()
        || samus.charge() > 0
        || way.enemyStep() != null) {
      return Tactic.NONE;
    }
    Tactic wait =
        Tactic.waiting(
            failures > 0 && random.chance(SOMETIMES)
                ? random.between(1, Math.min(180, 40 + 10 * failures))
                : 0);
    // A stray shot would freeze a platform that she may need to move.
    boolean freezes =
        avatar.items().has(Item.ICE)
            && avatar.enemies().stream()
                .anyMatch(
                    each -> each.carries() && LineOfFire.gap(samus.box(), each.box()) < 2 * REACH);
    boolean worthIt =
        failures > 1 || (!freezes && avatar.enemies().stream().anyMatch(LiveEnemy::killable));
    boolean fires = near().isEmpty() ? worthIt && random.chance(SOMETIMES) : random.chance(USUALLY);
    return fires ? wait.then(Controls::keepFiring) : wait;
  }

  /** The enemies that she could shoot, nearest first. */
  private List<LiveEnemy> near() {
    Rect body = avatar.samus().box();
    return avatar.enemies().stream()
        .filter(enemy -> enemy.killable() && LineOfFire.gap(body, enemy.box()) < Fight.RANGE)
        .sorted(Comparator.comparingInt(enemy -> LineOfFire.gap(body, enemy.box())))
        .toList();
  }
}
