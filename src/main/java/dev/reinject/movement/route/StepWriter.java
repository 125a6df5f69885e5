package dev.reinject.movement.route;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.game.Item;
import dev.reinject.game.PixelBox;
import dev.reinject.game.Rect;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Step;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Place.PlaceKind;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.MoveList;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.sweep.Runway;
import dev.reinject.movement.sweep.Waypoint;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns the edges of a route into steps, with the walks that join one to the next. */
final class StepWriter {
  private final Places places;
  private final Inventory inventory;
  private final List<Step> steps = new ArrayList<>();
  private final Set<Rect> broken = new LinkedHashSet<>();
  private Point at;

  StepWriter(Places places, Point start, Inventory inventory) {
    this.places = places;
    this.inventory = inventory;
    at = start;
  }

  List<Step> steps() {
    return List.copyOf(steps);
  }

  /** Adds an edge from a place. */
  void add(Place from, long details, MoveList.MovePath way) {
    Waypoint followed = way.followed();
    if (followed == null) {
      add(from, details, way.flight());
    } else {
      add(from, followed);
    }
  }

  /** Adds a step for each stretch of waypoints that have one move. */
  private void add(Place from, Waypoint end) {
    Deque<Waypoint> points = new ArrayDeque<>();
    for (Waypoint point = end; point != null; point = point.before()) {
      points.push(point);
    }
    if (from.kind() == PlaceKind.FLOOR) {
      walk(from, points.element().feet().x() / SIZE, Move.WALK);
    }
    while (!points.isEmpty()) {
      Move move = points.element().move();
      List<Point> path = new ArrayList<>(List.of(at));
      int takeOff = -1;
      while (!points.isEmpty() && points.element().move() == move) {
        Waypoint point = points.pop();
        takeOff = takeOff < 0 && point.airborne() ? path.size() - 1 : takeOff;
        if (!point.feet().equals(path.get(path.size() - 1))) {
          path.add(point.feet());
        }
      }
      emit(move, path, takeOff);
    }
  }

  /** Adds a swept move; {@code flight} is its path through the air, if it has one. */
  private void add(Place from, long details, List<Point> flight) {
    Move move = Moves.move(details);
    int key = Moves.key(details);
    if (flight.isEmpty()) {
      if (move == Move.RUN || move == Move.BOOST) {
        walk(from, from.end(Places.column(key) > from.right ? -1 : 1), Move.WALK);
      }
      emit(move, along(Places.column(key)), -1);
      return;
    }
    List<Point> path = new ArrayList<>(List.of(at));
    Point first = flight.get(0);
    Point last = flight.get(flight.size() - 1);
    if (from.kind() == PlaceKind.FLOOR) {
      int column = first.x() / SIZE;
      if (move == Move.RUNNING_JUMP || move == Move.BOOST) {
        int direction =
            move == Move.BOOST
                ? (column > from.right ? 1 : -1)
                : Integer.signum(
                    flight.stream()
                        .mapToInt(point -> point.x() - first.x())
                        .filter(dx -> dx != 0)
                        .findFirst()
                        .orElse(1));
        walk(from, move == Move.BOOST ? from.end(-direction) : runUp(first, direction), Move.WALK);
        path = along(column);
      } else {
        walk(
            from,
            from.nearest(column),
            move.pose() == Pose.BALL && move != Move.MID_AIR_MORPH ? Move.ROLL : Move.WALK);
        path = new ArrayList<>(List.of(at));
      }
    }
    int takeOff = path.size() - 1;
    Point leaving = path.get(takeOff);
    for (Point point : flight) {
      // The first point of the flight is the take-off itself, rounded to its cell.
      if (point.x() != leaving.x()
          || point.y() / SIZE != leaving.y() / SIZE
          || path.size() > takeOff + 1) {
        path.add(point);
      }
    }
    long landing = places.spot(last.x() / SIZE, last.y() / SIZE);
    if (landing != 0 && path.size() > takeOff + 1) {
      path.set(path.size() - 1, new Point(last.x(), RestPoint.y(landing)));
    }
    boolean rises = flight.stream().anyMatch(point -> point.y() < first.y());
    emit(move == Move.JUMP && !rises ? Move.FALL : move, path, takeOff);
  }

