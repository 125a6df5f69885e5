package dev.reinject.movement.route;

import dev.reinject.movement.sweep.MapEdit;
import dev.reinject.movement.sweep.Moves;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The moves that one {@link Routes} has found so far. Threads may race to fill an entry, but with
 * equal, immutable values.
 */
final class KnownMoves {
  final @Nullable Moves[] byPlace;
  final Map<Entrance, Moves> byEntrance = new ConcurrentHashMap<>();

  KnownMoves(int places) {
    byPlace = new Moves[places];
  }

  /** Takes over those of an earlier version's moves that still hold. */
  void inherit(KnownMoves parent, MapEdit edit) {
    for (int old = 0; old < parent.byPlace.length; old++) {
      Moves known = parent.byPlace[old];
      if (known != null && edit.number(old) >= 0) {
        byPlace[edit.number(old)] = edit.keep(known);
      }
    }
    parent.byEntrance.forEach(
        (entrance, known) -> byEntrance.computeIfAbsent(entrance, unused -> edit.keep(known)));
  }
}
