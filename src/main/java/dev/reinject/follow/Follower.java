package dev.reinject.follow;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Creature;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.game.Rect;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.route.Distances;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.wfc.Rng;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes Samus to an errand, by a best-first search over saved moments. It goes on from the moment
 * with the least left to do by the movement model's count, and each try from a part of the room
 * makes that part less attractive. A try is a {@link Tactic} from the {@link Playbook}: the best of
 * several in a rehearsal, where frames cost a thousandth of an emulator's. Not thread-safe.
 */
public final class Follower {
  // Costs, in the frames by which the model measures what is left.

  /** Of each try from one part of the room. More goes back sooner, and loses more progress. */
  private static final int PER_TRY = 10;

  /** Tries without headway after which that has doubled, so that she leaves a dead end. */
  private static final int PATIENCE = 15;

  /** Of each try that a rehearsal promised would end at one spot. */
  private static final int PER_PROMISE = 25;

  private static final double PER_FRAME = 0.3;

  /** Of losing half of her energy. It grows without bound as she nears death. */
  private static final int HALF_DEAD = 400;

  private static final int OBSTACLE = 40;
  private static final int DETOUR = 120;
  private static final int PER_ENEMY = 8;

  /** What each spell of ice takes off, on the enemy that she stands on and on the next. */
  private static final int PER_ICE = 15;

  /** What an enemy takes off that is frozen in a hole of her run. It pays for the way there. */
  private static final int PER_HOLE = 300;

  /** Of all the health that hunted enemies have. */
  private static final int HUNT = 3000;

  /** The frames that any try counts as, so that a budget also bounds the rehearsals. */
  private static final int SHORTEST_TRY = 20;

  /** Frames of lag that a tactic should bear. More would pass over tight jumps that she needs. */
  private static final int LAG = 2;

  /** An emulator's takes a third of a megabyte. */
  private static final int MOST_MOMENTS = 150;

  /**
   * How a search ended.
   *
   * @param frames how many it played in all its tries
   * @param stopped the move at which it got no further, in words; null if it arrived
   */
  public record Pursuit(long frames, @Nullable String stopped) {
    public boolean arrived() {
      return stopped == null;
    }
  }

  /** Moments that are alike, by a grid of some size. */
  private record Whereabouts(int column, int row, int manner, BitSet opened) {}

  /** What a tactic came to in a rehearsal. It has no end if that was nowhere to go on from. */
  private record Promise(Tactic tactic, @Nullable Whereabouts end, double cost, int frames) {}

  private static final class Node {
    final Avatar.Moment moment;
    final BitSet opened;
    final Whereabouts region;
    final int left;

    /** What was opened on the way here, and what that took off the cost. */
    Set<Rect> cleared = Set.of();

    int x;
    int bottom;
    boolean grounded;
    double credit;
    double cost;
    int tries;

    Node(Avatar.Moment moment, BitSet opened, Whereabouts region, int left) {
      this.moment = moment;
      this.opened = opened;
      this.region = region;
      this.left = left;
    }
  }

  private final Guide guide;
  private final Errand errand;
  private final int rehearsals;
  private final Dice dice;
  private final Map<Whereabouts, Node> nodes = new LinkedHashMap<>();
  private final Map<Whereabouts, Integer> tries = new HashMap<>();
  private final Map<Whereabouts, Integer> promises = new HashMap<>();
  private double energyAtStart;

  /** Frames that the avatar has played in this search. */
  private long spent;

  /** Tries since one last got further than all before it. */
  private int stalled;

  /** The health of all enemies when a hunt began, or 0 if this is no hunt. */
  private int quarry;

  /**
   * Takes a map of the room as it loads, whose first loadout is what she has.
   *
   * @param rehearsals how many tactics are compared for a first try. More are for later ones.
   */
  public Follower(RoomMap map, PlayerModel model, Errand errand, int rehearsals, Rng rng) {
    this.errand = errand;
    this.rehearsals = rehearsals;
    guide = new Guide(map, model, errand);
    dice = new Dice(rng);
  }

