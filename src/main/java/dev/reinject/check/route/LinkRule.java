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
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * In one player model, each loadout gets from each entrance to the same goals as in the original:
 * routes still work, item gates still need their items, and one-way passages stay one-way.
 */
final class LinkRule implements RouteRule {
  private final RoomMap original;
  private final PlayerModel player;
  private final long everyone;

  /** By entrance and goal: the loadouts that must get there, and those that may. */
  private final long[][] must;

  private final long[][] may;

  /** The entrances at which there is anything to look for. */
  private final BitSet watched = new BitSet();

  /** The loadouts for which there is anything to look for. */
  private long doubtful = -1;

  private LinkRule(ReachCache before, PlayerModel player) {
    this.original = before.map;
    this.player = player;
    may = new long[before.entrances()][];
    must = new long[before.entrances()][original.goals().size()];
    everyone = original.holding(Inventory.NONE);
    Arrays.setAll(may, entrance -> before.goals(entrance, player));
  }

  /** The same goals, no more and no fewer. */
  static LinkRule same(ReachCache before, PlayerModel player) {
    LinkRule rule = new LinkRule(before, player);
    Arrays.setAll(rule.must, entrance -> rule.may[entrance]);
    rule.watched.set(0, before.entrances());
    return rule;
  }

  /**
   * With no margin: no more goals, and still the trips that take a perfect jump. It looks only at
   * the entrances and loadouts for which the strict and generous player models can't vouch.
   */
  static LinkRule exact(ReachCache before, List<ItemRequirements.ItemTrip> tight) {
    LinkRule rule = new LinkRule(before, before.players.exact());
    rule.doubtful = 0;
    for (int entrance = 0; entrance < before.entrances(); entrance++) {
      long[] generous = before.goals(entrance, before.players.generous());
      for (int goal = 0; goal < generous.length; goal++) {
        rule.watch(entrance, generous[goal] ^ rule.may[entrance][goal]);
      }
    }
    for (ItemRequirements.ItemTrip trip : tight) {
      long able = rule.may[trip.entrance()][trip.goal()];
      long strict = before.goals(trip.entrance(), before.players.strict())[trip.goal()];
      long perfect = able & ~strict & before.map.holding(trip.items());
      rule.must[trip.entrance()][trip.goal()] |= perfect;
      rule.watch(trip.entrance(), perfect);
    }
    return rule;
  }

  private void watch(int entrance, long who) {
    if (who != 0) {
      watched.set(entrance);
      doubtful |= who;
    }
  }

  /** With wall jumps, still the goals that take them; empty if none does. */
  static Optional<LinkRule> expert(ReachCache before) {
    PlayerModels players = before.players;
    BitSet beyond = new BitSet();
    for (int from = 0; from < before.entrances(); from++) {
      long[] strict = before.goals(from, players.strict());
      // The generous player model is the quicker to rule it out.
      beyond.set(
          from,
          !Arrays.equals(strict, before.goals(from, players.generous()))
              && !Arrays.equals(strict, before.goals(from, players.expert())));
    }
    if (beyond.isEmpty()) {
      return Optional.empty();
    }
    LinkRule rule = same(before, players.expert());
    rule.watched.and(beyond);
    Arrays.setAll(rule.may, from -> Arrays.stream(rule.must[from]).map(who -> -1).toArray());
    return Optional.of(rule);
  }

  /**
   * No more goals in the generous player model, and no fewer for a player who is past the start.
   */
  static LinkRule generous(ReachCache before) {
    LinkRule rule = new LinkRule(before, before.players.generous());
    long players = before.map.holding(ItemRequirements.early(before.map));

    rule.doubtful = 0;
    for (int from = 0; from < before.entrances(); from++) {
      long[] strict = before.goals(from, before.players.strict());
      for (int goal = 0; goal < strict.length; goal++) {
        // The strict player's own rule holds the trips that she makes.
        rule.must[from][goal] = rule.may[from][goal] & players & ~strict[goal];
        rule.watch(from, rule.must[from][goal] | (rule.everyone & ~rule.may[from][goal]));
      }
    }
    return rule;
  }

  @Override
  public List<Finding> check(ReachCache now, boolean thorough) {
    List<Finding> findings = new ArrayList<>();
    for (int from = watched.nextSetBit(0); from >= 0; from = watched.nextSetBit(from + 1)) {
      if (!hasQuestions(now, from)) {
        continue;
      }
      // A search has the generous moves of every loadout anyway, for traps.
      long who = player.flight() && !thorough ? -1 : doubtful;
      Reach reach = now.from(from, player, who);
      long[] goals = now.goals(reach);
      for (int goal = 0; goal < goals.length; goal++) {
        if (now.isTold(goal)) {
          continue;
        }
        long lost = must[from][goal] & ~goals[goal];
        long gained = goals[goal] & ~may[from][goal];
        if (lost != 0) {
          boolean gated =
              goals[goal] != 0 || (thorough && reachable(now.map, from, now.number(goal)));
          Point start = original.entrances().get(from).feet();
          double distance =
              thorough
                  ? now.shortfall(original, goal).from(start, reach, must[from][goal], lost)
                  : 0;
          findings.add(
              finding(
                      gated ? Fault.GATE_ADDED : Fault.ROUTE_LOST,
                      from,
                      goal,
                      "can no longer be reached with "
                          + String.join("; nor with ", now.describeLeast(lost)))
                  .withDistance(distance));
        }
        if (gained != 0) {
          boolean gated = may[from][goal] != 0 || (thorough && reachable(original, from, goal));
          findings.add(
              finding(
                  gated ? Fault.GATE_LOST : Fault.ONE_WAY_OPENED,
                  from,
                  goal,
                  (player.flight() ? "may" : "can")
                      + " now be reached with "
                      + String.join("; or with ", now.describeLeast(gained))
                      + (gated ? ", which was not enough" : ", though nothing led there")));
        }
        if (!thorough && !findings.isEmpty()) {
          return findings;
        }
      }
    }
    return findings;
  }

  /** Whether a search from an entrance could show a fault that has not been reported. */
  private boolean hasQuestions(ReachCache now, int from) {
    for (int goal = 0; goal < must[from].length; goal++) {
      if ((must[from][goal] | (doubtful & everyone & ~may[from][goal])) != 0 && !now.isTold(goal)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a goal can be reached with every item. */
  private boolean reachable(RoomMap map, int entrance, int goal) {
    int all = map.loadouts().indexOf(Inventory.ALL);
    Routes routes =
        all >= 0 && (doubtful >> all & 1) != 0
            ? map.routes(player, doubtful)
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
