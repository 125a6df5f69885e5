package dev.reinject.check.route;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.RoomMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A trip that took no mid-air morph, the hardest of the ordinary moves, still takes none. */
final class EaseRule implements RouteRule {
  private final RoomMap original;

  /** By entrance and goal, the loadouts that must get there so; only where a ball is of use. */
  private final SortedMap<Integer, long[]> must = new TreeMap<>();

  EaseRule(ReachCache before, ItemRequirements required) {
    original = before.map;
    for (ItemRequirements.ItemTrip trip : rolling(required)) {
      must.computeIfAbsent(
          trip.entrance(),
          from -> before.goalsWithin(from, before.players.easy(), before.players.strict()));
    }
  }

  /** The loadouts to watch: those of each trip as a ball, and what a player has by mid-game. */
  static List<Inventory> loadouts(ItemRequirements required) {
    Inventory middle = ItemRequirements.middle(required.map());
    return rolling(required).stream()
        .flatMap(t -> Stream.of(t.items().with(Item.BOMBS), t.items().with(middle)))
        .toList();
  }

  private static List<ItemRequirements.ItemTrip> rolling(ItemRequirements required) {
    return required.least(required.players().strict()).stream()
        .filter(trip -> trip.items().has(Item.MORPH))
        .toList();
  }

  @Override
  public List<Finding> check(ReachCache now, boolean thorough) {
    List<Finding> findings = new ArrayList<>();
    must.forEach(
        (from, before) -> {
          long[] goals = easilyReached(now, from, before);
          for (int goal = 0; goal < goals.length; goal++) {
            long lost = before[goal] & ~goals[goal];
            if (lost != 0) {
              String problem =
                  "now takes a mid-air morph, with "
                      + String.join("; or with ", now.describeLeast(lost));
              findings.add(LinkRule.finding(Fault.HARDER, original, from, goal, problem));
            }
          }
        });
    return findings;
  }

  /**
   * The loadouts that pass at each goal. The strict moves are known already and settle most, so
   * easy ones are sought only for the rest. A trip that is lost altogether is reported as that.
   */
  private static long[] easilyReached(ReachCache now, int from, long[] wanted) {
    PlayerModel strict = now.players.strict();
    long[] possible = now.goals(from, strict);
    long[] passing = now.goals(now.map.routes(strict).plainlyFrom(now.map.entrances().get(from)));
    long[] doubts = new long[wanted.length];
    long doubtful = 0;
    for (int goal = 0; goal < wanted.length; goal++) {
      passing[goal] |= now.isTold(goal) ? -1 : ~possible[goal];
      doubts[goal] = wanted[goal] & ~passing[goal];
      doubtful |= doubts[goal];
    }
    if (doubtful != 0) {
      long[] easy = now.goals(now.towards(from, now.players.easy(), doubtful, doubts));
      Arrays.setAll(passing, goal -> passing[goal] | easy[goal]);
    }
    return passing;
  }
}
