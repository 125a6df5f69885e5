package dev.reinject.check.route;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.FindingText;
import dev.reinject.game.Level;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.Reach;
import dev.reinject.movement.route.RunUps;
import dev.reinject.movement.route.RunUps.RunUp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Floors on which the Speed Booster gets going stay that long, though their shape may change.
 * Players use them for more than the model knows of, and the next room may depend on one that leads
 * to its door.
 */
final class RunUpRule implements RouteRule {
  /**
   * From this length, a run to a door may be joined with one in the next room, and so must stay.
   * Shorter would protect more of the players' tricks, and freeze more floor.
   */
  private static final int WORTH_JOINING = 16 * Level.BLOCK;

  /** She is at full speed after 43 blocks, so a longer floor adds nothing but room to stop. */
  private static final int LONGEST = 48 * Level.BLOCK;

  /** Longest first. */
  private final List<RunUp> within;

  /** By entrance. */
  private final List<@Nullable RunUp> fromDoors = new ArrayList<>();

  RunUpRule(ReachCache before) {
    within = within(before);
    before.map.entrances().forEach(entrance -> fromDoors.add(RunUps.from(before.map, entrance)));
  }

  private static List<RunUp> within(ReachCache reaches) {
    long[] reached = new long[reaches.map.places().size()];
    for (int entrance = 0; entrance < reaches.entrances(); entrance++) {
      Reach reach = reaches.from(entrance, reaches.players.strict());
      Arrays.setAll(reached, id -> reached[id] | reach.place(id));
    }
    List<RunUp> runs = new ArrayList<>(RunUps.within(reaches.map, reached));
    runs.sort(Comparator.comparingInt(RunUp::pixels).reversed());
    return runs;
  }

  @Override
  public List<Finding> check(ReachCache now, boolean thorough) {
    List<Finding> findings = new ArrayList<>();
    for (int number = 0; number < fromDoors.size(); number++) {
      Entrance entrance = now.map.entrances().get(number);
      RunUp was = fromDoors.get(number);
      RunUp is = RunUps.from(now.map, entrance);
      // A run is measured from where she comes to rest, and not from the edge.
      if (was != null
          && was.pixels() + Entrance.PUSHED_SIDEWAYS >= WORTH_JOINING
          && !servesAs(is, was)) {
        findings.add(shortened(runFrom(entrance), was, is));
      } else if (!Objects.equals(charge(is), charge(was)) && is != null) {
        // A shinespark from here could get round an item gate in the next room.
        String problem =
            runFrom(entrance) + " now charges a shinespark with fewer items than it did.";
        findings.add(Fault.GATE_LOST.at(is.to().blockX(), is.to().blockY(), problem));
      }
    }
    // Runs are paired by length and not by place, so a run may move any distance over many edits.
    List<RunUp> left = within.isEmpty() ? List.of() : within(now);
    for (RunUp was : within) {
      RunUp is = left.stream().filter(run -> servesAs(run, was)).reduce((a, b) -> b).orElse(null);
      if (is == null) {
        findings.add(shortened("The run that starts here", was, null));
      } else {
        left.remove(is);
      }
    }
    return findings;
  }

  private static String runFrom(Entrance entrance) {
    return "The run from " + FindingText.entrance(entrance);
  }

  private static boolean servesAs(@Nullable RunUp is, RunUp was) {
    return is != null
        && is.pixels() >= Math.min(was.pixels(), LONGEST)
        && (was.pixels() < RunUps.CHARGE || was.needs().containsAll(is.needs()));
  }

  private static @Nullable Inventory charge(@Nullable RunUp run) {
    return run == null || run.pixels() < RunUps.CHARGE ? null : run.needs();
  }

  private static Finding shortened(String where, RunUp was, @Nullable RunUp is) {
    Point at = is == null ? was.from() : is.to();
    String message = "%s had %s blocks for the Speed Booster, and is now cut or barred%s.";
    String after = is == null ? "" : " after " + is.pixels() / Level.BLOCK;
    return Fault.RUN_UP_LOST.at(
        at.blockX(), at.blockY(), message, where, was.pixels() / Level.BLOCK, after);
  }
}
