package dev.reinject.follow;

import static dev.reinject.follow.TakeOff.TakeOffKind.BOMB;
import static dev.reinject.follow.TakeOff.TakeOffKind.FROM_CROUCH;
import static dev.reinject.follow.TakeOff.TakeOffKind.ROLL_OFF;
import static dev.reinject.follow.TakeOff.TakeOffKind.SPIN;
import static dev.reinject.follow.TakeOff.TakeOffKind.SPRING;
import static dev.reinject.follow.TakeOff.TakeOffKind.STEP_OFF;
import static dev.reinject.follow.TakeOff.TakeOffKind.STRAIGHT;
import static dev.reinject.follow.avatar.Keys.RUN;
import static dev.reinject.follow.chance.Odds.HALF_THE_TIME;
import static dev.reinject.follow.chance.Odds.NEARLY_ALWAYS;
import static dev.reinject.follow.chance.Odds.NOW_AND_THEN;
import static dev.reinject.follow.chance.Odds.RARELY;
import static dev.reinject.follow.chance.Odds.SOMETIMES;
import static dev.reinject.follow.chance.Odds.USUALLY;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.route.Distances;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Draws the tactics that make the moves of the model's way on, from one state of a search. */
final class MoveTactics {
  /** Pixels of floor after which she saves before she goes on. Fewer would stop her more often. */
  static final int STRIDE = 160;

  /** Pixels of floor that give a boost with some to spare. */
  private static final int AMPLE_RUN = 40 * BLOCK;

  private final Avatar avatar;
  private final SamusState samus;
  private final RouteTarget target;
  private final Distances.Ahead way;
  private final List<Step> steps;
  private final RandomChoice random;

  MoveTactics(Avatar avatar, RouteTarget target, Distances.Ahead way, RandomChoice random) {
    this.avatar = avatar;
    this.target = target;
    this.way = way;
    this.random = random;
    samus = avatar.samus();
    steps = way.steps();
  }

  static boolean isWalk(Step step) {
    return step.move() == Move.WALK || step.move() == Move.ROLL;
  }

  /** Whether a step begins with a run for a boost. */
  static boolean boosts(Step step) {
    return step.move() == Move.CHARGE || step.move() == Move.BOOST || step.move() == Move.FAST_JUMP;
  }

  /** Some steps, and those after them until she is somewhere to stay. */
  Tactic follow(int from, int count) {
    if (from >= steps.size()) {
      return Tactic.NONE;
    }
    Step step = steps.get(from);
    int next = from + 1;
    while (step.move() == Move.SPACE_JUMP
        && isAt(next, Move.SPACE_JUMP)
        && random.chance(NEARLY_ALWAYS)) {
      next++;
    }
    Tactic tactic = isWalk(step) ? walk(from, count > 1) : perform(from, next);
    int spark = indexOf(later -> later.move() == Move.SHINESPARK);
    if (step.move() == Move.CHARGE
        && spark > from
        && spark < steps.size()
        && random.chance(USUALLY)) {
      // A shinespark finds its own way to its start, and in less time.
      next = spark;
    }
    if (isAt(next, Move.SWING)) {
      return GrappleCatch.of(tactic, hook(steps.get(next)), random);
    }
    boolean charged =
        next <= spark
            && spark < steps.size()
            && (samus.charge() > 0
                || steps.stream().limit(next).anyMatch(s -> s.move() == Move.CHARGE));
    boolean goesOn = charged || step.move() == Move.CHARGE || step.move() == Move.SHINESPARK;
    if (count <= 1 && !goesOn) {
      return tactic;
    }
    Tactic rest = follow(next, count - 1);
    boolean loose = isWalk(step) || goesOn || step.move() == Move.SPACE_JUMP;
    Point end = steps.get(next - 1).to();
    return tactic.then(
        controls -> {
          if (loose || Math.abs(controls.y() - end.y()) < BLOCK) {
            rest.play(controls);
          }
        });
  }

  private boolean hasFloor(Point feet) {
    return IntStream.of(-4, 0, 4)
        .anyMatch(dx -> avatar.terrain().filledAt(feet.x() + dx, feet.y()));
  }

  /** The index of the first step of some kind; the count of steps if there is none. */
  int indexOf(Predicate<Step> wanted) {
    return (int) steps.stream().takeWhile(wanted.negate()).count();
  }

