package dev.reinject.generate.shape.score;

import dev.reinject.generate.shape.grid.Patch;
import dev.reinject.generate.space.BitGrid;

/**
 * Where a box of whole blocks can go in a {@link Patch}: sideways and down freely, and up only
 * within a jump of some floor. Its position is its bottom-left block.
 */
final class BoxMoves {
  /**
   * A box.
   *
   * @param wades whether a liquid cuts its jumps short
   */
  record Probe(int width, int height, boolean throughSlopes, boolean wades) {}

  /** By row, where it fits and where it stands. */
  final long[] fits;

  final long[] stands;

  /** Where it can go up from, and where that leads. */
  private final long[] rises;

  private final long[] risesTo;

  /**
   * Surveys a patch.
   *
   * @param columns those that the box must stay within
   * @param liquid by row of the patch
   */
  BoxMoves(Probe box, Patch patch, long columns, long[] liquid) {
    int rows = liquid.length;
    fits = new long[rows];
    stands = new long[rows];
    rises = new long[rows];
    risesTo = new long[rows];
    findRoom(box, patch, columns);
    findJumps(patch, liquid, box.wades ? -1 : 0);
  }

  private void findRoom(Probe box, Patch patch, long columns) {
    long slopes = box.throughSlopes ? -1 : 0;
    for (int y = 0; y < fits.length; y++) {
      fits[y] = (patch.air[y] | (patch.slopes[y] & slopes)) & columns;
    }
    for (int width = 1; width < box.width; width++) {
      for (int y = 0; y < fits.length; y++) {
        fits[y] &= fits[y] >>> 1;
      }
    }
    for (int height = 1; height < box.height; height++) {
      for (int y = fits.length - 1; y > 0; y--) {
        fits[y] &= fits[y - 1];
      }
    }
  }

  /**
   * A jump rises 6 blocks, or 2 when wading. It gains 2 blocks sideways as a run-up, and one more
   * for each block up.
   */
  private void findJumps(Patch patch, long[] liquid, long wades) {
    // Of the row below: what bears the box, and the positions that are so many blocks into a jump.
    long ground = -1;
    long lift0 = 0;
    long lift1 = 0;
    long lift2 = 0;
    long lift3 = 0;
    long lift4 = 0;
    long risen = 0;
    for (int y = fits.length - 1; y >= 0; y--) {
      long room = fits[y];
      stands[y] = room & ground;
      risesTo[y] = room & risen;
      long takeOff = drift(drift(room & ground, room), room);
      long wet = liquid[y] & wades;
      long lift5 = drift(lift4, room);
      lift4 = drift(lift3, room) | (takeOff & wet);
      lift3 = drift(lift2, room);
      lift2 = drift(lift1, room);
      lift1 = drift(lift0, room);
      lift0 = takeOff & ~wet;
      risen = lift0 | lift1 | lift2 | lift3 | lift4 | lift5;
      rises[y] = risen;
      ground = ~room & ~(patch.spikes[y] & ~patch.air[y]);
    }
  }

  private static long drift(long positions, long room) {
    return BitGrid.spread(positions & room) & room;
  }

  /** Grows some positions to all that they lead to. */
  void spreadForwards(long[] reached) {
    BitGrid.flood(reached, fits, fits, risesTo);
  }

  /** Grows some positions to all that lead to them. */
  void spreadBackwards(long[] reached) {
    BitGrid.flood(reached, fits, rises, fits);
  }
}
