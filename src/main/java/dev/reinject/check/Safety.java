package dev.reinject.check;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The least that any new level must keep: nothing that hangs the game, and no stray door or cap,
 * that the original lacks. It covers every state of every room that uses the level data. Immutable
 * and thread-safe.
 */
public final class Safety {
  private record Use(Scene original, BlockRules rules) {}

  private final List<Use> uses = new ArrayList<>();

  private Safety() {}

  /** For the level data at an address, as a room of this size uses it. */
  public static Safety of(Game game, Room room, int blob) {
    Safety safety = new Safety();
    for (Scene scene : Scene.using(game, room, blob)) {
      safety.uses.add(new Use(scene, BlockRules.beside(scene)));
    }
    return safety;
  }

  /** Everything that makes a stored level unsafe; empty if nothing does. */
  public List<Finding> findings(Level level) {
    return uses.stream()
        .flatMap(use -> use.rules.findings(use.original.with(level)).stream())
        .filter(Safety::unsafe)
        .distinct()
        .toList();
  }

  /** The first finding in a stored level that was safe before a rectangle changed, or null. */
  public @Nullable Finding first(Level level, Rect changed) {
    for (Use use : uses) {
      Scene scene = use.original.with(level);
      Finding finding = use.rules.first(scene, scene.near(changed), Safety::unsafe);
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
