package dev.reinject.game;

/** The way Samus travels through a door, in the game's order. */
public enum Direction {
  RIGHT(1, 0),
  LEFT(-1, 0),
  DOWN(0, 1),
  UP(0, -1);

  private final int dx;
  private final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  public int dx() {
    return dx;
  }

  public int dy() {
    return dy;
  }

  public boolean sideways() {
    return dx != 0;
  }
}
