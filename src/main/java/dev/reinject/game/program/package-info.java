/**
 * What a ROM's code says, where a hack has changed it, and the game's variables. Start at {@code
 * Program}.
 */
package dev.reinject.game.program;
