package dev.reinject.movement;

/**
 * Where a body is, in pixels from the room's top-left corner.
 *
 * @param x its centre
 * @param y the first row under its feet, which is the floor if it stands
 */
public record Point(int x, int y) {
  /** The column of the block that holds her feet. */
  public int blockX() {
    return x >> 4;
  }

  /** The row of the block that holds her feet. */
  public int blockY() {
    return (y - 1) >> 4;
  }
}
