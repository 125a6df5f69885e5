package dev.reinject.generate.space;

import dev.reinject.game.Enemy;
import dev.reinject.game.Fx;
import dev.reinject.game.Level;
import dev.reinject.game.Liquid;
import dev.reinject.game.RoomState;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.BlockFacts;
import java.util.BitSet;

/** Where it is not safe to stand. The search holds a room's share of such floor steady. */
public final class Danger {
  /** Floor this many blocks from where an enemy starts counts as guarded by it. */
  private static final int ENEMY_REACH = 2;

  private Danger() {}

  /** Spikes, crumble blocks, all that is under lava or acid, and all near a harmful enemy. */
  public static BitSet cells(Level level, RoomState state) {
    BitSet cells = new BitSet();
    Fx fx = state.fx(null);
    boolean burns = fx != null && (fx.liquid() == Liquid.LAVA || fx.liquid() == Liquid.ACID);
    int surface = fx != null && burns ? fx.surface() : Integer.MAX_VALUE;
    for (int cell = level.width(); cell < level.cells(); cell++) {
      cells.set(cell, cell / level.width() * Level.BLOCK > surface || treacherous(level, cell));
    }
    for (Enemy enemy : state.enemies()) {
      if (enemy.damage() > 0) {
        level.bounds().cellsIn(enemy.body().grow(ENEMY_REACH)).forEach(cells::set);
      }
    }
    return cells;
  }

  private static boolean treacherous(Level level, int cell) {
    int above = cell - level.width();
    int owner = level.resolve(cell);
    if (owner < 0 || BlockFacts.of(level.type(above), level.bts(above)).block() == Block.THORNS) {
      return true;
    }
    BlockFacts floor = BlockFacts.of(level.type(owner), level.bts(owner));
    return floor.block() == Block.SPIKE
        || floor.block() == Block.CRUMBLE
        || floor.has(BlockFacts.Remark.UNSAFE_FLOOR);
  }
}
