package dev.reinject.pipeline;

import dev.reinject.exchange.RoomReport;
import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.io.Hashes;
import java.nio.ByteBuffer;

/** Names what a level's blocks do, so that levels which differ only in pictures get one name. */
final class TerrainDigest {
  private static final int DIGITS = 16;

  private TerrainDigest() {}

  static String of(Level original, Level level) {
    ByteBuffer terrain = behaviour(level);
    return terrain.equals(behaviour(original))
        ? RoomReport.ORIGINAL_TERRAIN
        : Hashes.sha256(terrain).substring(0, DIGITS);
  }

  /** Each block's type and BTS, after following extensions. Plain air and rock ignore their BTS. */
  private static ByteBuffer behaviour(Level level) {
    ByteBuffer blocks = ByteBuffer.allocate(2 * level.cells());
    for (int cell = 0; cell < level.cells(); cell++) {
      BlockType type = level.actingType(cell);
      boolean plain = type == BlockType.AIR || type == BlockType.SOLID;
      blocks.put((byte) type.ordinal()).put((byte) (plain ? 0 : level.bts(level.resolve(cell))));
    }
    return blocks.flip();
  }
}
