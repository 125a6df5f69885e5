package dev.reinject.generate.space;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;

/** The cells that join a door without crossing a slope, solid, spike or grapple block. */
public final class OpenSpace {
  /** Blocks, across and down, within which a floor that moves has only been nudged. */
  public static final int NEAR = 2;

  private static final int PASSABLE = BitGrid.types(type -> !bounds(type));

  private final Level level;
  private final BitGrid open;
  private int size;

  /** The open space of a level, which must not change while this is in use. */
  public OpenSpace(Level level) {
    this.level = level;
    Bodies bodies = new Bodies(BitGrid.ofTypes(level, PASSABLE));
    boolean[] hasDoor = new boolean[bodies.count()];
    for (int cell = 0; cell < level.cells(); cell++) {
      if (level.type(cell) == BlockType.DOOR) {
        hasDoor[bodies.at(cell)] = true;
      }
    }
    for (int body = 0; body < hasDoor.length; body++) {
      size += hasDoor[body] ? bodies.size(body) : 0;
    }
    open = bodies.cellsOf(hasDoor);
  }

  /** Whether a type ends open space. */
  private static boolean bounds(BlockType type) {
    return type == BlockType.SLOPE
        || type == BlockType.SOLID
        || type == BlockType.SPIKE
        || type == BlockType.GRAPPLE;
  }

  public boolean contains(int cell) {
    return open.get(cell % level.width(), cell / level.width());
  }

  /** Its part of 64 blocks, as in {@link BitGrid#row}. */
  public long row(int x, int y) {
    return open.row(x, y);
  }

  public int size() {
    return size;
  }

  /** Whether a cell is floor: not air, with two blocks of air above it, in open space. */
  public boolean isFloor(int cell) {
    return hasHeadroom(level, cell) && contains(cell - level.width());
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
