package dev.reinject.playtest.enemy;

import dev.reinject.game.Enemy;
import dev.reinject.game.Level;
import dev.reinject.game.PixelBox;
import dev.reinject.game.Plms;
import dev.reinject.game.enemy.Course;
import dev.reinject.game.enemy.Trait;
import dev.reinject.game.habitat.Habitat;
import dev.reinject.game.tile.Slopes;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.map.LoadedRoom;
import dev.reinject.wfc.Rng;

/** Makes the simulation's enemies from the ROM's: their own figures, and their class's habits. */
final class Bestiary {
  private static final int INTANGIBLE = 0x0400;
  // In pixels. Quicker or springier walkers would reach her from more floors, and hurt her more.
  private static final double WALKING_SPEED = 1;
  private static final int JUMP_HEIGHT = 64;

  private final Level level;
  private final Slopes slopes;
  private final Supports supports;
  private final Rng random;

  Bestiary(LoadedRoom room, Rng random) {
    Terrain terrain = room.map().terrain();
    level = Plms.load(room.level(), room.state().plms());
    slopes = terrain.surroundings().slopes();
    supports = new Supports(terrain);
    this.random = random;
  }

  /** Whether a record is something to fight, and not scenery, an actor or a harmless part. */
  static boolean fights(Enemy enemy) {
    return !enemy.species().has(Trait.SCENERY)
        && (enemy.boss() != 0 || (enemy.properties() & INTANGIBLE) == 0)
        && enemy.damage() > 0
        && enemy.health() > 0
        && enemy.radiusX() > 0
        && enemy.radiusY() > 0;
  }

  /** Gives a pooled character an enemy's figures, place and behaviour. */
  void cast(Foe foe, Enemy enemy) {
    // No creature is larger than a screen, whatever a damaged header says.
    int radiusX = Math.min(enemy.radiusX(), Level.SCREEN_PIXELS / 4);
    int radiusY = Math.min(enemy.radiusY(), Level.SCREEN_PIXELS / 4);
    Body body = Body.simple(2 * radiusX, 2 * radiusY, WALKING_SPEED, JUMP_HEIGHT);
    foe.reset(
        new Foe.Figures(enemy.id(), body, enemy.health(), enemy.damage(), enemy.boss() != 0),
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
      case PATROLLER ->
          enemy.species().course() == Course.GRIPPER ? shuttle(enemy) : new Patroller(way);
      case BOSS -> new Boss(new Flyer(way, null));
      case OTHER -> enemy.species().course().isFixed() ? shuttle(enemy) : new Flyer(way, hunter);
      case ATTACHED, PLATFORM, ELEVATOR ->
          enemy.species().has(Trait.PIPE_BUG) ? new Patroller(way) : shuttle(enemy);
    };
  }

  private Shuttle shuttle(Enemy enemy) {
    return new Shuttle(track(enemy).centres(enemy));
  }

  /** The box that an enemy sweeps in the game. */
  PixelBox track(Enemy enemy) {
    return Habitat.of(enemy, level, slopes).bounds();
  }
}
