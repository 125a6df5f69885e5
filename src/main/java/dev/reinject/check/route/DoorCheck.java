package dev.reinject.check.route;

import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.FindingText;
import dev.reinject.check.trip.PlayerModels;
import dev.reinject.check.trip.RouteScenario;
import dev.reinject.game.Level;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.Reach;
import dev.reinject.movement.route.RoomMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Whether one loadout gets from door to door in a level, and nothing traps her. The original only
 * says which trips count: those that it allows with every item. Immutable and thread-safe.
 */
public final class DoorCheck {
  private final PlayerModels players;
  private final Inventory items;
  private final RoomMap original;

  /** By entrance and goal, not 0 if the original allows the trip. */
  private final long[][] allowed;

  /** For new levels of one state of a room. */
  public DoorCheck(RoomSnapshot snapshot, Inventory items, Set<Skill> skills) {
    this.items = items;
    players = PlayerModels.of(skills);
    RoomMap map = RouteScenario.of(List.of(snapshot)).get(0).map(List.of(Inventory.ALL));
    ReachCache before = new ReachCache(map, players, map.goals());
    allowed = new long[before.entrances()][];
    Arrays.setAll(allowed, entrance -> before.goals(entrance, players.strict()));
    original = map.withLoadouts(List.of(items));
  }

  /** The trips that she can't make in a stored level, and its traps. It hands on the map too. */
  public List<Finding> findings(Level level, Consumer<RoomMap> searched) {
    ReachCache now = new ReachCache(original.editedAnywhere(level), players, original.goals());
    List<Finding> findings = new ArrayList<>();
    for (int from = 0; from < allowed.length; from++) {
      Reach reach = now.from(from, players.strict());
      long[] reached = now.goals(reach);
      for (int goal = 0; goal < reached.length; goal++) {
        Goal target = original.goals().get(goal);
        if (target.isWayOut() && allowed[from][goal] != 0 && reached[goal] == 0) {
          String problem = "can't be reached with " + FindingText.items(items);
          double distance =
              now.shortfall(original, goal)
                  .from(original.entrances().get(from).feet(), reach, 1, 1);
          findings.add(
              LinkRule.finding(Fault.ROUTE_LOST, original, from, goal, problem)
                  .withDistance(distance));
        }
      }
    }
    findings.addAll(TrapRule.alone(players.strict()).check(now, true));
    searched.accept(now.map);
    return findings;
  }
}
