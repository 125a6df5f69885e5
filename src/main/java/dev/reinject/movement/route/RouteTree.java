package dev.reinject.movement.route;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.game.Item;
import dev.reinject.game.effect.RisingLiquid;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.Route;
import dev.reinject.movement.RouteCost;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.FastJumps;
import dev.reinject.movement.sweep.MoveFinder;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.sweep.Shinesparks;
import dev.reinject.movement.terrain.Surroundings;
import dev.reinject.queue.LongHeap;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The best routes from one entrance for one loadout, by Dijkstra's algorithm. Best means quick, out
 * of harm's way, and by plain moves. Routes are chosen by their time at a walk; a {@link Timeline}
 * then times the chosen one at a run.
 */
public final class RouteTree {
  /**
   * How many frames a route will spend to avoid one in harm's way. More gives longer detours round
   * lava and spikes, and so more time in heat.
   */
  static final int HARM = 8;

  /** To a {@link #careful} route, a spoiled move is this many frames in harm's way. */
  private static final int SPOILED = 2000;

  /**
   * Such a move is shunned even if she must take this many times as long for that to happen, since
   * the times here are rough. More would shun safe moves too.
   */
  private static final double LATE = 1.5;

  private final Routes routes;
  private final Places places;
  private final Entrance entrance;
  private final Place start;
  private final long loadout;
  private final Inventory inventory;
  private final Surroundings surroundings;
  private final @Nullable RisingLiquid rising;
  private final boolean careful;

  // By place and then by goal: the best way found so far.
  private final int[] weight;
  private final int[] frames;
  private final int[] previous;
  private final long[] arrival;

  /** The places still to settle, each as its weight in the high half and its number in the low. */
  private final LongHeap waiting = new LongHeap();

  /** Routes that also keep above a rising liquid, if there is one, as far as they can. */
  public RouteTree(
      Routes routes, Entrance entrance, int loadoutIndex, @Nullable RisingLiquid rising) {
    this(routes, entrance, loadoutIndex, rising, false);
  }

  private RouteTree(
      Routes routes,
      Entrance entrance,
      int loadoutIndex,
      @Nullable RisingLiquid rising,
      boolean careful) {
    this.careful = careful;
    this.rising = rising;
    this.routes = routes;
    this.entrance = entrance;
    places = routes.places;
    start = routes.place(entrance);
    loadout = 1L << loadoutIndex;
    inventory = routes.map.loadouts().get(loadoutIndex);
    surroundings = places.cells.terrain.surroundings();
    int count = places.all.length + routes.map.goals().size();
    weight = new int[count];
    frames = new int[count];
    previous = new int[count];
    arrival = new long[count];
    Arrays.fill(weight, Integer.MAX_VALUE);
    relax(-1, start, start.left, routes.moves(entrance));
  }

  /** The routes that would rather wade than make a move that the rising liquid may spoil. */
  public RouteTree careful() {
    return new RouteTree(routes, entrance, Long.numberOfTrailingZeros(loadout), rising, true);
  }

  /** Settles places in order of weight until no better way to a target can turn up. */
  private boolean search(int target) {
    while (!waiting.isEmpty() && waiting.peek() >> 32 < weight[target]) {
      long entry = waiting.remove();
      int id = (int) entry;
      if (entry >> 32 == weight[id]) {
        int column = Places.column(Moves.key(arrival[id]));
        relax(id, places.all[id], column, routes.moves(id));
      }
    }
    return weight[target] != Integer.MAX_VALUE;
  }

  private void relax(int id, Place place, int column, Moves moves) {
    int[] targets = moves.targets();
    int sofar = id < 0 ? 0 : weight[id];
    boolean wet = RestPoint.wet(place.traits());
    Body.Medium medium = places.medium(place.traits(), inventory.has(Item.GRAVITY));
    double speed = place.kind() == Place.PlaceKind.FLOOR ? medium.walk() : places.body.spinSpeed();
    for (int i = 0; i < targets.length; i++) {
      int target = targets[i];
      if ((moves.edges()[2 * i] & loadout) == 0 || weight[target] <= sofar) {
        continue;
      }
      long details = moves.edges()[2 * i + 1];
      Move move = Moves.move(details);
      int key = Moves.key(details);
      int leaving = place.nearest(Places.column(key));
      int dx = Math.abs(Places.column(key) - leaving) * SIZE;
      int dy = (Places.row(key) - RestPoint.row(place.spot(leaving))) * SIZE;
      int least = sofar + 1 + reluctance(move, dx, dy);
      if (least >= weight[target]) {
        continue;
      }
      int crossing = (int) (Math.abs(leaving - column) * SIZE / speed);
      int moving =
          duration(places.body, move, dx, dy, medium)
              + (Moves.breaks(details) ? Timeline.SHOOTING_FRAMES : 0);
      int liquid = 0;
      int arriving = (id < 0 ? 0 : frames[id]) + crossing + moving;
      if (rising != null) {
        int lowest = Math.max(Places.row(key), RestPoint.row(place.spot(leaving))) * SIZE;
        liquid = lowest - 1 > rising.surfaceAt(arriving) ? crossing + moving : 0;
        boolean spoiled =
            careful
                && Timeline.needsAir(move, place, inventory)
                && RestPoint.row(place.spot(leaving)) * SIZE - 1
                    > rising.surfaceAt((int) (LATE * arriving));
        liquid += spoiled ? SPOILED : 0;
      } else if (surroundings.burns()) {
        boolean endsWet = Places.row(key) > surroundings.lastDryRow();
        liquid = (wet ? crossing + moving / 2 : 0) + (endsWet ? moving - moving / 2 : 0);
      }
      // Even a touch hurts, and she is then safe for about a second.
      int spikes =
          RestPoint.hurts(place.traits())
              ? crossing + (move.onGround() ? moving : Timeline.KNOCKBACK_FRAMES)
              : 0;
      int total = least + crossing + moving + HARM * (liquid + spikes);
      if (total < weight[target]) {
        weight[target] = total;
        frames[target] = arriving;
        previous[target] = id;
        arrival[target] = details;
        if (target < places.all.length) {
          waiting.add((long) total << 32 | target);
        }
      }
    }
  }

