package dev.reinject.game;

/**
 * A way into a room.
 *
 * @param source the address of the room that Samus comes from
 * @param door the entry of that room's door list
 * @param doorIndex the door of this room that she comes in at, or -1 for a drop that has none. An
 *     elevator has the index of its real door.
 * @param mouth the strip at the edge of the arrival screen that she comes through: the blocks of
 *     door {@code doorIndex}, or else those opposite the door that she left by
 */
public record Arrival(int source, Door door, int doorIndex, Rect mouth) {}
