package dev.reinject.movement.sweep;

import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;

/** Finds the grapple blocks that she can catch from a sweep, aiming up, aslant or level. */
final class GrappleAim {
  /** Cells of a line along which the beam catches: 120 pixels, or 102 aslant. */
  private static final int STRAIGHT = 15;

  private static final int ASLANT = 9;

  /** Straight up it catches a block 123 pixels over her centre. The jump there has the margin. */
  private static final int UPWARDS = 16;

  /** Rows from her centre to her feet. */
  private static final int LEGS = 2;

  /** Cells from the hook to her feet on the shortest beam. All of that collides (94:ABE6). */
  private static final int PENDULUM = 7;

  /** Lines from a hook, as cells aside and down at her feet: a quarter turn's steps of 22.5°. */
  private static final int[][] SWUNG_THROUGH = {{3, 6}, {5, 5}, {6, 3}};

  private static final int IN_THE_WAY = Cells.HARD | Cells.SOFT | Cells.SLOPE;

  private final Places places;

  private final MoveList list;
  private final int straight;
  private final boolean flight;

  GrappleAim(Places places, MoveList list, PlayerModel player) {
    straight = STRAIGHT - player.margin().rise() / Cells.SIZE;
    flight = player.flight();
    this.places = places;

    this.list = list;
  }

  void addCatches(SweptArea area, Move move, long who, boolean breaks) {
    if (who == 0 || places.grappleBlocks.isEmpty() || area.columns == 0) {
      return;
    }
    int left = area.left + Long.numberOfTrailingZeros(area.columns) - straight;
    int right = area.left + 63 - Long.numberOfLeadingZeros(area.columns) + straight;
    int top = area.top - LEGS - UPWARDS;
    // Even where there is none now, an edit within range could add one.
    list.dependOn(left, top);
    list.dependOn(right, area.bottom);
    for (Place hook : places.grappleBlocks) {
      if (hook.left < left || hook.left > right || hook.top < top || hook.top > area.bottom) {
        continue;
      }
      int face = places.face(hook);
      int id = places.id(Places.key(hook));
      for (int aim = 0; aim < (face == 0 ? 3 : 2) && (who & list.lacking(id)) != 0; aim++) {
        int dx = face != 0 ? face : aim == 2 ? -1 : aim;
        int dy = face != 0 ? 1 - aim : 1;
        int distance = distance(area, hook, dx, dy);
        if (distance > 0 && (flight || dx == 0 || swingsDown(hook, dx, dy))) {
          list.addCatch(
              move, who, breaks, hook, hook.left + dx * distance, hook.top + dy * distance + LEGS);
        }
      }
    }
  }

  /**
   * Whether she can swing down from the line of a catch. The moves from a hook begin below it, and
   * a ledge on the way there would stop her.
   */
  private boolean swingsDown(Place hook, int dx, int dy) {
    int pivot = hook.left - places.face(hook);
    list.dependOn(pivot, hook.top + PENDULUM);
    for (int line = 0; line < (dy == 0 ? SWUNG_THROUGH.length : 1); line++) {
      for (int along = PENDULUM / 2; along <= PENDULUM; along++) {
        int aside = SWUNG_THROUGH[line][0] * along / PENDULUM;
        int row = hook.top + SWUNG_THROUGH[line][1] * along / PENDULUM;
        if ((places.cells.at(dx > 0 ? pivot + aside : pivot - aside - 1, row) & IN_THE_WAY) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** How far along a clear line from a grapple block the sweep is first met, or 0. */
  private int distance(SweptArea area, Place hook, int dx, int dy) {
    int range = dx == 0 ? UPWARDS : dy == 0 ? straight : ASLANT;
    for (int distance = 2; distance <= range; distance++) {
      int column = hook.left + dx * distance;
      int centre = hook.top + dy * distance;
      int crossed = places.cells.at(dx > 0 ? column - 1 : column, dy > 0 ? centre - 1 : centre);
      if ((crossed & IN_THE_WAY) != 0) {
        return 0;
      }
      int row = centre + LEGS;
      int bit = column - area.left;
      if (row >= area.top
          && row <= area.bottom
          && (area.seen(row) & BitPlane.span(bit, bit)) != 0) {
        return distance;
      }
    }
    return 0;
  }
}
