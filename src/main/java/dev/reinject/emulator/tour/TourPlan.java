package dev.reinject.emulator.tour;

import static dev.reinject.check.world.logic.GameProgress.SHOTS_IN_A_PACK;

import dev.reinject.check.world.Collectible;
import dev.reinject.check.world.Detours;
import dev.reinject.check.world.EntryNode;
import dev.reinject.check.world.Leg;
import dev.reinject.check.world.logic.GameConditions;
import dev.reinject.check.world.logic.GameProgress;
import dev.reinject.check.world.logic.SafetyMargins;
import dev.reinject.check.world.logic.SeedRules;
import dev.reinject.game.Area;
import dev.reinject.game.Game;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.varia.VariaStart;
import dev.reinject.movement.Goal;
import dev.reinject.quickstart.Loadout;
import dev.reinject.quickstart.SaveData;
import dev.reinject.quickstart.StartSettings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a playthrough into legs that can each be booted, and groups those that share work. */
public final class TourPlan {
  private TourPlan() {}

  /** Keeps the game's books along the way: the items taken, the caps opened and the timer. */
  public static List<PlannedLeg> of(Game game, List<Leg> legs) {
    BitSet detours = Detours.in(legs);
    BitSet items = new BitSet();
    BitSet caps = new BitSet();
    VariaStart seed = VariaStart.read(game.rom());
    if (seed != null) {
      seed.openCaps().forEach(caps::set);
    }
    int allowed = SeedRules.of(game).escapeFrames();
    int escaped = 0;
    Leg before = null;
    List<PlannedLeg> plan = new ArrayList<>();
    for (Leg leg : legs) {
      GameProgress progress = leg.progress();
      Loadout loadout = loadout(progress);
      int seconds = (int) Math.max(1, (allowed - SafetyMargins.withSpare(escaped)) / 60);
      SaveData saved =
          new SaveData(
              progress.facts().events(),
              Stream.of(Area.values()).map(progress.facts()::bosses).toList(),
              items.stream().boxed().toList(),
              caps.stream().boxed().toList(),
              Math.min(leg.energy(), loadout.energy()),
              leg.escaping() ? seconds : null);
      plan.add(new PlannedLeg(plan.size(), leg, before, loadout, saved, !detours.get(plan.size())));

      Plm item = item(leg);
      if (item != null) {
        SaveData.numberOf(item).ifPresent(items::set);
      }
      caps(leg).forEach(cap -> SaveData.numberOf(cap).ifPresent(caps::set));
      escaped += leg.escaping() ? leg.frames() : 0;
      before = leg.exit() != null ? leg : before;
    }
    return List.copyOf(plan);
  }

  /** A hack may hold more than the status bar can show. */
  private static Loadout loadout(GameProgress progress) {
    return new Loadout(
        progress.items(),
        Math.min(StartSettings.MAX_ENERGY, progress.energy()),
        Math.min(StartSettings.MAX_MISSILES, SHOTS_IN_A_PACK * progress.missilePacks()),
        Math.min(StartSettings.MAX_SUPERS_OR_POWER_BOMBS, SHOTS_IN_A_PACK * progress.superPacks()),
        Math.min(
            StartSettings.MAX_SUPERS_OR_POWER_BOMBS, SHOTS_IN_A_PACK * progress.powerBombPacks()));
  }

  /** The item that a leg fetches, or null. */
  static @Nullable Plm item(Leg leg) {
    Collectible item = leg.collectible();
    return leg.state().plms().stream()
        .filter(plm -> plm.kind().isItem())
        .filter(plm -> item != null && plm.x() == item.x() && plm.y() == item.y())
        .findFirst()
        .orElse(null);
  }

  /** The coloured and grey caps and the eye doors in front of a leg's exit, open or not. */
  static List<Plm> caps(Leg leg) {
    Goal goal = leg.goal();
    return leg.state().plms().stream()
        .filter(plm -> plm.kind().isCap() || plm.kind() == PlmKind.EYE_DOOR)
        .filter(plm -> goal != null && goal.isExit() && GameConditions.covers(plm, goal))
        .toList();
  }

  /**
   * Groups legs into visits: a room's items, each played on from the one before, and then its exit.
   * Visits that make the same trip share a list, since input for one often serves the next.
   */
  public static List<List<List<PlannedLeg>>> visitsByTrip(List<PlannedLeg> legs) {
    record Journey(EntryNode from, @Nullable Integer exit, @Nullable Collectible item) {}
    Map<Journey, List<List<PlannedLeg>>> trips = new LinkedHashMap<>();
    List<PlannedLeg> visit = new ArrayList<>();
    for (PlannedLeg planned : legs) {
      if (visit.isEmpty() || !planned.goesOnFrom(visit.get(visit.size() - 1))) {
        Leg leg = planned.leg();
        visit = new ArrayList<>();
        trips
            .computeIfAbsent(
                new Journey(leg.from(), leg.exit(), leg.collectible()), key -> new ArrayList<>())
            .add(visit);
      }
      visit.add(planned);
    }
    return List.copyOf(trips.values());
  }
}
