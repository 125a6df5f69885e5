package dev.reinject.analyze;

import dev.reinject.game.Level;

/**
 * A row with what the gallery draws for it.
 *
 * @param route the x and y in pixels of each point of the main route; empty if there is none
 */
public record Measured(Row row, Level level, int[] route) {}
