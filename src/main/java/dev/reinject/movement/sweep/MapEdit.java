package dev.reinject.movement.sweep;

import dev.reinject.game.Rect;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of the moves and sweeps of a terrain still hold after an edit. Immutable. */
public final class MapEdit {
  /**
   * False if the edit changes the enemies to stand on, or adds the first grapple block. Sweeps can
   * hold even then, but no moves.
   */
  final boolean keepsMoves;

  private final int places;

  /** By a place's number before the edit, its number now; -1 if it has changed. */
  private final int[] numbers;

  /** The positions whose spots or clearance may have changed, and the box round them. */
  private final BitPlane stale;

  private final Rect staleBox;

  /** The positions at which a sweep may now go otherwise. */
  private final BitPlane touched;

  private MapEdit(Places before, Places after, List<Rect> blocks) {
    places = after.all.length;
    numbers = after.numbersOf(before);
    touched = new BitPlane(after.cells.columns, after.cells.rows + 1);
    stale = new BitPlane(after.cells.columns, after.cells.rows + 1);
    for (Rect run : blocks) {
      touched.fill(feltFrom(run, after.body));
      stale.fill(after.dependingOn(run));
    }
    staleBox = after.dependingOn(blocks);
    keepsMoves =
        after.footholds.all.equals(before.footholds.all)
            && (!before.grappleBlocks.isEmpty() || after.grappleBlocks.isEmpty());
  }

  /** The edit of some blocks, or null if nothing is sure to hold after it. */
  public static @Nullable MapEdit of(Places before, Places after, List<Rect> blocks) {
    // Old moves never looked for a new kind of block. Falling sand counts across a whole window.
    boolean alike =
        after.cells.present() == before.cells.present()
            && ((after.cells.present() & Cells.SANDFALL) == 0
                || after.cells.plane(Cells.SANDFALL).hasSame(before.cells.plane(Cells.SANDFALL)));
    return alike ? new MapEdit(before, after, blocks) : null;
  }

  /**
   * The positions from which a sweep can feel some blocks. It looks for tunnels to all sides of
   * her, and for the room to stand up above and below her.
   */
  private static Rect feltFrom(Rect blocks, Body body) {
    int aside = Cells.covering(body.radius()) + Tunnels.NEAR;
    int tall = Cells.covering(body.standing());
    return Rect.between(
        2 * blocks.x() + 1 - aside,
        2 * blocks.y() - Math.max(Tunnels.NEAR, tall - Cells.covering(body.ball())),
        2 * blocks.endX() - 1 + aside,
        2 * blocks.endY() - 1 + tall + Tunnels.NEAR);
  }

  /** The number that a place has now, or -1 if it has changed. */
  public int number(int before) {
    return numbers[before];
  }

  /** Whether anything within a box of positions, both corners included, can have changed. */
  boolean isNear(int left, int top, int right, int bottom) {
    return Math.max(left, staleBox.x()) < Math.min(right + 1, staleBox.endX())
        && Math.max(top, staleBox.y()) < Math.min(bottom + 1, staleBox.endY());
  }

  boolean isStale(Rect positions) {
    return stale.hasAny(positions.clip(staleBox));
  }

  boolean touches(SweptArea area) {
    return isNear(area.firstColumn, area.firstRow, area.lastColumn, area.lastRow)
        && area.touches(touched);
  }

  /**
   * The numbers that some places and goals have now, or null if any of them has changed. If they
   * are all as before, so is the array.
   */
  int @Nullable [] numbers(int[] before) {
    int[] now = before;
    for (int i = 0; i < now.length; i++) {
      int number =
          before[i] < numbers.length ? numbers[before[i]] : before[i] - numbers.length + places;
      if (number < 0) {
        return null;
      } else if (number != before[i]) {
        now = now == before ? before.clone() : now;
        now[i] = number;
      }
    }
    return now;
  }
}
