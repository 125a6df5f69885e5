package dev.reinject.playtest.engine;

import dev.reinject.game.Item;
import dev.reinject.movement.Block;
import org.jspecify.annotations.Nullable;

/** The things that open blocks. */
public enum Weapon {
  BEAM,
  MISSILE,
  SUPER,
  BOMB,
  POWER_BOMB,
  SCREW_ATTACK,
  SPEED_BOOST;

  /** Whether it breaks a kind of block. A cap counts as blue here. */
  public boolean breaks(Block block) {
    return switch (block) {
      case SHOT, CAP -> this != SCREW_ATTACK && this != SPEED_BOOST;
      case BOMB -> compareTo(BOMB) >= 0;
      case POWER_BOMB -> this == POWER_BOMB;
      case SUPER_MISSILE -> this == SUPER;
      case SPEED -> this == SPEED_BOOST;
      default -> false;
    };
  }

  /** Whether it opens a cap or gate switch that asks for an item; null asks for none. */
  public boolean counts(@Nullable Item asked) {
    if (asked == null) {
      return breaks(Block.SHOT);
    }
    return asked == item() || (asked == Item.MISSILES && this == SUPER);
  }

  /** The item that it takes, or null for the beam. */
  public @Nullable Item item() {
    return switch (this) {
      case BEAM -> null;
      case MISSILE -> Item.MISSILES;
      case SUPER -> Item.SUPERS;
      case BOMB -> Item.BOMBS;
      case POWER_BOMB -> Item.POWER_BOMBS;
      case SCREW_ATTACK -> Item.SCREW_ATTACK;
      case SPEED_BOOST -> Item.SPEED_BOOSTER;
    };
  }
}
