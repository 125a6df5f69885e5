package dev.reinject.wfc;

/** The overlapping model: square patterns of tiles, their weights, and which agree. Immutable. */
public final class Patterns {
  /** The longs to each entry of {@link #links}, and where its last two are. */
  static final int LINK = 8;

  static final int WEIGHT = 6;
  static final int FLAGS = 7;

  private final int size;
  private final int[] tiles;

  final Side[] sides;

  /** The words that the four sides of a cell take. */
  final int cellWords;

  /**
   * An entry for each bit of a cell: the same pattern's word and mask in each of the other three
   * sides, its {@link Weights}, and the {@link Side#FLAGS} of those three words. Packing them
   * closer would save memory, but the search would spend a tenth of its time unpacking them.
   */
  final long[] links;

  /** For each word of a cell, its flag as a mask. */
  final long[] flags;

  /** Takes the tiles of distinct patterns, one pattern after another, and a weight for each. */
  public Patterns(int size, int[] tiles, double[] weights) {
    this.size = size;
    this.tiles = tiles;
    Side[] across = Side.pair(Edges.of(tiles, size, true), 0);
    Side[] down = Side.pair(Edges.of(tiles, size, false), 2 * across[0].words);
    sides = new Side[] {across[0], across[1], down[0], down[1]};
    cellWords = sides[Side.DOWN].offset + sides[Side.DOWN].words;
    flags = new long[cellWords];
    for (int direction = 0; direction < 4; direction++) {
      Side side = sides[direction];
      for (int word = 0; word < side.words; word++) {
        flags[side.offset + word] = 1L << (Side.FLAGS * direction + side.flagOf(word));
      }
    }
    links = new long[LINK * 64 * cellWords];
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int pattern = 0; pattern < weights.length; pattern++) {
      long weight = Weights.pack(weights[pattern] / total);
      for (int side = 0; side < 4; side++) {
        int at = LINK * sides[side].bitInCell(pattern);
        for (int other = 1; other < 4; other++) {
          int bit = sides[side ^ other].bitInCell(pattern);
          links[at + 2 * other - 2] = bit / 64;
          links[at + 2 * other - 1] = 1L << bit;
          links[at + FLAGS] |= flags[bit / 64];
        }
        links[at + WEIGHT] = weight;
      }
    }
  }

  /** Tiles to a pattern's side. */
  public int size() {
    return size;
  }

  int count() {
    return tiles.length / (size * size);
  }

  /** A pattern's tile at a position, counted row by row. */
  public int tile(int pattern, int position) {
    return tiles[pattern * size * size + position];
  }

  /** The length of a set of patterns. Sets are laid out as a cell's left side is. */
  int words() {
    return sides[Side.LEFT].words;
  }

  int bitOf(int pattern) {
    return sides[Side.LEFT].bitOf[pattern];
  }

  int patternAt(int bit) {
    return sides[Side.LEFT].patternAt[bit];
  }

  int weightAt(int bit) {
    return Weights.weight(links[LINK * bit + WEIGHT]);
  }
}
