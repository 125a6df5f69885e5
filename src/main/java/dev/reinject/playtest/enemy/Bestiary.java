package dev.reinject.playtest.enemy;

import dev.reinject.game.Enemy;
import dev.reinject.game.EnemyBehaviour;
import dev.reinject.movement.Body;
import dev.reinject.movement.Point;
import dev.reinject.movement.Terrain;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.map.Screen;
import dev.reinject.wfc.Rng;

/** Makes the simulation's enemies from the ROM's: their own figures, and their class's habits. */
final class Bestiary {
  private static final int INTANGIBLE = 0x0400;
  private static final double WALKING_SPEED = 1;
  private static final int JUMP_HEIGHT = 64;

  private final Supports supports;
  private final Rng random;

  Bestiary(Terrain terrain, Rng random) {
    supports = new Supports(terrain);
    this.random = random;
  }

  /** Whether a record is something to fight, and not scenery, an actor or a harmless part. */
  static boolean fights(Enemy enemy) {
    boolean scenery =
        switch (enemy.id()) {
          // The ship, Ceres's doors, statues, and the creatures of Tourian's scene.
          case Enemy.SHIP, 0xD0BF, 0xE23F, 0xF0FF, 0xED7F, 0xEEBF -> true;
          default -> enemy.behaviour() == EnemyBehaviour.ELEVATOR;
        };
    return !scenery
        && (enemy.boss() != 0 || (enemy.properties() & INTANGIBLE) == 0)
        && enemy.damage() > 0
        && enemy.health() > 0
        && enemy.radiusX() > 0
        && enemy.radiusY() > 0;
  }

  /** How many of the records after a creature's first are its other parts. */
  static int otherParts(Enemy enemy) {
    // These two count what they spit as parts.
    return enemy.id() == 0xE73F || enemy.id() == 0xE7FF ? 0 : enemy.parts() - 1;
  }

  /** Whether it waits in a pipe until Samus comes. */
  static boolean isPipeBug(Enemy enemy) {
    return enemy.id() >= 0xF193 && enemy.id() <= 0xF253;
  }

  /** Gives a pooled character an enemy's figures, place and behaviour. */
  void cast(Foe foe, Enemy enemy) {
    // No creature is larger than a screen, whatever a damaged header says.
    int radiusX = Math.min(enemy.radiusX(), Screen.PIXELS / 4);
    int radiusY = Math.min(enemy.radiusY(), Screen.PIXELS / 4);
    Body body = Body.simple(2 * radiusX, 2 * radiusY, WALKING_SPEED, JUMP_HEIGHT);
    foe.reset(
        new Foe.Species(enemy.id(), body, enemy.health(), enemy.damage(), enemy.boss() != 0),
        new Point(enemy.x(), enemy.y() + radiusY),
        behaviour(enemy));
  }

  private Behaviour<Foe> behaviour(Enemy enemy) {
    int way = 2 * random.nextInt(2) - 1;
    Hunter hunter = new Hunter(supports, way);
    return switch (enemy.behaviour()) {
      case CRAWLER -> new Crawler(way, hunter);
      case WALKER, FLOOR_SEEKER -> hunter;
      case DROPPER -> new Dropper(hunter);
      case PATROLLER -> new Patroller(way);
      case BOSS -> new Boss(new Flyer(way, null));
      case OTHER -> new Flyer(way, hunter);
      case ATTACHED, PLATFORM, ELEVATOR ->
          isPipeBug(enemy) ? new Patroller(way) : (self, stage) -> {};
    };
  }
}
