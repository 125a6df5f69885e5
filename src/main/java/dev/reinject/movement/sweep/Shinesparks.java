package dev.reinject.movement.sweep;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.movement.Margin;
import dev.reinject.movement.Move;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.Run.Stride;
import dev.reinject.movement.terrain.BitPlane;
import dev.reinject.movement.terrain.Cells;
import java.util.ArrayList;
import java.util.List;

/**
 * Shinesparks. She stores a boost by crouching, carries it along the floor and over one jump, and
 * then flies straight up or sideways until something stops her. Speed blocks and bomb blocks don't.
 */
public final class Shinesparks {
  /** Frames that a stored boost lasts (91:F7B0). */
  public static final int CHARGE_FRAMES = 180;

  /** Frames of those that she spends standing up and taking aim; twice as many with a margin. */
  private static final int FUMBLING = 15;

  /** Frames from a crouch near a door to being in control beyond it. */
  private static final int THROUGH_DOOR = 25;

  /** Her mean speed over a short run, in pixels a frame. */
  private static final double HURRY = 3.25;

  /** The least frames that a jump takes. */
  private static final int HOP = 30;

  /** Pixels a frame in a spark: between the 14 upwards and the mean sideways. */
  private static final int SPEED = 11;

  /** Frames of the run, of carrying the charge, and of hanging in the air before and after. */
  private static final int CHARGING_AND_CRASHING = 90 + 60 + 100;

  /** She holds a charge at a floor spot, with some frames of it left. */
  private record Charged(Waypoint at, int column, long spot, double frames, long who) {}

  private record Crash(Waypoint at, long who) {}

  private final Places places;
  private final Abilities able;
  private final MoveList list;
  private final Margin margin;

  private final Airspace air;

  /** The spots that she has sparked from. The first to get to one had the most loadouts. */
  private final BitPlane launched;

  // Where sparks have ended: in the order found, and as positions.
  private final List<Crash> crashes = new ArrayList<>();
  private final BitPlane crashed;

  /** It drops only after the last jump, since trajectories take turns to mark the air. */
  private final Trajectory falls;

  private long who;

  /** For one run, or one entrance. */
  private Shinesparks(Places places, Abilities able, MoveList list, Margin margin) {
    this.places = places;
    this.able = able;
    this.list = list;
    this.margin = margin;
    air = list.airspace();
    launched = new BitPlane(places.cells.columns, places.cells.rows);

    crashed = new BitPlane(places.cells.columns, places.cells.rows + 1);
    // She can't count on a floor of the kinds that she may just have broken.
    falls =
        new Trajectory(
            places,
            list,
            margin,
            (at, column, row, spot) ->
                list.addVisit(
                    who,
                    at,
                    column,
                    row,
                    (RestPoint.floor(spot) & Cells.SMASHABLE) == 0 ? spot : 0));
  }

  /** The pixels of a run that charge a shinespark, with room to crouch before it ends. */
  public static int runUp(Body body, Margin margin) {
    return body.boostDistance() + 2 * margin.rise();
  }

  /** The frames that a spark over some pixels takes, from the start of its run to her landing. */
  public static int frames(int pixels) {
    return CHARGING_AND_CRASHING + pixels / SPEED;
  }

  /** A spark costs one unit a frame, and ends when she is down to 29. */
  public static int energy(int pixels) {
    return 29 + pixels / SPEED;
  }

  /** Adds the sparks that a run charges, for the loadouts that can start it. */
  static void from(
      Places places, Abilities able, MoveList list, Margin margin, List<Stride> run, long running) {
    int runUp = runUp(places.body, margin);
    if (run.get(run.size() - 1).pixels() < runUp) {
      return;
    }
    List<Charged> charges = new ArrayList<>();
    Waypoint at = null;
    long who = running;
    for (Stride stride : run) {
      who &= Run.passing(stride, able, stride.pixels() > runUp);
      at = new Waypoint(stride.feet(), Move.CHARGE, false, at);
      if (who != 0 && stride.pixels() >= runUp) {
        charges.add(new Charged(at, stride.column(), stride.spot(), chargeFrames(margin), who));
      }
    }
    if (!charges.isEmpty()) {
      Shinesparks sparks = new Shinesparks(places, able, list, margin);
      charges.forEach(sparks::launch);
      sparks.carry(charges.get(0), true);
      sparks.carry(charges.get(charges.size() - 1), true);
      sparks.fall();
    }
  }

  /** Adds the sparks of those who come in at a door with a charge from the room before. */
  static void fromDoor(
      Places places, Abilities able, MoveList list, Margin margin, Place entrance, long charged) {
    long spot = places.spot(entrance.left, entrance.top);
    if (charged != 0 && Run.isPlain(spot)) {
      Shinesparks sparks = new Shinesparks(places, able, list, margin);
      Waypoint at =
          new Waypoint(new Point(entrance.left * SIZE, RestPoint.y(spot)), Move.WALK, false, null);
      sparks.carry(
          new Charged(at, entrance.left, spot, chargeFrames(margin) - THROUGH_DOOR, charged), true);
      sparks.fall();
    }
  }

