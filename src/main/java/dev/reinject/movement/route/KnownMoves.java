package dev.reinject.movement.route;

import dev.reinject.movement.sweep.MapEdit;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.sweep.SweepCache;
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

  // By place, its moves before an edit, if they do not hold as a whole.
  private final @Nullable Moves[] outdated;
  private final @Nullable MapEdit edit;

  KnownMoves(int places) {
    byPlace = new Moves[places];
    outdated = new Moves[0];
    edit = null;
  }

  /**
   * Takes over what still holds of an earlier version's moves.
   *
   * @param sameLoadouts whether those are for the same loadouts. If not, only sweeps can hold.
   */
  KnownMoves(int places, KnownMoves parent, MapEdit edit, boolean sameLoadouts) {
    this.edit = edit;
    byPlace = new Moves[places];
    outdated = new Moves[places];
    for (int old = 0; old < parent.byPlace.length; old++) {
      Moves known = parent.byPlace[old];
      int id = edit.number(old);
      if (known != null && id >= 0) {
        byPlace[id] = sameLoadouts ? known.after(edit) : null;
        outdated[id] = byPlace[id] == null ? known : null;
      }
    }
    if (sameLoadouts) {
      parent.byEntrance.forEach(
          (entrance, known) -> byEntrance.computeIfAbsent(entrance, unused -> known.after(edit)));
    }
  }

  /** Hands on the sweeps that still hold of a place whose moves must be found again. */
  void salvage(int place, SweepCache cache) {
    Moves old = place < outdated.length ? outdated[place] : null;
    if (old != null && edit != null) {
      cache.adopt(place, old, edit);
      outdated[place] = null;
    }
  }
}
