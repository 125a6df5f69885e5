/**
 * The changes that the search tries: parts of other rooms, new lines and boxes. Start at {@link
 * dev.reinject.generate.shape.piece.Proposer}.
 */
package dev.reinject.generate.shape.piece;
