package dev.reinject.check;

import dev.reinject.check.block.BlockRules;
import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.camera.SpaceRules;
import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.trip.LeastItemsCache;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.RoomMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Compares a room with its original, whatever was edited: blocks, objects, enemies or states. */
final class EditCheck {
  private EditCheck() {}

  /** Whether an original has the very same room, with the same ways into it. */
  static boolean none(Game original, Game game, Room room) {
    return noneWithin(original, game, room) && game.arrivals(room).equals(original.arrivals(room));
  }

  /** Whether an original has the very same room, whatever leads to it. */
  static boolean noneWithin(Game original, Game game, Room room) {
    return room.equals(original.room(room.address())) && game.hasSameLevels(room, original);
  }

  /** The faults of a room that an original of the same size lacks, given any maps of the room. */
  static List<Finding> findings(
      Game original, Room was, Game game, Room room, Set<Skill> skills, List<RoomMap> known) {
    Set<Finding> findings = new LinkedHashSet<>();
    for (int blob : was.blobs()) {
      List<RoomSnapshot> snapshots =
          was.states().stream()
              .filter(state -> state.level() == blob)
              .map(state -> RoomSnapshot.of(original, was, state))
              .toList();
      Function<RoomSnapshot, RoomSnapshot> changed =
          snapshot -> RoomSnapshot.of(game, room, match(room, snapshot.state()));
      findings.addAll(
          new Baseline(snapshots, skills, LeastItemsCache.of(original)).findings(changed, known));
      snapshots.forEach(
          snapshot -> findings.addAll(newScrollFaults(snapshot, changed.apply(snapshot))));
    }
    for (RoomState state : room.states()) {
      if (was.states().stream().noneMatch(old -> match(room, old).equals(state))) {
        RoomSnapshot nearest = RoomSnapshot.of(original, was, match(was, state));
        findings.addAll(BlockRules.beside(nearest).findings(RoomSnapshot.of(game, room, state)));
      }
    }
    return List.copyOf(findings);
  }

  /** The state of a room that has the same condition as one of another, or else its default. */
  private static RoomState match(Room room, RoomState like) {
    return room.states().stream()
        .filter(
            state -> state.condition() == like.condition() && state.argument() == like.argument())
        .findFirst()
        .orElse(room.defaultState());
  }

  /**
   * The faults that new scroll values make. A baseline misses them, as it assumes the original's.
   */
  private static List<Finding> newScrollFaults(RoomSnapshot before, RoomSnapshot after) {
    if (before.state().scrolls().equals(after.state().scrolls())
        && before.state().plms().equals(after.state().plms())) {
      return List.of();
    }
    Function<Finding, List<?>> screen =
        f -> List.of(f.message(), f.x() / Level.SCREEN, f.y() / Level.SCREEN);
    List<List<?>> known = SpaceRules.alone(before).stream().map(screen).toList();
    return SpaceRules.alone(after).stream()
        .filter(f -> f.fault() == Fault.OFF_CAMERA && !known.contains(screen.apply(f)))
        .toList();
  }
}
