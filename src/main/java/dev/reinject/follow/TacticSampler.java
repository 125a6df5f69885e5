package dev.reinject.follow;

import static dev.reinject.follow.MoveTactics.STRIDE;
import static dev.reinject.follow.avatar.Keys.DOWN;
import static dev.reinject.follow.avatar.Keys.UP;
import static dev.reinject.follow.chance.Odds.HALF_THE_TIME;
import static dev.reinject.follow.chance.Odds.NEARLY_ALWAYS;
import static dev.reinject.follow.chance.Odds.NOW_AND_THEN;
import static dev.reinject.follow.chance.Odds.RARELY;
import static dev.reinject.follow.chance.Odds.SOMETIMES;
import static dev.reinject.follow.chance.Odds.USUALLY;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.follow.chance.RandomChoice;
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
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws tactics at random for one state of a search, most of them along the model's way on. */
final class TacticSampler {
  /** Pixels within which something in the way is worth dealing with first. */
  private static final int NEAR = 9 * BLOCK;

  /** Pixels under the way at which a fall ends a try. More would keep luckier falls, at a cost. */
  private static final int OFF_THE_WAY = 6 * BLOCK;

  private static final int LIFT_FRAMES = 1500;

  private final Avatar avatar;
  private final SamusState samus;
  private final RouteTarget target;
  private final Distances.Ahead way;
  private final List<Step> steps;
  private final RandomChoice random;
  private final EnemyTactics enemies;
  private final MoveTactics moves;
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
    moves = new MoveTactics(avatar, target, way, random);
    samus = avatar.samus();
    steps = way.steps();
    move = moves.indexOf(step -> !MoveTactics.isWalk(step));
    obstacles = findObstacles();
    int lowest = steps.stream().mapToInt(step -> step.to().y()).reduce(samus.y(), Math::max);
    bottom = steps.isEmpty() || !obstacles.isEmpty() ? Integer.MAX_VALUE : lowest + OFF_THE_WAY;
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
      return moves.improvise();
    }
    if (Heuristic.isFlying(avatar) && random.chance(2 * exploration)) {
      Point aside =
          new Point(samus.x() + random.between(-48, 48), samus.y() + random.between(-64, 32));
      Tactic drift = SpaceJump.along(List.of(aside), false, random);
      return random.chance(HALF_THE_TIME) ? drift : drift.then(moves.follow(0, random.pick(1, 2)));
    }
    Tactic sandHop = random.chance(USUALLY) ? SandHop.along(steps, avatar, random) : null;
    if (sandHop != null) {
      return sandHop;
    }
    Tactic mount =
        random.chance(way.enemyStep() != null ? USUALLY : NOW_AND_THEN) ? enemies.mount() : null;
    if (mount != null) {
      return mount;
    }
    boolean near =
        !obstacles.isEmpty()
            && LineOfFire.gap(samus.box(), LineOfFire.pixels(obstacles.get(0))) < NEAR;
    int walk = steps.stream().limit(move).mapToInt(step -> step.path().size() * 8).sum();
    Tactic onward = walk > STRIDE ? stride() : moves.follow(0, move + random.pick(1, 1, 1, 2, 3));
    if (!obstacles.isEmpty() && (near || walk <= STRIDE) && random.chance(USUALLY)) {
      Rect nearest =
          Collections.min(
              obstacles,
              Comparator.comparingInt(
                  each -> LineOfFire.gap(samus.box(), LineOfFire.pixels(each))));
      Rect blocks = random.chance(SOMETIMES) ? nearest : random.early(obstacles);
      boolean runs = move < steps.size() && steps.get(move).takeOff() > 0;
      Tactic opening = OpenBlocks.of(blocks, avatar, onward, random);
      return near || !runs
          ? opening
          : OpenBlocks.of(blocks, avatar, Walk.past(blocks.x() * BLOCK), random);
    }
    return move > 0 && walk <= STRIDE && random.chance(NOW_AND_THEN)
        ? moves.follow(0, move)
        : onward;
  }

  /** A try that no rehearsal can judge, or null to leave this try to {@link #draw}. */
  @Nullable Tactic withoutRehearsal(boolean hunts, int failures) {
    Step run = steps.stream().limit(move).filter(this::passesShutter).findFirst().orElse(null);
    if (run != null && obstacles.isEmpty() && random.chance(USUALLY)) {
      int side = Integer.signum(run.to().x() - run.from().x());
      Tactic back = Walk.to(samus.x() - side * random.pick(0, 0, 4, 8, 16) * BLOCK);
      return (random.chance(SOMETIMES) ? Tactic.NONE : back)
          .then(Controls::keepFiring)
          .then(Walk.past(run.to().x()));
    }
    int ride =
        IntStream.of(move, move + 1).filter(i -> moves.isAt(i, Move.RIDE)).findFirst().orElse(-1);
    if (ride >= 0 && steps.get(ride).from().y() == samus.y() && random.chance(USUALLY)) {
      return moves.follow(ride, random.pick(1, 2, 3));
    }
    Tactic vault = failures > 0 ? enemies.vault() : null;
    if (vault != null) {
      return vault;
    }
    Tactic unbar = failures > 0 && random.chance(HALF_THE_TIME) ? enemies.unbar() : null;
    if (unbar != null) {
      return unbar.then(draw(0));
    }
    int boost = moves.indexOf(MoveTactics::boosts);
    boolean icy = boost < steps.size() && avatar.items().has(Item.ICE);
    Tactic runway =
        icy && random.chance(NEARLY_ALWAYS)
            ? new FrozenRunway(avatar, steps).draw(moves.follow(boost, 1), random)
            : null;
    if (runway != null) {
      return runway;
    }
    boolean boosts = boost == move && move < steps.size();
    Tactic fight =
        boosts && failures > 0 && random.chance(SOMETIMES)
            ? enemies.clear(steps.get(move))
            : enemies.fight(hunts, failures);
    // In a long run the enemies matter most, and a rehearsal has none.
    return fight == null && boosts && !avatar.enemies().isEmpty() && random.chance(HALF_THE_TIME)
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
    boolean rolls = step.move() == Move.ROLL || random.chance(RARELY);
    return new Walk(step.path().get(points).x(), rolls, points == step.path().size() - 1);
  }

  private void rideElevator(Controls controls) {
    Walk.to(target.point().x()).play(controls);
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
