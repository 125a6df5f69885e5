package dev.reinject.playtest.engine.locomotion;

import dev.reinject.game.Rect;
import dev.reinject.movement.RoomDamage;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.terrain.Terrain;

/** What the room itself costs a hero. */
public final class Hazards {
  private Hazards() {}

  public static double drain(Motion motion, Terrain terrain) {
    double heat = terrain.surroundings().heated() ? RoomDamage.heat(motion.inventory()) : 0;
    return heat + burn(motion, terrain);
  }

  /** The energy that the liquid takes in this frame. */
  public static double burn(Motion motion, Terrain terrain) {
    return RoomDamage.liquid(terrain.surroundings().liquidAt(motion.y()), motion.inventory());
  }

  /** The damage of the worst block that she is in or stands on, without a suit. */
  public static int spikes(Motion motion, Terrain terrain) {
    Rect touched = Locomotion.blocks(motion, 0, 0, motion.onGround() ? 1 : 0);
    int worst = 0;
    for (int y = touched.y(); y < touched.endY(); y++) {
      for (int x = touched.x(); x < touched.endX(); x++) {
        worst = Math.max(worst, terrain.damage(x, y));
      }
    }
    return worst;
  }
}
