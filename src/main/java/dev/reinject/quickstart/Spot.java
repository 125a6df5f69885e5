package dev.reinject.quickstart;

/**
 * Where Samus appears, in pixels of the room.
 *
 * @param x her centre, like {@code y}
 */
public record Spot(int x, int y, int cameraX, int cameraY, boolean facesLeft, boolean ball) {
  static final int STANDING_RADIUS = 21;
  static final int BALL_RADIUS = 7;
  static final int STANDING_RIGHT = 0x01;
  static final int BALL_RIGHT = 0x1D;

  private static final int STANDING_LEFT = 0x02;
  private static final int BALL_LEFT = 0x41;

  /** The game's number for her pose. */
  int pose() {
    if (ball) {
      return facesLeft ? BALL_LEFT : BALL_RIGHT;
    }
    return facesLeft ? STANDING_LEFT : STANDING_RIGHT;
  }
}
