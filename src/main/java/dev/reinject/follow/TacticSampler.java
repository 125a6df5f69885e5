package dev.reinject.follow;

import static dev.reinject.follow.TakeOff.TakeOffKind.BOMB;
import static dev.reinject.follow.TakeOff.TakeOffKind.FROM_CROUCH;
import static dev.reinject.follow.TakeOff.TakeOffKind.ROLL_OFF;
import static dev.reinject.follow.TakeOff.TakeOffKind.SPIN;
import static dev.reinject.follow.TakeOff.TakeOffKind.SPRING;
import static dev.reinject.follow.TakeOff.TakeOffKind.STEP_OFF;
import static dev.reinject.follow.TakeOff.TakeOffKind.STRAIGHT;
import static dev.reinject.follow.avatar.Keys.DOWN;
import static dev.reinject.follow.avatar.Keys.RUN;
import static dev.reinject.follow.avatar.Keys.UP;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Door;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Step;
import dev.reinject.movement.route.Distances;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws tactics at random for one state of a search, most of them along the model's way on. */
final class TacticSampler {
  /** Pixels of floor after which she saves before she goes on. Fewer would stop her more often. */
  private static final int STRIDE = 160;

  /** Pixels within which something in the way is worth dealing with first. */
  private static final int NEAR = 9 * BLOCK;

  /** Pixels of floor that give a boost with some to spare. */
  private static final int AMPLE_RUN = 40 * BLOCK;

  private static final int LIFT_FRAMES = 1500;

  private final Avatar avatar;
  private final SamusState samus;
  private final RouteTarget target;
  private final Distances.Ahead way;
  private final List<Step> steps;
  private final RandomChoice random;
  private final EnemyTactics enemies;
  private final List<Rect> obstacles;
  private final int bottom;

  /** The index of the first step that is more than a walk; the count of steps if none is. */
  private final int move;

  TacticSampler(Avatar avatar, RouteTarget target, Distances.Ahead way, RandomChoice random) {
    this.avatar = avatar;
    this.target = target;
    this.way = way;
    this.random = random;
    enemies = new EnemyTactics(avatar, way, random);
    samus = avatar.samus();
    steps = way.steps();
    move = indexOf(step -> !isWalk(step));
    obstacles = findObstacles();
    int lowest = steps.stream().mapToInt(step -> step.to().y()).reduce(samus.y(), Math::max);
    bottom = steps.isEmpty() || !obstacles.isEmpty() ? Integer.MAX_VALUE : lowest + 6 * BLOCK;
  }

  static boolean isWalk(Step step) {
    return step.move() == Move.WALK || step.move() == Move.ROLL;
  }

  /** Whether a step begins with a run for a boost. */
  static boolean boosts(Step step) {
    return step.move() == Move.CHARGE || step.move() == Move.BOOST || step.move() == Move.FAST_JUMP;
  }

  /** What is shut along the way, up to the end of its first real move. */
  List<Rect> obstacles() {
    return obstacles;
  }

  private List<Rect> findObstacles() {
    Terrain terrain = avatar.terrain();
    Goal goal = target.goal();
    boolean last =
        way.ends() && move >= steps.size() - 1 && goal != null && goal.kind() == Goal.GoalKind.ITEM;
    // What bars the mouth of a tunnel or the end of a swing is best shot from before it.
    boolean rolls =
        steps.stream().anyMatch(step -> step.pose() == Pose.BALL) && !avatar.has(Weapon.BOMB);
    Stream<Rect> onTheWay =
        steps.stream()
            .limit(rolls ? steps.size() : move + 2L)
            .flatMap(step -> step.breaks().stream());
    return Stream.concat(onTheWay, last && goal != null ? Stream.of(goal.blocks()) : Stream.empty())
        .filter(blocks -> !OpenBlocks.isOpen(blocks, terrain))
        .toList();
  }

  /** The row of pixels below which she has fallen off the way. */
  int bottom() {
    return bottom;
  }

  Tactic caution(int failures) {
    return enemies.caution(failures);
  }

  /** Whether the next move takes what no rehearsal has. */
  boolean needsTheGame() {
    return samus.charge() > 0 || (target.isElevator(avatar.terrain()) && target.isReached(avatar));
  }

