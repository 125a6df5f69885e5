package dev.reinject.follow;

import dev.reinject.follow.SearchNode.StateKey;
import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.game.Rect;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.wfc.Rng;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes Samus to a target, by a best-first search over saved states. It goes on from the state with
 * the least left to do by the {@link Heuristic}, and each try from a part of the room makes that
 * part less attractive. A try is a {@link Tactic} from the {@link TacticChooser}. Not thread-safe.
 */
public final class Follower {
  /** The frames that any try counts as, so that a budget also bounds the rehearsals. */
  static final int SHORTEST_TRY = 20;

  /** The cost of a try in one part of the room. More goes back sooner, and loses more progress. */
  private static final int PER_TRY = 10;

  /** Tries without headway after which that has doubled, so that she leaves a dead end. */
  private static final int PATIENCE = 15;

  /** Tries without headway after which she looks for another way. Fewer would drop good ones. */
  private static final int TRIES_AT_A_MOVE = 20;

  /** Frames that she may go out of her way to open something. More would excuse a long fall. */
  private static final int DETOUR = 120;

  /** Tries without headway, or from one state, beyond which it is taken to be stuck. */
  private static final int FEW_TRIES = 2;

  /** States within a square of this many pixels are one. Less keeps more that differ in nothing. */
  private static final int SAME_SPOT = 8;

  /** More saved states let it go further back, but an emulator's takes a third of a megabyte. */
  private static final int MOST_NODES = 150;

  /**
   * How a search ended.
   *
   * @param frames how many it played in all its tries
   * @param stopped the move at which it got no further, in words; null if it arrived
   */
  public record SearchResult(long frames, @Nullable String stopped) {
    public boolean arrived() {
      return stopped == null;
    }
  }

  private final Heuristic heuristic;
  private final int rehearsals;
  private final RandomChoice random;
  private final Map<StateKey, SearchNode> nodes = new LinkedHashMap<>();
  private final Map<StateKey, Integer> triesByRegion = new HashMap<>();
  private final IdentityHashMap<SearchNode, Integer> triesByNode = new IdentityHashMap<>();

  /** Tries since one last got further than all before it. */
  private int stalled;

  /**
   * Takes a map of the room as it loads, whose first loadout is what she has.
   *
   * @param rehearsals how many tactics are compared for a first try. More are for later ones.
   */
  public Follower(RoomMap map, PlayerModel model, RouteTarget target, int rehearsals, Rng rng) {
    this.rehearsals = rehearsals;
    heuristic = new Heuristic(map, model, target);
    random = new RandomChoice(rng);
  }

  /** Whether the model has a way from where she is. */
  public boolean hasWay(Avatar avatar) {
    return heuristic.left(avatar, heuristic.opened(avatar.terrain())) != Heuristic.UNKNOWN;
  }

  /**
   * Plays until a test holds or some frames are spent, and leaves the avatar where it got furthest.
   */
  public SearchResult follow(Avatar avatar, Predicate<Avatar> done, long frames) {
    return search(avatar, done, frames, Integer.MAX_VALUE, NodeCost.from(avatar, false));
  }

  /** The same, but it counts as arriving once some frames of the way are behind her. */
  public SearchResult advance(Avatar avatar, int stretch, long frames) {
    return search(
        avatar, heuristic.target()::isReached, frames, stretch, NodeCost.from(avatar, false));
  }

  /** As {@link #follow}, and she fights whatever she comes near. */
  SearchResult hunt(Avatar avatar, Predicate<Avatar> done, long frames) {
    return search(avatar, done, frames, Integer.MAX_VALUE, NodeCost.from(avatar, true));
  }

