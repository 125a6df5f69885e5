package dev.reinject.generate.paper;

import dev.reinject.game.Level;
import dev.reinject.wfc.Alphabet;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.PatternCounter;

/**
 * A level's distinct 40-bit tiles and 2 by 2 patterns.
 *
 * @param patternsWrapped with windows that wrap round the edges, as the paper counts them
 */
public record PatternCensus(int tiles, int patterns, int patternsWrapped) {
  public static PatternCensus of(Level level) {
    Alphabet alphabet = new Alphabet();
    Grid grid = new Grid(level.width(), level.height(), alphabet.addAll(level.tiles()));
    return new PatternCensus(
        alphabet.size(),
        new PatternCounter(2).add(grid, 1).distinct(),
        new PatternCounter(2).add(grid.wrapped(1), 1).distinct());
  }
}
