package dev.reinject.movement.route;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.game.Item;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Place.PlaceKind;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.MoveList;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.queue.LongHeap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How far one destination is from everywhere in a room, for a map's first loadout. It is a {@link
 * RouteTree} grown backwards, for those who can't know beforehand where they will land. Not
 * thread-safe.
 */
public final class Distances {
  public static final int UNKNOWN = Integer.MAX_VALUE;

  /** Frames that she would go to end one pixel nearer to a point. */
  private static final int NEARNESS = 12;

  /** Frames that she would give to walk instead of boosting, which one bump spoils. */
  private static final int BOOST = 60;

  /** Frames that she would go to keep off enemies, which may not be where she needs them. */
  private static final int ENEMY = 200;

  /** Frames that she would go to keep off a landing, for each time that it is to be avoided. */
  private static final int AVOIDANCE = 700;

  /** How many moves through the air, and how many of all kinds, {@link #ahead} spells out. */
  private static final int AIRBORNE_AHEAD = 4;

  private static final int MOVES_AHEAD = 12;

  /**
   * Where she is.
   *
   * @param at her feet, or the hook that she hangs from
   * @param kind what holds her, with an enemy counting as a floor; null if she is falling
   * @param charged whether she has a shinespark stored
   */
  public record Position(Point at, @Nullable PlaceKind kind, boolean charged) {}

  /**
   * The first steps of a way.
   *
   * @param ends whether they are all of it
   * @param hooks what each swing among them hangs from
   * @param enemyStep where its first jump lands, if that is on an enemy
   */
  public record Ahead(
      List<Step> steps, boolean ends, Map<Step, Point> hooks, @Nullable Point enemyStep) {}

  /** A move from a column of a place, which is -1 for an entrance, to a place or goal. */
  private record Connection(int place, int column, int target, long details, int weight) {}

  private final Routes routes;
  private final Places places;
  private final Inventory inventory;

  /** Places where she should land only if no other way is nearly as short. */
  private final List<Point> avoided;

  /** The number of the goal as a target, or -1. */
  private final int goal;

  /** The column to which she runs once she is there, to store a shinespark; or -1. */
  private final int chargeTo;

  /** Each column of each place is a node. By place, the number of its first. */
  private final int[] firstNode;

  private final int[] left;

  /** By node, the move that she goes along its place to make; null where the way ends. */
  private final @Nullable Connection[] next;

  /** By node where the way ends, the column of its place at which it does. */
  private final int[] last;

  private final Map<Connection, MoveList.MovePath> paths = new HashMap<>();

  private Distances(
      Routes routes, int goal, @Nullable Point near, int chargeTo, List<Point> avoided) {
    this.avoided = List.copyOf(avoided);
    this.routes = routes;
    this.goal = goal;
    this.chargeTo = chargeTo;
    places = routes.places;
    inventory = routes.map.loadouts().get(0);
    firstNode = new int[places.all.length + 1];
    for (int id = 0; id < places.all.length; id++) {
      firstNode[id + 1] = firstNode[id] + places.all[id].right - places.all[id].left + 1;
    }
    left = new int[firstNode[places.all.length]];
    last = new int[left.length];
    next = new Connection[left.length];
    Arrays.fill(left, UNKNOWN);
    measure(near);
  }

  public static Distances to(Routes routes, Goal goal, List<Point> avoided) {
    return new Distances(
        routes, routes.places.all.length + routes.map.goals().indexOf(goal), null, -1, avoided);
  }

  /** To the floor nearest to a point, which may itself be out of reach. */
  public static Distances near(Routes routes, Point point, List<Point> avoided) {
    return new Distances(routes, -1, point, -1, avoided);
  }

  /** To a point of a floor, and then at a run to a pixel column, where she stores a shinespark. */
  public static Distances chargingFrom(Routes routes, Point point, int x) {
    return new Distances(routes, -1, point, x / SIZE, List.of());
  }

