package dev.reinject.check.camera;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.tile.Slopes;
import dev.reinject.movement.terrain.BlockFacts;

/** Which sides of each block Samus could pass, given every item and ignoring gravity. */
final class PassableSides {
  /** Two bits a side, one for each half, in the order of {@link Direction}. */
  private static final int ALL = 0xFF;

  private static final int BOTTOM = 3 << (2 * Direction.DOWN.ordinal());
  private static final int TOP = 3 << (2 * Direction.UP.ordinal());

  /** The {@link #code} of an extension that leads nowhere. She can't pass it. */
  static final char BROKEN_CHAIN = (char) (BlockType.values().length << 8);

  private final byte[] byCode = new byte[BROKEN_CHAIN + 1];

  PassableSides(Slopes slopes) {
    for (BlockType type : BlockType.values()) {
      for (int bts = 0; bts < 256; bts++) {
        int sides =
            type == BlockType.SLOPE
                ? slope(slopes, bts)
                : BlockFacts.of(type, bts).mayBePassed() ? ALL : 0;
        byCode[code(type, bts)] = (byte) sides;
      }
    }
  }

  /** As {@link dev.reinject.game.Level#code} gives it. */
  static char code(BlockType type, int bts) {
    return (char) (type.ordinal() << 8 | bts);
  }

  /** The open halves of the sides of a block that is no extension, or is the end of a chain. */
  int of(char code) {
    return byCode[code] & ALL;
  }

  /** The open halves of one side. */
  static int side(int sides, Direction way) {
    return sides >> (2 * way.ordinal()) & 3;
  }

  /** Whether she can go from one cell into the next in a direction, given the sides of both. */
  static boolean join(int from, int to, Direction way) {
    return (side(from, way) & to >> (2 * (way.ordinal() ^ 1))) != 0;
  }

  private static int slope(Slopes slopes, int bts) {
    if (!Slopes.isSquare(bts)) {
      return ALL & ~(Slopes.isCeiling(bts) ? TOP : BOTTOM);
    }
    int sides = 0;
    for (Direction way : Direction.values()) {
      int edge = way.dx() + way.dy() > 0 ? 15 : 0;
      for (int half = 0; half < 2; half++) {
        int along = 15 * half;
        if (!slopes.filled(bts, way.sideways() ? edge : along, way.sideways() ? along : edge)) {
          sides |= 1 << (2 * way.ordinal() + half);
        }
      }
    }
    return sides;
  }
}
