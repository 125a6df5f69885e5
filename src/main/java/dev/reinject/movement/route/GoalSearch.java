package dev.reinject.movement.route;

import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.queue.LongHeap;
import dev.reinject.queue.WorkList;
import java.util.List;

/**
 * One search that asks only whether some loadouts get to some goals. Finding a place's moves takes
 * far longer than following them, so it follows those that are at hand first, then finds those of
 * the place nearest to a goal, and drops each loadout that has got to all of its goals.
 */
final class GoalSearch {
  private final Routes routes;
  private final Place[] places;
  private final List<Goal> goals;

  /** By place, and then by goal. */
  private final long[] reached;

  /** By goal, the loadouts that are asked about and have not got there; and all of those. */
  private final long[] lacking;

  private long searching;

  // The places that have gained loadouts: those whose moves are at hand, and by distance the rest.
  private final WorkList waiting;
  private final LongHeap frontier = new LongHeap();
  private final boolean[] inFrontier;

  /** {@code wanted} holds loadouts by goal, of which only those in {@code who} count. */
  GoalSearch(Routes routes, long[] wanted, long who) {
    this.routes = routes;
    places = routes.places.all;
    goals = routes.map.goals();
    reached = new long[places.length + goals.size()];
    lacking = new long[wanted.length];
    for (int goal = 0; goal < wanted.length; goal++) {
      lacking[goal] = wanted[goal] & who;
    }
    waiting = new WorkList(places.length);
    inFrontier = new boolean[places.length];
    searching = stillLacking();
  }

  /** The loadouts that were seen to get to each place, and then each goal. */
  long[] from(Entrance entrance) {
    if (searching != 0) {
      follow(routes.moves(entrance), searching);
    }
    while (searching != 0 && !(waiting.isEmpty() && frontier.isEmpty())) {
      if (waiting.isEmpty()) {
        widen();
      } else {
        int id = waiting.remove();
        follow(routes.moves(id), reached[id] & searching);
      }
    }
    return reached;
  }

  /** Takes the nearest place of the frontier, unless the goal that it was near has been reached. */
  private void widen() {
    long entry = frontier.remove();
    int id = (int) entry;
    inFrontier[id] = false;
    if (distance(id) > entry >> 32) {
      putOff(id);
    } else {
      routes.atHand[id] = true;
      waiting.add(id);
    }
  }

  private void follow(Moves moves, long who) {
    long[] edges = moves.edges();
    int[] targets = moves.targets();
    for (int i = 0; i < targets.length; i++) {
      int target = targets[i];
      long gained = who & edges[2 * i] & ~reached[target];
      if (gained == 0) {
        continue;
      }

      reached[target] |= gained;
      if (target >= places.length) {
        lacking[target - places.length] &= ~gained;
        searching = stillLacking();
      } else if (routes.atHand[target]) {
        waiting.add(target);
      } else {
        putOff(target);
      }
    }
  }

  private void putOff(int id) {
    if (!inFrontier[id] && (reached[id] & searching) != 0) {
      inFrontier[id] = true;
      frontier.add((long) distance(id) << 32 | id);
    }
  }

  /** The cells, across and down, to the nearest goal that some loadout at a place still lacks. */
  private int distance(int id) {
    int least = Integer.MAX_VALUE;
    for (int goal = 0; goal < lacking.length; goal++) {
      if ((lacking[goal] & reached[id]) != 0) {
        Rect at = goals.get(goal).blocks();
        least =
            Math.min(
                least,
                Math.abs(2 * at.x() - places[id].left) + Math.abs(2 * at.y() - places[id].top));
      }
    }
    return least;
  }

  private long stillLacking() {
    long any = 0;
    for (long who : lacking) {
      any |= who;
    }
    return any;
  }
}