  private SearchResult search(
      Avatar avatar, Predicate<Avatar> done, long frames, int stretch, NodeCost costs) {
    nodes.clear();
    triesByRegion.clear();
    triesByNode.clear();
    stalled = 0;
    if (done.test(avatar)) {
      return new SearchResult(0, null);
    }
    if (!hasWay(avatar)) {
      new Controls(avatar, done).land(avatar.samus().x());
    }
    SearchNode root = add(avatar, null, List.of(), costs);
    if (root == null) {
      return new SearchResult(0, "block " + block(avatar.samus().feet()) + ", with no route on");
    }
    TacticChooser chooser = new TacticChooser(avatar, heuristic, costs, random, rehearsals);
    double start = root.cost();
    double furthest = start;
    long played = 0;
    for (SearchNode at = root; played + chooser.spent() < frames; ) {
      SearchNode from = Collections.min(nodes.values(), Comparator.comparingDouble(this::priority));
      if (!from.equals(at)) {
        from.saved().restore();
      }
      TacticSampler sampler =
          new TacticSampler(
              avatar, heuristic.target(), heuristic.way(avatar, from.opened()), random);
      int failures = triesByRegion.merge(from.region(), 1, Integer::sum) - 1;
      triesByNode.merge(from, 1, Integer::sum);
      Controls controls = new Controls(avatar, done);
      controls.playOut(
          chooser.choose(from, sampler, failures, stalled++ > FEW_TRIES), sampler.bottom());
      played += Math.max(SHORTEST_TRY, controls.frames());
      boolean arrived = done.test(avatar);
      at = controls.active() ? add(avatar, from, sampler.obstacles(), costs) : null;
      if (arrived || (at != null && start - at.cost() >= stretch && at.samus().grounded())) {
        return new SearchResult(played + chooser.spent(), null);
      }
      if (at != null && at.cost() < furthest - PER_TRY) {
        furthest = at.cost();
        stalled = 0;
      }
      if (stalled > 0 && stalled % TRIES_AT_A_MOVE == 0) {
        start += reroute(avatar);
        furthest = best().cost();
        at = null;
      }
    }
    SearchNode best = best();
    best.saved().restore();
    String stopped = describe(heuristic.way(avatar, best.opened()).steps());
    return new SearchResult(played + chooser.spent(), stopped);
  }

  private SearchNode best() {
    return Collections.min(nodes.values(), Comparator.comparingDouble(SearchNode::cost));
  }

  /**
   * Gives up on the move at which she is stuck, if there is another way, and values every state
   * afresh. Returns by how much the best cost rises.
   */
  private double reroute(Avatar avatar) {
    SearchNode stuck = best();
    stuck.saved().restore();
    heuristic.avoid(heuristic.way(avatar, stuck.opened()));
    for (Map.Entry<StateKey, SearchNode> entry : nodes.entrySet()) {
      SearchNode node = entry.getValue();
      node.saved().restore();
      SearchNode valued = node.withLeft(heuristic.left(avatar, node.opened()));
      triesByNode.put(valued, Objects.requireNonNullElse(triesByNode.remove(node), 0));
      entry.setValue(valued);
    }
    return best().cost() - stuck.cost();
  }

  /** A state in the air has few futures, and may be doomed, so it is given up sooner. */
  private double priority(SearchNode node) {
    int own = triesByNode.getOrDefault(node, 0);
    double tries =
        triesByRegion.getOrDefault(node.region(), 0) + own * (node.samus().grounded() ? 0.5 : own);
    return node.cost() + PER_TRY * (1 + (double) stalled / PATIENCE) * tries;
  }

  /** Saves where she has got to, unless that is hopeless or no better than a state like it. */
  private @Nullable SearchNode add(
      Avatar avatar, @Nullable SearchNode from, List<Rect> obstacles, NodeCost costs) {
    SamusState samus = avatar.samus();
    BitSet opened = heuristic.opened(avatar.terrain());
    int left = heuristic.left(avatar, opened);
    if (left == Heuristic.UNKNOWN) {
      return null;
    }
    double credit = from == null ? 0 : from.credit();
    Set<Rect> cleared = new HashSet<>(from == null ? Set.of() : from.cleared());
    if (from != null && cleared.addAll(from.newlyCleared(avatar, obstacles))) {
      // What she opens in flight is worth the fall that follows.
      int detour =
          from.samus().grounded() ? DETOUR + Math.abs(samus.x() - from.samus().x()) / 2 : left;
      credit += NodeCost.OBSTACLE + Math.max(0, Math.min(detour, left - from.left()));
    }
    int enemies = costs.enemies(avatar, () -> heuristic.way(avatar, opened));
    double cost = left - credit + costs.losses(samus) + enemies;
    StateKey key = StateKey.of(samus, opened, SAME_SPOT, enemies);
    SearchNode known = nodes.get(key);
    // One that has been tried often gives way to an equal, whose enemies are elsewhere.
    if (known != null
        && cost >= known.cost() + (triesByNode.getOrDefault(known, 0) > FEW_TRIES ? 1 : -1)) {
      return null;
    }
    if (nodes.size() == MOST_NODES) {
      SearchNode worst =
          Collections.max(nodes.values(), Comparator.comparingDouble(this::priority));
      nodes.values().remove(worst);
      triesByNode.remove(worst);
    }
    SearchNode node = new SearchNode(avatar.save(), samus, opened, left, cleared, credit, cost);
    triesByNode.remove(nodes.put(key, node));
    return node;
  }

  private static String describe(List<Step> steps) {
    return steps.stream()
        .filter(step -> !MoveTactics.isWalk(step) || !step.breaks().isEmpty())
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
