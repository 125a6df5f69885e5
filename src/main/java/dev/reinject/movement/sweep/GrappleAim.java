package dev.reinject.movement.sweep;

import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.sweep.SweepCache.KnownSweep;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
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
  @SuppressWarnings("ArrayRecordComponent")
  private record Hook(int id, Aim[] aims) {}

  private final Places places;

  private final MoveList list;
  private final EndFinder ends;
  private final SweepCache cache;
  private final int straight;
  private final boolean flight;

  /** The grapple places from the top down, and their columns. Every sweep looks through some. */
  private final Place[] faces;

  private final int[] columns;

  /** By row, the index of the first that is not above it. */
  private final int[] firstFrom;

  /** Each is worked out when a sweep first comes near. */
  private final @Nullable Hook[] hooks;

  GrappleAim(Places places, MoveList list, EndFinder ends, SweepCache cache, PlayerModel player) {
    this.cache = cache;
    this.ends = ends;
    straight = STRAIGHT - player.margin().rise() / Cells.SIZE;
    flight = player.flight();
    this.places = places;

    this.list = list;
    faces = places.grappleBlocks.toArray(new Place[0]);
    Arrays.sort(faces, Comparator.comparingInt(face -> face.top));
    hooks = new Hook[faces.length];
    columns = new int[faces.length];
    firstFrom = new int[faces.length == 0 ? 0 : places.cells.rows + 2];
    for (int row = 0, i = 0; row < firstFrom.length; row++) {
      firstFrom[row] = i;
      for (; i < faces.length && faces[i].top <= row; i++) {
        columns[i] = faces[i].left;
      }
    }
  }

  void addCatches(KnownSweep known, Move move, long who, boolean breaks) {
    if (who == 0 || hooks.length == 0) {
      return;
    }
    SweptArea area = known.area;
    int left = area.left + Long.numberOfTrailingZeros(area.columns) - straight;
    int right = area.left + 63 - Long.numberOfLeadingZeros(area.columns) + straight;
    int top = area.top - LEGS - UPWARDS;
    // Even where there is none now, an edit within range could add one.
    list.dependOn(left, top);
    list.dependOn(right, area.bottom + PENDULUM);
    SweepEnds catches = known.catches;
    if (catches == null) {
      int tried = 0;
      for (int i = firstFrom[Math.max(0, top)], end = firstFrom[area.bottom + 1]; i < end; i++) {
        if (columns[i] >= left && columns[i] <= right) {
          tryToCatch(i, area);
          tried++;
        }
      }
      catches = ends.finish(tried * MoveList.workOf(NEAREST + ASLANT));
      known.catches = cache.ifRoomFor(catches);
    }
    list.addFlights(catches, move, who, 0, breaks);
  }

  private void tryToCatch(int index, SweptArea area) {
    Hook hook = hooks[index];
    if (hook == null) {
      hook = study(faces[index]);
      hooks[index] = hook;
    }
    int row = faces[index].top + LEGS;
    for (Aim aim : hook.aims) {
      int distance = distance(area, columns[index], row, aim);
      if (distance > 0) {
        ends.addHold(hook.id, columns[index] + aim.dx * distance, row + aim.dy * distance);
        return;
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
    return new Hook(places.id(Places.key(hook)), aims.toArray(new Aim[0]));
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
    int origin = column - area.left;
    int near = origin + aim.dx * NEAREST;
    int far = origin + aim.dx * aim.range;
    long columns = area.columns & BitPlane.span(Math.min(near, far), Math.max(near, far));
    if (aim.dy == 0) {
      long met = row < area.top || row > area.bottom ? 0 : columns & area.seen(row);
      int bit = aim.dx > 0 ? Long.numberOfTrailingZeros(met) : 63 - Long.numberOfLeadingZeros(met);
      return met == 0 ? 0 : Math.abs(bit - origin);
    }

    int last = columns == 0 ? 0 : Math.min(aim.range, area.bottom - row);
    for (int distance = Math.max(NEAREST, area.top - row); distance <= last; distance++) {
      int bit = origin + aim.dx * distance;
      if (bit >= 0 && bit < Long.SIZE && (area.seen(row + distance) >>> bit & 1) != 0) {
        return distance;
      }
    }
    return 0;
  }
}
