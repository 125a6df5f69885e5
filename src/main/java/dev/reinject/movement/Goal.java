package dev.reinject.movement;

import dev.reinject.game.Rect;

/**
 * Something in a room that a route can lead to.
 *
 * @param index of an exit, in the room's door list; of an item or station, in the state's PLM list
 * @param blocks where it is; for an elevator, its pad
 */
public record Goal(Kind kind, int index, Rect blocks) {
  /** What is there. */
  public enum Kind {
    EXIT,
    ITEM,
    /** A save, map, energy or missile station. */
    STATION
  }

  public boolean isExit() {
    return kind == Kind.EXIT;
  }
}