  boolean isAt(int index, Move wanted) {
    return index < steps.size() && steps.get(index).move() == wanted;
  }

  private Tactic walk(int index, boolean goesOn) {
    Step step = steps.get(index);
    boolean rolls = step.move() == Move.ROLL || random.chance(RARELY);
    boolean more = goesOn && index + 1 < steps.size();
    if (more && !rolls && !isWalk(steps.get(index + 1)) && !isAt(index + 1, Move.SWING)) {
      // The next move finds its own way to its start.
      return Tactic.NONE;
    }
    List<Point> path = path(index, index + 1);
    boolean leaves = index + 1 == steps.size() && way.ends() && target.leadsOut(avatar.terrain());
    return new Walk(
        path.get(path.size() - 1).x(), rolls, !leaves && !(more && isWalk(steps.get(index + 1))));
  }

  /** The tactic for some steps that make one move. */
  private Tactic perform(int index, int next) {
    Step step = steps.get(index);
    List<Point> path = path(index, next);
    Point end = path.get(path.size() - 1);
    return switch (step.move()) {
      case CHARGE -> charge(step, next == steps.size());
      case SHINESPARK -> spark(step, end);
      case RIDE -> new EnemyTactics(avatar, way, random).ride(step);
      case SWING -> swing(step, next, path);
      case SPACE_JUMP -> {
        boolean lands = (next == steps.size() && way.ends()) || hasFloor(steps.get(next - 1).to());
        TakeOff takeOff = TakeOff.of(step, SPIN, samus.feet(), random);
        Tactic flight = SpaceJump.along(path, lands, random);
        yield controls ->
            (controls.samus().grounded() ? takeOff.then(flight) : flight).play(controls);
      }
      default -> {
        Tactic sink = SandHop.sink(step, avatar.terrain());
        yield sink != null && random.chance(HALF_THE_TIME) ? sink : leap(step, path);
      }
    };
  }

  /** Runs until she has a boost, and stores it. If that is the last step, she carries it on. */
  private Tactic charge(Step step, boolean last) {
    // The first point is where she is, which may be on an enemy and off the run's floor.
    int start = step.path().get(1).x();
    int end = step.to().x();
    int side = Integer.signum(end - start);
    // A run that is longer than a boost needs may start later, and end sooner.
    int spare = Math.max(0, Math.abs(end - start) - AMPLE_RUN);
    int later = spare > 0 && random.chance(USUALLY) ? spare : random.pick(-8, -4, 0);
    int sooner =
        spare > 0 && random.chance(USUALLY) ? random.between(96, 128) : random.pick(0, 16, 32, 64);
    Tactic charge =
        Shinespark.charge(
            start + side * later, end - side * sooner, !last && random.chance(SOMETIMES));
    return last ? charge.then(Walk.past(end + side * 4 * BLOCK)) : charge;
  }

  private Tactic spark(Step step, Point end) {
    boolean upwards = step.to().y() < step.from().y() - 2 * BLOCK;
    int side = upwards ? 0 : Integer.signum(end.x() - step.from().x());
    return new Shinespark(
        step.from().x() + (random.chance(USUALLY) ? 0 : random.between(-6, 6)),
        side == 0 ? 2 : random.pick(12, 12, Shinespark.AT_ONCE),
        side,
        random.between(8, 40),
        random.pick(16, 32, 48, 64));
  }

  private Tactic swing(Step step, int next, List<Point> path) {
    Point hook = samus.hook();
    if (hook == null) {
      return GrappleCatch.of(improvise(), hook(step), random);
    }
    Point aim = step.to();
    if (isAt(next, Move.SWING)) {
      // From there the next hook is in line aslant.
      Point onward = hook(steps.get(next));
      int reach = random.between(32, 72);
      aim =
          new Point(
              onward.x() - Integer.signum(onward.x() - hook.x()) * reach,
              onward.y() + reach + BLOCK);
    }
    Point beyond =
        new Point(
            aim.x() + (isAt(next, Move.SWING) ? 2 * BLOCK * Integer.signum(aim.x() - hook.x()) : 0),
            aim.y());
    AirControl arc = AirControl.along(List.of(hook, beyond), true, random).direct();
    Tactic swing =
        GrappleRelease.of(hook, aim, avatar, random)
            .then(random.chance(NEARLY_ALWAYS) ? arc : AirControl.along(path, true, random));
    // A hook on the way, or one higher up the same wall, makes two easy moves of a hard one.
    int share = random.between(30, 80);
    Point between =
        new Point(
            hook.x() + (aim.x() - hook.x()) * share / 100,
            hook.y() + Math.min(0, aim.y() - hook.y()) * share / 100);
    return random.chance(SOMETIMES) ? GrappleCatch.of(swing, between, random) : swing;
  }