  /**
   * Plays until a test holds or some frames are spent, and leaves the avatar where it got furthest.
   */
  public Pursuit follow(Avatar avatar, Predicate<Avatar> done, long frames) {
    quarry = 0;
    return search(avatar, done, frames, Integer.MAX_VALUE);
  }

  /** Whether the model has a way from where she is. */
  public boolean hasWay(Avatar avatar) {
    return guide.left(avatar, guide.opened(avatar.terrain())) != Guide.UNKNOWN;
  }

  /**
   * The same as {@link #follow}, but it counts as arriving once some frames of the way are behind
   * her.
   */
  public Pursuit advance(Avatar avatar, int stretch, long frames) {
    quarry = 0;
    return search(avatar, errand::isReached, frames, stretch);
  }

  /** As {@link #follow}, and she fights whatever she comes near. */
  Pursuit hunt(Avatar avatar, Predicate<Avatar> done, long frames) {
    quarry = Math.max(1, health(avatar));
    return search(avatar, done, frames, Integer.MAX_VALUE);
  }

  private Pursuit search(Avatar avatar, Predicate<Avatar> done, long frames, int stretch) {
    spent = 0;
    nodes.clear();
    tries.clear();
    promises.clear();
    energyAtStart = avatar.samus().energy();
    if (done.test(avatar)) {
      return new Pursuit(0, null);
    }
    if (!hasWay(avatar)) {
      new Controls(avatar, done).land(avatar.samus().x());
    }
    Node root = note(avatar, null, List.of());
    if (root == null) {
      return new Pursuit(0, "block " + block(avatar.samus().feet()) + ", with no route on");
    }
    double furthest = root.cost;
    stalled = 0;
    for (Node at = root; spent < frames; ) {
      Node from = Collections.min(nodes.values(), Comparator.comparingDouble(this::priority));
      if (from != at) {
        from.moment.restore();
      }
      Distances.Ahead way = guide.way(avatar, from.opened);
      Playbook playbook = new Playbook(avatar, errand, way, dice);
      List<Rect> obstacles = playbook.obstacles();
      Controls controls = new Controls(avatar, done);
      from.bottom = playbook.bottom();
      play(choose(avatar, from, playbook), controls, from.bottom);
      from.tries++;
      tries.merge(from.region, 1, Integer::sum);
      spent += Math.max(SHORTEST_TRY, controls.frames());
      if (done.test(avatar)) {
        return new Pursuit(spent, null);
      }
      at = controls.active() ? note(avatar, from, obstacles) : null;
      stalled++;
      if (at != null && at.cost < furthest - PER_TRY) {
        furthest = at.cost;
        stalled = 0;
      }
      if (at != null && root.cost - at.cost >= stretch && avatar.samus().grounded()) {
        return new Pursuit(spent, null);
      }
    }
    Node best = Collections.min(nodes.values(), Comparator.comparingDouble(node -> node.cost));
    best.moment.restore();
    return new Pursuit(spent, describe(guide.way(avatar, best.opened).steps()));
  }

  private double priority(Node node) {
    return node.cost
        + PER_TRY
            * (1 + (double) stalled / PATIENCE)
            * (tries.getOrDefault(node.region, 0)
                + node.tries * (node.grounded ? 0.5 : node.tries));
  }

  /**
   * Plays a tactic, and lets her land unless she is in a Space Jump that can go on. A fall past a
   * row is not worth its frames.
   */
  private static void play(Tactic tactic, Controls controls, int bottom) {
    tactic.play(controls);
    if (!Guide.isFlying(controls.avatar())) {
      controls.abandonUnless(
          !controls.playUntil(
              fall -> fall.land(fall.x()),
              () -> !controls.samus().grounded() && controls.y() > bottom));
    }
  }

