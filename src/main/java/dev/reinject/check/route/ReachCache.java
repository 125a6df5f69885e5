package dev.reinject.check.route;

import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.FindingText;
import dev.reinject.check.trip.PlayerModels;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.Reach;
import dev.reinject.movement.route.RoomMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where she can get in one map, worked out once for all the rules that ask. Not thread-safe. */
public final class ReachCache {
  final RoomMap map;
  final PlayerModels players;

  private final List<Goal> originalGoals;
  private final Map<PlayerModel, Reach[]> known = new HashMap<>();
  private final Map<Integer, Shortfall> shortfalls = new HashMap<>();

  /** The blocks at which an earlier rule has reported a fault. */
  private final Set<Rect> told = new HashSet<>();

  /** Goals are numbered as in {@code originalGoals}, whatever the map has. */
  public ReachCache(RoomMap map, PlayerModels players, List<Goal> originalGoals) {
    this.map = map;
    this.players = players;
    this.originalGoals = originalGoals;
  }

  /** Notes that a finding is reported. Later rules then need not look at a goal in its place. */
  void tell(Finding finding) {
    told.add(Rect.at(finding.x(), finding.y()));
  }

  boolean isTold(int x, int y) {
    return !told.isEmpty() && told.contains(Rect.at(x, y));
  }

  /** Whether a fault has been reported where those of a goal are. */
  boolean isTold(int goal) {
    Rect at = originalGoals.get(goal).blocks();
    return isTold(at.x(), at.y());
  }

  int entrances() {
    return map.entrances().size();
  }

  Reach from(int entrance, PlayerModel player) {
    Reach[] reaches = known.computeIfAbsent(player, unused -> new Reach[entrances()]);
    if (reaches[entrance] == null) {
      reaches[entrance] = map.routes(player).from(map.entrances().get(entrance));
    }
    return reaches[entrance];
  }

  /** The loadouts that get to each goal. */
  long[] goals(int entrance, PlayerModel player) {
    return goals(from(entrance, player));
  }

  /**
   * A search that tells only whether the loadouts that are wanted at each goal get there.
   *
   * @param who holds all that any entrance wants, so that those searches share their moves
   */
  Reach towards(int entrance, PlayerModel player, long who, long[] wanted) {
    long[] own = new long[map.goals().size()];
    for (int goal = 0; goal < wanted.length; goal++) {
      if (number(goal) >= 0) {
        own[number(goal)] |= wanted[goal];
      } else if (wanted[goal] != 0) {
        return from(entrance, player, who); // The goal is gone, so no search can end at it.
      }
    }
    return map.routes(player, who).towards(map.entrances().get(entrance), own);
  }

  /** The loadouts that get to each goal, found sooner by knowing a player model that does more. */
  long[] goalsWithin(int entrance, PlayerModel player, PlayerModel stronger) {
    long[] most = goals(entrance, stronger);
    long[] goals = goals(towards(entrance, player, -1, most));
    Arrays.setAll(goals, goal -> goals[goal] & most[goal]);
    return goals;
  }

  Reach from(int entrance, PlayerModel player, long who) {
    return who == -1
        ? from(entrance, player)
        : map.routes(player, who).from(map.entrances().get(entrance));
  }

  long[] goals(Reach reach) {
    long[] goals = new long[originalGoals.size()];
    for (int goal = 0; goal < goals.length; goal++) {
      int number = number(goal);
      goals[goal] = number < 0 ? 0 : reach.goal(number);
    }
    return goals;
  }

  /** The way on to a goal of an original, from wherever she gets stuck. */
  Shortfall shortfall(RoomMap original, int goal) {
    return shortfalls.computeIfAbsent(
        goal, unused -> new Shortfall(original, map, originalGoals.get(goal).blocks()));
  }

  /** The map's own number for a goal of the original, or -1 if it is gone. */
  int number(int goal) {
    Goal wanted = originalGoals.get(goal);
    List<Goal> goals = map.goals();
    if (goal < goals.size() && goals.get(goal).equals(wanted)) {
      return goal;
    }
    for (int number = 0; number < goals.size(); number++) {
      Goal other = goals.get(number);
      if (other.kind() == wanted.kind()
          && (wanted.isExit()
              ? other.index() == wanted.index()
              : other.blocks().equals(wanted.blocks()))) {
        return number;
      }
    }
    return -1;
  }

  /** The number of the smallest of some loadouts. */
  int smallest(long loadouts) {
    int best = Long.numberOfTrailingZeros(loadouts);
    for (long rest = loadouts; rest != 0; rest &= rest - 1) {
      int each = Long.numberOfTrailingZeros(rest);
      best = map.loadouts().get(each).size() < map.loadouts().get(best).size() ? each : best;
    }
    return best;
  }

  /** Each of some loadouts that holds no other of them, in words, the smallest first. */
  List<String> describeLeast(long loadouts) {
    List<String> least = new ArrayList<>();
    for (long rest = loadouts; rest != 0; ) {
      Inventory items = map.loadouts().get(smallest(rest));
      least.add(FindingText.items(items));
      rest &= ~map.holding(items);
    }
    return least;
  }

  /** The smallest of some loadouts, in words. */
  String describe(long loadouts) {
    return FindingText.items(map.loadouts().get(smallest(loadouts)));
  }
}
