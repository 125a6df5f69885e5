package dev.reinject.check.block;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.BlockType;
import dev.reinject.game.tile.Slopes;
import org.jspecify.annotations.Nullable;

/** Slopes that can push Samus into rock or drop her through the floor. */
final class SlopeRules {
  /** The blocks of space that she needs at her full height. */
  static final int CLEARANCE = 3;

  private SlopeRules() {}

  /** A slope pushes Samus off itself without checking what she is pushed into. */
  static @Nullable Finding clearance(RoomSnapshot snapshot, int x, int y) {
    boolean ceiling = Slopes.isCeiling(snapshot.bts(x, y));
    for (int gap = 1; gap <= CLEARANCE && snapshot.surface(x, y); gap++) {
      if (snapshot.hard(x, ceiling ? y + gap : y - gap)) {
        return ceiling
            ? Fault.LOW_CEILING_SLOPE.at(
                x, y, "This ceiling slope can push Samus into the hard block %s below it.", gap)
            : Fault.COVERED_FLOOR_SLOPE.at(
                x, y, "This floor slope can push Samus into the hard block %s above it.", gap);
      }
    }
    return null;
  }

  /** A floor slope rests on a hard block or another floor slope. */
  static @Nullable Finding support(RoomSnapshot snapshot, int x, int y) {
    if (!snapshot.floorSlope(x, y) || snapshot.hard(x, y + 1) || snapshot.floorSlope(x, y + 1)) {
      return null;
    }
    return Fault.UNSUPPORTED_SLOPE.at(
        x,
        y,
        "Nothing hard lies under this floor slope, so a fast fall can go through its thin end.");
  }

  /** No extension leads to a slope. */
  static @Nullable Finding extension(RoomSnapshot snapshot, int x, int y) {
    String message = "This extension leads to a slope, and Samus falls through it.";
    return snapshot.type(x, y) == BlockType.SLOPE ? Fault.EXTENDED_SLOPE.at(x, y, message) : null;
  }
}
