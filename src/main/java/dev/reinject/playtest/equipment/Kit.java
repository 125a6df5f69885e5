package dev.reinject.playtest.equipment;

import dev.reinject.check.world.logic.GameProgress;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import dev.reinject.quickstart.Loadout;

/** The items and ammunition that the heroes share, and the energy that each starts with. */
public final class Kit {
  private static final int PER_TANK = 100;

  private final int[] ammunition = new int[Item.values().length];
  private Inventory items;
  private int energy;

  public Kit(Loadout start) {
    items = start.items();
    energy = start.energy();
    ammunition[Item.MISSILES.ordinal()] = start.missiles();
    ammunition[Item.SUPERS.ordinal()] = start.supers();
    ammunition[Item.POWER_BOMBS.ordinal()] = start.powerBombs();
  }

  public Inventory items() {
    return items;
  }

  public int energy() {
    return energy;
  }

  public int ammunition(Item item) {
    return ammunition[item.ordinal()];
  }

  /** Whether the ability tree allows an item, and there is ammunition if it takes any. */
  public boolean usable(Item item) {
    return items.canUse(item) && (!isAmmunition(item) || ammunition(item) > 0);
  }

  public boolean usable(Weapon weapon) {
    Item item = weapon.item();
    return item == null || usable(item);
  }

  public void spend(Weapon weapon) {
    Item item = weapon.item();
    if (item != null && isAmmunition(item)) {
      ammunition[item.ordinal()]--;
    }
  }

  public void collect(Item item) {
    items = items.with(item);
    ammunition[item.ordinal()] += isAmmunition(item) ? GameProgress.SHOTS_IN_A_PACK : 0;
    energy += item == Item.ENERGY_TANK ? PER_TANK : 0;
  }

  private static boolean isAmmunition(Item item) {
    return item == Item.MISSILES || item == Item.SUPERS || item == Item.POWER_BOMBS;
  }
}
