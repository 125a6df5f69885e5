package dev.reinject.check.camera;

import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import java.util.List;

/** Samus can't get to where the camera does not follow. Immutable. */
final class CameraRule {
  private final ScrollRegions original;
  private final CameraCoverage camera;
  private final boolean excuses;

  /** By region of the original: the screens that are off limits, wholly or in their last rows. */
  private final long[] closed;

  private final long[] cropped;

  /**
   * Screens that seem closed but that the original plays in, because no player really gets round
   * their trigger. Their insides may change, but their borders may not.
   */
  private final long[] doubtful;

  /**
   * Reads the camera's limits from a room's regions.
   *
   * @param excuses whether places that she can already reach in these regions count as no fault
   */
  CameraRule(RoomSnapshot snapshot, ScrollRegions regions, int[] entries, boolean excuses) {
    this.original = regions;
    this.excuses = excuses;
    camera = new CameraCoverage(snapshot, regions, entries);
    closed = new long[regions.count()];
    cropped = new long[regions.count()];
    doubtful = new long[regions.count()];
    for (int region = 0; region < regions.count(); region++) {
      closed[region] = camera.closed(region);
      cropped[region] = camera.cropped(region);
      if (excuses) {
        long played = camera.played(region);
        doubtful[region] = closed[region] & played;
        cropped[region] |= doubtful[region] & ~camera.above(played);
        if (camera.guessed()) {
          // Unread code may close any screen that the original does not use.
          closed[region] |= ~played;
          cropped[region] |= ~camera.above(played);
        }
      }
    }
  }

  /**
   * One finding for each screen in which she can be out of sight.
   *
   * @param origins for each region, the region of the original that it stands for
   */
  List<Finding> check(RoomSnapshot snapshot, ScrollRegions regions, int[] origins) {
    return regions.firstInEachScreen(
        cell -> excuses && original.of(cell) == origins[regions.of(cell)],
        (cell, x, y) -> {
          int origin = origins[regions.of(cell)];

          long screen = 1L << camera.screen(cell);
          String problem = null;
          if ((closed[origin] & screen) != 0 && ((doubtful[origin] & screen) == 0 || onRim(x, y))) {
            problem = "into a screen that may be closed to the camera";
          } else if ((cropped[origin] & screen) != 0
              && y % Level.SCREEN >= Level.SCREEN - CameraCoverage.HIDDEN_ROWS
              && snapshot.type(x, y) != BlockType.SLOPE) {
            problem = "into the bottom two rows of a screen, which its scroll value hides";
          }
          return problem == null
              ? null
              : new Finding(Fault.OFF_CAMERA, x, y, "Samus can get " + problem + ".");
        });
  }

  /** The screens that the camera may not show while she is in a region of the original. */
  long unseen(int region) {
    return closed[region] & ~doubtful[region];
  }

  /** Those whose bottom rows it may not show. */
  long cropped(int region) {
    return cropped[region];
  }

  private static boolean onRim(int x, int y) {
    return (x + 1) % Level.SCREEN < 2 || (y + 1) % Level.SCREEN < 2;
  }
}
