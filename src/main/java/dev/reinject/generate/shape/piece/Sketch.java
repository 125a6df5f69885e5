package dev.reinject.generate.shape.piece;

import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.space.BitGrid;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One window of the room as rows of bits, counted from its left edge. It turns a rough change into
 * a {@link Piece} with no slits, spurs, sealed air or specks of rock.
 */
final class Sketch {
  final Rect window;
  final int rows;
  final long columns;
  final long[] air;
  final long[] slopes;

  /** The rim and the blocks that may not change. */
  final long[] held;

  /** The free blocks that are still as in the original, and those that have moved. */
  final long[] unmoved;

  final long[] moved;

  Sketch(Blueprint blueprint, BitGrid fixed, Outline outline, Rect window) {
    this.window = window;
    rows = window.height();
    columns = -1L >>> -window.width();
    air = outline.air.rows(window.x(), window.y(), rows);
    slopes = outline.slopes.rows(window.x(), window.y(), rows);
    held = fixed.rows(window.x(), window.y(), rows);
    moved = blueprint.outline.air.rows(window.x(), window.y(), rows);
    unmoved = new long[rows];
    for (int y = 0; y < rows; y++) {
      boolean rim = y == 0 || y == rows - 1;
      air[y] &= columns;
      slopes[y] &= columns;
      held[y] = rim ? columns : (held[y] | 1 | 1L << (window.width() - 1)) & columns;
      moved[y] = (moved[y] ^ air[y]) & columns & ~held[y];
      unmoved[y] = columns & ~held[y] & ~moved[y];
    }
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
    long[] rough = new long[rows];
    long[] loose = new long[rows];
    for (int y = 0; y < rows; y++) {
      rough[y] = air[y] ^ ((air[y] ^ newAir[y]) & cells[y]);
    }
    for (int y = 1; y < rows - 1; y++) {
      loose[y] = BitGrid.spread(BitGrid.spread(cells[y - 1] | cells[y] | cells[y + 1])) & ~held[y];
    }
    long[] open = smoothed(rough, loose);
    dropLooseParts(open);
    long any = 0;
    long[] plain = new long[rows];
    for (int y = 1; y < rows - 1; y++) {
      // What tidying turned becomes plain air or rock, and so does a slope that is now buried.
      long turned = open[y] ^ rough[y];
      long touched = BitGrid.spread(open[y]) | open[y - 1] | open[y + 1];
      long buried = slopes[y] & loose[y] & ~cells[y] & ~touched;
      plain[y] =
          ((turned | (source == null ? cells[y] : 0)) & ((open[y] ^ air[y]) | slopes[y])) | buried;
      cells[y] = (source == null ? 0 : cells[y] & ~turned) | plain[y];
      any |= cells[y];
    }
    return any == 0 ? null : Piece.of(window, cells, plain, open, source, cuts);
  }

  /** Fills the air that is too low to stand in or one block wide, and clears spurs of rock. */
  private long[] smoothed(long[] rough, long[] loose) {
    long[] open = rough.clone();
    for (int y = 1; y < rows - 1; y++) {
      long above = rough[y - 1];
      long below = rough[y + 1];
      long higher = y > 1 ? rough[y - 2] : -1;
      long lower = y < rows - 2 ? rough[y + 2] : -1;
      long roomy = (above & (below | higher)) | (below & lower);
      open[y] &= ~loose[y] | (roomy & (rough[y] << 1 | rough[y] >>> 1));
      open[y] |= loose[y] & open[y] << 1 & open[y] >>> 1;
    }
    return open;
  }

  /**
   * Fills the air that is cut off, and clears the rock that floats and is no ledge within reach.
   */
  private void dropLooseParts(long[] open) {
    long[] rock = held.clone();
    BitGrid.flood(rock, open);
    long[] floor = new long[rows];
    for (int y = 0; y < rows; y++) {
      rock[y] = ~rock[y] & columns;
      floor[y] = rock[y];
      for (int up = 1; up <= Math.min(y, Topology.HEADROOM); up++) {
        floor[y] &= ~rock[y - up];
      }
    }
    long[] kept = held.clone();
    BitGrid.flood(kept, rock);
    if (!Arrays.equals(kept, rock)) {
      long[] rooted = kept.clone();
      for (int y = 0; y < rows; y++) {
        long near = 0;
        int end = Math.min(rows - 1, y + Topology.JUMP_UP);
        for (int below = Math.max(1, y - Topology.JUMP_DOWN); below <= end; below++) {
          near |= floor[below] & rooted[below];
        }
        for (int step = 0; step < Topology.JUMP_ACROSS; step++) {
          near = BitGrid.spread(near);
        }
        // An old ledge may have been within reach of floor that is outside the window.
        kept[y] |= (floor[y] & floor[y] << 1 & (near | ~air[y]));
      }
      BitGrid.flood(kept, rock);
    }
    for (int y = 0; y < rows; y++) {
      open[y] = ~kept[y] & columns;
    }
  }
}
