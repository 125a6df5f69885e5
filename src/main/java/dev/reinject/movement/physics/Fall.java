package dev.reinject.movement.physics;

import static dev.reinject.movement.terrain.Cells.SIZE;

/** The timetable of a fall from rest, row by row until its speed stops growing. */
public final class Fall {
  /** A ball that moves faster may pass a tunnel's mouth between one frame and the next. */
  private static final double TUNNEL_SPEED = 3;

  private final int slowRows;
  private final double[] frames;

  /** A fall of at most some rows, of which the first are in air and the rest in a liquid. */
  Fall(Body body, int dryRows, double wetGravity, int mostRows) {
    double[] reached = new double[mostRows + 2];
    double limit = body.fallSpeed();
    double squared = 0;
    int rows = 0;
    while (rows <= mostRows && (rows == 0 || reached[rows - 1] < limit)) {
      squared += 2 * SIZE * (rows < dryRows ? body.air().gravity() : wetGravity);
      reached[++rows] = Math.min(limit, Math.sqrt(squared));
    }
    frames = new double[rows + 1];
    int slow = 0;
    for (int row = 1; row <= rows; row++) {
      frames[row] = 2 * SIZE / (reached[row - 1] + reached[row]);
      slow += reached[row] <= TUNNEL_SPEED ? 1 : 0;
    }
    slowRows = slow == rows ? Integer.MAX_VALUE : slow;
  }

  /** The rows in which a ball is slow enough to steer into a tunnel. */
  public int slowRows() {
    return slowRows;
  }

  /** The frames that the last of those rows takes. */
  public double frames(int fallen) {
    return frames[Math.min(fallen, frames.length - 1)];
  }
}
