package dev.reinject.movement.sweep;

import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Footholds;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/**
 * Traces runs along a floor. Running jumps, runs over crumble blocks, fast jumps and shinesparks
 * all start from one.
 */
public final class Run {
  /**
   * One cell of a run.
   *
   * @param pixels how far she has run to get here, by her own legs
   * @param onEnemy whether a frozen enemy fills a hole in the floor here
   */
  public record Stride(int column, long spot, int pixels, boolean onEnemy) {
    public Point feet() {
      return new Point(column * Cells.SIZE, RestPoint.y(spot));
    }
  }

  /** Finds the floor spot at a position, or 0. */
  public interface Floor {
    long spot(int column, int row);
  }

  /** Pixels of a cell that she runs herself while a conveyor carries her the same way. */
  private static final int ON_CONVEYOR = 5;

  /** The widest hole that one frozen enemy fills, in cells. */
  private static final int WIDEST_HOLE = 3;

  /** Pixels that the floor may rise in one cell: a slope of 45 degrees, and the joins of such. */
  private static final int STEEPEST = 10;

  private Run() {}

  /** Whether she can run over a spot without opening anything or falling through. */
  public static boolean isPlain(long spot) {
    return RestPoint.room(spot) == RestPoint.STAND
        && RestPoint.standNeeds(spot) == 0
        && (RestPoint.floor(spot) & Cells.GIVING_WAY) == 0;
  }

  /** The spot from which a run comes to another, or 0 if the run can start no further back. */
  static long before(Places places, long spot, int column, int direction) {
    long before = places.walk(spot, column, -direction);
    boolean usable =
        isPlain(before)
            && RestPoint.walks(before, direction)
            && !RestPoint.hurts(before)
            && !isSteep(before, spot)
            && RestPoint.wet(before) == RestPoint.wet(spot);
    return usable ? before : 0;
  }

  /**
   * Whether the floor between two columns is too steep for a run. The engine stops her at the block
   * behind such a slope before it lifts her, and her speed is gone. Going down counts too, since
   * runs are measured from either end.
   */
  private static boolean isSteep(long from, long to) {
    return to != 0 && Math.abs(RestPoint.y(from) - RestPoint.y(to)) > STEEPEST;
  }

  public static boolean startsAt(Places places, long spot, int column, int direction) {
    return before(places, spot, column, direction) == 0;
  }

  /**
   * The run from a spot to where the floor ends, hurts or gives way, that spot first. She may have
   * walked it before to clear breakable blocks, so those do not end it.
   */
  public static List<Stride> from(Cells cells, Floor floor, int column, long spot, int direction) {
    return trace(cells, floor, column, spot, direction, Run::bears);
  }

  /** The run from a spot for as long as the floor passes a test. */
  static List<Stride> trace(
      Cells cells, Floor floor, int column, long spot, int direction, LongPredicate goesOn) {
    List<Stride> strides = new ArrayList<>();
    Block carrying = direction > 0 ? Block.CONVEYOR_RIGHT : Block.CONVEYOR_LEFT;
    for (Stride at = new Stride(column, spot, 0, false); goesOn.test(at.spot); ) {
      if (!strides.isEmpty() && isSteep(strides.get(strides.size() - 1).spot, at.spot)) {
        break;
      }
      strides.add(at);
      Point feet = at.feet();
      Block around = cells.terrain.blockAtPixel(feet.x(), feet.y() - 1);
      // She can't stand in a doorway once its cap has closed.
      int pixels =
          at.pixels + (around == Block.CAP ? 0 : around == carrying ? ON_CONVEYOR : Cells.SIZE);
      int next = at.column + direction;
      at =
          RestPoint.walks(at.spot, direction)
              ? new Stride(
                  next, floor.spot(next, RestPoint.nextRow(at.spot, direction)), pixels, false)
              : pastHole(cells, floor, at, direction);
    }
    return strides;
  }

  private static boolean bears(long spot) {
    return RestPoint.room(spot) == RestPoint.STAND
        && !RestPoint.hurts(spot)
        && !RestPoint.givesWay(spot)
        && (RestPoint.standNeeds(spot) & Cells.GIVING_WAY) == 0;
  }

  /** The far side of a hole that an enemy can be frozen in; a stride with no spot if none. */
  private static Stride pastHole(Cells cells, Floor floor, Stride edge, int direction) {
    Point feet = edge.feet();
    for (int width = 1; width <= WIDEST_HOLE; width++) {
      int x = feet.x() + direction * width * Cells.SIZE;
      boolean open =
          cells.within(x - Cells.SIZE, feet.y() - 3 * Level.BLOCK, x + Cells.SIZE - 1, feet.y() - 1)
              == 0;
      if (!open || !Footholds.canBeFrozenAt(cells.terrain, new Point(x, feet.y()))) {
        break;
      }
      int column = edge.column + direction * (width + 1);
      long spot = floor.spot(column, RestPoint.row(edge.spot));
      if (spot != 0) {
        return new Stride(column, spot, edge.pixels + (width + 1) * Cells.SIZE, true);
      }
    }
    return new Stride(edge.column, 0, 0, false);
  }

  /**
   * The loadouts that can run on through a stride.
   *
   * @param boosting whether she is fast enough by then for the Speed Booster to break blocks
   */
  static long passing(Stride stride, Abilities able, boolean boosting) {
    int smashed = boosting ? Cells.SMASHABLE : 0;
    if ((RestPoint.floor(stride.spot) & smashed & Cells.SPEED) != 0) {
      return 0; // The floor breaks under her.
    }
    int needs = RestPoint.standNeeds(stride.spot) & ~smashed;
    // Bombs clear a wall beforehand as well as a power bomb does.
    long bombed = (needs & Cells.BOMB) == 0 ? -1 : able.opening(Cells.BOMB, true, false);
    return able.opening(needs & ~Cells.BOMB, false, true)
        & bombed
        & able.unhinderedAt(stride.spot)
        & (stride.onEnemy ? able.with(Item.ICE) : -1);
  }

  /** The speed that a run of some pixels adds to her walk, with the Speed Booster. */
  static double speed(Body body, int pixels) {
    // The added speed grows evenly with time, so the distance is a quadratic in it.
    double walk = body.air().walk();
    double added = Math.sqrt(walk * walk + 2 * body.runAcceleration() * pixels) - walk;
    return Math.min(body.boostSpeed(), added);
  }
}