  /** A tactic that may get her on. With {@code exploration} percent it leaves the model's way. */
  Tactic draw(int exploration) {
    if (target.isElevator(avatar.terrain()) && target.isReached(avatar)) {
      return this::rideElevator;
    }
    if (samus.grounded()
        && ((steps.isEmpty() && obstacles.isEmpty()) || random.chance(exploration))) {
      return improvise();
    }
    if (Heuristic.isFlying(avatar) && random.chance(2 * exploration)) {
      Point aside =
          new Point(samus.x() + random.between(-48, 48), samus.y() + random.between(-64, 32));
      Tactic drift = SpaceJump.along(List.of(aside), false, random);
      return random.chance(50) ? drift : drift.then(follow(0, random.pick(1, 2)));
    }
    Tactic sandHop = random.chance(70) ? SandHop.along(steps, avatar, random) : null;
    if (sandHop != null) {
      return sandHop;
    }
    Tactic mount = random.chance(way.enemyStep() != null ? 60 : 15) ? enemies.mount() : null;
    if (mount != null) {
      return mount;
    }
    boolean near =
        !obstacles.isEmpty()
            && LineOfFire.gap(samus.box(), LineOfFire.pixels(obstacles.get(0))) < NEAR;
    int walk = steps.stream().limit(move).mapToInt(step -> step.path().size() * 8).sum();
    Tactic onward = walk > STRIDE ? stride() : follow(0, move + random.pick(1, 1, 1, 2, 3));
    if (!obstacles.isEmpty() && (near || walk <= STRIDE) && random.chance(75)) {
      Rect nearest =
          Collections.min(
              obstacles,
              Comparator.comparingInt(
                  each -> LineOfFire.gap(samus.box(), LineOfFire.pixels(each))));
      Rect blocks = random.chance(40) ? nearest : random.early(obstacles);
      boolean runs = move < steps.size() && steps.get(move).takeOff() > 0;
      Tactic opening = OpenBlocks.of(blocks, avatar, onward, random);
      return near || !runs
          ? opening
          : OpenBlocks.of(blocks, avatar, new Walk(blocks.x() * BLOCK, false, false), random);
    }
    return move > 0 && walk <= STRIDE && random.chance(15) ? follow(0, move) : onward;
  }

  /** A try that no rehearsal can judge, or null to leave this try to {@link #draw}. */
  @Nullable Tactic withoutRehearsal(boolean hunts, int failures) {
    Step run = steps.stream().limit(move).filter(this::passesShutter).findFirst().orElse(null);
    if (run != null && obstacles.isEmpty() && random.chance(75)) {
      int side = Integer.signum(run.to().x() - run.from().x());
      Tactic back = new Walk(samus.x() - side * random.pick(0, 0, 4, 8, 16) * BLOCK, false, true);
      return (random.chance(30) ? Tactic.NONE : back)
          .then(Controls::keepFiring)
          .then(new Walk(run.to().x(), false, false));
    }
    int ride = IntStream.of(move, move + 1).filter(i -> isAt(i, Move.RIDE)).findFirst().orElse(-1);
    if (ride >= 0 && steps.get(ride).from().y() == samus.y() && random.chance(60)) {
      return follow(ride, random.pick(1, 2, 3));
    }
    Tactic vault = failures > 0 ? enemies.vault() : null;
    if (vault != null) {
      return vault;
    }
    Tactic unbar = failures > 0 && random.chance(50) ? enemies.unbar() : null;
    if (unbar != null) {
      return unbar.then(draw(0));
    }
    int boost = indexOf(TacticSampler::boosts);
    boolean icy = boost < steps.size() && avatar.items().has(Item.ICE);
    Tactic runway =
        icy && random.chance(85)
            ? new FrozenRunway(avatar, steps).draw(follow(boost, 1), random)
            : null;
    if (runway != null) {
      return runway;
    }
    boolean boosts = boost == move && move < steps.size();
    Tactic fight =
        boosts && failures > 0 && random.chance(35)
            ? enemies.clear(steps.get(move))
            : enemies.fight(hunts, failures);
    // In a long run the enemies matter most, and a rehearsal has none.
    return fight == null && boosts && !avatar.enemies().isEmpty() && random.chance(50)
        ? enemies.caution(failures).then(draw(0))
        : fight;
  }

  /** Whether a walk goes under a shutter that she must outrun. */
  private boolean passesShutter(Step walk) {
    return avatar.terrain().surroundings().obstacles().stream()
        .filter(gate -> !gate.creature())
        .anyMatch(
            gate ->
                walk.path().stream()
                    .anyMatch(at -> gate.bars().contains(at.blockX(), at.blockY())));
  }

  /** The first part of a long walk. */
  private Tactic stride() {
    Step step = steps.get(0);
    int points = Math.min(step.path().size() - 1, STRIDE / 8 - random.between(3, 8));
    boolean rolls = step.move() == Move.ROLL || random.chance(5);
    return new Walk(step.path().get(points).x(), rolls, points == step.path().size() - 1);
  }

