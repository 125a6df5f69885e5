package dev.reinject.movement.terrain;

import dev.reinject.game.Area;
import dev.reinject.game.BlockType;

/** What a block is to a moving body, once extensions are followed. */
public enum Block {
  AIR,
  /** Air that hurts. */
  THORNS,
  CONVEYOR_LEFT,
  CONVEYOR_RIGHT,
  /** Sand that holds her for a while. */
  QUICKSAND,
  /** Sand that she can't jump from. */
  SINKING_SAND,
  SANDFALL,
  DOOR,
  /** A floor or ceiling slope, which acts on her centre line and never stops her sideways. */
  SURFACE,
  /** A slope made of solid quarters. */
  QUARTERS,
  SOLID,
  SPIKE,
  GRAPPLE,
  /** An elevator's platform. */
  PAD,
  CRUMBLE,
  /** A door cap of any colour, or an eye door. */
  CAP,
  GATE,
  SHOT,
  BOMB,
  POWER_BOMB,
  SUPER_MISSILE,
  SPEED;

  /** Whether the whole block stops a body from all sides, for as long as it is there. */
  public boolean isSolid() {
    return compareTo(SOLID) >= 0;
  }

  /** Whether the right weapon, switch or speed removes it. */
  public boolean opens() {
    return compareTo(CAP) >= 0;
  }

  /** Whether touching it costs energy. */
  public boolean hurts() {
    return this == SPIKE || this == THORNS;
  }

  /** The frames after which one with this BTS comes back once broken, or 0 if it never does. */
  public int regrowth(int bts) {
    return switch (this) {
      case SHOT, BOMB -> bts < 4 ? 408 : 0;
      case POWER_BOMB, SUPER_MISSILE -> bts % 2 == 0 ? 408 : 0;
      case SPEED -> bts % 2 == 0 ? 63 : 0;
      case CRUMBLE -> bts < 4 ? 46 : 0;
      default -> 0;
    };
  }

  /** Gates and pads look like other blocks here; {@link Terrain} tells them apart. */
  public static Block of(BlockType type, int bts, Area area) {
    return BlockFacts.of(type, bts, area).block();
  }
}
