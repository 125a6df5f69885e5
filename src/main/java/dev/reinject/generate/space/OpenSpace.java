package dev.reinject.generate.space;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.movement.terrain.FloodFill;

/** The cells that join a door without crossing a slope, solid, spike or grapple block. */
public final class OpenSpace {
  /** Blocks, across and down, within which a floor that moves has only been nudged. */
  public static final int NEAR = 2;

  private final Level level;
  private final boolean[] open;
  private int size;

  /** The open space of a level, which must not change while this is in use. */
  public OpenSpace(Level level) {
    this.level = level;
    open = new boolean[level.cells()];
    FloodFill flood = new FloodFill(level.bounds());
    for (int cell = 0; cell < open.length; cell++) {
      if (level.type(cell) == BlockType.DOOR && visit(cell)) {
        flood.add(cell);
      }
    }
    flood.spread((from, to, way) -> visit(to));
  }

  private boolean visit(int cell) {
    if (open[cell] || bounds(level.type(cell))) {
      return false;
    }
    open[cell] = true;
    size++;
    return true;
  }

  /** Whether a type ends open space. */
  private static boolean bounds(BlockType type) {
    return type == BlockType.SLOPE
        || type == BlockType.SOLID
        || type == BlockType.SPIKE
        || type == BlockType.GRAPPLE;
  }

  public boolean contains(int cell) {
    return open[cell];
  }

  public int size() {
    return size;
  }

  /** Whether a cell is floor: not air, with two blocks of air above it, in open space. */
  public boolean isFloor(int cell) {
    return hasHeadroom(level, cell) && open[cell - level.width()];
  }

  /** Whether a cell would be floor if it were in open space. */
  private static boolean hasHeadroom(Level level, int cell) {
    int width = level.width();
    return !level.type(cell).isAir()
        && level.type(Math.max(cell - width, 0)).isAir()
        && level.type(Math.max(cell - 2 * width, 0)).isAir()
        && cell >= 2 * width;
  }
}
