package dev.reinject.check.camera;

import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.tile.Slopes;
import dev.reinject.movement.terrain.Block;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * No new floor, spike or breakable block lies where the player can't see it from where Samus meets
 * it. Each is excused only in the very block where the original has it. Immutable.
 */
record SightRule(RoomSnapshot original, ScrollRegions originalRegions, CameraRule camera) {
  /** The status bar covers this many rows at the top of the picture. */
  private static final int STATUS_BAR_ROWS = 2;

  private static final Direction[] WAYS = Direction.values();

  /**
   * One finding for each screen that has such a block.
   *
   * @param origins for each region, the region of the original that it stands for
   */
  List<Finding> check(RoomSnapshot snapshot, ScrollRegions regions, int[] origins) {
    return regions.firstInEachScreen(
        cell -> regions.isAsIn(originalRegions, cell),
        (cell, x, y) -> {
          int row = y % Level.SCREEN;
          boolean inSight =
              row > STATUS_BAR_ROWS
                  && row < Level.SCREEN - CameraCoverage.HIDDEN_ROWS - 1
                  && (x + 1) % Level.SCREEN > 1;
          return inSight ? null : around(snapshot, origins[regions.of(cell)], x, y);
        });
  }

  /** The first thing next to a block that she can be in which is new and out of sight. */
  private @Nullable Finding around(RoomSnapshot snapshot, int region, int x, int y) {
    for (Direction way : WAYS) {
      int atX = x + way.dx();
      int atY = y + way.dy();
      String thing = hidden(region, atX, atY) ? hazardOrBreakable(snapshot, atX, atY) : null;
      if (thing != null && !(wasOpen(x, y) && snapshot.actsLike(original, atX, atY))) {
        return finding(thing, region, atX, atY);
      }
    }
    if (underStatusBar(region, x, y)
        && stands(snapshot, x, y)
        && !(wasOpen(x, y) && stands(original, x, y))) {
      return Fault.OUT_OF_SIGHT.at(x, y + 1, "On this floor Samus is under the status bar.");
    }
    if (hidden(region, x, y + 1)
        && standsAbove(snapshot, x, y + 1)
        && !(wasOpen(x, y) && standsAbove(original, x, y + 1))) {
      return finding("floor", region, x, y + 1);
    }
    return null;
  }

  /** Whether her feet can rest in a block, on its own slope or on the block below. */
  private static boolean stands(RoomSnapshot snapshot, int x, int y) {
    return bears(snapshot, x, y) || snapshot.hard(x, y + 1);
  }

  /** Whether a block is the floor for one who is in the block over it. */
  private static boolean standsAbove(RoomSnapshot snapshot, int x, int y) {
    return !bears(snapshot, x, y - 1)
        && snapshot.type(x, y) != BlockType.DOOR
        && (snapshot.hard(x, y) || snapshot.floorSlope(x, y));
  }

  /** Whether a block is a slope that is a floor across its whole width. */
  private static boolean bears(RoomSnapshot snapshot, int x, int y) {
    return snapshot.type(x, y) == BlockType.SLOPE
        && !Slopes.isCeiling(snapshot.bts(x, y))
        && snapshot.game().slopes().filled(snapshot.bts(x, y), 4, 15)
        && snapshot.game().slopes().filled(snapshot.bts(x, y), 11, 15);
  }

  private boolean wasOpen(int x, int y) {
    return originalRegions.of(original.level().cell(x, y)) != ScrollRegions.NONE;
  }

  private static @Nullable String hazardOrBreakable(RoomSnapshot snapshot, int x, int y) {
    Block block = snapshot.facts(x, y).block();
    if (block.hurts()) {
      return "spike";
    }
    return block.opens() || block == Block.CRUMBLE ? "breakable block" : null;
  }

  private boolean hidden(int region, int x, int y) {
    if (!original.level().contains(x, y)) {
      return false;
    }
    return (camera.unseen(region) & screen(x, y)) != 0
        || underStatusBar(region, x, y)
        || (y % Level.SCREEN >= Level.SCREEN - CameraCoverage.HIDDEN_ROWS
            && (camera.cropped(region) & screen(x, y)) != 0);
  }

  /** The camera stops at the top of a screen if there is none above that it may enter. */
  private boolean underStatusBar(int region, int x, int y) {
    return y % Level.SCREEN < STATUS_BAR_ROWS
        && (y < Level.SCREEN || (camera.unseen(region) & screen(x, y - Level.SCREEN)) != 0);
  }

  private long screen(int x, int y) {
    return 1L << (y / Level.SCREEN * original.room().width() + x / Level.SCREEN);
  }

  private Finding finding(String thing, int region, int x, int y) {
    boolean covered = underStatusBar(region, x, y) && (camera.unseen(region) & screen(x, y)) == 0;
    String where = covered ? "under the status bar" : "beyond where the camera stops";
    return Fault.OUT_OF_SIGHT.at(x, y, "This %s is %s.", thing, where);
  }
}
