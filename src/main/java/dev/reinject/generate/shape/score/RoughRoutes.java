package dev.reinject.generate.shape.score;

import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Patch;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.shape.score.BoxMoves.Probe;
import dev.reinject.generate.space.BitGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guess, a thousand times cheaper than a route check, at whether a change keeps the ways of some
 * {@link BoxMoves boxes} through a window. This only spares checks: it allows nothing. The ways are
 * learnt when they are first asked about, as those of many windows never are.
 */
public final class RoughRoutes {
  /** A way may go twice this far from the window, but only this far out of the room. */
  private static final int MARGIN = 4;

  private static final int MAX_STARTS = 6;

  /** A passage as wide as a door, the headroom that she runs in, her ball, and Samus herself. */
  private static final Probe[] BOXES = {
    new Probe(4, 4, true, false),
    new Probe(3, 4, false, false),
    new Probe(1, 3, false, true),
    new Probe(1, 1, false, false),
    new Probe(1, 3, false, false)
  };

  private static final int SAMUS = BOXES.length - 1;

  /** From a start, the floor that is reached and can't change. */
  private record Way(int row, long bit, long[] floor) {}

  /** The ways of one box before any change, and whether a pit to be stuck in is no fault. */
  private record KnownWays(List<Way> ways, boolean allowsTraps) {}

  private final Patch before;
  private final int rows;
  private final long columns;
  private final long[] liquid;

  /** The positions whose floor and headroom can't change. */
  private final long[] settled;

  private final @Nullable KnownWays[] known = new KnownWays[BOXES.length];

  /** Takes a copy of a window's surroundings as they are now. */
  public RoughRoutes(Blueprint blueprint, Outline outline, Rect window) {
    Rect area = window.grow(MARGIN).clip(blueprint.level.bounds()).grow(MARGIN);
    rows = area.height();
    columns = -1L >>> -area.width();
    before = new Patch(outline, area.x(), area.y(), rows);
    liquid = before.rowsOf(blueprint.liquid);
    settled = new long[rows];
    Arrays.fill(settled, 2, rows, -1);
    long inside = -1L >>> (2 - window.width()) << (window.x() + 1 - area.x());
    for (int y = window.y() + 1; y < window.endY() - 1; y++) {
      long free = inside & ~blueprint.fixed.row(area.x(), y);
      for (int row = y - area.y() - 1; row <= y - area.y() + 2; row++) {
        settled[row] &= ~free;
      }
    }
  }

  /** Whether the window with a stencil still has its ways, and no new pit to be stuck in. */
  public boolean keptBy(Stencil stencil) {
    Patch after = before.copy();
    stencil.applyTo(after);
    boolean wet = BitGrid.count(liquid) > 0;
    for (int i = 0; i < BOXES.length; i++) {
      if ((wet || !BOXES[i].wades()) && !keeps(after, i)) {
        return false;
      }
    }
    return true;
  }

  private boolean keeps(Patch after, int box) {
    KnownWays old = known[box];
    if (old == null) {
      old = learn(box);
      known[box] = old;
    }
    BoxMoves moves = new BoxMoves(BOXES[box], after, columns, liquid);
    for (Way way : old.ways) {
      long[] reached = at(way.row, way.bit);
      moves.spreadForwards(reached);
      for (int y = 0; y < rows; y++) {
        if ((way.floor[y] & ~reached[y] & moves.fits[y]) != 0) {
          return false;
        }
      }
    }
    return old.allowsTraps || !hasTrap(moves);
  }

  private KnownWays learn(int box) {
    BoxMoves moves = new BoxMoves(BOXES[box], before, columns, liquid);
    List<Way> ways = new ArrayList<>();
    long[] left = settledFloor(moves);
    for (int y = rows - 1; y >= 0; y--) {
      while (left[y] != 0 && ways.size() < MAX_STARTS) {
        long bit = Long.lowestOneBit(left[y]);
        long[] floor = at(y, bit);
        moves.spreadForwards(floor);
        long[] back = at(y, bit);
        moves.spreadBackwards(back);
        ways.add(new Way(y, bit, floor));
        for (int row = 0; row < rows; row++) {
          floor[row] &= moves.stands[row] & settled[row];
          left[row] &= ~(floor[row] & back[row]);
        }
      }
    }
    // Only Samus herself must be able to get out of every pit, and only if she could before.
    return new KnownWays(ways, box != SAMUS || hasTrap(moves));
  }

  /**
   * Whether some floor that may have changed leads neither to settled floor nor out of the patch.
   */
  private boolean hasTrap(BoxMoves moves) {
    long[] safe = settledFloor(moves);
    moves.spreadBackwards(safe);
    for (int y = 0; y < rows; y++) {
      if ((moves.stands[y] & ~safe[y]) != 0) {
        return true;
      }
    }
    return false;
  }

  private long[] settledFloor(BoxMoves moves) {
    long[] floor = new long[rows];
    for (int y = 0; y < rows; y++) {
      floor[y] = moves.stands[y] & settled[y];
    }
    return floor;
  }

  private long[] at(int row, long bit) {
    long[] position = new long[rows];
    position[row] = bit;
    return position;
  }
}
