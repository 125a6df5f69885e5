package dev.reinject.generate;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Slopes;
import dev.reinject.wfc.Alphabet;
import java.util.Arrays;

/**
 * All that a result may be made of: the room's own blocks and, if asked, their mirror images. A
 * block here is a layer 1 word above a BTS byte; a tile is its number.
 */
final class Tiles {
  private final Alphabet blocks = new Alphabet();
  private final int[] example;
  private final int[] uses;

  Tiles(Level level, boolean mirrored) {
    example = new int[2 * level.cells()];
    uses = new int[example.length];
    Arrays.fill(example, -1);
    for (int cell = 0; cell < level.cells(); cell++) {
      add(blockAt(level, cell), cell);
    }
    for (int cell = 0; cell < level.cells() && mirrored; cell++) {
      int mirror = mirror(blockAt(level, cell));
      if (mirror >= 0) {
        add(mirror, cell);
      }
    }
  }

  private void add(int block, int cell) {
    int tile = blocks.add(block);
    example[tile] = uses[tile]++ == 0 ? cell : example[tile];
  }

  static int blockAt(Level level, int cell) {
    return level.word(cell) << 8 | level.bts(cell);
  }

  /** A block flipped left to right; -1 if it has a direction that a flip does not turn. */
  static int mirror(int block) {
    int bts = block & 0xFF;
    int flipped = block ^ (Level.FLIP_X << 8);
    return switch (BlockType.ofWord(block >> 8)) {
      case SLOPE -> flipped ^ Slopes.FLIP_X;
      case AIR, SOLID, SPIKE, SPIKE_AIR, GRAPPLE -> flipped;
      case SHOOTABLE, BOMBABLE -> bts < 8 && bts % 4 == 0 ? flipped : -1;
      default -> -1;
    };
  }

  /** The bits of a block that the engine goes by. */
  static int acting(int block) {
    BlockType type = BlockType.ofWord(block >> 8);
    return block & (type == BlockType.AIR || type == BlockType.SOLID ? 0xF00000 : 0xF000FF);
  }

  int count() {
    return blocks.size();
  }

  int block(int tile) {
    return (int) blocks.record(tile);
  }

  int word(int tile) {
    return block(tile) >> 8;
  }

  /** A block's tile, or -1 if the room does not have it. */
  int find(int block) {
    return blocks.find(block);
  }

  /** A cell of the room that holds this tile or its mirror image. */
  int example(int tile) {
    return example[tile];
  }

  /** How many cells do. */
  int uses(int tile) {
    return uses[tile];
  }
}
