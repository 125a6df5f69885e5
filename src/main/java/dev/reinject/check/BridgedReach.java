package dev.reinject.check;

import dev.reinject.movement.Reach;
import dev.reinject.movement.RoomMap;
import dev.reinject.movement.Routes;
import java.util.List;

/**
 * Where each loadout can get by strict moves and over bridges.
 *
 * @param places loadouts by place, like {@code goals} by goal
 */
record BridgedReach(long[] places, long[] goals) {
  /** Goes on from the strict reach of an entrance. */
  static BridgedReach of(Routes strict, Reach start, int entrance, List<Bridge> bridges) {
    RoomMap map = strict.map();
    long[] goals = new long[map.goals().size()];
    for (Reach reach = start; ; ) {
      long[] places = reach.places();
      for (int goal = 0; goal < goals.length; goal++) {
        goals[goal] |= reach.goal(goal);
      }
      boolean gained = false;
      for (Bridge bridge : bridges) {
        long there = bridge.entrance() == entrance ? -1 : 0;
        if (bridge.from() != null) {
          int from = map.floorBelow(bridge.from());
          there = from < 0 ? 0 : places[from];
        }
        long crossing = there == 0 ? 0 : there & bridge.users(map);
        if (bridge.to() == null) {
          goals[bridge.goal()] |= crossing;
        } else if (crossing != 0) {
          int to = map.floorBelow(bridge.to());
          if (to >= 0 && (crossing & ~places[to]) != 0) {
            places[to] |= crossing;
            gained = true;
          }
        }
      }
      if (!gained) {
        return new BridgedReach(places, goals);
      }
      reach = strict.from(places);
    }
  }
}
