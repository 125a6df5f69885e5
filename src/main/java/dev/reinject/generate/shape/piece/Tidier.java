package dev.reinject.generate.shape.piece;

import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.space.BitGrid;
import org.jspecify.annotations.Nullable;

/**
 * Turns rough changes to one {@link Sketch} into pieces with no slits, spurs, sealed air or specks
 * of rock. For one thread.
 */
final class Tidier {
  private final Sketch sketch;
  private final int rows;
  private final long[] air;
  private final long[] held;

  /** The air as the change leaves it, and then once it is tidy. */
  private final long[] rough;

  private final long[] open;

  /** The blocks that are near enough to the change to be smoothed. */
  private final long[] loose;

  /** What is flooded, and how much of it hangs together with the held blocks. */
  private final long[] region;

  private final long[] rooted;

  /** The floor that is rooted, and the floating floor that is two blocks wide. */
  private final long[] floor;

  private final long[] ledges;

  Tidier(Sketch sketch) {
    this.sketch = sketch;
    rows = sketch.rows;
    air = sketch.air;
    held = sketch.held;
    rough = air.clone();
    open = air.clone();
    loose = new long[rows];
    region = new long[rows];
    rooted = new long[rows];
    floor = new long[rows];
    ledges = new long[rows];
  }

  /**
   * A tidy piece, or null if tidying leaves nothing of it.
   *
   * @param cells the blocks that change, none of them held. They are changed to the piece's.
   * @param newAir which of them become air
   * @param source where they come from; with none they become plain air or rock
   */
  @Nullable Piece tidied(
      long[] cells, long[] newAir, Piece.@Nullable AlignedDonor source, int cuts) {
    for (int y = 1; y < rows - 1; y++) {
      rough[y] = air[y] ^ ((air[y] ^ newAir[y]) & cells[y]);
      loose[y] = BitGrid.spread(BitGrid.spread(cells[y - 1] | cells[y] | cells[y + 1])) & ~held[y];
    }
    smooth();
    dropLooseParts();
    long copied = source == null ? 0 : -1;
    long any = 0;
    long[] plain = new long[rows];
    for (int y = 1; y < rows - 1; y++) {
      // What tidying turned becomes plain air or rock, and so does a slope that is now buried.
      long slopes = sketch.slopes[y];
      long turned = open[y] ^ rough[y];
      long touched = BitGrid.spread(open[y]) | open[y - 1] | open[y + 1];
      long buried = slopes & loose[y] & ~cells[y] & ~touched;
      plain[y] = ((turned | (cells[y] & ~copied)) & ((open[y] ^ air[y]) | slopes)) | buried;
      cells[y] = (cells[y] & copied & ~turned) | plain[y];
      any |= cells[y];
    }
    return any == 0 ? null : Piece.of(sketch.window, cells, plain, open, source, cuts);
  }

  /** Fills the air that is too low to stand in or one block wide, and clears spurs of rock. */
  private void smooth() {
    for (int y = 1; y < rows - 1; y++) {
      long above = rough[y - 1];
      long below = rough[y + 1];
      long higher = y > 1 ? rough[y - 2] : -1;
      long lower = y < rows - 2 ? rough[y + 2] : -1;
      long roomy = (above & (below | higher)) | (below & lower);
      long row = rough[y] & (~loose[y] | (roomy & (rough[y] << 1 | rough[y] >>> 1)));
      open[y] = row | (loose[y] & row << 1 & row >>> 1);
    }
  }

  /**
   * Fills the air that is cut off, and clears the rock that floats and is no ledge within reach.
   */
  private void dropLooseParts() {
    // One flood does for both: the air is in the low half of each row, and the rock in the high.
    // The halves can meet only at the rim, which is held.
    for (int y = 0; y < rows; y++) {
      region[y] = open[y] | (open[y] ^ sketch.columns) << Stencil.MAX_WIDTH;
      rooted[y] = held[y] | held[y] << Stencil.MAX_WIDTH;
    }
    BitGrid.flood(rooted, region);
    long lost = 0;
    for (int y = 0; y < rows; y++) {
      lost |= region[y] ^ rooted[y];
      region[y] = ~rooted[y] & sketch.columns;
      rooted[y] >>>= Stencil.MAX_WIDTH;
    }
    long[] rock = region;
    if (lost >>> Stencil.MAX_WIDTH != 0) {
      if ((lost & sketch.columns) != 0) {
        // The air that is filled may join floating rock to the rest.
        BitGrid.flood(rooted, region);
      }
      keepLedges();
      rock = rooted;
    }
    for (int y = 0; y < rows && lost != 0; y++) {
      open[y] = ~rock[y] & sketch.columns;
    }
  }

  /** Adds the floating rock that can be stood on and jumped to, to the rock that is rooted. */
  private void keepLedges() {
    for (int y = 0; y < rows; y++) {
      long top = region[y];
      for (int up = 1; up <= Math.min(y, Topology.HEADROOM); up++) {
        top &= ~region[y - up];
      }
      floor[y] = top & rooted[y];
      ledges[y] = top & top << 1 & ~rooted[y];
    }
    long any = 0;
    for (int y = 0; y < rows; y++) {
      if (ledges[y] != 0) {
        // An old ledge may have been within reach of floor that is outside the window.
        long kept = ledges[y] & (withinAJump(y) | ~air[y]);
        rooted[y] |= kept;
        any |= kept;
      }
    }
    if (any != 0) {
      BitGrid.flood(rooted, region);
    }
  }

  /** The blocks of a row that are within a jump of rooted floor. */
  private long withinAJump(int y) {
    long near = 0;
    int end = Math.min(rows - 1, y + Topology.JUMP_UP);
    for (int below = Math.max(1, y - Topology.JUMP_DOWN); below <= end; below++) {
      near |= floor[below];
    }
    for (int step = 0; step < Topology.JUMP_ACROSS; step++) {
      near = BitGrid.spread(near);
    }
    return near;
  }
}
