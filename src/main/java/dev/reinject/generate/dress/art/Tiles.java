package dev.reinject.generate.dress.art;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.tile.Slopes;
import dev.reinject.game.tile.Tileset;

/**
 * A tile packed in an int: a behaviour (block type and BTS) above a picture (block number and
 * flips).
 */
public final class Tiles {
  /** Stands for a cell that the player never sees, which joins anything. */
  public static final int UNSEEN = -1;

  public static final int PICTURE = 0xFFF;
  public static final int AIR = behaviour(BlockType.AIR, 0);
  public static final int SOLID = behaviour(BlockType.SOLID, 0);

  private Tiles() {}

  /** A behaviour with the picture of a level word or of another tile. */
  public static int of(int behaviour, int word) {
    return behaviour << 12 | picture(word);
  }

  public static int picture(int tile) {
    return tile & PICTURE;
  }

  public static int behaviour(int tile) {
    return tile >> 12;
  }

  /** The engine ignores the BTS of plain air and solid blocks, so this does too. */
  public static int behaviour(BlockType type, int bts) {
    return type.ordinal() << 8 | (type == BlockType.AIR || type == BlockType.SOLID ? 0 : bts);
  }

  public static int behaviourAt(Level level, int cell) {
    // The same as behaviour(type, bts), which a search asks for millions of times.
    int type = level.word(cell) >> 12 << 8;
    return (type & ~SOLID) == AIR ? type : type | level.bts(cell);
  }

  /** Whether a cell of two levels differs in what it does. */
  public static boolean actsDifferently(Level first, Level second, int cell) {
    return behaviourAt(first, cell) != behaviourAt(second, cell);
  }

  static BlockType type(int behaviour) {
    return BlockType.ofWord(behaviour << 4);
  }

  /** Whether a behaviour is air, solid or a slope, whose pictures promise the player nothing. */
  public static boolean isPlain(int behaviour) {
    return behaviour == AIR || behaviour == SOLID || type(behaviour) == BlockType.SLOPE;
  }

  /** Whether a picture is one of those that nearly every tileset shares, such as a door. */
  static boolean isCommon(int word) {
    return (word & Level.BLOCK_NUMBER) < Tileset.COMMON_BLOCKS;
  }

  /** A tile flipped left to right, or {@link #UNSEEN} if it can't be. */
  public static int mirror(int tile) {
    int behaviour = tile < 0 ? -1 : mirrorBehaviour(behaviour(tile));
    return behaviour < 0 ? UNSEEN : of(behaviour, tile ^ Level.FLIP_X);
  }

  /** A behaviour flipped left to right; -1 if it has a direction that a flip does not turn. */
  static int mirrorBehaviour(int behaviour) {
    int bts = behaviour & 0xFF;
    return switch (type(behaviour)) {
      case SLOPE -> behaviour ^ Slopes.FLIP_X;
      case AIR, SOLID, SPIKE, SPIKE_AIR, GRAPPLE -> behaviour;
      case SHOOTABLE, BOMBABLE, SPECIAL -> bts < 8 && bts % 4 == 0 ? behaviour : -1;
      default -> -1;
    };
  }
}
