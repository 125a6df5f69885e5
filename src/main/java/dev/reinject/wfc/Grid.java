package dev.reinject.wfc;

/** A rectangle of numbers, row by row: tiles, or rules for tiles. */
public record Grid(int width, int height, int[] cells) {
  public Grid {
    if (cells.length != width * height) {
      throw new IllegalArgumentException("cells must be width times height");
    }
  }

  /** Copies the square at (x, y) into an array, row by row. */
  void window(int x, int y, int size, int[] into) {
    for (int row = 0, i = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        into[i++] = cells[(y + row) * width + x + column];
      }
    }
  }

  /** This grid with its first rows and columns repeated past the far edges, as on a torus. */
  public Grid wrapped(int extra) {
    int[] out = new int[(width + extra) * (height + extra)];
    for (int i = 0; i < out.length; i++) {
      out[i] = cells[i / (width + extra) % height * width + i % (width + extra) % width];
    }
    return new Grid(width + extra, height + extra, out);
  }
}
