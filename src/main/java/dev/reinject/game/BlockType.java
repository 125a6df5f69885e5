package dev.reinject.game;

import dev.reinject.io.Internal;

/** What a block does: the top four bits of its layer 1 word, in order. */
public enum BlockType {
  AIR,
  SLOPE,
  SPIKE_AIR,
  SPECIAL_AIR,
  SHOOTABLE_AIR,
  HORIZONTAL_EXTENSION,
  UNUSED_AIR,
  BOMBABLE_AIR,
  SOLID,
  DOOR,
  SPIKE,
  SPECIAL,
  SHOOTABLE,
  VERTICAL_EXTENSION,
  GRAPPLE,
  BOMBABLE;

  private static final BlockType[] ALL = values();

  public static BlockType ofWord(int word) {
    return ALL[word >> 12];
  }

  /** Types 0, 2, 3, 4, 6 and 7. */
  public boolean isAir() {
    return (0b1101_1101 >> ordinal() & 1) != 0;
  }

  public boolean isExtension() {
    return this == HORIZONTAL_EXTENSION || this == VERTICAL_EXTENSION;
  }

  /**
   * Whether weapons or her weight can remove a block of this type. A BTS below 8 gives its size.
   */
  @Internal
  public boolean isBreakable() {
    return switch (this) {
      case SPECIAL, SHOOTABLE, BOMBABLE, SHOOTABLE_AIR, BOMBABLE_AIR -> true;
      default -> false;
    };
  }
}
