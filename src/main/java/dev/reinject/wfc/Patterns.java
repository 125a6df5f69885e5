package dev.reinject.wfc;

/** The overlapping model: square patterns of tiles, their weights, and which agree. Immutable. */
public final class Patterns {
  private final int size;
  private final int[] tiles;

  final Side[] sides;

  /** The words that the four sides of a cell take. */
  final int cellWords;

  /** The table of {@link Links}. */
  final long[] links;

  /** Takes the tiles of distinct patterns, one pattern after another, and a weight for each. */
  public Patterns(int size, int[] tiles, double[] weights) {
    this.size = size;
    this.tiles = tiles;
    Side[] across = Side.pair(Edges.of(tiles, size, true), 0);
    Side[] down = Side.pair(Edges.of(tiles, size, false), 2 * across[0].words);
    sides = new Side[] {across[0], across[1], down[0], down[1]};
    cellWords = sides[Side.DOWN].offset + sides[Side.DOWN].words;
    links = Links.of(sides, cellWords, weights);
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
    return Weights.weight(links[Links.entry(bit) + Links.WEIGHT]);
  }
}
