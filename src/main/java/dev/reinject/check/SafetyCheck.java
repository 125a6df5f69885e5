package dev.reinject.check;

import dev.reinject.check.block.BlockRules;
import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The least that any new level must keep: nothing that hangs the game, and no stray door or cap,
 * that the original lacks. It covers every state of every room that uses the level data. Immutable
 * and thread-safe.
 */
public final class SafetyCheck {
  private record Use(RoomSnapshot original, BlockRules rules) {}

  private final List<Use> uses;

  private SafetyCheck(List<RoomSnapshot> originals) {
    uses = originals.stream().map(each -> new Use(each, BlockRules.beside(each))).toList();
  }

  /** For the level data at an address, as a room of this size uses it. */
  public static SafetyCheck of(Game game, Room room, int blob) {
    return new SafetyCheck(RoomSnapshot.using(game, room, blob));
  }

  /** Everything that makes a stored level unsafe; empty if nothing does. */
  public List<Finding> findings(Level level) {
    return uses.stream()
        .flatMap(use -> use.rules.findings(use.original.with(level)).stream())
        .filter(SafetyCheck::unsafe)
        .distinct()
        .toList();
  }

  /** The first finding in a stored level that was safe before a rectangle changed, or null. */
  public @Nullable Finding first(Level level, Rect changed) {
    for (Use use : uses) {
      RoomSnapshot snapshot = use.original.with(level);
      Finding finding = use.rules.first(snapshot, snapshot.near(changed), SafetyCheck::unsafe);
      if (finding != null) {
        return finding;
      }
    }
    return null;
  }

  private static boolean unsafe(Finding finding) {
    Fault fault = finding.fault();
    return fault.fatal() || fault == Fault.STRAY_DOOR || fault == Fault.STRAY_CAP;
  }
}
