package dev.reinject.check;

import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.RoomMap;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of the original that the strict model can't cross but a player may. Its blocks stay as
 * they are, so it is taken on trust.
 *
 * @param from a floor, or null if it starts as she comes in at {@code entrance}
 * @param to a floor, or null if it ends at {@code goal}
 */
record Bridge(Inventory needs, int entrance, @Nullable Point from, @Nullable Point to, int goal) {
  /** The loadouts of a map that have what it needs. */
  long users(RoomMap map) {
    return Reaches.having(map, needs);
  }
}
