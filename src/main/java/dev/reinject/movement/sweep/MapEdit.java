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
  private final Places after;

  /** By a place's number before the edit, its number now; -1 if it has changed. */
  private final int[] numbers;

  /** The positions whose spots or clearance may have changed. */
  private final Rect stale;

  /** The positions at which a sweep may now go otherwise, and the box round them. */
  private final BitPlane touched;

  private final Rect touchedBox;
  private final boolean keepsMoves;

  private MapEdit(Places before, Places after, List<Rect> blocks) {
    this.after = after;
    numbers = after.numbersOf(before);
    touched = new BitPlane(after.cells.columns, after.cells.rows + 1);
    blocks.forEach(run -> touched.fill(feltFrom(run, after.body)));
    Rect none = new Rect(0, 0, 0, 0);
    Rect box = blocks.stream().reduce(Rect::union).orElse(null);
    stale = box == null ? none : after.dependingOn(box);
    touchedBox = box == null ? none : feltFrom(box, after.body);
    keepsMoves =
        after.footholds.all.equals(before.footholds.all)
            && (!before.grappleBlocks.isEmpty() || after.grappleBlocks.isEmpty());
  }

  /** The edit of some blocks, or null if nothing is sure to hold after it. */
  public static @Nullable MapEdit of(Places before, Places after, List<Rect> blocks) {
    // Old moves never looked for a new kind of block, and feel falling sand all across their
    // window.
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

  /** How many places there are now. */
  int places() {
    return after.all.length;
  }

  /** The number that a place has now, or -1 if it has changed. */
  public int number(int before) {
    return numbers[before];
  }

  boolean mayTouch(Rect positions) {
    return positions.intersects(touchedBox);
  }

  boolean touches(SweptArea area) {
    return area.touches(touched, touchedBox);
  }

  /** Some moves with their targets as they are numbered now, or null if they may have changed. */
  public @Nullable Moves keep(Moves moves) {
    if (!keepsMoves || moves.box().intersects(stale)) {
      return null;
    }
    int[] targets = new int[moves.targets().length];
    for (int i = 0; i < targets.length; i++) {
      int old = moves.targets()[i];
      int id = old < numbers.length ? numbers[old] : old - numbers.length + places();
      targets[i] = id >= 0 ? id : after.id(Moves.key(moves.edges()[2 * i + 1]));
    }
    return new Moves(moves.edges(), targets, moves.box());
  }
}
