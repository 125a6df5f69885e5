package dev.reinject.generate.shape.grid;

import dev.reinject.generate.space.BitGrid;

/** Up to 64 columns of an {@link Outline}, as one {@code long} a row, to try stencils on. */
public final class Patch {
  /** The room's column and row of bit 0 of the first row. */
  public final int left;

  public final int top;

  public final long[] air;
  public final long[] slopes;
  public final long[] spikes;

  public Patch(Outline outline, int left, int top, int rows) {
    this.left = left;
    this.top = top;
    air = outline.air.rows(left, top, rows);
    slopes = outline.slopes.rows(left, top, rows);
    spikes = outline.spikes.rows(left, top, rows);
  }

  private Patch(Patch other) {
    left = other.left;
    top = other.top;
    air = other.air.clone();
    slopes = other.slopes.clone();
    spikes = other.spikes.clone();
  }

  public Patch copy() {
    return new Patch(this);
  }

  /** The same part of another grid. */
  public long[] rowsOf(BitGrid grid) {
    return grid.rows(left, top, air.length);
  }

  /** Takes a stencil back, by the rows of a copy that never had it. */
  public void undo(Stencil stencil, Patch before) {
    for (int row = stencil.box.y() - top; row < stencil.box.endY() - top; row++) {
      air[row] = before.air[row];
      slopes[row] = before.slopes[row];
      spikes[row] = before.spikes[row];
    }
  }
}