  /** The column from which a run to a take-off starts. */
  private int runUp(Point takeOff, int direction) {
    int column = takeOff.x() / SIZE;
    long spot = places.spot(column, takeOff.y() / SIZE);
    for (int run = 0; run < Runway.FULL_SPEED; run++, column -= direction) {
      spot = Runway.before(places, spot, column, direction);
      if (spot == 0) {
        break;
      }
    }
    return column;
  }

  /** Adds a run to a column that ends with the boost stored. */
  void charge(int column) {
    emit(Move.CHARGE, along(column), -1);
  }

  void walk(Place on, int column, Move preferred) {
    // Where her way overhead is barred, she stays a ball if she can.
    boolean low =
        RestPoint.room(on.traits()) != RestPoint.STAND || RestPoint.standNeeds(on.traits()) != 0;
    Move move = low && inventory.has(Item.MORPH) && isBall() ? Move.ROLL : preferred;
    emit(move, along(column), -1);
  }

  private boolean isBall() {
    return !steps.isEmpty() && steps.get(steps.size() - 1).pose() == Pose.BALL;
  }

  /** The floor from where she is to a column, or as far towards it as it goes. */
  private List<Point> along(int end) {
    List<Point> path = new ArrayList<>(List.of(at));
    int column = at.x() / SIZE;
    int direction = Integer.signum(end - column);
    long spot = places.spot(column, at.y() / SIZE);
    for (; column != end; column += direction) {
      spot = places.next(spot, column, direction);
      if (spot == 0) {
        break;
      }
      path.add(new Point((column + direction) * SIZE, RestPoint.y(spot)));
    }
    return path;
  }

  /** Adds a step, which stays on the floor if it has no take-off. */
  private void emit(Move move, List<Point> path, int takeOff) {
    if (path.size() < 2) {
      return;
    }
    at = path.get(path.size() - 1);
    List<Rect> breaks = inTheWay(move, path);
    List<Point> whole = path;
    if (takeOff < 0 && !steps.isEmpty() && continues(steps.get(steps.size() - 1), move, path)) {
      Step before = steps.remove(steps.size() - 1);
      whole = new ArrayList<>(before.path());
      whole.addAll(path.subList(1, path.size()));
      breaks.addAll(0, before.breaks());
    }
    steps.add(
        new Step(
            move,
            List.copyOf(whole),
            takeOff < 0 ? whole.size() - 1 : takeOff,
            List.copyOf(breaks)));
  }

  private static boolean continues(Step before, Move move, List<Point> path) {
    boolean rightwards = path.get(1).x() > path.get(0).x();
    return (move == Move.WALK || move == Move.ROLL)
        && before.move() == move
        && rightwards == (before.to().x() > before.from().x());
  }

  private List<Rect> inTheWay(Move move, List<Point> path) {
    Terrain terrain = places.cells.terrain;
    int radius = places.body.radius();
    int height = places.body.height(move.pose());
    List<Rect> breaks = new ArrayList<>();
    for (int i = 0; i < path.size(); i++) {
      Point point = path.get(i);
      // A level stretch of a Space Jump has no points but its ends.
      int from = move == Move.SPACE_JUMP && i > 0 ? path.get(i - 1).x() : point.x();
      int left = Math.min(from, point.x()) - radius;
      int right = Math.max(from, point.x()) + radius;
      PixelBox box = new PixelBox(left, point.y() - height, right, point.y());
      box.blocks().filter(terrain::opens).stream()
          .map(block -> terrain.extent(block.x(), block.y()))
          .filter(broken::add)
          .forEach(breaks::add);
    }
    return breaks;
  }
}
