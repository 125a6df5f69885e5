/**
 * Rooms, states, doors, levels and PLMs, and how they are read from a ROM. Start at {@code Game}.
 */
package dev.reinject.game;
