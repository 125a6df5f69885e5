package dev.reinject.wfc;

import java.util.Arrays;

/**
 * A grid with its rules applied. It is never changed, so it can be solved again and again, by any
 * thread.
 */
public final class Puzzle {
  final Domains cells;

  /** The cells that still have a choice of pattern. */
  final int[] open;

  /** The tiles that the other cells settle. */
  private final Grid settled;

  Puzzle(Domains cells) {
    this.cells = cells;
    int width = cells.width + cells.patterns.size() - 1;
    int height = cells.height + cells.patterns.size() - 1;
    settled = new Grid(width, height, new int[width * height]);
    int[] found = new int[cells.count()];
    int count = 0;
    for (int number = 0; number < found.length; number++) {
      int cell = cells.cell(number);
      if (cells.size(cell) > 1) {
        found[count++] = cell;
      } else {
        cells.paint(cell, settled);
      }
    }
    open = Arrays.copyOf(found, count);
  }

  /** How many places still have a choice of pattern. With none, there is just one solution. */
  public int undecided() {
    return open.length;
  }

  /** The tiles of a copy of its cells in which all are decided. */
  Grid tiles(Domains solved) {
    Grid tiles = new Grid(settled.width(), settled.height(), settled.cells().clone());
    for (int cell : open) {
      solved.paint(cell, tiles);
    }
    return tiles;
  }
}
