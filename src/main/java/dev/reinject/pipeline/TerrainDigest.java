package dev.reinject.pipeline;

import dev.reinject.exchange.RoomReport;
import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.io.Hashes;
import java.util.Arrays;

/** Names what a level's blocks do, so that levels which differ only in pictures get one name. */
final class TerrainDigest {
  private static final int DIGITS = 16;

  private TerrainDigest() {}

  static String of(Level original, Level level) {
    byte[] terrain = behaviour(level);
    return Arrays.equals(terrain, behaviour(original))
        ? RoomReport.ORIGINAL_TERRAIN
        : Hashes.sha256(terrain).substring(0, DIGITS);
  }

  /** Each block's type and BTS, after following extensions. Plain air and rock ignore their BTS. */
  private static byte[] behaviour(Level level) {
    byte[] blocks = new byte[2 * level.cells()];
    for (int cell = 0; cell < level.cells(); cell++) {
      BlockType type = level.actingType(cell);
      boolean plain = type == BlockType.AIR || type == BlockType.SOLID;
      blocks[2 * cell] = (byte) type.ordinal();
      blocks[2 * cell + 1] = (byte) (plain ? 0 : level.bts(level.resolve(cell)));
    }
    return blocks;
  }
}
