package dev.reinject.wfc;

/** The overlapping model: square patterns of tiles, their weights, and which agree. Immutable. */
public final class Patterns {
  /** Weights are summed in fixed point, so that a sum does not depend on the order of its terms. */
  private static final double FIXED_POINT = 1 << 16;

  private final int size;
  private final int[] tiles;

  final long[] weight;
  final long[] weightLogWeight;
  final Side[] sides = new Side[4];

  Patterns(int size, int[] tiles, double[] weights) {
    this.size = size;
    this.tiles = tiles;
    weight = new long[weights.length];
    weightLogWeight = new long[weights.length];
    for (int pattern = 0; pattern < weights.length; pattern++) {
      weight[pattern] = Math.max(1, Math.round(weights[pattern] * FIXED_POINT));
      weightLogWeight[pattern] = Math.round(weight[pattern] * Domain.log(weight[pattern]));
    }
    numberEdges(Side.LEFT, size - 1, size, 1);
    numberEdges(Side.UP, size, size - 1, size);
  }

  /** Numbers the edges of two opposite sides together; the far one is {@code shift} tiles on. */
  private void numberEdges(int near, int width, int height, int shift) {
    TupleIndex edges = new TupleIndex(width * height);
    int[] edge = new int[width * height];
    int[][] edgeOf = new int[2][count()];
    for (int pattern = 0; pattern < count(); pattern++) {
      for (int far = 0; far < 2; far++) {
        for (int y = 0, i = 0; y < height; y++) {
          for (int x = 0; x < width; x++) {
            edge[i++] = tile(pattern, y * size + x + far * shift);
          }
        }
        edgeOf[far][pattern] = edges.add(edge);
      }
    }
    sides[near] = new Side(edgeOf[0], edges.count());
    sides[near ^ 1] = new Side(edgeOf[1], edges.count());
  }

  /** Tiles to a pattern's side. */
  public int size() {
    return size;
  }

  public int count() {
    return weight.length;
  }

  /** A pattern's tile at a position, counted row by row. */
  public int tile(int pattern, int position) {
    return tiles[pattern * size * size + position];
  }

  /** The length of a bit set of patterns. */
  int words() {
    return (count() + 63) / 64;
  }
}
