package dev.reinject.playtest.engine;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.terrain.Block;

/**
 * A wall that is open while a hero stands on a {@link Plate}. It closes too soon for that hero to
 * get through, so it takes two.
 */
public final class Barrier extends Entity {
  private final int channel;
  private boolean held;
  private boolean open = true;

  public Barrier(Rect blocks, int channel) {
    this.channel = channel;
    int size = Level.BLOCK;
    setBox(
        new Rect(
            blocks.x() * size, blocks.y() * size, blocks.width() * size, blocks.height() * size));
  }

  int channel() {
    return channel;
  }

  void hold() {
    held = true;
  }

  public boolean open() {
    return open;
  }

  /** -1 if an entity is clear to its left, 1 to its right, else 0. */
  public int side(Entity entity) {
    return entity.right <= left ? -1 : entity.left >= right ? 1 : 0;
  }

  @Override
  void step(LiveRoom live) {
    if (open != held) {
      open = held;
      live.terrain().set(blocks(), open ? Block.AIR : Block.SOLID);
    }
    held = false;
  }

  /** It never closes on a hero. */
  @Override
  void touch(Entity other, LiveRoom live) {
    held |= open && other instanceof Hero;
  }
}
