package dev.reinject.movement.physics;

import dev.reinject.movement.terrain.Surroundings;
import org.jspecify.annotations.Nullable;

/**
 * The rises and falls of one body in one room, each worked out once for all versions of the room.
 * Threads may race to add one, but with equal, immutable values.
 */
public final class Timetables {
  /** A jump, and the next one that is known in the same slot. */
  private record KnownRise(
      int y,
      double takeOff,
      int lift,
      int margin,
      boolean suited,
      Rise rise,
      @Nullable KnownRise next) {}

  private static final int SLOT_BITS = 9;

  private final Body body;
  private final Surroundings surroundings;

  /** By a hash of the take-off. */
  private final @Nullable KnownRise[] rises;

  /** By how many of its rows are above the liquid. */
  private final @Nullable Fall[] falls;

  /** For moves that cover at most some rows. */
  public Timetables(Body body, Surroundings surroundings, int mostRows) {
    this.body = body;
    this.surroundings = surroundings;
    rises = new KnownRise[1 << SLOT_BITS];
    falls = new Fall[mostRows];
  }

  /**
   * A jump.
   *
   * @param y the pixel row that she leaves
   * @param lift pixels that her feet gain at once
   * @param margin pixels below the peak that do not count
   * @param suited whether liquids have no effect
   */
  public Rise rise(int y, double takeOff, int lift, int margin, boolean suited) {
    int slot =
        (y * 0x9E3779B1 + Double.hashCode(takeOff) * 0x85EBCA6B + margin * 0xC2B2AE35)
            >>> (Integer.SIZE - SLOT_BITS);
    KnownRise first = rises[slot];
    for (KnownRise known = first; known != null; known = known.next) {
      if (known.takeOff == takeOff
          && known.y == y
          && known.lift == lift
          && known.margin == margin
          && known.suited == suited) {
        return known.rise;
      }
    }
    Rise rise = new Rise(body, suited ? null : surroundings, y, takeOff, lift, margin);
    rises[slot] = new KnownRise(y, takeOff, lift, margin, suited, rise, first);
    return rise;
  }

  /** A fall from rest, of which some rows are above the liquid. */
  public Fall fall(int dryRows) {
    int dry = Math.max(0, Math.min(dryRows, falls.length - 1));
    Fall fall = falls[dry];
    if (fall == null) {
      fall = new Fall(body, dry, body.in(surroundings.liquid()).gravity(), falls.length);
      falls[dry] = fall;
    }
    return fall;
  }
}
