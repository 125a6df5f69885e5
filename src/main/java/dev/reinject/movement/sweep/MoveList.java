package dev.reinject.movement.sweep;

import dev.reinject.game.Rect;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.place.Footholds;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Place.PlaceKind;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Goals;
import dev.reinject.movement.terrain.Goals.Trigger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Gathers the {@link Moves} from one place at a time, by noting where each sweep or path ends. */
public final class MoveList {
  /**
   * The way of one move.
   *
   * @param flight the part of a swept move that is in the air
   * @param followed the end of a move that was followed point by point instead
   */
  public record MovePath(List<Point> flight, @Nullable Waypoint followed) {}

  /** Columns from end to end of a floor of three blocks. */
  private static final int WIDE_FLOOR = 4;

  // Moves.work counts in rows of a sweep. These measured rates turn other work into that unit.
  private static final int ROWS_PER_SWEEP = 8;
  private static final int ROWS_PER_EDGE = 2;
  private static final int STEPS_PER_ROW = 2;

  private final Places places;
  private final Trigger[] triggers;
  private final Sweep sweep;
  private final int halfWidth;
  private final boolean usesEnemies;

  /** The loadouts that can freeze an enemy. */
  private final long freezing;

  /** For each place and then each goal, the loadouts that have an edge to it already. */
  private final long[] covered;

  /** Likewise the last of those edges. Other loadouts that get there in the same way join it. */
  private final int[] lastEdges;

  private long[] edges = new long[128];
  private int[] targets = new int[64];
  private int count;

  private @Nullable Airspace airspace;
  private final List<SweptArea> swept = new ArrayList<>();
  private int work;
  private int source;
  private int left;
  private int top;
  private int right;
  private int bottom;

  // While a route is being drawn: the target whose move is wanted, and that move's path.
  private int watched = -1;
  private List<Point> path = List.of();
  private @Nullable Waypoint followed;

  MoveList(Places places, Goals goals, Sweep sweep, boolean usesEnemies, long freezing) {
    this.freezing = freezing;
    this.usesEnemies = usesEnemies;
    this.places = places;
    this.sweep = sweep;
    triggers = goals.triggers;
    halfWidth = Cells.covering(places.body.radius());
    covered = new long[places.all.length + goals.all.size()];
    lastEdges = new int[covered.length];
  }

  /** Starts on a place, which has a number unless it is an entrance. */
  void begin(Place place, int id) {
    source = id;
    left = place.left;
    right = place.right;
    top = place.top;
    bottom = place.bottom;
    count = 0;
    work = 0;
    swept.clear();
  }

  Moves finish() {
    for (int i = 0; i < count; i++) {
      covered[targets[i]] = 0;
    }
    return new Moves(
        Arrays.copyOf(edges, 2 * count),
        Arrays.copyOf(targets, count),
        Rect.between(left - 1, top - 1, right + 1, bottom + 1),
        swept.toArray(new SweptArea[swept.size()]),
        work + ROWS_PER_EDGE * count);
  }

  /**
   * Asks for the {@link #path} to a place or goal, numbered as in {@link #covered}; -1 for none.
   */
  void watch(int target) {
    watched = target;
    path = List.of();
    followed = null;
    sweep.log = target < 0 ? null : new SweepLog();
  }

  /** The number of the place that the moves start from. */
  int source() {
    return source;
  }

  boolean isWatching() {
    return watched >= 0;
  }

  /** Whether the watched move has been found, so that no more need be swept. */
  boolean hasPath() {
    return watched >= 0 && covered[watched] != 0;
  }

  /** The way that the watched move takes. */
  MovePath path() {
    return new MovePath(path, followed);
  }

  /** The loadouts that have no move to a place yet. */
  long lacking(int id) {
    Footholds.Foothold target = places.foothold(id);
    if (target != null) {
      // An enemy is in one place at a time.
      Footholds.Foothold from = places.foothold(source);
      if (!usesEnemies || (from != null && from.enemy().equals(target.enemy()))) {
        return 0;
      }
    }
    return id == source ? 0 : ~covered[id];
  }

  /** Notes that the moves depend on a position outside their sweeps and their targets. */
  void dependOn(int column, int row) {
    left = Math.min(left, column);
    right = Math.max(right, column);
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
  }

  /** Counts the work of some steps along a line. */
  void spend(int steps) {
    work += workOf(steps);
  }

  static int workOf(int steps) {
    return steps / STEPS_PER_ROW;
  }

  /** Adds a move along the floor. */
  void addStep(Move move, long who, int column, long spot, boolean breaks) {
    int key = Places.key(PlaceKind.FLOOR, column, RestPoint.row(spot));
    add(places.id(key), who, Moves.describe(move, key, breaks));
  }

  private boolean add(int target, long who, long details) {
    long fresh = who & ~covered[target];
    if (fresh == 0 || target == source) {
      return false;
    }
    boolean likeLast = covered[target] != 0 && edges[2 * lastEdges[target] + 1] == details;
    covered[target] |= fresh;
    if (likeLast) {
      edges[2 * lastEdges[target]] |= fresh;
      return true;
    }
    lastEdges[target] = count;
    if (count == targets.length) {
      targets = Arrays.copyOf(targets, 2 * count);
      edges = Arrays.copyOf(edges, 4 * count);
    }
    targets[count] = target;
    edges[2 * count] = fresh;
    edges[2 * count++ + 1] = details;
    return true;
  }

