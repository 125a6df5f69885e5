package dev.reinject.quickstart;

import static dev.reinject.game.Level.SCREEN_PIXELS;

import dev.reinject.game.Direction;
import dev.reinject.game.Door;
import dev.reinject.movement.Point;
import dev.reinject.movement.terrain.Terrain;
import java.util.Optional;

/**
 * Where Samus appears, in pixels of the room.
 *
 * @param x her centre, like {@code y}
 */
public record SpawnPoint(int x, int y, int cameraX, int cameraY, boolean facesLeft, boolean ball) {
  static final int STANDING_RADIUS = 21;
  static final int BALL_RADIUS = 7;
  static final int STANDING_RIGHT = 0x01;
  static final int BALL_RIGHT = 0x1D;

  private static final int STANDING_LEFT = 0x02;
  private static final int BALL_LEFT = 0x41;

  /** After she travels upwards the camera rests this much lower, to show the bottom rows. */
  private static final int CAMERA_DROP = 31;

  /** An elevator's platform stands this far above its pad. */
  private static final int PLATFORM = 2;

  /**
   * Sideways offsets to try, in pixels. Larger ones would find space more often, but could put her
   * beyond a wall.
   */
  private static final int[] NUDGES = {0, -8, 8, -16, 16};

  /** Under a low ceiling a floor door's cap, 40 pixels down, may be the only place to stand. */
  private static final int[] DROPS = {0, -8, 8, -16, 16, 24, 32, 40};

  /**
   * Her spot after coming in at a door, if there is space for her.
   *
   * @param feet where the door leaves her
   * @param morph whether she may start as a ball
   */
  static Optional<SpawnPoint> after(Door door, Point feet, Terrain terrain, boolean morph) {
    int cameraX = door.screenX() * SCREEN_PIXELS;
    int cameraY =
        door.screenY() * SCREEN_PIXELS + (door.direction() == Direction.UP ? CAMERA_DROP : 0);
    int floor = feet.y();
    if (door.elevator()) {
      floor -= PLATFORM;
      cameraX = feet.x() - feet.x() % SCREEN_PIXELS;
      cameraY = floor - floor % SCREEN_PIXELS;
    }
    boolean left = door.direction() == Direction.LEFT;
    return near(new Point(feet.x(), floor), cameraX, cameraY, left, terrain, morph);
  }

  /** Her spot at a place away from the doors, such as the ship, if there is space for her. */
  static Optional<SpawnPoint> at(Point feet, Terrain terrain) {
    int cameraX = feet.x() - feet.x() % SCREEN_PIXELS;
    return near(feet, cameraX, feet.y() - feet.y() % SCREEN_PIXELS, false, terrain, false);
  }

  private static Optional<SpawnPoint> near(
      Point feet, int cameraX, int cameraY, boolean left, Terrain terrain, boolean morph) {
    for (int radius :
        morph ? new int[] {STANDING_RADIUS, BALL_RADIUS} : new int[] {STANDING_RADIUS}) {
      for (int dy : DROPS) {
        for (int dx : NUDGES) {
          SamusBox box = new SamusBox(feet.x() + dx, feet.y() + dy - radius, radius);
          if (box.isClear(terrain)) {
            return Optional.of(
                new SpawnPoint(box.x(), box.y(), cameraX, cameraY, left, radius == BALL_RADIUS));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** The game's number for her pose. */
  int pose() {
    if (ball) {
      return facesLeft ? BALL_LEFT : BALL_RIGHT;
    }
    return facesLeft ? STANDING_LEFT : STANDING_RIGHT;
  }
}
