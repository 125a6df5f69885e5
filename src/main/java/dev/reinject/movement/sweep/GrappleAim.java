package dev.reinject.movement.sweep;

import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.Cells;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the grapple blocks that she can catch from a sweep, aiming up, aslant or level. */
final class GrappleAim {
  /** Cells of a line along which the beam catches: 120 pixels, or 102 aslant. */
  private static final int STRAIGHT = 15;

  private static final int ASLANT = 9;

  /** Straight up it catches a block 123 pixels over her centre. The jump there has the margin. */
  private static final int UPWARDS = 16;

  /** Nearer than this, in cells, she would be inside the block. */
  private static final int NEAREST = 2;

  /** Rows from her centre to her feet. */
  private static final int LEGS = 2;

  /** Cells from the hook to her feet on the shortest beam. All of that collides (94:ABE6). */
  private static final int PENDULUM = 7;

  /** Lines from a hook, as cells aside and down at her feet: a quarter turn's steps of 22.5°. */
  private static final int[][] SWUNG_THROUGH = {{3, 6}, {5, 5}, {6, 3}};

  private static final int IN_THE_WAY = Cells.HARD | Cells.SOFT | Cells.SLOPE;

  /**
   * A line from a hook along which the beam can catch it, from at most {@code range} cells away.
   */
  private record Aim(int dx, int dy, int range) {}

  /** A hook's number as a place, and its lines in the order in which they are tried. */
  private record Hook(int id, List<Aim> aims) {}

  private final Places places;

  private final MoveList list;
  private final int straight;
  private final boolean flight;

  /** By index in {@link Places#grappleBlocks}; each is worked out when a sweep first comes near. */
  private final @Nullable Hook[] hooks;

  // The same hooks' positions. Every sweep looks through them.
  private final int[] columns;
  private final int[] rows;

  GrappleAim(Places places, MoveList list, PlayerModel player) {
    straight = STRAIGHT - player.margin().rise() / Cells.SIZE;
    flight = player.flight();
    this.places = places;

    this.list = list;
    hooks = new Hook[places.grappleBlocks.size()];
    columns = new int[hooks.length];
    rows = new int[hooks.length];
    for (int i = 0; i < hooks.length; i++) {
      columns[i] = places.grappleBlocks.get(i).left;
      rows[i] = places.grappleBlocks.get(i).top;
    }
  }

  void addCatches(SweptArea area, Move move, long who, boolean breaks) {
    if (who == 0 || hooks.length == 0 || area.columns == 0) {
      return;
    }
    int left = area.left + Long.numberOfTrailingZeros(area.columns) - straight;
    int right = area.left + 63 - Long.numberOfLeadingZeros(area.columns) + straight;
    int top = area.top - LEGS - UPWARDS;
    // Even where there is none now, an edit within range could add one.
    list.dependOn(left, top);
    list.dependOn(right, area.bottom + PENDULUM);
    for (int i = 0; i < hooks.length; i++) {
      if (rows[i] >= top && rows[i] <= area.bottom && columns[i] >= left && columns[i] <= right) {
        addCatch(i, area, move, who, breaks);
      }
    }
  }

  private void addCatch(int index, SweptArea area, Move move, long who, boolean breaks) {
    list.spend(NEAREST + ASLANT);
    Hook hook = hooks[index];
    if (hook == null) {
      hook = study(places.grappleBlocks.get(index));
      hooks[index] = hook;
    }
    for (int i = 0; i < hook.aims.size() && (who & list.lacking(hook.id)) != 0; i++) {
      Aim aim = hook.aims.get(i);
      int distance = distance(area, columns[index], rows[index] + LEGS, aim);
      if (distance > 0) {
        list.addCatch(
            move,
            who,
            breaks,
            places.grappleBlocks.get(index),
            columns[index] + aim.dx * distance,
            rows[index] + aim.dy * distance + LEGS);
      }
    }
  }

  private Hook study(Place hook) {
    int face = places.face(hook);
    List<Aim> aims = new ArrayList<>();
    for (int aim = 0; aim < (face == 0 ? 3 : 2); aim++) {
      int dx = face != 0 ? face : aim == 2 ? -1 : aim;
      int dy = face != 0 ? 1 - aim : 1;
      int range = clearRange(hook, dx, dy);
      if (range >= NEAREST && (flight || dx == 0 || swingsDown(hook, dx, dy))) {
        aims.add(new Aim(dx, dy, range));
      }
    }
    return new Hook(places.id(Places.key(hook)), aims);
  }

  /**
   * Whether she can swing down from the line of a catch. The moves from a hook begin below it, and
   * a ledge on the way there would stop her.
   */
  private boolean swingsDown(Place hook, int dx, int dy) {
    int pivot = hook.left - places.face(hook);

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

  /** How far a line from a grapple block is clear, and in the beam's range. */
  private int clearRange(Place hook, int dx, int dy) {
    int range = dx == 0 ? UPWARDS : dy == 0 ? straight : ASLANT;
    for (int distance = NEAREST; distance <= range; distance++) {
      int column = hook.left + dx * distance;
      int centre = hook.top + dy * distance;
      int crossed = places.cells.at(dx > 0 ? column - 1 : column, dy > 0 ? centre - 1 : centre);
      if ((crossed & IN_THE_WAY) != 0) {
        return distance - 1;
      }
    }
    return range;
  }

  /** How far along a line from a position a sweep is first met, or 0. */
  private static int distance(SweptArea area, int column, int row, Aim aim) {
    int first = aim.dy == 0 ? NEAREST : Math.max(NEAREST, area.top - row);
    for (int distance = first; distance <= aim.range; distance++) {
      int at = row + aim.dy * distance;
      if (at < area.top || at > area.bottom) {
        break;
      }
      int bit = column + aim.dx * distance - area.left;
      if (bit >= 0 && bit < Long.SIZE && (area.seen(at) >>> bit & 1) != 0) {
        return distance;
      }
    }
    return 0;
  }
}
