package dev.reinject.playtest;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.movement.Crossing;
import dev.reinject.movement.Entrance;
import dev.reinject.movement.Inventory;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses what a user left open about a trial: the doors that it runs between. */
public final class Trials {
  private Trials() {}

  /**
   * A room's main crossing with some items. If they link no two doors it is the crossing for all
   * items, so that a gated room is reported as not crossed, not as a walk to its nearest item.
   */
  static @Nullable Crossing crossing(
      Game game, Room room, Inventory items, Predicate<Entrance> from) {
    Crossing own = Crossing.of(game, room, room.midGameState(), items, from);
    if (own != null && own.goal().isExit()) {
      return own;
    }
    Crossing full = Crossing.of(game, room, room.midGameState(), Inventory.ALL, from);
    return own == null || (full != null && full.goal().isExit()) ? full : own;
  }
}
