package dev.reinject.playtest.enemy;

import dev.reinject.game.Enemy;
import dev.reinject.game.Rect;
import dev.reinject.playtest.engine.Barrier;
import dev.reinject.playtest.engine.Entity;
import dev.reinject.playtest.engine.Plate;
import dev.reinject.playtest.engine.Platform;
import org.jspecify.annotations.Nullable;

/**
 * The records of an enemy list that are not creatures. The game has platforms among them. The
 * sample world has more, under ids of our own that mean nothing in any other ROM.
 */
final class Props {
  private static final int FIXED = 0xFE00;

  /** Its parameters are how far it goes, right and down. */
  private static final int MOVING = 0xFE40;

  private static final int DROP_THROUGH = 0xFE80;

  /** Its first parameter is its channel, as is a barrier's. */
  private static final int PLATE = 0xFEC0;

  private static final int BARRIER = 0xFF00;

  /** The records up to the next of these are a wave, set off by entering this one's screen. */
  static final int WAVE = 0xFF40;

  /** The companion joins here. */
  static final int COMPANION = 0xFF80;

  /** How far the game's platforms go here; their real paths are in its code. */
  private static final int TRAVEL = 48;

  private Props() {}

  /** The prop that a record stands for, or null. */
  static @Nullable Entity of(Enemy enemy, boolean sample) {
    Rect box =
        new Rect(
            enemy.x() - enemy.radiusX(),
            enemy.y() - enemy.radiusY(),
            2 * enemy.radiusX(),
            2 * enemy.radiusY());
    if (enemy.id() >= FIXED && !sample) {
      return null;
    }
    return switch (enemy.id()) {
      case FIXED, 0xD4FF, 0xD53F, 0xD5BF -> new Platform(Platform.Kind.FIXED, box, 0, 0);
      case DROP_THROUGH -> new Platform(Platform.Kind.DROP_THROUGH, box, 0, 0);
      case MOVING ->
          new Platform(
              Platform.Kind.MOVING, box, (short) enemy.parameter1(), (short) enemy.parameter2());
      case 0xD5FF, 0xD7FF -> new Platform(Platform.Kind.MOVING, box, TRAVEL, 0);
      case 0xD83F, 0xDFFF -> new Platform(Platform.Kind.MOVING, box, 0, TRAVEL);
      case PLATE -> new Plate(box, enemy.parameter1());
      case BARRIER -> new Barrier(enemy.body(), enemy.parameter1());
      default -> null;
    };
  }
}