  /** Some steps, and those after them until she is somewhere to stay. */
  private Tactic follow(int from, int count) {
    if (from >= steps.size()) {
      return Tactic.NONE;
    }
    Step step = steps.get(from);
    int next = from + 1;
    while (step.move() == Move.SPACE_JUMP && isAt(next, Move.SPACE_JUMP) && random.chance(85)) {
      next++;
    }
    Tactic tactic = isWalk(step) ? walk(from, count > 1) : perform(from, next);
    int spark = indexOf(later -> later.move() == Move.SHINESPARK);
    if (step.move() == Move.CHARGE && spark > from && spark < steps.size() && random.chance(60)) {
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
  private int indexOf(Predicate<Step> wanted) {
    return (int) steps.stream().takeWhile(wanted.negate()).count();
  }

  private boolean isAt(int index, Move wanted) {
    return index < steps.size() && steps.get(index).move() == wanted;
  }

  private Tactic walk(int index, boolean goesOn) {
    Step step = steps.get(index);
    boolean rolls = step.move() == Move.ROLL || random.chance(8);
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
      case CHARGE -> {
        // The first point is where she is, which may be on an enemy and off the run's floor.
        int start = step.path().get(1).x();
        int side = Integer.signum(step.to().x() - start);
        // A run that is longer than a boost needs may start later.
        int spare = Math.max(0, Math.abs(step.to().x() - start) - AMPLE_RUN);
        Tactic charge =
            Shinespark.charge(
                start + side * (random.chance(70) && spare > 0 ? spare : random.pick(-8, -4, 0)),
                step.to().x()
                    - side
                        * (spare > 0 && random.chance(70)
                            ? random.between(96, 128)
                            : random.pick(0, 16, 32, 64)),
                next < steps.size() && random.chance(40));
        yield next == steps.size()
            ? charge.then(new Walk(step.to().x() + side * 4 * BLOCK, false, false))
            : charge;
      }
      case SHINESPARK -> {
        int side =
            step.to().y() < step.from().y() - 2 * BLOCK
                ? 0
                : Integer.signum(end.x() - step.from().x());
        yield new Shinespark(
            step.from().x() + (random.chance(75) ? 0 : random.between(-6, 6)),
            side == 0 ? 2 : random.pick(12, 12, Shinespark.AT_ONCE),
            side,
            random.between(8, 40),
            random.pick(16, 32, 48, 64));
      }
      case RIDE -> enemies.ride(step);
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
        yield sink != null && random.chance(50) ? sink : leap(step, path);
      }
    };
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
            .then(random.chance(80) ? arc : AirControl.along(path, true, random));
    // A hook on the way, or one higher up the same wall, makes two easy moves of a hard one.
    int share = random.between(30, 80);
    Point between =
        new Point(
            hook.x() + (aim.x() - hook.x()) * share / 100,
            hook.y() + Math.min(0, aim.y() - hook.y()) * share / 100);
    return random.chance(25) ? GrappleCatch.of(swing, between, random) : swing;
  }

  private Tactic leap(Step step, List<Point> path) {
    // Any other jump would spend a stored boost.
    TakeOff.TakeOffKind jump =
        indexOf(later -> later.move() == Move.SHINESPARK) < steps.size()
            ? SPIN
            : random.pick(List.of(SPIN, SPIN, SPIN, SPIN, SPIN, STRAIGHT, STRAIGHT, FROM_CROUCH));
    if (step.move() == Move.RUN && random.chance(70)) {
      // She may have to brake before the end, where the floor is short.
      int side = Integer.signum(step.to().x() - step.from().x());
      int brake = step.to().x() - side * random.between(0, 7 * BLOCK);
      return new TakeOff(STEP_OFF, step.from().x(), brake, side, RUN)
          .then(new Walk(step.to().x(), false, true));
    }
    TakeOff.TakeOffKind kind =
        switch (step.move()) {
          case RUN, BOOST -> random.chance(85) ? STEP_OFF : SPIN;
          case RUNNING_JUMP, FAST_JUMP -> SPIN;
          case FALL -> random.chance(65) ? STEP_OFF : random.chance(70) ? jump : ROLL_OFF;
          case ROLL_OFF -> ROLL_OFF;
          case BOMB_JUMP, BOMB_CHAIN -> BOMB;
          case SPRING_JUMP -> SPRING;
          case MID_AIR_MORPH -> random.chance(70) ? STRAIGHT : jump;
          default -> step.to().y() > step.from().y() && random.chance(25) ? STEP_OFF : jump;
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
  private Tactic improvise() {
    Point aim = steps.isEmpty() ? target.point() : random.early(steps).to();
    int side = (aim.x() < samus.x()) == random.chance(80) ? -1 : 1;
    Point end =
        random.chance(50) && Math.abs(aim.x() - samus.x()) < STRIDE
            ? aim
            : new Point(samus.x() + side * random.between(8, 140), samus.y());
    if (random.chance(20)) {
      return new Walk(end.x(), random.chance(30), true);
    }
    int x = samus.x() + random.pick(0, 0, 0, 12, -12, 32, -32);
    TakeOff takeOff =
        new TakeOff(random.chance(75) ? SPIN : STRAIGHT, x, x, side, random.pick(0, RUN));
    Point top = new Point((x + end.x()) / 2, Math.min(samus.y(), end.y()) - random.between(8, 64));
    return takeOff.then(AirControl.along(List.of(samus.feet(), top, end), true, random));
  }

  private void rideElevator(Controls controls) {
    new Walk(target.point().x(), false, true).play(controls);
    controls.hold(0, 4);
    int y = controls.y();
    Goal goal = Objects.requireNonNull(target.goal());
    Door door = avatar.terrain().surroundings().doors().get(goal.index());
    controls.hold(door.direction().dy() < 0 ? UP : DOWN, 2);
    if (controls.holdUntil(0, BLOCK * 4, () -> Math.abs(controls.y() - y) > BLOCK)) {
      controls.hold(0, LIFT_FRAMES);
    }
  }
}