  /** The frames of a move that covers some pixels, at a walk if it is on the ground. */
  static int duration(Body body, Move move, int dx, int dy, Body.Medium medium) {
    if (move.onGround()) {
      return (int) Math.ceil(dx / medium.walk());
    }
    if (move == Move.SHINESPARK) {
      return Shinesparks.frames(dx + Math.abs(dy));
    }
    double added = move == Move.RUNNING_JUMP ? body.runSpeed() / 2 : 0;
    double sideways = body.spinSpeed() + (move == Move.FAST_JUMP ? FastJumps.SLOWEST : added);
    double upOrDown = Math.sqrt(2 * Math.abs(dy) / medium.gravity());
    int waiting =
        move == Move.BOMB_JUMP
            ? 60
            : move == Move.BOMB_CHAIN || move == Move.RIDE ? Math.abs(dy) : 0;
    return waiting + (int) Math.max(dx / sideways, Math.max(upOrDown, dy / body.fallSpeed()));
  }

  /** Frames that a player would give to avoid a move; more, the nearer it is to her limits. */
  static int reluctance(Move move, int dx, int dy) {
    int stretch = dx + Math.max(0, -dy);
    return switch (move) {
      case WALK, RUN, BOOST, CHARGE -> 0;
      case RIDE -> 100;
      case FAST_JUMP, SHINESPARK -> 1500 + stretch;
      case ROLL -> 10;
      case FALL, JUMP, ROLL_OFF, SPRING_JUMP, BOMB_JUMP -> 20 + stretch * stretch / 256;
      case RUNNING_JUMP -> 60 + stretch * stretch / 256;
      case SPACE_JUMP -> 60 + stretch;
      case SWING, MID_AIR_MORPH -> 200 + stretch;
      case WALL_JUMP, BOMB_CHAIN -> 400 + stretch;
    };
  }

  /** The cost of the route to the goal with a number, or null if there is none. Cheap. */
  public @Nullable RouteCost cost(int goal) {
    Timeline timeline = timeline(goal);
    return timeline == null ? null : timeline.cost();
  }

  /** The times along that route, or null if there is none. Cheap. */
  public @Nullable Timeline timeline(int goal) {
    int target = places.all.length + goal;
    return search(target) ? timelineTo(target) : null;
  }

  private Timeline timelineTo(int end) {
    Timeline timeline = new Timeline(places, inventory);
    int column = start.left;
    for (int target : targetsUpTo(end)) {
      int id = previous[target];
      timeline.add(id < 0 ? start : places.all[id], column, arrival[target]);
      column = Places.column(Moves.key(arrival[target]));
    }
    return timeline;
  }

  /** The end of each edge of the best way to a target, in order. */
  private Deque<Integer> targetsUpTo(int end) {
    Deque<Integer> targets = new ArrayDeque<>();
    for (int at = end; at >= 0; at = previous[at]) {
      targets.push(at);
    }
    return targets;
  }

  /** The route to a goal with all its steps, or null if there is none. */
  public @Nullable Route to(Goal goal) {
    return toPlace(places.all.length + routes.map.goals().indexOf(goal));
  }

  /** The route to the place with a number, or null if there is none. */
  public @Nullable Route toPlace(int end) {
    if (!search(end)) {
      return null;
    }
    MoveFinder finder = routes.newFinder();
    StepWriter writer = new StepWriter(places, entrance.feet(), inventory);
    for (int target : targetsUpTo(end)) {
      int id = previous[target];
      Place from = id < 0 ? start : places.all[id];
      writer.add(from, arrival[target], finder.path(from, id, entrance.charge(), loadout, target));
    }
    return new Route(inventory, writer.steps(), timelineTo(end).cost());
  }
}
