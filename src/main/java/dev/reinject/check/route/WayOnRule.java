package dev.reinject.check.route;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.FindingText;
import dev.reinject.check.trip.WayOn;
import dev.reinject.movement.Goal;
import dev.reinject.movement.PlayerModel;
import java.util.ArrayList;
import java.util.List;

/**
 * From each item she still gets to every goal that she did. Otherwise a new one-way drop to an item
 * could force her out by another door, which is neither a trap nor a lost trip.
 */
final class WayOnRule implements RouteRule {
  /**
   * One item.
   *
   * @param takers the loadouts that get to it
   * @param onward by goal, those of them that go on to there
   */
  @SuppressWarnings("ArrayRecordComponent")
  private record Prize(Goal item, long takers, long[] onward) {}

  private final List<Goal> goals;
  private final List<Prize> prizes = new ArrayList<>();

  WayOnRule(ReachCache before) {
    goals = before.map.goals();
    PlayerModel player = before.players.strict();
    // With one way out, the rule against traps is enough.
    boolean hasChoice = goals.stream().filter(Goal::isWayOut).count() > 1;
    for (int number = 0; hasChoice && number < goals.size(); number++) {
      Goal item = goals.get(number);
      if (item.kind() == Goal.GoalKind.ITEM) {
        long takers = 0;
        for (int entrance = 0; entrance < before.entrances(); entrance++) {
          takers |= before.from(entrance, player).goal(number);
        }
        prizes.add(new Prize(item, takers, onward(before, item, takers)));
      }
    }
  }

  private static long[] onward(ReachCache reaches, Goal item, long who) {
    return reaches.goals(WayOn.from(reaches.map, reaches.players.strict(), item, who));
  }

  @Override
  public List<Finding> check(ReachCache now, boolean thorough) {
    List<Finding> findings = new ArrayList<>();
    for (Prize prize : prizes) {
      long[] onward = onward(now, prize.item, prize.takers);
      for (int number = 0; number < onward.length; number++) {
        Goal goal = goals.get(number);
        long lost = prize.onward[number] & ~onward[number];
        if (lost != 0 && !goal.equals(prize.item)) {
          findings.add(
              Fault.ROUTE_LOST.at(
                  goal.blocks().x(),
                  goal.blocks().y(),
                  "From %s, %s can no longer be reached with %s.",
                  FindingText.goal(prize.item),
                  FindingText.goal(goal),
                  now.describe(lost)));
        }
      }
    }
    return findings;
  }
}