  private Tactic choose(Avatar avatar, Node from, Playbook playbook) {
    int failures = tries.getOrDefault(from.region, 0);
    Tactic fight = playbook.unrehearsed(quarry > 0, failures);
    if (fight != null) {
      return fight;
    }
    int daring = Math.min(35, 8 + 3 * failures);
    Avatar rehearsal = playbook.needsTheGame() ? null : avatar.rehearsal(0);
    // The more tries have failed, the likelier it is that the rehearsal is wrong about this place.
    if (rehearsal == null || dice.chance(Math.min(30, 3 * failures))) {
      return playbook.enemies.caution(failures).then(playbook.draw(failures == 0 ? 0 : daring / 2));
    }
    List<Rect> obstacles = playbook.obstacles();
    List<Tactic> drawn =
        Stream.generate(() -> playbook.draw(daring))
            .limit((long) rehearsals * Math.min(4, 1 + failures))
            .toList();
    Avatar clumsy = avatar.rehearsal(LAG);
    Promise best = null;
    for (Tactic tactic : drawn) {
      Promise promise = rehearse(tactic, rehearsal, from, obstacles);
      spent += rehearsal == avatar ? Math.max(SHORTEST_TRY, promise.frames) : 0;
      if (clumsy != null && promise.end != null && (best == null || promise.cost < best.cost)) {
        double late = rehearse(tactic, clumsy, from, obstacles).cost;
        double worse =
            Math.max(promise.cost, Math.min(late, from.left + losses(avatar.samus()) + OBSTACLE));
        promise = new Promise(tactic, promise.end, (promise.cost + 2 * worse) / 3, 0);
      }
      best = best == null || promise.cost < best.cost ? promise : best;
    }
    Whereabouts end = Objects.requireNonNull(best).end;
    // A move that the rehearsal can't make may still come off in the game.
    if (clumsy != null
        && best.cost > from.left + losses(avatar.samus()) - PER_TRY
        && stalled > 2
        && dice.chance(50)) {
      return playbook.enemies.caution(failures).then(playbook.draw(0));
    }
    if (end != null) {
      promises.merge(end, 1, Integer::sum);
    }
    return playbook.enemies.caution(failures).then(best.tactic);
  }

  private Promise rehearse(Tactic tactic, Avatar rehearsal, Node from, List<Rect> obstacles) {
    Avatar.Moment start = rehearsal.save();
    Controls controls = new Controls(rehearsal, errand::isReached);
    play(tactic, controls, from.bottom);
    int left =
        errand.isReached(rehearsal)
            ? -OBSTACLE
            : controls.active() ? guide.left(rehearsal, from.opened) : Guide.UNKNOWN;
    boolean opens = !newlyCleared(rehearsal, from, obstacles).isEmpty();
    Whereabouts end = whereabouts(rehearsal, from.opened, 24, opens ? -1 : 0);
    double cost =
        (opens ? Math.min(left, from.left) - 2 * OBSTACLE : left)
            + losses(rehearsal.samus())
            + PER_FRAME * controls.frames()
            + PER_PROMISE * promises.getOrDefault(end, 0);
    start.restore();
    return left == Guide.UNKNOWN
        ? new Promise(tactic, null, Double.MAX_VALUE, controls.frames())
        : new Promise(tactic, end, cost, controls.frames());
  }

  private static List<Rect> newlyCleared(Avatar avatar, Node from, List<Rect> obstacles) {
    return obstacles.stream()
        .filter(blocks -> !from.cleared.contains(blocks) && Breach.isOpen(blocks, avatar.terrain()))
        .toList();
  }

