package dev.reinject.movement;

import static dev.reinject.movement.Cells.SIZE;

/** The timetable of a jump, worked out frame by frame as the engine does. */
final class Rise {
  private final Body body;
  private final Surroundings surroundings;

  /** The frame at which each row above the take-off is reached, and last the peak. */
  private final double[] times;

  Rise(Body body, Surroundings surroundings, int mostRows) {
    this.body = body;
    this.surroundings = surroundings;
    times = new double[mostRows + 2];
  }

  /**
   * Plans a jump, and returns how many rows it clears.
   *
   * @param y the pixel row that she leaves
   * @param lift pixels that her feet gain at once
   * @param margin pixels below the peak that do not count
   * @param suited whether liquids have no effect
   */
  int plan(int y, double takeOff, int lift, int margin, boolean suited) {
    int row = y / SIZE;
    double feet = y - lift;
    int crossed = 0;
    int frame = 0;
    for (double speed = takeOff; speed > 0 && crossed < row; frame++) {
      for (; (row - crossed - 1) * SIZE >= feet - speed && crossed < row; crossed++) {
        times[crossed + 1] = Math.max(0, frame + (feet - (row - crossed - 1) * SIZE) / speed);
      }
      feet -= speed;
      speed -= (suited ? body.air() : body.in(surroundings.liquidAt(feet))).gravity();
    }
    int rows = Math.max(0, Math.min(crossed, row - (int) Math.ceil((feet + margin) / SIZE)));
    times[rows + 1] = frame;
    return rows;
  }

  /** The frames from having risen some rows to the next row, or to the peak after the last. */
  double frames(int risen) {
    return times[risen + 1] - times[risen];
  }
}
