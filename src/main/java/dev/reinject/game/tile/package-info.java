/** What a block looks like, and the outline of each slope. Start at {@code Tileset}. */
package dev.reinject.game.tile;