  /** Saves where she has got to, unless that is hopeless or no better than a moment like it. */
  private @Nullable Node note(Avatar avatar, @Nullable Node from, List<Rect> obstacles) {
    BitSet opened = guide.opened(avatar.terrain());
    int left = guide.left(avatar, opened);
    if (left == Guide.UNKNOWN) {
      return null;
    }
    double credit = from == null ? 0 : from.credit;
    Set<Rect> cleared = from == null ? Set.of() : from.cleared;
    List<Rect> more = from == null ? List.of() : newlyCleared(avatar, from, obstacles);
    if (from != null && !more.isEmpty()) {
      // Going out of her way to open something is no step back, but a long fall is.
      boolean flew = !from.grounded;
      int detour = flew ? left : DETOUR + Math.abs(avatar.samus().x() - from.x) / 2;
      credit += OBSTACLE + Math.max(0, Math.min(detour, left - from.left));
      cleared = new HashSet<>(cleared);
      cleared.addAll(more);
    }
    int enemies = enemies(avatar, opened);
    double cost = left - credit + losses(avatar.samus()) + enemies;
    Whereabouts spot = whereabouts(avatar, opened, 8, enemies);
    Node known = nodes.get(spot);
    // One that has been tried often gives way to an equal, whose enemies are elsewhere.
    if (known != null && cost >= known.cost + (known.tries > 2 ? 1 : -1)) {
      return null;
    }
    if (nodes.size() == MOST_MOMENTS) {
      nodes
          .values()
          .remove(Collections.max(nodes.values(), Comparator.comparingDouble(this::priority)));
    }
    Node node = new Node(avatar.save(), opened, whereabouts(avatar, opened, 48, 0), left);
    node.cleared = cleared;
    node.x = avatar.samus().x();
    node.grounded = avatar.samus().grounded();
    node.credit = credit;
    node.cost = cost;
    nodes.put(spot, node);
    return node;
  }

  private double losses(SamusState samus) {
    double energy = Math.max(1, Math.min(energyAtStart, samus.energy()));
    return HALF_DEAD * (energyAtStart / energy - 1) - samus.ammunition();
  }

  /** What the enemies add to a cost. */
  private int enemies(Avatar avatar, BitSet opened) {
    int cost = quarry == 0 ? 0 : (int) ((long) HUNT * health(avatar) / quarry);
    Point step = null;
    if (avatar.creatures().stream().anyMatch(enemy -> enemy.frozen() > 0)) {
      Distances.Ahead way = guide.way(avatar, opened);
      step = way.perch();
      cost -= PER_HOLE * new Paving(avatar, way.steps()).filled();
    }
    for (Creature enemy : avatar.creatures()) {
      cost += enemy.prey() ? PER_ENEMY : 0;
      boolean next = step != null && Math.abs(enemy.top().y() - step.y()) < BLOCK;
      if (next || enemy.top().y() == avatar.samus().y()) {
        cost -= enemy.frozen() / EnemyPlays.ENOUGH_ICE * PER_ICE;
      }
    }
    return cost;
  }

  private static int health(Avatar avatar) {
    return avatar.creatures().stream().filter(Creature::prey).mapToInt(Creature::health).sum();
  }

  private static Whereabouts whereabouts(Avatar avatar, BitSet opened, int grid, int more) {
    SamusState samus = avatar.samus();
    Point at = Objects.requireNonNullElse(samus.hook(), samus.feet());
    int manner = (samus.isBall() && grid < BLOCK ? 1 : 0) + (samus.grounded() ? 2 : 0) + 4 * more;
    return new Whereabouts(at.x() / grid, at.y() / Math.min(grid, 2 * BLOCK), manner, opened);
  }

  private static String describe(List<Step> steps) {
    return steps.stream()
        .filter(step -> !Playbook.isWalk(step) || !step.breaks().isEmpty())
        .findFirst()
        .or(() -> steps.stream().findFirst())
        .map(
            step ->
                step.move().name().toLowerCase(Locale.ROOT).replace('_', ' ')
                    + " from block "
                    + block(step.from())
                    + " to "
                    + block(step.to()))
        .orElse("the goal itself");
  }

  private static String block(Point feet) {
    return "(" + feet.blockX() + ", " + feet.blockY() + ")";
  }
}
