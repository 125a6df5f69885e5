package dev.reinject.check.world;

import dev.reinject.check.world.logic.GameProgress;
import dev.reinject.check.world.logic.SafetyMargins;
import dev.reinject.game.Room;
import dev.reinject.movement.Inventory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A part of an original's playthrough that fails in a changed game, with the same items and tanks.
 *
 * @param leg the original's leg at which it fails
 * @param rooms those of the original whose changes may be the cause
 */
public record Regression(Shortage kind, Leg leg, List<Room> rooms) {
  /** What she runs out of. */
  public enum Shortage {
    ROUTE,
    ENERGY,
    TIME
  }

  /**
   * Plays a playthrough again on another map. If the result is empty, it holds there too.
   *
   * @param differs whether the trips of a room of the original may be any different there
   */
  static List<Regression> replay(
      Playthrough playthrough, WorldMap original, WorldMap map, Predicate<Room> differs) {
    List<Regression> regressions = new ArrayList<>();
    List<Room> hurting = new ArrayList<>();
    List<Room> timed = new ArrayList<>();
    int lost = 0;
    int frames = 0;
    for (Leg leg : playthrough.legs()) {
      Inventory items = leg.progress().items();
      Link link = counterpart(leg, differs.test(leg.room()) ? map : original);
      if (link == null) {
        regressions.add(
            new Regression(
                Shortage.ROUTE, leg, UnexplainedRooms.withRunUps(original.game, leg.room())));
        lost = 0;
        continue;
      }
      if (lost == 0) {
        hurting.clear();
      }
      hurting.add(leg.room());
      lost = SafetyMargins.lostAfter(lost, link.energy(items));
      if (!SafetyMargins.survives(lost, leg.progress())) {
        regressions.add(new Regression(Shortage.ENERGY, leg, List.copyOf(hurting)));
        lost = 0;
      }
      if (leg.escaping()) {
        timed.add(leg.room());
        frames += link.frames(items);
      }
    }
    if (playthrough.finishes() && !SafetyMargins.escapes(frames, map.rules)) {
      Leg last = playthrough.legs().get(playthrough.legs().size() - 1);
      regressions.add(new Regression(Shortage.TIME, last, timed));
    }
    return regressions;
  }

  /** The least harmful link of a map that does what a leg did, or null. */
  private static @Nullable Link counterpart(Leg leg, WorldMap map) {
    EntryNode from = map.counterpart(leg.from());
    GameProgress progress = leg.progress();
    Link best = null;
    for (Link link : from == null ? List.<Link>of() : map.links(from, progress.facts())) {
      if (link.target().equals(leg.link().target())
          && link.unlocked(progress)
          && (leg.trusted() || link.moves().metBy(progress.facts()))
          && (best == null || link.energy(progress.items()) < best.energy(progress.items()))) {
        best = link;
      }
    }
    return best;
  }
}
