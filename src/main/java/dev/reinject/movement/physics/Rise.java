package dev.reinject.movement.physics;

import static dev.reinject.movement.terrain.Cells.SIZE;

import dev.reinject.movement.terrain.Surroundings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The timetable of a jump, worked out frame by frame as the engine does. Immutable. */
public final class Rise {
  /** The frame at which each row above the take-off is reached, and last the peak. */
  private final double[] times;

  /** As in {@link Timetables#rise}. There are no surroundings if liquids have no effect. */
  Rise(Body body, @Nullable Surroundings around, int y, double takeOff, int lift, int margin) {
    int row = y / SIZE;
    double[] reached = new double[row + 2];
    double feet = y - lift;
    int crossed = 0;
    int frame = 0;
    for (double speed = takeOff; speed > 0 && crossed < row; frame++) {
      for (; (row - crossed - 1) * SIZE >= feet - speed && crossed < row; crossed++) {
        reached[crossed + 1] = Math.max(0, frame + (feet - (row - crossed - 1) * SIZE) / speed);
      }
      feet -= speed;
      speed -= (around == null ? body.air() : body.in(around.liquidAt(feet))).gravity();
    }
    int rows = Math.max(0, Math.min(crossed, row - (int) Math.ceil((feet + margin) / SIZE)));
    reached[rows + 1] = frame;
    times = Arrays.copyOf(reached, rows + 2);
  }

  /** How many rows it clears. */
  public int rows() {
    return times.length - 2;
  }

  /** The frames from having risen some rows to the next row, or to the peak after the last. */
  public double frames(int risen) {
    return times[risen + 1] - times[risen];
  }
}
