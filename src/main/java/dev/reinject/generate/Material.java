package dev.reinject.generate;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;

/** What a block is to the player, as coarsely as a room's character needs. */
enum Material {
  AIR,
  ROCK,
  HAZARD,
  /** Conveyors and sand. */
  CURRENT,
  GRAPPLE,
  /** Crumble and speed blocks. */
  SPECIAL,
  SHOT,
  BOMB;

  static final Material[] ALL = values();

  /** Whether it is anything but plain air or rock. */
  boolean isSpecial() {
    return this != AIR && this != ROCK;
  }

  static Material at(Level level, int cell) {
    BlockType type = level.type(cell);
    if (type.isExtension()) {
      int owner = level.resolve(cell);
      type = owner < 0 ? BlockType.SOLID : level.type(owner);
    }
    return switch (type) {
      case SLOPE, SOLID, DOOR -> ROCK;
      case SPIKE, SPIKE_AIR -> HAZARD;
      case SPECIAL_AIR -> CURRENT;
      case GRAPPLE -> GRAPPLE;
      case SPECIAL -> SPECIAL;
      case SHOOTABLE -> SHOT;
      case BOMBABLE -> BOMB;
      default -> AIR;
    };
  }
}
