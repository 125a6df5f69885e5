package dev.reinject.movement.sweep;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.movement.Margin;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.terrain.Surroundings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Follows single paths through the air, for moves that go further than a {@link Sweep}'s window is
 * wide. She can brake anywhere on an arc and drop straight down, so a few arcs cover all below
 * them.
 */
final class Trajectory {
  /** Is told of each floor, and each position near a goal, when a path first comes to it. */
  interface Listener {
    /** {@code spot} is the floor that she lands on there, or 0 if she only passes. */
    void visit(Waypoint at, int column, int row, long spot);
  }

  /** Rows for which a fall is steered. More would get further aside, and cost time. */
  private static final int STEERED_ROWS = 12;

  /** Frames between the moments at which a jump is cut short. Fewer would find lower openings. */
  private static final int CUT_FRAMES = 14;

  /** How far a path has got: her feet to a fraction of a pixel, their speed, and their position. */
  private record ArcPoint(
      Waypoint at, double x, double y, double dx, double dy, int column, int row) {}

  private final Places places;
  private final MoveList list;
  private final Airspace air;
  private final Body body;
  private final Margin margin;

  /** The positions near goals that the listener knows of. */
  private final BitSet visited = new BitSet();

  /** Of the positions that it has dropped through. */
  private final int mark;

  private final Listener listener;

  Trajectory(Places places, MoveList list, Margin margin, Listener listener) {
    this.list = list;
    air = list.airspace();
    mark = air.newMark();
    this.places = places;
    this.margin = margin;
    this.listener = listener;
    body = places.body;
  }

  /**
   * A spin jump, held for as long as it rises and also cut short.
   *
   * @param sideways negative to the left
   * @param suited whether liquids have no effect
   */
  void jump(Waypoint from, Move move, double sideways, double upwards, boolean suited) {
    double gravity = body.air().gravity();
    double height = upwards * (upwards + gravity) / (2 * gravity) + body.spinLift() - margin.rise();
    double takeOff = Math.sqrt(2 * gravity * height);
    int lastRow = suited ? Surroundings.DRY : places.cells.terrain.surroundings().lastDryRow();
    follow(from, move, sideways, takeOff, (int) (takeOff / gravity) + 1, lastRow);
  }

  /** A fall from rest, steered to one side: -1 left, 1 right. */
  void fall(Waypoint from, int side) {
    follow(from, Move.FALL, side * body.jumpSpeed(), 0, 0, from.feet().y() / SIZE + STEERED_ROWS);
  }

  /** A fall from rest, straight down. */
  void drop(Waypoint from) {
    int column = from.feet().x() / SIZE;
    int row = from.feet().y() / SIZE;
    if (fits(column, row)) {
      drop(from.then(from.feet(), Move.FALL, true), column, row);
    }
  }

  private boolean fits(int column, int row) {
    return (air.at(air.index(column, row)) & Airspace.SPIN) != 0;
  }

  /** Follows an arc, and then each that is cut short from it. Below {@code lastRow} she drops. */
  private void follow(
      Waypoint from, Move move, double sideways, double upwards, int held, int lastRow) {
    Point feet = from.feet();
    if (!fits(feet.x() / SIZE, feet.y() / SIZE)) {
      return;
    }
    // At her fastest, a whole frame would skip a cell.
    int steps = Math.max(Math.abs(sideways), upwards) < SIZE ? 1 : 2;
    double dx = sideways * (1 - margin.reach());
    List<ArcPoint> cuts = new ArrayList<>();
    arc(
        new ArcPoint(from, feet.x(), feet.y(), dx, -upwards, feet.x() / SIZE, feet.y() / SIZE),
        move,
        steps,
        held,
        lastRow,
        cuts);
    for (int i = cuts.size() - 1; i >= 0; i--) {
      arc(cuts.get(i), move, steps, 0, lastRow, cuts);
    }
  }

