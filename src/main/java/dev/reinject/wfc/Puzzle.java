package dev.reinject.wfc;

/** A grid with its pins applied and propagated. Immutable, so it can be solved again and again. */
public final class Puzzle {
  final int width;
  final int height;
  final Domain[] cells;

  Puzzle(int width, int height, Domain[] cells) {
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  /** How many places still have a choice of pattern. With none, there is just one solution. */
  public int undecided() {
    int count = 0;
    for (Domain cell : cells) {
      count += cell.size > 1 ? 1 : 0;
    }
    return count;
  }
}
