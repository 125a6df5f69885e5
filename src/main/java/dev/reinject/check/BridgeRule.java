package dev.reinject.check;

import dev.reinject.movement.RoomMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Strict moves still lead to each kept stretch, and on from it. */
final class BridgeRule implements RouteRule {
  private final RoomMap original;
  private final List<Bridge> bridges;

  /** By entrance and goal, the loadouts that get there only over bridges. */
  private final long[][] must;

  BridgeRule(Reaches before, List<Bridge> bridges) {
    this.original = before.map;
    this.bridges = bridges;
    must = new long[before.entrances()][];
    for (int entrance = 0; entrance < must.length; entrance++) {
      long[] strict = before.goals(entrance, before.readings.strict());
      long[] bridged = before.goals(entrance, bridges);
      Arrays.setAll(bridged, goal -> bridged[goal] & ~strict[goal]);
      must[entrance] = Arrays.stream(bridged).allMatch(who -> who == 0) ? new long[0] : bridged;
    }
  }

  @Override
  public List<Finding> check(Reaches now, boolean thorough) {
    List<Finding> findings = new ArrayList<>();
    for (int from = 0; from < must.length && (thorough || findings.isEmpty()); from++) {
      long[] goals = must[from].length == 0 ? must[from] : now.goals(from, bridges);
      for (int goal = 0; goal < goals.length; goal++) {
        long lost = must[from][goal] & ~goals[goal];
        if (lost != 0) {
          String problem =
              "may no longer be reached with "
                  + now.describe(lost)
                  + ": the way to or from a stretch that takes a trick is gone";
          findings.add(LinkRule.finding(Fault.ROUTE_LOST, original, from, goal, problem));
        }
      }
    }
    return findings;
  }
}
