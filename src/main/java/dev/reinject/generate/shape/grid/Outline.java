package dev.reinject.generate.shape.grid;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;

/** A level as planes of bits. What is in none of them is rock. */
public final class Outline {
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
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        BlockType type = level.type(level.cell(x, y));
        air.set(x, y, type.isAir());
        slopes.set(x, y, type == BlockType.SLOPE);
        spikes.set(x, y, type == BlockType.SPIKE || type == BlockType.SPIKE_AIR);
      }
    }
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

  /** Which of the 3 by 3 blocks round a place are air, as nine bits. */
  public int neighbourhood(int x, int y) {
    return (int)
        ((air.row(x - 1, y - 1) & 7)
            | (air.row(x - 1, y) & 7) << 3
            | (air.row(x - 1, y + 1) & 7) << 6);
  }
}
