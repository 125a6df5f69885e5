package dev.reinject.movement.place;

import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Where each pose fits in a room, given which soft kinds are shut. Thread-safe. */
public final class Clearance {
  /**
   * A pose among blocks.
   *
   * @param height of the pose in cells
   * @param gap the pose counts as fitting only within a gap this tall
   * @param shut the soft kinds that are in its way
   */
  public record Fit(int height, int gap, int shut) {}

  /** Soft kinds that are open only in a box of cells, both corners included. */
  public record Zone(int kinds, int left, int top, int right, int bottom) {
    static final Zone NONE = new Zone(0, 0, 0, 0, 0);
  }

  /** Columns at each end of a window that depend on what lies outside it. */
  private static final int FRINGE = 8;

  private final Cells cells;
  private final Footing footing;
  private final BitPlane standing;
  private final Map<Fit, BitPlane> planes = new ConcurrentHashMap<>();

  // The planes from before an edit, and the positions at which they may be wrong now.
  private final Map<Fit, BitPlane> earlier;
  private final Rect stale;

  Clearance(
      Cells cells, Footing footing, BitPlane standing, @Nullable Clearance parent, Rect stale) {
    earlier = parent == null ? Map.of() : parent.planes;
    this.stale = stale;
    this.cells = cells;
    this.footing = footing;
    this.standing = standing;
  }

  /** The positions at which a pose fits. */
  public BitPlane plane(Fit fit) {
    BitPlane known = planes.get(fit);
    return known != null ? known : planes.computeIfAbsent(fit, this::compute);
  }

  private BitPlane compute(Fit fit) {
    BitPlane old = earlier.get(fit);
    BitPlane plane = old == null ? new BitPlane(cells.columns, cells.rows + 1) : old.copy();
    Rect all = new Rect(0, 0, cells.columns, cells.rows + 1);
    Rect area = old == null ? all : stale.clip(all);
    long inner = BitPlane.span(FRINGE, 63 - FRINGE);
    for (int left = area.x() - FRINGE;
        left + FRINGE < area.endX();
        left += Long.SIZE - 2 * FRINGE) {
      long[] free = rows(fit, Zone.NONE, left, area.y(), area.endY() - 1);
      for (int row = area.y(); row < area.endY(); row++) {
        plane.clear(row, left, inner);
        plane.add(row, left, free[row - area.y()] & inner);
      }
    }
    return plane;
  }

  /** The positions of a window at which a pose fits, for each row from {@code first} on. */
  public long[] rows(Fit fit, Zone zone, int left, int first, int last) {
    int slack = fit.gap - fit.height;
    long[] clear = new long[last - first + 1 + fit.gap + slack];
    for (int i = 0; i < clear.length; i++) {
      clear[i] = clear(fit.shut, zone, left, first - fit.gap + i);
    }
    long[] free = new long[last - first + 1 + slack];
    long[] inGap = new long[free.length];
    for (int i = 0; i < free.length; i++) {
      long fits = -1;
      for (int up = 1; up <= fit.gap; up++) {
        fits &= clear[i + fit.gap - up];
        free[i] = up == fit.height ? fits : free[i];
      }
      // On slopes whole cells understate the room that there is.
      fits |= slack > 0 ? standing.window(first + i, left) : 0;
      for (int up = 0; up <= Math.min(slack, i); up++) {
        inGap[i - up] |= fits;
      }
    }
    for (int i = 0; i < free.length; i++) {
      free[i] &= inGap[i];
    }
    return free;
  }

  /** The positions at which a body would overlap nothing in one row of cells. */
  private long clear(int shut, Zone zone, int left, int row) {
    long blocked = ~cells.open.window(row, left);
    for (int kinds = shut; kinds != 0; kinds &= kinds - 1) {
      long soft = cells.plane(kinds).window(row, left);
      boolean inZone = (kinds & -kinds & zone.kinds) != 0 && row >= zone.top && row <= zone.bottom;
      blocked |= inZone ? soft & ~BitPlane.span(zone.left - left, zone.right - left) : soft;
    }
    // The window can't tell what lies past its ends.
    return ~(footing.overlapping(blocked | 1 | 1L << 63)
        | cells.plane(Cells.SLOPE).window(row, left));
  }
}
