package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.space.OpenSpace;

/**
 * How far a level is from its original. Each measure is a share from 0 to 1.
 *
 * @param reshaped the cells in one level's {@link OpenSpace} only, over those in either's
 * @param farFloor the result's floor that has no floor of the original within two blocks
 * @param newFloor the result's floor that was not floor
 */
public record Newness(double reshaped, double farFloor, double newFloor) {
  public static final Newness NONE = new Newness(0, 0, 0);

  public static Newness of(Level original, Level result) {
    OpenSpace before = new OpenSpace(original);
    OpenSpace after = new OpenSpace(result);
    int floor = 0;
    int fresh = 0;
    int far = 0;
    for (int cell = 0; cell < result.cells(); cell++) {
      if (after.isFloor(cell)) {
        floor++;
        if (!before.isFloor(cell)) {
          fresh++;
          Rect near = result.block(cell).grow(OpenSpace.NEAR);
          far += result.bounds().cellsIn(near).anyMatch(before::isFloor) ? 0 : 1;
        }
      }
    }
    return new Newness(reshaped(before, after, result), share(far, floor), share(fresh, floor));
  }

  private static double reshaped(OpenSpace before, OpenSpace after, Level level) {
    int both = 0;
    for (int cell = 0; cell < level.cells(); cell++) {
      both += before.contains(cell) && after.contains(cell) ? 1 : 0;
    }
    int either = before.size() + after.size() - both;
    return share(either - both, either);
  }

  private static double share(int part, int whole) {
    return whole == 0 ? 0 : (double) part / whole;
  }
}
