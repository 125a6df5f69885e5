/**
 * The names of rooms: which room of a ROM has which, and names as users type them. Start at {@code
 * RoomNames}.
 */
package dev.reinject.game.name;
