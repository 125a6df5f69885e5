package dev.reinject.movement.place;

import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import java.util.Arrays;

/**
 * Somewhere a route can pause: up to eight blocks of floor that are alike and that she can cross
 * both ways, a stretch of open air, or a grapple block. Places are the same in every {@code
 * PlayerModel}, and are equal from one level to another where the terrain around them is.
 */
public final class Place {
  /** What holds her there. */
  public enum PlaceKind {
    FLOOR,
    /** Only Space Jump and {@code PlayerModel.flight} stop in these. */
    AIR,
    /** A grapple block, or an enemy that the beam holds on to. */
    GRAPPLE,
    /** The top of a frozen enemy, a snail or a platform. */
    ENEMY
  }

  private final PlaceKind kind;
  public final int left;
  public final int right;
  public final int top;
  public final int bottom;

  /** One {@link RestPoint} for each column from {@link #left}. */
  private final long[] spots;

  private final long traits;

  public Place(PlaceKind kind, int left, long[] spots) {
    this.kind = kind;
    this.left = left;
    this.spots = spots;
    traits = spots[0];
    right = left + spots.length - 1;
    int highest = Integer.MAX_VALUE;
    int lowest = 0;
    for (long spot : spots) {
      highest = Math.min(highest, RestPoint.row(spot));
      lowest = Math.max(lowest, RestPoint.row(spot));
    }
    top = highest;
    bottom = lowest;
  }

  public PlaceKind kind() {
    return kind;
  }

  /** The blocks that her feet are in. */
  public Rect blocks() {
    return Rect.between((left - 1) / 2, (top - 1) / 2, right / 2, (bottom - 1) / 2);
  }

  /** The pixel under her feet when she is in the middle of it. */
  public Point middle() {
    return point((left + right) / 2);
  }

  /** The tallest pose that fits, once breakable blocks are gone. */
  public Pose pose() {
    return switch (RestPoint.room(traits())) {
      case RestPoint.STAND -> Pose.STANDING;
      case RestPoint.CROUCH -> Pose.CROUCHING;
      default -> Pose.BALL;
    };
  }

  /** Whether even a ball is there only while a breakable block or gate is open. */
  public boolean insideBlocks() {
    return RestPoint.ballNeeds(traits()) != 0;
  }

  /** Where in it her feet are nearest to a pixel column. */
  public Point nearestTo(int x) {
    return point(nearest((x + Cells.SIZE / 2) / Cells.SIZE));
  }

  public Point point(int column) {
    return new Point(column * Cells.SIZE, RestPoint.y(spot(column)));
  }

  public long spot(int column) {
    return spots[column - left];
  }

  /** Its positions in a row, as the bits of a window. */
  public long positions(int row, int window) {
    long positions = 0;
    for (int column = left; column <= right; column++) {
      positions |=
          RestPoint.row(spot(column)) == row ? BitPlane.span(column - window, column - window) : 0;
    }
    return positions;
  }

  /** One of its rest points. They differ only in height and steps, so any tells of them all. */
  public long traits() {
    return traits;
  }

  /** The last column in a direction. */
  public int end(int direction) {
    return direction < 0 ? left : right;
  }

  /** Its column nearest to another. */
  public int nearest(int column) {
    return Math.max(left, Math.min(right, column));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Place place
        && kind == place.kind
        && left == place.left
        && Arrays.equals(spots, place.spots);
  }

  @Override
  public int hashCode() {
    return 31 * left + Arrays.hashCode(spots);
  }

  @Override
  public String toString() {
    return kind + " " + blocks();
  }
}