  /**
   * Follows one arc.
   *
   * @param steps to a frame
   * @param held the frames for which she may go on rising
   * @param cuts gets the start of each arc that lets go earlier
   */
  private void arc(
      ArcPoint from, Move move, int steps, int held, int lastRow, List<ArcPoint> cuts) {
    double share = 1.0 / steps;
    double gravity = body.air().gravity() * share;
    double fastest = body.fallSpeed();
    double x = from.x;
    double y = from.y;
    double dx = from.dx;
    double dy = from.dy;
    int column = from.column;
    int row = from.row;
    boolean traced = list.isWatching();
    Waypoint at = traced ? from.at : step(from.at, move, column, row);
    int direction = dx > 0 ? 1 : -1;
    int index = air.index(column, row);
    int untilCut = Math.floorMod(held - 1, CUT_FRAMES) * steps + steps;
    int left = held * steps;
    for (; row <= lastRow; left--, untilCut--) {
      if (untilCut == 0 && dy < 0) {
        untilCut = CUT_FRAMES * steps;
        if (left == 0) {
          dy = 0;
        } else {
          cuts.add(new ArcPoint(at, x, y, dx, 0, column, row));
        }
      }
      int before = index;
      // She has cleared a row only once her feet are above it.
      double nextY = y + dy * share;
      if (dy > 0 && nextY > row * SIZE) {
        if ((air.at(index + air.stride) & Airspace.SPIN) == 0) {
          break;
        }
        row++;
        index += air.stride;
      } else if (dy <= 0 && nextY <= (row - 1) * SIZE) {
        if ((air.at(index - air.stride) & Airspace.SPIN) != 0) {
          row = (int) Math.ceil(nextY / SIZE);
          index = air.index(column, row);
        } else {
          nextY = y;
          dy = 0;
        }
      }
      y = nextY;
      double nextX = x + dx * share;
      if (nextX * direction < (column + direction) * direction * SIZE) {
        x = nextX;
      } else if ((air.at(index + direction) & Airspace.SPIN) != 0) {
        x = nextX;
        column += direction;
        index += direction;
      } else {
        // A wall takes the speed of her run, and she goes on pressing against it.
        dx = direction * Math.min(Math.abs(dx), body.spinSpeed());
      }
      dy = dy + gravity < fastest ? dy + gravity : fastest;
      if (index != before) {
        at = traced ? step(at, move, column, row) : at;
        int flags = air.at(index);
        if (!Airspace.isMarked(flags, mark)) {
          drop(at, column, row);
        }
        if (dy > 0 && (flags & Airspace.FLOOR) != 0) {
          break;
        }
      }
    }
    list.spend(held * steps - left);
  }

  private void drop(Waypoint from, int column, int top) {
    boolean traced = list.isWatching();
    Waypoint at = from;
    int row = top;
    for (int index = air.index(column, row);
        !Airspace.isMarked(air.at(index), mark);
        index += air.stride) {
      air.mark(index, mark);
      if ((air.at(index) & Airspace.FLOOR) != 0) {
        if ((air.at(index) & Airspace.GOAL) != 0) {
          visited.set(index);
        }
        listener.visit(at, column, row, places.spot(column, row));
        break;
      }
      if ((air.at(index) & Airspace.GOAL) != 0) {
        pass(at, column, row);
      }
      if ((air.at(index + air.stride) & Airspace.SPIN) == 0) {
        break;
      }
      row++;
      at = traced ? step(at, at.move(), column, row) : at;
    }
    list.spend(row - top);
    list.dependOn(column, top);
    list.dependOn(column, row);
  }

  /** Goes on through the air to a position. Unless a path is wanted, only its move matters. */
  static Waypoint step(Waypoint at, Move move, int column, int row) {
    return at.then(new Point(column * SIZE, row * SIZE), move, true);
  }

  /** Tells the listener of a position in the air near a goal, unless it knows of it. */
  void pass(Waypoint at, int column, int row) {
    if (!visited.get(air.index(column, row))) {
      visited.set(air.index(column, row));
      listener.visit(at, column, row, 0);
    }
  }
}
