package dev.reinject.wfc;

import dev.reinject.queue.WorkList;

/**
 * Makes every cell of a new grid agree with its neighbours, for good. Cells lose most of their
 * patterns here, so unlike {@link Wave} this works on whole sides.
 */
final class Pruner {
  private final Domains cells;
  private final Side[] sides;

  private final WorkList queue;

  /** The bits that the side in hand is to keep. */
  private final long[] kept;

  /** A cell with more patterns than this does not pass its losses on yet. */
  private int widest;

  private Pruner(Domains cells) {
    this.cells = cells;
    sides = cells.patterns.sides;

    queue = new WorkList(cells.count());
    kept = new long[cells.patterns.cellWords];
    for (int number = 0; number < cells.count(); number++) {
      cells.mark(cells.cell(number), -1);
    }
  }

  /**
   * Prunes a grid in place.
   *
   * @throws ImpossibleException naming a cell that is left empty
   */
  static void prune(Domains cells) {
    new Pruner(cells).run();
  }

  /** Cells with few patterns go first, so those with many shrink in a few large steps. */
  private void run() {
    for (int before = 0; before < cells.patterns.count(); before = widest) {
      widest = 2 * before + 1;
      for (int number = 0; number < cells.count(); number++) {
        int size = cells.size(cells.cell(number));
        if (size > before && size <= widest) {
          queue.add(number);
        }
      }
      while (!queue.isEmpty()) {
        push(cells.cell(queue.remove()));
      }
    }
  }

  private void push(int cell) {
    long changed = cells.clean(cell);
    for (int direction = 0; direction < 4; direction++) {
      if ((changed & Side.flags(direction)) != 0) {
        sides[direction].support(cells.bits, cell + sides[direction].offset, kept);
        narrow(cell + cells.step(direction), direction ^ 1);
      }
    }
  }

  private void narrow(int cell, int direction) {
    int words = sides[direction].words;
    int at = cell + sides[direction].offset;
    int staying = 0;
    for (int word = 0; word < words; word++) {
      kept[word] &= cells.bits[at + word];
      staying += Long.bitCount(kept[word]);
    }
    if (staying == cells.size(cell)) {
      return;
    }
    if (staying == 0) {
      throw new ImpossibleException(
          cells.number(cell) % cells.width, cells.number(cell) / cells.width);
    }
    // Work from whichever are fewer: the patterns that stay, or those that go.
    if (2 * staying < cells.size(cell)) {
      cells.set(cell, direction, kept);

    } else {
      for (int word = 0; word < words; word++) {
        long gone = cells.bits[at + word] ^ kept[word];
        if (gone != 0) {
          cells.flip(cell, sides[direction].offset + word, gone, -1);
        }
      }
    }
    cells.mark(cell, ~Side.flags(direction));
    if (staying <= widest) {
      queue.add(cells.number(cell));
    }
  }
}
