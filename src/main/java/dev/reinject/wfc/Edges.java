package dev.reinject.wfc;

/**
 * Numbers for the edges that patterns show along one axis. An edge is the part of a pattern that
 * its neighbour overlaps, so two patterns agree exactly when their facing edges have one number.
 *
 * @param of each pattern's edge number, first for the left or top side, then for the opposite one
 */
record Edges(int[][] of, int count) {
  /** For patterns stored one after another; {@code across} for left and right, else up and down. */
  static Edges of(int[] tiles, int size, boolean across) {
    int width = across ? size - 1 : size;
    int height = across ? size : size - 1;
    TupleIndex index = new TupleIndex();
    int[] edge = new int[width * height];
    int[][] of = new int[2][tiles.length / (size * size)];
    for (int pattern = 0; pattern < of[0].length; pattern++) {
      for (int far = 0; far < 2; far++) {
        int corner = pattern * size * size + far * (across ? 1 : size);
        for (int y = 0, i = 0; y < height; y++) {
          for (int x = 0; x < width; x++) {
            edge[i++] = tiles[corner + y * size + x];
          }
        }
        of[far][pattern] = index.add(edge);
      }
    }
    return new Edges(of, index.count());
  }

  /** By edge, the most patterns that show it on one side. */
  int[] widths() {
    int[] widths = new int[count];
    for (int[] side : of) {
      int[] counts = new int[count];
      for (int edge : side) {
        widths[edge] = Math.max(widths[edge], ++counts[edge]);
      }
    }
    return widths;
  }
}
