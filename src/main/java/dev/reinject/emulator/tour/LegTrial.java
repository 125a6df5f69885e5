package dev.reinject.emulator.tour;

import static dev.reinject.emulator.EngineAvatar.SEARCHES;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.emulator.Recording;
import dev.reinject.emulator.tour.LegPlayer.Attempt;
import dev.reinject.emulator.tour.LegPlayer.Missed;
import dev.reinject.emulator.tour.LegPlayer.Shown;
import dev.reinject.emulator.tour.LegRun.Played;
import dev.reinject.io.Json;
import dev.reinject.io.Text;
import dev.reinject.movement.Inventory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tries the legs of one visit to a room. Each is played on from the item before it, or failing that
 * from the door, where the playthrough has it begin. A leg that the ending needs gets twice the
 * searches.
 *
 * @param original plays the game that this one was made from, if that is known
 * @param files takes each file's name and its bytes
 */
public record LegTrial(
    LegPlayer player, @Nullable LegPlayer original, BiConsumer<String, byte[]> files) {
  /** The name of a leg's files, without the ending. */
  public static String fileName(PlannedLeg leg) {
    return Text.format("leg-%03d-%s", leg.number(), leg.leg().room().id());
  }

  /**
   * Returns a run for each leg.
   *
   * @param earlier input that made the same trip before, or null
   */
  public List<LegRun> run(List<PlannedLeg> visit, @Nullable Recording earlier) {
    PlannedLeg first = visit.get(0);
    if (earlier != null
        && visit.size() == 1
        && player.repeat(first, earlier) instanceof Shown again) {
      return List.of(shown(first, again, 0, null));
    }
    List<LegRun> runs = new ArrayList<>();
    long wasted = 0;
    int searches = 0;
    while (runs.size() < visit.size()) {
      int atDoor = runs.size();
      for (Attempt attempt : player.play(visit.subList(atDoor, visit.size()), searches)) {
        PlannedLeg leg = visit.get(runs.size());
        boolean onward = runs.size() > atDoor;
        boolean hasItem = !runs.isEmpty() && runs.get(runs.size() - 1).shown();
        Boolean fromItem = hasItem ? onward : null;
        wasted += attempt.searched();
        if (attempt instanceof Shown shown) {
          runs.add(shown(leg, shown, wasted, fromItem));
        } else if (!onward && ++searches == (leg.needed() ? 2 : 1) * SEARCHES) {
          runs.add(missed(leg, (Missed) attempt, wasted, fromItem));
        } else {
          break;
        }
        wasted = 0;
        searches = 0;
      }
    }
    return runs;
  }

  private LegRun shown(PlannedLeg leg, Shown shown, long searched, @Nullable Boolean fromItem) {
    String input = fileName(leg) + ".json";
    Recording recording = shown.recording();
    files.accept(input, Json.document(recording).getBytes(UTF_8));
    String gif = null;
    if (shown.gif() != null) {
      gif = fileName(leg) + ".gif";
      files.accept(gif, shown.gif());
    }
    Inventory off = shown.switchedOff();
    String runUp = recording.into() == null ? null : recording.room();
    return LegRun.of(
        leg,
        null,
        new Played(
            searched,
            fromItem,
            runUp,
            off.equals(Inventory.NONE) ? null : off.toString(),
            shown.frames(),
            shown.energy(),
            input,
            gif,
            null,
            null));
  }

  private LegRun missed(PlannedLeg leg, Missed missed, long searched, @Nullable Boolean fromItem) {
    LegPlayer other = original;
    Boolean there =
        other == null
            ? null
            : IntStream.range(0, SEARCHES)
                .anyMatch(search -> other.play(List.of(leg), search).get(0) instanceof Shown);
    return LegRun.of(
        leg,
        null,
        new Played(
            searched, fromItem, null, null, null, null, null, null, missed.stopped(), there));
  }
}