  private void readPath(int target, int column, int row) {
    SweepLog log = sweep.log;
    if (log != null) {
      int window = sweep.window.left();
      Place place = target < places.all.length ? places.all[target] : null;
      boolean floor = place != null && place.kind() == PlaceKind.FLOOR;
      IntToLongFunction only = other -> other == row ? 1L << (column - window) : 0;
      path =
          log.pathTo(
              window,
              place != null && floor ? other -> place.positions(other, window) : only,
              column,
              row);
    }
  }

  /** Adds the goals that she gets by moving about a floor in one pose. */
  void addGoalsOn(Place place, Move move, long who, int height) {
    if (who == 0) {
      return;
    }
    for (Trigger trigger : triggers) {
      Rect cells = trigger.cells();
      int last = Math.min(place.right, cells.endX() + halfWidth - 1);
      for (int column = Math.max(place.left, cells.x() - halfWidth + 1); column <= last; column++) {
        int row = RestPoint.row(place.spot(column));
        if (row > cells.y() && row < cells.endY() + height) {
          long able = trigger.standing() && move != Move.WALK ? 0 : who;
          int key = Places.key(PlaceKind.FLOOR, column, row);
          add(places.all.length + trigger.goal(), able, Moves.describe(move, key, false));
        }
      }
    }
  }

  /** Notes that the moves depend on a sweep. */
  void addSweep(SweptArea area) {
    swept.add(area);
    work += area.bottom - area.top + ROWS_PER_SWEEP + area.floors.length + area.lowFloors.length;
  }

  /**
   * Adds a move to each of some ends of a sweep.
   *
   * @param opened soft kinds that she may have broken, and so can't count on landing on
   * @param breaks whether any were opened
   */
  void addFlights(SweepEnds found, Move move, long who, int opened, boolean breaks) {
    work += found.work;
    int[] ends = found.ends;
    long manner = Moves.describe(move, 0, breaks);
    for (int i = 0; i < ends.length; i += SweepEnds.STRIDE) {
      int target = ends[i];
      if ((who & ~covered[target]) != 0) {
        int key = ends[i + 1];
        long able = (key & SweepEnds.DOUBTFUL) == 0 ? who : who & ableToUse(target, opened);
        if (add(target, able, manner | (key & ~SweepEnds.DOUBTFUL)) && target == watched) {
          readPath(target, Places.column(ends[i + 2]), Places.row(ends[i + 2]));
        }
      }
    }
  }

  /** The loadouts that can use an enemy, or land on a soft floor once some kinds are opened. */
  private long ableToUse(int id, int opened) {
    Footholds.Foothold foothold = places.foothold(id);
    if (foothold != null) {
      return lacking(id) & (foothold.frozen() ? freezing : -1);
    }
    Place place = places.all[id];
    // A shot takes out one block of a wide floor, and she lands on the rest.
    int kept = place.right - place.left >= WIDE_FLOOR ? ~opened | Cells.SHOT : ~opened;
    if ((RestPoint.floor(place.traits()) & kept) != 0) {
      return -1;
    }
    // She could land there if an edit made the floor wider.
    dependOn(place.left, place.top);
    dependOn(place.right, place.bottom);
    return 0;
  }

  /** Adds the ride from one end of a platform's track to the other. */
  void addRide(long who, Place from, Place to) {
    int key = Places.key(to);
    int id = places.id(key);
    if (add(id, who, Moves.describe(Move.RIDE, key, false)) && id == watched) {
      path = List.of(from.middle(), to.middle());
    }
  }

  /** Made only for a room that has a run long enough to need it. */
  Airspace airspace() {
    if (airspace == null) {
      airspace = new Airspace(places, triggers);
    }
    return airspace;
  }

  /**
   * Adds what a {@link Trajectory} gets to at one position.
   *
   * @param spot the floor that she lands on there, or 0
   */
  void addVisit(long who, Waypoint at, int column, int row, long spot) {
    int key = Places.key(PlaceKind.FLOOR, column, row);
    if (spot != 0) {
      addFollowed(places.id(key), who, at, key);
    }
    if ((airspace().at(airspace().index(column, row)) & Airspace.GOAL) == 0) {
      return;
    }
    int height = Cells.covering(places.body.height(at.move().pose()));
    for (Trigger trigger : triggers) {
      Rect cells = trigger.cells();
      if (row > cells.y()
          && row < cells.endY() + height
          && column > cells.x() - halfWidth
          && column < cells.endX() + halfWidth
          && !trigger.standing()) {
        addFollowed(places.all.length + trigger.goal(), who, at, key);
      }
    }
  }

  private void addFollowed(int target, long who, Waypoint at, int key) {
    Move move = at.move() == Move.FAST_JUMP ? Move.FAST_JUMP : Move.SHINESPARK;
    if (add(target, who, Moves.describe(move, key, false)) && target == watched) {
      followed = at;
    }
  }
}