  private Tactic leap(Step step, List<Point> path) {
    // Any other jump would spend a stored boost.
    TakeOff.TakeOffKind jump =
        indexOf(later -> later.move() == Move.SHINESPARK) < steps.size()
            ? SPIN
            : random.pick(List.of(SPIN, SPIN, SPIN, SPIN, SPIN, STRAIGHT, STRAIGHT, FROM_CROUCH));
    if (step.move() == Move.RUN && random.chance(USUALLY)) {
      // She may have to brake before the end, where the floor is short.
      int side = Integer.signum(step.to().x() - step.from().x());
      int brake = step.to().x() - side * random.between(0, 7 * BLOCK);
      return new TakeOff(STEP_OFF, step.from().x(), brake, side, RUN).then(Walk.to(step.to().x()));
    }
    TakeOff.TakeOffKind kind =
        switch (step.move()) {
          case RUN, BOOST -> random.chance(NEARLY_ALWAYS) ? STEP_OFF : SPIN;
          case RUNNING_JUMP, FAST_JUMP -> SPIN;
          case FALL -> random.chance(USUALLY) ? STEP_OFF : random.chance(USUALLY) ? jump : ROLL_OFF;
          case ROLL_OFF -> ROLL_OFF;
          case BOMB_JUMP, BOMB_CHAIN -> BOMB;
          case SPRING_JUMP -> SPRING;
          case MID_AIR_MORPH -> random.chance(USUALLY) ? STRAIGHT : jump;
          default -> step.to().y() > step.from().y() && random.chance(SOMETIMES) ? STEP_OFF : jump;
        };
    AirControl arc = AirControl.along(path, kind.jumps(), random);
    boolean curls = step.move() == Move.MID_AIR_MORPH;
    return TakeOff.of(step, kind, samus.feet(), random)
        .then(curls ? arc.curling(random.between(12, 90)) : arc);
  }

  /** The points of some steps from the take-off on, and a little into what comes after. */
  private List<Point> path(int from, int next) {
    Step first = steps.get(from);
    List<Point> path = new ArrayList<>(first.path().subList(first.takeOff(), first.path().size()));
    steps.subList(from + 1, next).forEach(step -> path.addAll(step.path()));
    Point end = path.get(path.size() - 1);
    Goal goal = target.goal();
    if (next == steps.size() && way.ends() && goal != null) {
      Rect box = LineOfFire.pixels(goal.blocks()).grow(-BLOCK / 2);
      int y = end.y() > box.endY() + 2 * BLOCK ? box.y() : end.y();
      path.add(new Point(Math.max(box.x(), Math.min(box.endX(), end.x())), y));
    } else if (isAt(next, Move.ROLL) && !isWalk(first)) {
      // A ball gets into a tunnel only by pressing against its wall on the way past.
      path.add(steps.get(next).path().get(1));
    }
    return path;
  }

  private Point hook(Step swing) {
    return way.hooks().getOrDefault(swing, swing.from());
  }

  /** A walk or a jump that the model has not asked for, mostly in the direction of its way. */
  Tactic improvise() {
    Point aim = steps.isEmpty() ? target.point() : random.early(steps).to();
    int side = random.mostlyTowards(samus.x(), aim.x());
    Point end =
        random.chance(HALF_THE_TIME) && Math.abs(aim.x() - samus.x()) < STRIDE
            ? aim
            : new Point(samus.x() + side * random.between(8, 140), samus.y());
    if (random.chance(NOW_AND_THEN)) {
      return new Walk(end.x(), random.chance(SOMETIMES), true);
    }
    int x = samus.x() + random.pick(0, 0, 0, 12, -12, 32, -32);
    TakeOff takeOff =
        new TakeOff(random.chance(USUALLY) ? SPIN : STRAIGHT, x, x, side, random.pick(0, RUN));
    Point top = new Point((x + end.x()) / 2, Math.min(samus.y(), end.y()) - random.between(8, 64));
    return takeOff.then(AirControl.along(List.of(samus.feet(), top, end), true, random));
  }
}