  /** Dijkstra's algorithm along the moves reversed. */
  private void measure(@Nullable Point near) {
    Map<Integer, List<Connection>> arriving = new HashMap<>();
    LongHeap queue = new LongHeap();
    for (int id = 0; id < places.all.length; id++) {
      Place place = places.all[id];
      for (Connection move : connections(id, place, routes.moves(id))) {
        if (move.target == goal) {
          offer(id, move.column, move.weight, move, queue);
        } else {
          arriving.computeIfAbsent(landing(move), node -> new ArrayList<>()).add(move);
        }
      }
      if (near != null && place.kind() == PlaceKind.FLOOR) {
        Point at = place.nearestTo(near.x());
        int apart = Math.abs(at.x() - near.x()) + Math.abs(at.y() - near.y());
        offer(id, at.x() / SIZE, NEARNESS * apart, null, queue);
      }
    }
    while (!queue.isEmpty()) {
      long entry = queue.remove();
      int node = (int) entry;
      if (entry >> 32 == left[node]) {
        for (Connection move : arriving.getOrDefault(node, List.of())) {
          offer(move.place, move.column, left[node] + move.weight, move, queue);
        }
      }
    }
  }

  /** Takes note of a way on from one column of a place, for all of its columns. */
  private void offer(int id, int from, int weight, @Nullable Connection move, LongHeap queue) {
    Place place = places.all[id];
    double perColumn = SIZE / speed(place) * (1 + harm(place));
    for (int column = place.left; column <= place.right; column++) {
      int node = node(id, column);
      int total = weight + (int) Math.ceil(Math.abs(column - from) * perColumn);
      if (total < left[node]) {
        left[node] = total;
        next[node] = move;
        last[node] = from;
        queue.add((long) total << 32 | node);
      }
    }
  }

  private List<Connection> connections(int id, Place place, Moves moves) {
    int[] targets = moves.targets();
    List<Connection> found = new ArrayList<>();
    for (int i = 0; i < targets.length; i++) {
      if ((moves.edges()[2 * i] & 1) != 0
          && (targets[i] < places.all.length || targets[i] == goal)) {
        long details = moves.edges()[2 * i + 1];
        Move move = Moves.move(details);
        int key = Moves.key(details);
        int leaving = place.nearest(Places.column(key));
        int dx = Math.abs(Places.column(key) - leaving) * SIZE;
        int dy = (Places.row(key) - RestPoint.row(place.spot(leaving))) * SIZE;
        int frames =
            RouteTree.duration(places.body, move, dx, dy, medium(place))
                + (Moves.breaks(details) ? Timeline.SHOOTING_FRAMES : 0);
        int weight =
            1
                + frames
                + frames * harm(place) / 2
                + RouteTree.reluctance(move, dx, dy)
                + (move == Move.BOOST ? BOOST : 0)
                + (isEnemy(targets[i]) && place.kind() != PlaceKind.ENEMY ? ENEMY : 0)
                + (move.onGround() ? 0 : avoidance(key));
        found.add(new Connection(id, leaving, targets[i], details, weight));
      }
    }
    return found;
  }

  private int avoidance(int landing) {
    int frames = 0;
    for (Point point : avoided) {
      boolean near =
          Math.abs(Places.column(landing) - point.x() / SIZE) <= 4
              && Math.abs(Places.row(landing) - point.y() / SIZE) <= 1;
      frames += near ? AVOIDANCE : 0;
    }
    return frames;
  }

  private boolean isEnemy(int target) {
    return target < places.all.length && places.all[target].kind() == PlaceKind.ENEMY;
  }

  private Body.Medium medium(Place place) {
    return places.medium(place.traits(), inventory.has(Item.GRAVITY));
  }

  private double speed(Place place) {
    return place.kind() == PlaceKind.FLOOR ? medium(place).walk() : places.body.spinSpeed();
  }

  private int harm(Place place) {
    boolean burns = RestPoint.wet(place.traits()) && places.cells.terrain.surroundings().burns();
    boolean sand = (RestPoint.floor(place.traits()) & Cells.SAND) != 0;
    return burns || sand || RestPoint.hurts(place.traits()) ? RouteTree.HARM : 0;
  }

  private int node(int id, int column) {
    return firstNode[id] + places.all[id].nearest(column) - places.all[id].left;
  }

  private int landing(Connection move) {
    return node(move.target, Places.column(Moves.key(move.details)));
  }

