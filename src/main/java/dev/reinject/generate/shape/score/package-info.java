/**
 * What a change is worth, and how likely it is to pass the rules. Start at {@link
 * dev.reinject.generate.shape.score.Scorecard}.
 */
package dev.reinject.generate.shape.score;
