package dev.reinject.playtest.enemy;

import dev.reinject.game.Enemy;
import dev.reinject.game.PixelBox;
import dev.reinject.game.Rect;
import dev.reinject.game.enemy.Course;
import dev.reinject.game.enemy.EnemyBehaviour;
import dev.reinject.game.enemy.SampleProp;
import dev.reinject.playtest.engine.Barrier;
import dev.reinject.playtest.engine.Entity;
import dev.reinject.playtest.engine.Plate;
import dev.reinject.playtest.engine.Platform;
import org.jspecify.annotations.Nullable;

/** The records of an enemy list that are not creatures: platforms, and the sample's puzzles. */
final class Props {
  private Props() {}

  /** One of the game's platforms or shutters, going to and fro on its track; or null. */
  static @Nullable Entity platform(Enemy enemy, Bestiary bestiary) {
    Course course = enemy.species().course();
    if (enemy.behaviour() != EnemyBehaviour.PLATFORM && course != Course.GLIDER) {
      return null;
    }
    PixelBox body = PixelBox.of(enemy);
    if (course == Course.GROWING_SHUTTER) {
      return new Platform(Platform.PlatformKind.FIXED, box(body), 0, 0);
    }
    PixelBox track = bestiary.track(enemy);
    int across = track.width() - body.width();
    if (across > 0) {
      PixelBox first = body.shift(track.left() - body.left(), 0);
      return new Platform(Platform.PlatformKind.MOVING, box(first), across, 0);
    }
    // It starts at one end of its track.
    int down = track.top() - body.top() + track.bottom() - body.bottom();
    return new Platform(
        down == 0 ? Platform.PlatformKind.FIXED : Platform.PlatformKind.MOVING, box(body), 0, down);
  }

  /** An enemy that the Ice Beam makes a step of, going to and fro on its lane. */
  static Platform freezable(Enemy enemy, Bestiary bestiary, boolean harmful) {
    PixelBox body = PixelBox.of(enemy);
    PixelBox track = bestiary.track(enemy);
    return Platform.freezable(
        box(body.shift(track.left() - body.left(), 0)),
        track.width() - body.width(),
        harmful ? enemy.damage() : 0);
  }

  /** One of the sample's props, or null for a record that only marks a place. */
  static @Nullable Entity of(SampleProp prop, Enemy enemy) {
    Rect box = box(PixelBox.of(enemy));
    return switch (prop) {
      case FIXED -> new Platform(Platform.PlatformKind.FIXED, box, 0, 0);
      case DROP_THROUGH -> new Platform(Platform.PlatformKind.DROP_THROUGH, box, 0, 0);
      case MOVING ->
          new Platform(
              Platform.PlatformKind.MOVING,
              box,
              (short) enemy.parameter1(),
              (short) enemy.parameter2());
      case PLATE -> new Plate(box, enemy.parameter1());
      case BARRIER -> new Barrier(enemy.body(), enemy.parameter1());
      case WAVE, COMPANION -> null;
    };
  }

  private static Rect box(PixelBox body) {
    return new Rect(body.left(), body.top(), body.width(), body.height());
  }
}
