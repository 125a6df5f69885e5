package dev.reinject.movement.route;

import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.sweep.MapEdit;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.sweep.SweepCache;
import dev.reinject.movement.terrain.Loadouts;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The moves and sweeps that one {@link RoomMap} has found, and those that it may take over from the
 * map that it was edited from. No answer depends on what is here. Thread-safe.
 */
final class MoveMemory {
  /** A player model with some of a map's loadouts. */
  record Travellers(Loadouts loadouts, PlayerModel player, long who) {}

  private final int places;
  private final Map<Travellers, KnownMoves> moves = new ConcurrentHashMap<>();

  /** Shared by all the maps of the same places. */
  private final Map<PlayerModel, SweepCache> sweeps;

  /** Null if there was no earlier map, or if none of its moves holds. */
  private final @Nullable MapEdit edit;

  /** The earlier map's moves. They are sifted only for the travellers who are asked about. */
  private final Map<Travellers, KnownMoves> earlier;

  /** An empty memory for a number of places. */
  MoveMemory(int places) {
    this(places, new ConcurrentHashMap<>(), null, Map.of());
  }

  private MoveMemory(
      int places,
      Map<PlayerModel, SweepCache> sweeps,
      @Nullable MapEdit edit,
      Map<Travellers, KnownMoves> earlier) {
    this.places = places;
    this.sweeps = sweeps;
    this.edit = edit;
    this.earlier = edit == null ? Map.of() : earlier;
  }

  /** For the map that an edit makes of this one's. */
  MoveMemory after(@Nullable MapEdit change, int placesAfter) {
    return new MoveMemory(placesAfter, new ConcurrentHashMap<>(), change, moves);
  }

  /** The same, where another map has had that edit already. The two share their sweeps. */
  MoveMemory afterEditOf(MoveMemory other) {
    return new MoveMemory(other.places, other.sweeps, other.edit, moves);
  }

  /** For a map of the same places with other loadouts. */
  MoveMemory forOtherLoadouts() {
    return new MoveMemory(places, sweeps, edit, earlier);
  }

  /** Gives its moves to a new memory, and forgets them. */
  MoveMemory handOver() {
    MoveMemory heir = new MoveMemory(places);
    heir.moves.putAll(moves);
    moves.clear();
    return heir;
  }

  void forgetSweeps() {
    sweeps.clear();
  }

  SweepCache sweeps(PlayerModel player) {
    return sweeps.computeIfAbsent(SweepCache.owner(player), unused -> new SweepCache(places));
  }

  KnownMoves moves(Travellers travellers) {
    return moves.computeIfAbsent(travellers, this::inherit);
  }

  /** From the same travellers, or else the sweeps of the most loadouts of their player model. */
  private KnownMoves inherit(Travellers travellers) {
    KnownMoves same = earlier.get(travellers);
    KnownMoves nearest = same != null ? same : widest(travellers.player);
    return nearest == null || edit == null
        ? new KnownMoves(places)
        : new KnownMoves(places, nearest, edit, same != null);
  }

  private @Nullable KnownMoves widest(PlayerModel player) {
    KnownMoves widest = null;
    int most = 0;
    for (Map.Entry<Travellers, KnownMoves> entry : earlier.entrySet()) {
      Travellers travellers = entry.getKey();
      if (travellers.player.equals(player) && Long.bitCount(travellers.who) > most) {
        most = Long.bitCount(travellers.who);
        widest = entry.getValue();
      }
    }
    return widest;
  }

  /** Whether some moves could not have been taken over, however much the earlier map knew. */
  boolean areNew(Moves found) {
    return edit == null || found.areTouchedBy(edit);
  }
}
