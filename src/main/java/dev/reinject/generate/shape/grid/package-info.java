/**
 * A room as the search sees it: planes of bits, and what may not change. Start at {@link
 * dev.reinject.generate.shape.grid.Blueprint}.
 */
package dev.reinject.generate.shape.grid;