  /** The frames for which she can carry a charge. */
  private static int chargeFrames(Margin margin) {
    return CHARGE_FRAMES - (margin.equals(Margin.NONE) ? FUMBLING : 2 * FUMBLING);
  }

  /**
   * Adds the fall from the end of each spark. Where several end side by side, only the outermost
   * are steered sideways, since the others would get nowhere new.
   */
  private void fall() {
    for (Crash crash : crashes) {
      who = crash.who;
      falls.drop(crash.at);
      Point feet = crash.at.feet();
      for (int side = -1; side <= 1; side += 2) {
        if (!crashed.has(feet.x() / SIZE + side, feet.y() / SIZE)) {
          falls.fall(crash.at, side);
        }
      }
    }
  }

  /** Walks both ways while the charge lasts, and may jump on from where the floor ends. */
  private void carry(Charged from, boolean mayJump) {
    for (int direction = -1; direction <= 1; direction += 2) {
      Charged at = from;
      while (at.frames >= 0) {
        launch(at);
        long next = places.walk(at.spot, at.column, direction);
        list.dependOn(at.column + direction, RestPoint.row(at.spot));
        if (!Run.isPlain(next) || RestPoint.hurts(next)) {
          if (mayJump) {
            jump(at, direction);
          }
          break;
        }
        at = moved(at, Move.WALK, at.at, at.column + direction, next, SIZE / HURRY);
      }
    }
  }

  private Charged moved(
      Charged from, Move move, Waypoint by, int column, long spot, double frames) {
    return new Charged(
        by.then(new Point(column * SIZE, RestPoint.y(spot)), move, move == Move.JUMP),
        column,
        spot,
        from.frames - frames,
        from.who & able.unhinderedAt(spot));
  }

  private void jump(Charged from, int direction) {
    Body body = places.body;
    List<Charged> landings = new ArrayList<>();
    Trajectory.Listener land =
        (at, column, row, spot) -> {
          if (Run.isPlain(spot) && !RestPoint.hurts(spot)) {
            double across = Math.abs(column - from.column) * SIZE / body.spinSpeed();
            double upOrDown = HOP + Math.abs(RestPoint.y(spot) - RestPoint.y(from.spot)) / HURRY;
            landings.add(moved(from, Move.JUMP, at, column, spot, Math.max(across, upOrDown)));
          }
        };
    new Trajectory(places, list, margin, land)
        .jump(
            from.at,
            Move.JUMP,
            direction * body.spinSpeed(),
            body.air().jump(),
            RestPoint.wet(from.spot));
    // The first landing on each floor is the nearest, and leaves her the most time.
    for (Charged landing : landings) {
      if (!launched.has(landing.column, RestPoint.row(landing.spot))) {
        carry(landing, false);
      }
    }
  }

  private void launch(Charged from) {
    who = from.who & able.unhinderedAt(from.spot);
    int row = RestPoint.row(from.spot);
    if (who == 0 || launched.has(from.column, row)) {
      return;
    }
    launched.add(row, from.column, 1);
    spark(from, 0, -1);
    // Sideways sparks from one level floor all fly along one line, so only those from its ends are
    // tried.
    for (int direction = -1; direction <= 1; direction += 2) {
      if (!launched.has(from.column - direction, row)) {
        spark(from, direction, 0);
      }
    }
  }

  private void spark(Charged from, int dx, int dy) {
    int column = from.column;
    // She hops before she sparks.
    int row = RestPoint.row(from.spot) - 1;
    list.dependOn(column, row);
    int index = air.index(column, row);
    if ((air.at(index) & Airspace.SPARK) == 0) {
      return;
    }
    int length = 0;
    for (int step = dx + dy * air.stride; (air.at(index) & Airspace.SPARK) != 0; index += step) {
      if ((air.at(index) & Airspace.GOAL) != 0) {
        falls.pass(flight(from, dx, dy, length), column + dx * length, row + dy * length);
      }
      length++;
    }
    column += dx * length;
    row += dy * length;
    list.dependOn(column, row);
    if (!crashed.has(column - dx, row - dy)) {
      crashed.add(row - dy, column - dx, 1);
      crashes.add(new Crash(flight(from, dx, dy, length - 1), who));
    }
  }

  /** A spark that has flown some cells. */
  private Waypoint flight(Charged from, int dx, int dy, int length) {
    int row = RestPoint.row(from.spot) - 1;
    Waypoint at = from.at;
    for (int flown = list.isWatching() ? 0 : length; flown <= length; flown++) {
      at = Trajectory.step(at, Move.SHINESPARK, from.column + dx * flown, row + dy * flown);
    }
    return at;
  }
}
