package dev.reinject.check.route;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.FindingText;
import dev.reinject.check.trip.PlayerModels;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Reach;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.route.Routes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * In one player model, each loadout gets from each entrance to the same goals as in the original:
 * routes still work, item gates still need their items, and one-way passages stay one-way.
 */
final class LinkRule implements RouteRule {
  private final RoomMap original;
  private final PlayerModel player;

  // By entrance and goal: the loadouts that got there, those that must, and those that must not.
  private final long[][] did;
  private final long[][] must;
  private final long[][] barred;

  private LinkRule(ReachCache before, PlayerModel player, IntFunction<long[]> reached) {
    this.original = before.map;
    this.player = player;
    did = IntStream.range(0, before.entrances()).mapToObj(reached).toArray(long[][]::new);
    must = new long[did.length][original.goals().size()];
    barred = new long[did.length][original.goals().size()];
  }

  /** The same goals for the strict player model, no more and no fewer. */
  static LinkRule strict(ReachCache before) {
    LinkRule rule = barringTheRest(before, before.players.strict());
    Arrays.setAll(rule.must, from -> rule.did[from]);
    return rule;
  }

  private static LinkRule barringTheRest(ReachCache before, PlayerModel player) {
    LinkRule rule = new LinkRule(before, player, from -> before.goals(from, player));
    long everyone = before.map.holding(Inventory.NONE);
    Arrays.setAll(
        rule.barred, from -> Arrays.stream(rule.did[from]).map(who -> everyone & ~who).toArray());
    return rule;
  }

  /**
   * With no margin: no more goals, and still the trips that take a perfect jump. It looks only at
   * the trips for which the strict and generous player models can't vouch.
   */
  static LinkRule exact(ReachCache before, List<ItemRequirements.ItemTrip> tight) {
    PlayerModels players = before.players;
    LinkRule rule =
        new LinkRule(
            before,
            players.exact(),
            from -> before.goalsWithin(from, players.exact(), players.generous()));
    for (int from = 0; from < before.entrances(); from++) {
      long[] generous = before.goals(from, players.generous());
      for (int goal = 0; goal < generous.length; goal++) {
        rule.barred[from][goal] = generous[goal] & ~rule.did[from][goal];
      }
    }
    for (ItemRequirements.ItemTrip trip : tight) {
      long able = rule.did[trip.entrance()][trip.goal()];
      long strict = before.goals(trip.entrance(), players.strict())[trip.goal()];
      rule.must[trip.entrance()][trip.goal()] |= able & ~strict & before.map.holding(trip.items());
    }
    return rule;
  }

  /** With wall jumps, still the goals that take them; empty if none does. */
  static Optional<LinkRule> expert(ReachCache before) {
    PlayerModels players = before.players;
    LinkRule rule =
        new LinkRule(
            before,
            players.expert(),
            from ->
                mightGetFurther(before, from)
                    ? before.goalsWithin(from, players.expert(), players.generous())
                    : before.goals(from, players.strict()));
    for (int from = 0; from < before.entrances(); from++) {
      if (!Arrays.equals(rule.did[from], before.goals(from, players.strict()))) {
        rule.must[from] = rule.did[from];
      }
    }
    return Optional.of(rule).filter(needed -> needed.watched() != 0);
  }

  /** Whether the generous player model gets to a goal that the strict one does not. */
  private static boolean mightGetFurther(ReachCache reaches, int from) {
    long[] missed =
        Arrays.stream(reaches.goals(from, reaches.players.strict())).map(who -> ~who).toArray();
    long[] generous = reaches.goals(reaches.towards(from, reaches.players.generous(), -1, missed));
    return IntStream.range(0, missed.length).anyMatch(goal -> (missed[goal] & generous[goal]) != 0);
  }

  /**
   * No more goals in the generous player model, and no fewer for a player who is past the start.
   */
  static LinkRule generous(ReachCache before) {
    LinkRule rule = barringTheRest(before, before.players.generous());
    long players = before.map.holding(ItemRequirements.early(before.map));
    for (int from = 0; from < before.entrances(); from++) {
      long[] strict = before.goals(from, before.players.strict());
      for (int goal = 0; goal < strict.length; goal++) {
        // The strict player's own rule holds the trips that she makes.
        rule.must[from][goal] = rule.did[from][goal] & players & ~strict[goal];
      }
    }
    return rule;
  }

