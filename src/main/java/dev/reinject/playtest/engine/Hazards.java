package dev.reinject.playtest.engine;

import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Motion;
import dev.reinject.movement.Terrain;

/** What the room itself costs a hero. */
public final class Hazards {
  // Energy a frame, without a suit.
  private static final double HEAT = 0.25;
  private static final double LAVA = 0.5;
  private static final double ACID = 1.5;

  private Hazards() {}

  /** The share of damage that gets through her suits. */
  static double share(Inventory items) {
    return items.has(Item.GRAVITY) ? 0.25 : items.has(Item.VARIA) ? 0.5 : 1;
  }

  static double drain(Motion motion, Terrain terrain) {
    boolean heated = terrain.surroundings().heated() && share(motion.inventory()) == 1;
    return (heated ? HEAT : 0) + burn(motion, terrain);
  }

  /** The energy that the liquid takes in this frame. */
  public static double burn(Motion motion, Terrain terrain) {
    Inventory items = motion.inventory();
    return switch (terrain.surroundings().liquidAt(motion.y())) {
      case LAVA -> items.has(Item.GRAVITY) ? 0 : LAVA * share(items);
      case ACID -> ACID * share(items);
      case NONE, WATER -> 0;
    };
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
