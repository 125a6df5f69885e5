package dev.reinject.quickstart;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.game.Arrival;
import dev.reinject.game.Direction;
import dev.reinject.game.Door;
import dev.reinject.game.Enemy;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.RoomState;
import dev.reinject.game.Slopes;
import java.util.Optional;

/** Finds the place where Samus would be after coming in at a door. */
final class Spots {
  private static final int SCREEN_PIXELS = Level.SCREEN * BLOCK;

  /** After she travels upwards the camera rests this much lower, to show the bottom rows. */
  private static final int CAMERA_DROP = 31;

  private static final int ABOVE_ELEVATOR = 23;
  private static final int BLOCKS_TO_TRY = 4;

  private Spots() {}

  /**
   * The spot for an arrival, if there is space near it.
   *
   * @param level with its PLMs loaded
   * @param morph whether she may start as a ball
   */
  static Optional<Spot> at(
      Arrival arrival, RoomState state, Level level, Slopes slopes, boolean morph) {
    if (arrival.door().elevator()) {
      Optional<Enemy> elevator =
          state.enemies().stream().filter(enemy -> enemy.id() == Enemy.ELEVATOR).findFirst();
      if (elevator.isPresent()) {
        return elevator.map(Spots::on);
      }
    }
    Optional<Spot> standing = near(arrival, level, slopes, false);
    return standing.isPresent() || !morph ? standing : near(arrival, level, slopes, true);
  }

  private static Spot on(Enemy elevator) {
    int x = elevator.x();
    int y = elevator.y() - ABOVE_ELEVATOR;
    return new Spot(x, y, x - x % SCREEN_PIXELS, y - y % SCREEN_PIXELS, false, false);
  }

  private static Optional<Spot> near(Arrival arrival, Level level, Slopes slopes, boolean ball) {
    Door door = arrival.door();
    Direction travel = door.direction();
    Rect mouth = arrival.mouth();
    int x =
        switch (travel) {
          case RIGHT -> mouth.endX() * BLOCK + 24;
          case LEFT -> mouth.x() * BLOCK - 24;
          case DOWN, UP -> (mouth.x() + mouth.endX()) * BLOCK / 2;
        };
    int feet =
        switch (travel) {
          case RIGHT, LEFT -> mouth.endY() * BLOCK;
          case DOWN -> mouth.endY() * BLOCK + 64;
          case UP -> mouth.y() * BLOCK - 16; // on the cap
        };
    int radius = ball ? Spot.BALL_RADIUS : Spot.STANDING_RADIUS;
    int cameraX = door.screenX() * SCREEN_PIXELS;
    int cameraY = door.screenY() * SCREEN_PIXELS + (travel == Direction.UP ? CAMERA_DROP : 0);
    // Further in first, then to either side; a side door's floor may rise, so up before down.
    for (int aside = 0; aside < BLOCKS_TO_TRY; aside++) {
      int across = (aside % 2 == 0 ? aside : -aside - 1) / 2 * BLOCK;
      for (int in = 0; in < BLOCKS_TO_TRY; in++) {
        int dx = travel.sideways() ? travel.dx() * in * BLOCK : across;
        int dy = travel.sideways() ? across : travel.dy() * in * BLOCK;
        Hitbox box = new Hitbox(x + dx, feet + dy - radius, radius);
        if (box.isClear(level, slopes)) {
          return Optional.of(
              new Spot(box.x(), box.y(), cameraX, cameraY, travel == Direction.LEFT, ball));
        }
      }
    }
    return Optional.empty();
  }
}