  /** The loadouts for which there is anything to look for. */
  private long watched() {
    long watched = 0;
    for (int from = 0; from < must.length; from++) {
      for (int goal = 0; goal < must[from].length; goal++) {
        watched |= must[from][goal] | barred[from][goal];
      }
    }
    return watched;
  }

  @Override
  public List<Finding> check(ReachCache now, boolean thorough) {
    // Other rules need the strict player's whole reach, and in a search the generous one's too.
    boolean whole = player.equals(now.players.strict()) || (player.flight() && !thorough);
    long who = whole ? -1 : watched();
    List<Finding> findings = new ArrayList<>();
    for (int from = 0; from < must.length; from++) {
      long[] wanted = new long[must[from].length];
      long any = 0;
      for (int goal = 0; goal < wanted.length; goal++) {
        wanted[goal] = now.isTold(goal) ? 0 : must[from][goal] | barred[from][goal];
        any |= wanted[goal];
      }
      if (any == 0) {
        continue;
      }
      Reach reach = whole ? now.from(from, player) : now.towards(from, player, who, wanted);
      long[] goals = now.goals(reach);
      for (int goal = 0; goal < goals.length; goal++) {
        long lost = wanted[goal] & must[from][goal] & ~goals[goal];
        long gained = wanted[goal] & barred[from][goal] & goals[goal];
        if (lost != 0) {
          boolean gated =
              goals[goal] != 0 || (thorough && reachable(now.map, who, from, now.number(goal)));
          Finding finding = lost(now, from, goal, lost, gated);
          findings.add(
              thorough ? finding.withDistance(distance(now, reach, from, goal, lost)) : finding);
        }
        if (gained != 0) {
          boolean gated =
              did[from][goal] != 0 || (thorough && reachable(original, who, from, goal));
          findings.add(gained(now, from, goal, gained, gated));
        }
        if (!thorough && !findings.isEmpty()) {
          return findings;
        }
      }
    }
    return findings;
  }

  /** {@code gated} is whether more items still lead there. */
  private Finding lost(ReachCache now, int from, int goal, long who, boolean gated) {
    return finding(
        gated ? Fault.GATE_ADDED : Fault.ROUTE_LOST,
        from,
        goal,
        "can no longer be reached with " + String.join("; nor with ", now.describeLeast(who)));
  }

  private double distance(ReachCache now, Reach reach, int from, int goal, long lost) {
    Point start = original.entrances().get(from).feet();
    return now.shortfall(original, goal).from(start, reach, must[from][goal], lost);
  }

  /** {@code gated} is whether more items led there before. */
  private Finding gained(ReachCache now, int from, int goal, long who, boolean gated) {
    return finding(
        gated ? Fault.GATE_LOST : Fault.ONE_WAY_OPENED,
        from,
        goal,
        (player.flight() ? "may" : "can")
            + " now be reached with "
            + String.join("; or with ", now.describeLeast(who))
            + (gated ? ", which was not enough" : ", though nothing led there"));
  }

  /** Whether a goal can be reached with every item, given the loadouts whose moves are sought. */
  private boolean reachable(RoomMap map, long who, int entrance, int goal) {
    int all = map.loadouts().indexOf(Inventory.ALL);
    Routes routes =
        all >= 0 && (who >> all & 1) != 0
            ? map.routes(player, who)
            : map.withLoadouts(List.of(Inventory.ALL)).routes(player);
    return goal >= 0 && routes.from(map.entrances().get(entrance)).goal(goal) != 0;
  }

  private Finding finding(Fault fault, int entrance, int goal, String problem) {
    return finding(fault, original, entrance, goal, problem);
  }

  /** A finding at a goal, about the way there from an entrance. */
  static Finding finding(Fault fault, RoomMap original, int entrance, int goal, String problem) {
    Goal target = original.goals().get(goal);
    String from = FindingText.entrance(original.entrances().get(entrance));
    Rect at = target.blocks();
    return fault.at(at.x(), at.y(), "From %s, %s %s.", from, FindingText.goal(target), problem);
  }
}
