package dev.reinject.movement.route;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.RouteCost;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.sweep.Shinesparks;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * When Samus is where on a route, for a player who holds the run button and makes no mistake. A run
 * gains speed as in the game, and loses it at every turn, jump, fall, tunnel, spike or block to
 * break. Times in the air are estimated from where each move starts and ends.
 */
public final class Timeline {
  /** Frames to stop and shoot a block, and to wait for a bomb. */
  static final int SHOOTING_FRAMES = 50;

  private static final int BOMBING_FRAMES = 60;

  /** Frames that a take-off and a landing take, beyond the flight. */
  private static final int LANDING_FRAMES = 6;

  /** Even a touch of spikes throws her back for about this long. */
  static final int KNOCKBACK_FRAMES = 30;

  /**
   * Anything taller than this many blocks between the ends of a jump is taken to be gone round, not
   * over. More would count hazards far above her real path.
   */
  private static final int HIGHEST_HURDLE = 6;

  /**
   * A straight piece of a route.
   *
   * @param damage what touching its floor costs without a suit
   * @param needsAir whether it is a move that she can't make if a liquid has risen over its start
   */
  public record TimedSpan(Point from, Point to, double frames, int damage, boolean needsAir) {}

  private final Places places;
  private final Body body;
  private final Terrain terrain;
  private final Inventory inventory;
  private final List<TimedSpan> spans = new ArrayList<>();
  private double liquidFrames;
  private double spikeFrames;
  private int closeShaves;
  private int sparkPixels;

  // The current run: its direction, its walking speed and what running adds to that.
  private int direction;
  private double walking;
  private double running;

  Timeline(Places places, Inventory inventory) {
    this.places = places;
    body = places.body;
    terrain = places.cells.terrain;
    this.inventory = inventory;
  }

  public List<TimedSpan> spans() {
    return Collections.unmodifiableList(spans);
  }

  /** How many of its jumps pass so near spikes or thorns that a player may well touch them. */
  public int closeShaves() {
    return closeShaves;
  }

  /** The energy that she needs for its shinesparks. */
  public int sparkEnergy() {
    return sparkPixels == 0 ? 0 : Shinesparks.energy(sparkPixels);
  }

  public RouteCost cost() {
    int frames = (int) spans.stream().mapToDouble(TimedSpan::frames).sum();
    int heat = terrain.surroundings().heated() ? frames : 0;
    return new RouteCost(frames, heat, (int) liquidFrames, (int) Math.ceil(spikeFrames));
  }

  /** Adds an edge from a place, at one of whose columns she has arrived. */
  void add(Place place, int column, long details) {
    Move move = Moves.move(details);
    int key = Moves.key(details);
    Point arrived = place.point(place.nearest(column));
    Point leaving = place.point(place.nearest(Places.column(key)));
    Point end = new Point(Places.column(key) * SIZE, Places.row(key) * SIZE);
    boolean wet = RestPoint.wet(place.traits());
    boolean hindered = wet && !inventory.has(Item.GRAVITY);
    boolean ball = move.pose() == Pose.BALL || place.pose() != Pose.STANDING;
    int damage = RestPoint.hurts(place.traits()) ? damageAround(arrived) : 0;

    double crossing =
        place.kind() == Place.PlaceKind.FLOOR
            ? along(leaving.x() - arrived.x(), ball, hindered, damage > 0)
            : Math.abs(leaving.x() - arrived.x()) / body.spinSpeed();
    if (Moves.breaks(details) && move != Move.BOOST) {
      crossing += ball ? BOMBING_FRAMES : SHOOTING_FRAMES;
      direction = 0;
    }
    double moving;
    if (move.onGround()) {
      moving = along(end.x() - leaving.x(), ball, hindered, damage > 0);
    } else {
      Body.Medium medium = places.medium(place.traits(), inventory.has(Item.GRAVITY));
      int dx = Math.abs(end.x() - leaving.x());
      moving = LANDING_FRAMES + RouteTree.duration(body, move, dx, end.y() - leaving.y(), medium);
      direction = 0;
      sparkPixels += move == Move.SHINESPARK ? dx + Math.abs(end.y() - leaving.y()) : 0;
      closeShaves += damage == 0 && passesHazard(move, leaving, end) ? 1 : 0;
    }
    boolean needsAir = needsAir(move, place, inventory);
    spans.add(new TimedSpan(arrived, leaving, crossing, damage, false));
    spans.add(new TimedSpan(leaving, end, moving, move.onGround() ? damage : 0, needsAir));
    spikeFrames += damage == 0 ? 0 : crossing + (move.onGround() ? moving : KNOCKBACK_FRAMES);
    if (terrain.surroundings().burns()) {
      boolean endsWet = Places.row(key) > terrain.surroundings().lastDryRow();
      liquidFrames += (wet ? crossing + moving / 2 : 0) + (endsWet ? moving / 2 : 0);
    }
  }

  /** Whether a move that the map has would fail if a liquid rose over the place that it leaves. */
  static boolean needsAir(Move move, Place from, Inventory inventory) {
    return move.needsAir() && !RestPoint.wet(from.traits()) && !inventory.has(Item.GRAVITY);
  }

  /** The frames to go some pixels along the floor, rightwards if positive. */
  private double along(int pixels, boolean ball, boolean hindered, boolean hurt) {
    if (pixels == 0) {
      return 0;
    }
    if (direction != Integer.signum(pixels)) {
      direction = Integer.signum(pixels);
      walking = 0;
      running = 0;
    }
    // Measured, she wades through water no faster than through lava.
    double top = hindered ? body.lava().walk() : ball ? body.air().roll() : body.air().walk();
    double boost = inventory.has(Item.SPEED_BOOSTER) ? body.boostSpeed() : body.runSpeed();
    double most = ball || hindered || hurt ? 0 : boost;
    double frames = 0;
    for (double left = Math.abs(pixels); left > 0; left -= walking + running) {
      walking = Math.min(top, walking + body.air().acceleration());
      running = Math.min(most, running + body.runAcceleration());
      frames += Math.min(1, left / (walking + running));
    }
    return frames;
  }

  /** The worst that the blocks under and round her feet do. */
  private int damageAround(Point feet) {
    int worst = 0;
    for (int y = feet.blockY() - 2; y <= feet.blockY() + 1; y++) {
      for (int x = feet.blockX() - 1; x <= feet.blockX() + 1; x++) {
        worst = Math.max(worst, terrain.damage(x, y));
      }
    }
    return worst;
  }

  /** Whether a hazard hangs in the space that a jump takes: her height and a block more. */
  private boolean passesHazard(Move move, Point from, Point to) {
    if (move == Move.FALL || move == Move.ROLL_OFF) {
      return false;
    }
    int left = Math.min(from.blockX(), to.blockX());
    int right = Math.max(from.blockX(), to.blockX());
    int higherEnd = Math.min(from.blockY(), to.blockY());
    int feet = higherEnd;
    for (int x = left; x <= right; x++) {
      // She rises over whatever stands between the two ends.
      while (feet > higherEnd - HIGHEST_HURDLE && terrain.block(x, feet).isSolid()) {
        feet--;
      }
    }
    int head = feet - body.height(move.pose()) / Level.BLOCK - 1;
    for (int x = left; x <= right; x++) {
      for (int y = feet; y >= head; y--) {
        if (terrain.damage(x, y) > 0) {
          return true;
        } else if (terrain.block(x, y).isSolid()) {
          break;
        }
      }
    }
    return false;
  }
}
