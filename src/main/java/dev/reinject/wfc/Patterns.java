package dev.reinject.wfc;

/** The overlapping model: square patterns of tiles, their weights, and which agree. Immutable. */
public final class Patterns {
  /** Bits to each of the three numbers in {@link #links}. */
  static final int LINK_BITS = 21;

  static final int LINK_LONGS = 3;

  private final int size;
  private final int[] tiles;

  final Side[] sides;

  /** The words that one cell takes. */
  final int stride;

  /**
   * {@link #LINK_LONGS} for each bit of a cell: the same pattern's bits in the other three sides,
   * its {@link Weights}, and the {@link Side#FLAGS} of those three bits.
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
    stride = sides[Side.DOWN].offset + sides[Side.DOWN].words;
    flags = new long[stride];
    for (int direction = 0; direction < 4; direction++) {
      Side side = sides[direction];
      for (int word = 0; word < side.words; word++) {
        flags[side.offset + word] = 1L << (Side.FLAGS * direction + side.flagOf(word));
      }
    }
    links = new long[LINK_LONGS * 64 * stride];
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int pattern = 0; pattern < weights.length; pattern++) {
      long weight = Weights.pack(weights[pattern] / total);
      for (int side = 0; side < 4; side++) {
        int at = LINK_LONGS * sides[side].bitInCell(pattern);
        for (int other = 1; other < 4; other++) {
          int bit = sides[side ^ other].bitInCell(pattern);
          links[at] = links[at] << LINK_BITS | bit;
          links[at + 2] |= flags[bit / 64];
        }
        links[at + 1] = weight;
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
    return Weights.weight(links[LINK_LONGS * bit + 1]);
  }
}
