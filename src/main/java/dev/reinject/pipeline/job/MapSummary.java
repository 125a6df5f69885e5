package dev.reinject.pipeline.job;

import dev.reinject.check.Checker;
import dev.reinject.check.finding.FindingText;
import dev.reinject.check.world.AssumedTrip;
import dev.reinject.check.world.Collectible;
import dev.reinject.check.world.Leg;
import dev.reinject.check.world.Playthrough;
import dev.reinject.check.world.Regression;
import dev.reinject.check.world.Softlock;
import dev.reinject.check.world.UnexplainedRooms;
import dev.reinject.check.world.WorldProof;
import dev.reinject.check.world.WorldText;
import dev.reinject.check.world.logic.GameFlags;
import dev.reinject.check.world.logic.GameProgress;
import dev.reinject.game.Area;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.io.Text;
import dev.reinject.movement.Goal;
import dev.reinject.pipeline.job.CheckReport.LegEntry;
import dev.reinject.pipeline.job.CheckReport.MapEntry;
import dev.reinject.pipeline.job.CheckReport.SoftlockEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a game's playthrough, and how it compares with the original's, into words. */
final class MapSummary {
  private static final String ASSUMES =
      "From the start, by the routes that `check` finds, with the room states, doors and energy of"
          + " each point of the game. Enemies do no harm, and she refills wherever nothing hurts.";

  private MapSummary() {}

  static MapEntry of(Checker checker, Game game, @Nullable Game original) {
    WorldProof.Comparison now = original == null ? null : checker.comparison();
    Playthrough play = now == null ? checker.playthrough() : now.playthrough();
    List<Softlock> softlocks = now == null ? null : now.softlocks();
    Set<Collectible> collectibles = Collectible.all(game);
    List<String> notReached = new ArrayList<>();
    for (Room room : game.rooms()) {
      if (!play.rooms().contains(room.address())) {
        notReached.add(room.label());
        continue;
      }
      for (Collectible collectible : collectibles) {
        if (collectible.room() == room.address() && !play.collectibles().contains(collectible)) {
          notReached.add(describe(collectible, room));
        }
      }
    }
    int escapeFrames = play.escapeFrames();
    return new MapEntry(
        ASSUMES,
        game.rooms().size(),
        play.rooms().size(),
        collectibles.size(),
        play.collectibles().size(),
        play.assumedTrips().stream()
            .filter(l -> l.skills().isEmpty())
            .map(MapSummary::describe)
            .toList(),
        play.assumedTrips().stream()
            .filter(l -> !l.skills().isEmpty())
            .map(l -> WorldText.skills(l) + " for " + describe(l))
            .toList(),
        notReached,
        original == null
            ? List.of()
            : lost(game, play, checker.originalProof().playthrough(), original),
        original == null ? List.of() : changedInDoubt(checker, original),
        now == null ? List.of() : unsafe(now),
        play.finishes(),
        (int) collectibles.stream().filter(collectible -> collectible.item() != null).count(),
        (int)
            play.collectibles().stream().filter(collectible -> collectible.item() != null).count(),
        escapeFrames == 0 ? null : escapeFrames,
        softlocks == null ? List.of() : softlocks.stream().map(MapSummary::entry).toList(),
        play.legs().stream().map(MapSummary::entry).toList());
  }

  private static LegEntry entry(Leg leg) {
    GameProgress progress = leg.progress();
    Room source = leg.from().source();
    Goal goal = leg.goal();
    return new LegEntry(
        leg.room().id(),
        leg.room().name(),
        leg.room().states().indexOf(leg.state()),
        source == null ? null : source.id(),
        leg.door() < 0 ? null : leg.door(),
        leg.what(),
        leg.exit(),
        goal == null ? null : goal.blocks().x(),
        goal == null ? null : goal.blocks().y(),
        progress.items().toString(),
        leg.energy(),
        progress.energy(),
        progress.missilePacks() * GameProgress.SHOTS_IN_A_PACK,
        progress.superPacks() * GameProgress.SHOTS_IN_A_PACK,
        progress.powerBombPacks() * GameProgress.SHOTS_IN_A_PACK,
        progress.facts().events(),
        bosses(progress.facts()),
        leg.scripted(),
        leg.trusted());
  }

  private static SoftlockEntry entry(Softlock softlock) {
    Room source = softlock.at().source();
    return new SoftlockEntry(
        softlock.at().room().id(),
        source == null ? null : source.id(),
        softlock.door() < 0 ? null : softlock.door(),
        softlock.facts().items().toString(),
        softlock.facts().events(),
        bosses(softlock.facts()),
        WorldText.softlock(softlock));
  }

  private static List<Integer> bosses(GameFlags flags) {
    return Stream.of(Area.values()).filter(area -> area != Area.DEBUG).map(flags::bosses).toList();
  }

  /** A cut route is left out, since it is reported under its room and under what is lost. */
  private static List<String> unsafe(WorldProof.Comparison now) {
    Stream<String> shortages =
        now.regressions().stream()
            .filter(regression -> regression.kind() != Regression.Shortage.ROUTE)
            .map(WorldText::regression)
            .distinct();
    return Stream.concat(
            shortages, Stream.ofNullable(now.softlocks() == null ? WorldText.UNPROVEN : null))
        .toList();
  }

  private static List<String> changedInDoubt(Checker checker, Game original) {
    UnexplainedRooms unexplained = checker.originalProof().unexplainedRooms();
    return original.rooms().stream()
        .filter(room -> unexplained.about(room) != null && original.isReadable(room))
        .filter(room -> !checker.keeps(room))
        .map(room -> room.label() + " has changed, but " + unexplained.about(room))
        .toList();
  }

  /** A lost room stands for the items in it. */
  private static List<String> lost(Game game, Playthrough now, Playthrough before, Game original) {
    List<String> lost = new ArrayList<>();
    if (before.finishes() && !now.finishes()) {
      lost.add("the end of the game");
    }
    Set<Collectible> collectibles = Collectible.all(original);
    for (Room was : original.rooms()) {
      Room room = game.counterpart(was);
      if (!before.rooms().contains(was.address())) {
        continue;
      }
      if (room == null || !now.rooms().contains(room.address())) {
        lost.add(was.label());
        continue;
      }
      for (Collectible collectible : collectibles) {
        if (collectible.room() == was.address()
            && before.collectibles().contains(collectible)
            && !now.collectibles()
                .contains(
                    new Collectible(
                        room.address(), collectible.x(), collectible.y(), collectible.item()))) {
          lost.add(describe(collectible, was));
        }
      }
    }
    return lost;
  }

  private static String describe(AssumedTrip assumed) {
    return FindingText.goal(assumed.goal()) + " of " + assumed.room().label();
  }

  private static String describe(Collectible collectible, Room room) {
    return Text.format(
        "%s at (%s, %s) in %s", collectible.word(), collectible.x(), collectible.y(), room.label());
  }
}
