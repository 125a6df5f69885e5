package dev.reinject.playtest.engine;

import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;

/** An item. She takes it by pressing against it, once its orb or block is broken. */
public final class Pickup extends Entity {
  private final int index;
  private final Item item;

  Pickup(Plm plm, int index, Item item) {
    this.index = index;
    this.item = item;
    int half = Level.BLOCK / 2;
    centreOn(plm.x() * Level.BLOCK + half, plm.y() * Level.BLOCK + half, half + 1, half + 1);
  }

  @Override
  void step(LiveRoom live) {}

  @Override
  void touch(Entity other, LiveRoom live) {
    boolean covered = live.terrain().opens(centreX() >> 4, centreY() >> 4);
    if (present && !covered && other instanceof Hero hero) {
      present = false;
      hero.kit().collect(item);
      if (item == Item.ENERGY_TANK) {
        hero.revive();
      }
      live.progress().markDone(live.room().room(), index);
    }
  }
}
