package dev.reinject.wfc;

import java.util.Arrays;

/** A domain for each place of a pattern, kept arc-consistent, with a trail for undoing changes. */
final class Wave {
  final int width;
  final int height;
  final Domain[] cells;

  private final Domains domains;
  private final long[] scratch;

  // Cells to revise, in a ring, and for each the directions from which its support has changed.
  private final int[] queue;
  private final byte[] stale;
  private int head;
  private int queued;

  private int[] trailCell = new int[256];
  private Domain[] trailDomain = new Domain[256];
  private int trailSize;

  /** For each cell, the last epoch in which it went on the trail. Once an epoch is enough. */
  private final int[] savedIn;

  private int epoch;

  Wave(int width, int height, Domain[] cells, Domains domains) {
    this.width = width;
    this.height = height;
    this.cells = cells;
    this.domains = domains;
    scratch = new long[cells[0].bits.length];
    queue = new int[cells.length];
    stale = new byte[cells.length];
    savedIn = new int[cells.length];
  }

  /**
   * A cell whose pattern covers a tile. The last rows and columns of tiles have none of their own.
   */
  int cellOver(int x, int y) {
    return Math.min(y, height - 1) * width + Math.min(x, width - 1);
  }

  /** Starts a step that {@link #undo} can take back. Changes before the first one are final. */
  int mark() {
    epoch++;
    return trailSize;
  }

  int trailSize() {
    return trailSize;
  }

  /** The cell of a trail entry. Entries stay readable after an undo, until the next change. */
  int changed(int entry) {
    return trailCell[entry];
  }

  /** Makes the changes between two marks final, which frees the domains that they replaced. */
  void forget(int from, int to) {
    Arrays.fill(trailDomain, from, to, null);
  }

  void undo(int mark) {
    while (trailSize > mark) {
      trailSize--;
      cells[trailCell[trailSize]] = trailDomain[trailSize];
    }
    epoch++;
  }

  /** Makes every cell agree with its neighbours. Returns a cell left empty, or -1. */
  int propagateAll() {
    for (int cell = 0; cell < cells.length; cell++) {
      for (int direction = 0; direction < 4; direction++) {
        tell(cell, direction);
      }
    }
    return propagate();
  }

  /** Narrows one cell and follows the consequences. Returns a cell left empty, or -1. */
  int narrow(int cell, Domain domain) {
    set(cell, domain);
    return propagate();
  }

  private int propagate() {
    int empty = -1;
    while (queued > 0) {
      int cell = queue[head];
      head = head + 1 == queue.length ? 0 : head + 1;
      queued--;
      int from = stale[cell];
      stale[cell] = 0;
      if (empty < 0 && !revise(cell, from)) {
        empty = cell;
      }
    }
    return empty;
  }

  /** Applies all changed neighbours at once, which spares the domains in between. */
  private boolean revise(int cell, int from) {
    Domain domain = cells[cell];
    long[] bits = domain.bits;
    long[] left = (from & (1 << Side.LEFT)) == 0 ? bits : cells[cell - 1].support[Side.RIGHT];
    long[] right = (from & (1 << Side.RIGHT)) == 0 ? bits : cells[cell + 1].support[Side.LEFT];
    long[] up = (from & (1 << Side.UP)) == 0 ? bits : cells[cell - width].support[Side.DOWN];
    long[] down = (from & (1 << Side.DOWN)) == 0 ? bits : cells[cell + width].support[Side.UP];
    long lost = 0;
    for (int i = 0; i < bits.length; i++) {
      long kept = bits[i] & left[i] & right[i] & up[i] & down[i];
      scratch[i] = kept;
      lost |= bits[i] ^ kept;
    }
    if (lost == 0) {
      return true;
    }
    Domain narrower = domains.of(scratch, domain);
    if (narrower == null) {
      return false;
    }
    set(cell, narrower);
    return true;
  }

  private void set(int cell, Domain domain) {
    Domain old = cells[cell];
    if (savedIn[cell] != epoch) {
      savedIn[cell] = epoch;
      if (trailSize == trailCell.length) {
        trailCell = Arrays.copyOf(trailCell, trailSize * 2);
        trailDomain = Arrays.copyOf(trailDomain, trailSize * 2);
      }
      trailCell[trailSize] = cell;
      trailDomain[trailSize++] = old;
    }
    cells[cell] = domain;
    for (int direction = 0; direction < 4; direction++) {
      if (domain.support[direction] != old.support[direction]) {
        tell(cell, direction);
      }
    }
  }

  /** Queues a cell's neighbour in one direction, if it has one. */
  private void tell(int cell, int direction) {
    int neighbour =
        switch (direction) {
          case Side.LEFT -> cell % width == 0 ? -1 : cell - 1;
          case Side.RIGHT -> cell % width == width - 1 ? -1 : cell + 1;
          case Side.UP -> cell - width;
          default -> cell + width;
        };
    // A decided neighbour already holds this cell to patterns that agree with it.
    if (neighbour < 0 || neighbour >= cells.length || (epoch > 0 && cells[neighbour].size == 1)) {
      return;
    }
    if (stale[neighbour] == 0) {
      int tail = head + queued++;
      queue[tail < queue.length ? tail : tail - queue.length] = neighbour;
    }
    stale[neighbour] |= (byte) (1 << (direction ^ 1));
  }
}