  /** About the frames from a position to the destination, or {@link #UNKNOWN}. */
  public int left(Position position) {
    int id = placeOf(position);
    if (id < 0) {
      Connection first = firstMove(position);
      return first == null ? UNKNOWN : leftBy(first);
    }
    return left[node(id, column(position))];
  }

  private int leftBy(Connection move) {
    int after = move.target == goal ? 0 : left[landing(move)];
    return after == UNKNOWN ? UNKNOWN : after + move.weight;
  }

  private static int column(Position position) {
    return (position.at.x() + SIZE / 2) / SIZE;
  }

  /** The nearest place with a way on that she counts as being at, or -1. */
  private int placeOf(Position position) {
    int best = -1;
    int least = Integer.MAX_VALUE;
    for (int id = 0; id < places.all.length && !position.charged; id++) {
      Place place = places.all[id];
      boolean enemy = place.kind() == PlaceKind.ENEMY;
      if (position.kind == (enemy ? PlaceKind.FLOOR : place.kind())) {
        Point at = place.nearestTo(position.at.x());
        int dx = Math.abs(at.x() - position.at.x());
        int dy = Math.abs(at.y() - position.at.y());
        boolean floor = place.kind() == PlaceKind.FLOOR;
        boolean near =
            floor ? dx <= SIZE && dy <= SIZE + 2 : dx <= 2 * SIZE && dy <= (enemy ? 2 : 4) * SIZE;
        int apart = dx + dy + (enemy ? 2 * SIZE : 0);
        if (near && apart < least && left[node(id, column(position))] != UNKNOWN) {
          best = id;
          least = apart;
        }
      }
    }
    return best;
  }

  private Entrance entrance(Position position) {
    return new Entrance(-1, position.at, position.charged ? inventory : null);
  }

  /** The best move of one who is at no place. */
  private @Nullable Connection firstMove(Position position) {
    Entrance entrance = entrance(position);
    Moves moves = routes.moves(entrance);
    return connections(-1, routes.place(entrance), moves).stream()
        .filter(move -> leftBy(move) != UNKNOWN)
        .min(Comparator.comparingInt(this::leftBy))
        .orElse(null);
  }

  /** How the way from a position begins. It has no steps if it is unknown, or if she is there. */
  public Ahead ahead(Position position) {
    StepWriter writer = new StepWriter(places, position.at, inventory);
    Map<Step, Point> hooks = new HashMap<>();
    Point enemyStep = null;
    int id = placeOf(position);
    int node = id < 0 ? -1 : node(id, column(position));
    Connection move = id < 0 ? firstMove(position) : next[node];
    for (int count = 0, airborne = 0; move != null; count++) {
      if (count == MOVES_AHEAD || airborne == AIRBORNE_AHEAD) {
        return new Ahead(writer.steps(), false, hooks, enemyStep);
      }
      Place from = move.place < 0 ? routes.place(entrance(position)) : places.all[move.place];
      writer.add(from, move.details, path(from, move, position));
      List<Step> steps = writer.steps();
      if (from.kind() == PlaceKind.GRAPPLE && !steps.isEmpty()) {
        hooks.put(steps.get(steps.size() - 1), from.middle());
      }
      if (move.target == goal) {
        return new Ahead(steps, true, hooks, enemyStep);
      }
      id = move.target;
      if (airborne == 0 && Moves.move(move.details) != Move.RIDE && isEnemy(id)) {
        enemyStep = places.all[id].middle();
      }
      airborne += Moves.move(move.details).onGround() ? 0 : 1;
      node = landing(move);
      move = next[node];
    }
    if (node >= 0) {
      writer.walk(places.all[id], last[node], Move.WALK);
      if (chargeTo >= 0) {
        writer.charge(chargeTo);
      }
    }
    return new Ahead(writer.steps(), node >= 0, hooks, enemyStep);
  }

  private MoveList.MovePath path(Place from, Connection move, Position position) {
    Function<Connection, MoveList.MovePath> find =
        unused ->
            routes.newFinder().path(from, move.place, entrance(position).charge(), 1, move.target);
    return move.place < 0 ? find.apply(move) : paths.computeIfAbsent(move, find);
  }
}
