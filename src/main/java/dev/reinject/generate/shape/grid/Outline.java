package dev.reinject.generate.shape.grid;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.space.BitGrid;

/** A level as planes of bits. What is in none of them is rock. */
public final class Outline {
  private static final int AIR = BitGrid.types(BlockType::isAir);
  private static final int SLOPES = BitGrid.types(type -> type == BlockType.SLOPE);
  private static final int SPIKES =
      BitGrid.types(type -> type == BlockType.SPIKE || type == BlockType.SPIKE_AIR);

  public final BitGrid air;
  public final BitGrid slopes;
  public final BitGrid spikes;

  public Outline(Level level) {
    air = new BitGrid(level.bounds());
    slopes = new BitGrid(level.bounds());
    spikes = new BitGrid(level.bounds());
    update(level, level.bounds());
  }

  public void update(Level level, Rect area) {
    air.read(level, area, AIR);
    slopes.read(level, area, SLOPES);
    spikes.read(level, area, SPIKES);
  }

  /** Whether a block is one that the search may add or remove: air, rock, a slope or a spike. */
  public static boolean isPlain(Level level, int cell) {
    return switch (level.type(cell)) {
      case AIR, SOLID, SLOPE -> true;
      // Higher values are doors' frames, a Draygon turret and the like.
      case SPIKE -> level.bts(cell) < 2;
      case SPIKE_AIR -> level.bts(cell) == 2;
      default -> false;
    };
  }
}
