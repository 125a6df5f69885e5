package dev.reinject.game;

import dev.reinject.game.tile.Tileset;
import dev.reinject.io.Internal;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The blocks of a room: layer 1 words, BTS bytes and perhaps layer 2 words, row by row. A cell is
 * {@code y * width + x}. Mutable; {@link Game#level} gives each caller its own.
 */
public final class Level {
  /** Pixels to a block, and blocks to a screen. */
  public static final int BLOCK = Tileset.BLOCK;

  public static final int SCREEN = 16;
  @Internal public static final int SCREEN_PIXELS = SCREEN * BLOCK;

  /** The parts of a word below its type. */
  public static final int BLOCK_NUMBER = Tileset.BLOCK_NUMBER;

  public static final int FLIP_X = Tileset.FLIP_X;
  public static final int FLIP_Y = Tileset.FLIP_Y;

  private final int width;
  private final int height;
  private final char[] layer1;
  private final byte[] bts;
  private final char[] layer2;

  /** A level of zeros, sized in blocks. */
  public Level(int width, int height, boolean hasLayer2) {
    this.width = width;
    this.height = height;
    layer1 = new char[width * height];
    bts = new byte[width * height];
    layer2 = new char[hasLayer2 ? width * height : 0];
  }

  private Level(Level other) {
    width = other.width;
    height = other.height;
    layer1 = other.layer1.clone();
    bts = other.bts.clone();
    layer2 = other.layer2.clone();
  }

  public Level copy() {
    return new Level(this);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int cells() {
    return layer1.length;
  }

  public Rect bounds() {
    return new Rect(0, 0, width, height);
  }

  public boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  public int cell(int x, int y) {
    return y * width + x;
  }

  /** The block that a cell is. */
  public Rect block(int cell) {
    return Rect.at(cell % width, cell / width);
  }

  public boolean hasLayer2() {
    return layer2.length > 0;
  }

  /** The layer 1 word. */
  public int word(int cell) {
    return layer1[cell];
  }

  public BlockType type(int cell) {
    return BlockType.ofWord(layer1[cell]);
  }

  public int bts(int cell) {
    return bts[cell] & 0xFF;
  }

  /** The type and the BTS, with a byte for each. */
  @Internal
  public char code(int cell) {
    return (char) (layer1[cell] >> 12 << 8 | bts(cell));
  }

  /** Whether its type is 5 or D. */
  @Internal
  public boolean isExtension(int cell) {
    return (layer1[cell] & 0x7000) == 0x5000;
  }

  /** The layer 2 word, or 0 without that layer. */
  public int layer2(int cell) {
    return hasLayer2() ? layer2[cell] : 0;
  }

  /** The 40-bit tile: layer 1 word, BTS, layer 2 word, from high bits to low. */
  public long tile(int cell) {
    return (long) layer1[cell] << 24 | (long) bts(cell) << 16 | layer2(cell);
  }

  /** Every cell's {@link #tile}. */
  public long[] tiles() {
    return IntStream.range(0, cells()).mapToLong(this::tile).toArray();
  }

  public void set(int cell, int word, int btsValue) {
    layer1[cell] = (char) word;
    bts[cell] = (byte) btsValue;
  }

  /** Changes what a block does and keeps its picture. */
  public void setType(int cell, BlockType type, int btsValue) {
    set(cell, type.ordinal() << 12 | (layer1[cell] & 0xFFF), btsValue);
  }

  public void setLayer2(int cell, int word) {
    layer2[cell] = (char) word;
  }

  public void setTile(int cell, long tile) {
    set(cell, (int) (tile >> 24), (int) (tile >> 16));
    if (hasLayer2()) {
      setLayer2(cell, (int) tile);
    }
  }

  /** Copies a rectangle from a level of the same size and layers. */
  public void copyFrom(Level source, Rect area) {
    for (int y = area.y(); y < area.endY(); y++) {
      int at = cell(area.x(), y);
      System.arraycopy(source.layer1, at, layer1, at, area.width());
      System.arraycopy(source.bts, at, bts, at, area.width());
      if (hasLayer2()) {
        System.arraycopy(source.layer2, at, layer2, at, area.width());
      }
    }
  }

  /** The cell that an extension names, which may be outside the level; any other cell itself. */
  public int extensionTarget(int cell) {
    if (!isExtension(cell)) {
      return cell;
    }
    return cell + bts[cell] * (type(cell) == BlockType.VERTICAL_EXTENSION ? width : 1);
  }

  /** The index in the room's door list of the door that a cell is part of, or -1. */
  public int doorIndex(int cell) {
    int owner = resolve(cell);
    return owner >= 0 && type(owner) == BlockType.DOOR ? bts(owner) & 0x7F : -1;
  }

  /** The type that a cell acts as, after following extensions. A broken chain counts as air. */
  @Internal
  public BlockType actingType(int cell) {
    int owner = resolve(cell);
    return owner < 0 || type(owner).isExtension() ? BlockType.AIR : type(owner);
  }

  /** Whether another level has another type or BTS in a cell. */
  @Internal
  public boolean differsInBlock(Level other, int cell) {
    return type(cell) != other.type(cell) || bts(cell) != other.bts(cell);
  }

  /** How many cells differ from another level's in any plane. */
  @Internal
  public int tilesChanged(Level other) {
    return (int) IntStream.range(0, cells()).filter(cell -> tile(cell) != other.tile(cell)).count();
  }

  /** The {@link #resolve resolved} cell of the block at (x, y); -1 outside the level. */
  public int resolve(int x, int y) {
    return contains(x, y) ? resolve(cell(x, y)) : -1;
  }

  /**
   * The cell that decides how this one acts, after following extensions; -1 if the chain loops or
   * leaves the level. A chain that ends on an extension with BTS 0 is air.
   */
  public int resolve(int cell) {
    // Brent's cycle test keeps a long chain linear without a visited set.
    int at = cell;
    int mark = cell;
    for (int steps = 1; ; steps++) {
      int next = extensionTarget(at);
      if (next == at) {
        return at;
      }
      if (next < 0 || next >= cells() || next == mark) {
        return -1;
      }
      at = next;
      if ((steps & (steps - 1)) == 0) {
        mark = at;
      }
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Level level
        && width == level.width
        && Arrays.equals(layer1, level.layer1)
        && Arrays.equals(bts, level.bts)
        && Arrays.equals(layer2, level.layer2);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(layer1) + Arrays.hashCode(bts);
  }
}
