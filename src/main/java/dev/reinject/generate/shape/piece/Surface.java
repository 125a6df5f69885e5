package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import org.jspecify.annotations.Nullable;

/**
 * A level turned so that its floors, its ceilings or the walls of one side all look like floors. A
 * block is then {@code along} such a surface, and at a {@code height} that grows towards the air.
 */
final class Surface {
  /** A crest with no slope or spike on the rock. */
  static final int BARE = 0;

  private static final int LAYER_BITS = 12;
  private static final int MAX_LAYERS = 2;

  /**
   * A cut through a surface: rock, then a crest of slopes or spikes, then air.
   *
   * @param height the first block above the rock
   * @param crest for each of its layers, the lowest in the low bits, a block type above a BTS byte
   * @param air the block above it from which it was found
   */
  record Section(int along, int height, int crest, int air) {
    int airStart() {
      return height + layers(crest);
    }
  }

  /** The way that the surfaces face. */
  final Direction facing;

  private final Level level;
  private final int length;
  private final int depth;

  /** The cell at 0 along and height 0, and the steps from it. */
  private final int origin;

  private final int stepAlong;
  private final int stepUp;

  Surface(Level level, Direction facing) {
    this.level = level;
    this.facing = facing;
    length = facing.sideways() ? level.height() : level.width();
    depth = facing.sideways() ? level.width() : level.height();
    origin = level.cell(x(0, 0), y(0, 0));
    stepAlong = facing.sideways() ? level.width() : 1;
    stepUp = level.cell(facing.dx(), facing.dy());
  }

  static int layers(int crest) {
    return crest == BARE ? 0 : crest >> LAYER_BITS == 0 ? 1 : 2;
  }

  /** The type and BTS of the block some way above the rock's end. */
  static int blockAt(int crest, int above) {
    return above < 0
        ? BlockType.SOLID.ordinal() << 8
        : above >= MAX_LAYERS ? 0 : (crest >> (above * LAYER_BITS)) & ((1 << LAYER_BITS) - 1);
  }

  static BlockType typeAt(int crest, int above) {
    return BlockType.ofWord(blockAt(crest, above) << 4);
  }

  static boolean hasSpike(int crest) {
    BlockType top = typeAt(crest, Math.max(0, layers(crest) - 1));
    return top == BlockType.SPIKE || top == BlockType.SPIKE_AIR;
  }

  int along(int x, int y) {
    return facing.sideways() ? y : x;
  }

  int height(int x, int y) {
    return turned(facing.sideways() ? x : y);
  }

  int x(int along, int height) {
    return facing.sideways() ? turned(height) : along;
  }

  int y(int along, int height) {
    return facing.sideways() ? along : turned(height);
  }

  private int turned(int value) {
    return facing.dx() + facing.dy() > 0 ? value : depth - 1 - value;
  }

  int cell(int along, int height) {
    return origin + along * stepAlong + height * stepUp;
  }

  boolean isAir(int along, int height) {
    return level.type(cell(along, height)) == BlockType.AIR;
  }

  private boolean isCrest(int along, int height) {
    BlockType type = level.type(cell(along, height));
    return type == BlockType.SLOPE || type == BlockType.SPIKE || type == BlockType.SPIKE_AIR;
  }

  /** The section under a block of air; null if the ground there is not so simple. */
  @Nullable Section under(int along, int air) {
    int height = air;
    while (height > 0 && isAir(along, height - 1)) {
      height--;
    }
    int crest = BARE;
    for (int layer = 0; layer < MAX_LAYERS && height > 0 && isCrest(along, height - 1); layer++) {
      int cell = cell(along, --height);
      crest = crest << LAYER_BITS | level.type(cell).ordinal() << 8 | level.bts(cell);
    }
    if (height == 0 || isAir(along, height - 1) || isCrest(along, height - 1)) {
      return null;
    }
    return new Section(along, height, crest, air);
  }

  /** The lowest rock of a section, looking no lower than some height. */
  int bottom(Section section, int lowest) {
    int bottom = section.height - 1;
    while (bottom > Math.max(0, lowest) && !isAir(section.along, bottom - 1)) {
      bottom--;
    }
    return bottom;
  }

  /** The first block above the air of a section, looking no higher than some height. */
  int top(Section section, int highest) {
    int top = section.air + 1;
    while (top < Math.min(depth, highest) && isAir(section.along, top)) {
      top++;
    }
    return top;
  }

  /** The same surface one block further either way; null at an overhang or a dead end. */
  @Nullable Section next(Section from, int way) {
    int along = from.along + way;
    if (along < 0 || along >= length) {
      return null;
    }
    int air = from.airStart();
    while (!isAir(along, air)) {
      air++;
      if (air > from.air && (air == depth || !isAir(from.along, air))) {
        return null;
      }
    }
    Section next = under(along, air);
    return next != null && next.airStart() > bottom(from, next.airStart() - 1) ? next : null;
  }
}
