package dev.reinject.movement.physics;

import static dev.reinject.movement.terrain.Cells.SIZE;

import java.util.Arrays;

/** The timetable of a fall from rest, row by row until its speed stops growing. */
public final class Fall {
  private final double[] speeds;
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
    speeds = Arrays.copyOf(reached, rows + 1);
    frames = new double[speeds.length];
    for (int row = 1; row <= rows; row++) {
      frames[row] = 2 * SIZE / (speeds[row - 1] + speeds[row]);
    }
  }

  /** Her speed after falling some rows. */
  public double speed(int fallen) {
    return speeds[Math.min(fallen, speeds.length - 1)];
  }

  /** The frames that the last of those rows takes. */
  public double frames(int fallen) {
    return frames[Math.min(fallen, frames.length - 1)];
  }
}
