package dev.reinject.movement.sweep;

import dev.reinject.game.Item;
import dev.reinject.movement.Margin;
import dev.reinject.movement.Move;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.Run.Stride;
import dev.reinject.movement.terrain.Cells;
import java.util.List;

/** The higher, longer jumps out of a run with the Speed Booster. */
public final class FastJumps {
  /**
   * The least added speed that counts, which takes 19 blocks. A slower run adds a little height
   * too, but only on some frames, and no player counts on that.
   */
  public static final double SLOWEST = 4;

  /** Cells between the take-offs that are tried. Fewer would be quicker, and miss narrow ways. */
  private static final int SPACING = 6;

  private final Places places;
  private final Abilities able;
  private final MoveList list;
  private final Margin margin;

  /** The loadouts that can make the current jump. */
  private long who;

  FastJumps(Places places, Abilities able, MoveList list, Margin margin) {
    this.places = places;
    this.able = able;
    this.list = list;
    this.margin = margin;
  }

  /** Adds the jumps from a run, for the loadouts that can start it. */
  void from(List<Stride> run, int direction, long running) {
    if (Run.speed(places.body, run.get(run.size() - 1).pixels()) >= SLOWEST) {
      jump(run, direction, running, places.body.air().jump());
      jump(run, direction, running & able.with(Item.HI_JUMP), places.body.air().highJump());
    }
  }

  private void jump(List<Stride> run, int direction, long running, double upwards) {
    Body body = places.body;
    Trajectory flight =
        new Trajectory(
            places,
            list,
            margin,
            (at, column, row, spot) -> list.addVisit(who, at, column, row, spot));
    Waypoint at = null;
    boolean suited = false;
    who = running;
    for (int i = 0; i < run.size() && who != 0; i++) {
      Stride stride = run.get(i);
      who &= Run.passing(stride, able, stride.pixels() > body.boostDistance() + margin.rise());
      suited |= RestPoint.wet(stride.spot());
      at = new Waypoint(stride.feet(), Move.FAST_JUMP, false, at);
      double speed = Run.speed(body, stride.pixels());
      // With a margin, she jumps a cell before the floor ends.
      int left = run.size() - 1 - i - margin.rise() / Cells.SIZE;
      boolean clear = RestPoint.standNeeds(stride.spot()) == 0;
      if (who != 0 && speed >= SLOWEST && clear && left >= 0 && left % SPACING == 0) {
        double sideways = direction * (body.spinSpeed() + speed);
        flight.jump(at, Move.FAST_JUMP, sideways, takeOff(upwards, speed), suited);
      }
    }
  }

  /**
   * The engine adds half the whole part of her added speed, and adds its fraction with no carry
   * (90:9905). Until she is at full speed, the fraction can therefore be anything: a margin takes
   * the worst, and no margin the best.
   */
  private double takeOff(double upwards, double speed) {
    int bonus = (int) speed / 2;
    double fraction = speed == places.body.boostSpeed() ? upwards % 1 : 0;
    return Math.floor(upwards) + bonus + (margin.equals(Margin.NONE) ? 15 / 16.0 : fraction);
  }
}
