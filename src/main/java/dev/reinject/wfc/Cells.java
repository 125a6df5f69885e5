package dev.reinject.wfc;

import java.util.Arrays;

/**
 * The patterns that each place of a grid may take. A cell is named by where its four {@link Side}s
 * start in {@link #bits}, and its other values lie just before that. One array for everything
 * spares the search most of its loads and bounds checks.
 */
final class Cells {
  /** How many patterns the cell has, and the sum of their {@link Weights}. */
  private static final int SIZE = -1;

  private static final int SUM = -2;

  /** The flags of the words that its neighbours have not seen since they changed. */
  private static final int DIRTY = -3;

  /** The flags of the sides on which it has a neighbour. */
  private static final int FACING = -4;

  /** Its place in the grid, counted row by row. */
  private static final int NUMBER = -5;

  private static final int HEADER = 5;

  final Patterns patterns;
  final int width;
  final int height;
  final long[] bits;
  private final long[] links;
  private final int stride;

  /** A grid of empty cells. */
  Cells(Patterns patterns, int width, int height) {
    this.patterns = patterns;
    this.width = width;
    this.height = height;
    links = patterns.links;
    stride = HEADER + patterns.cellWords;
    bits = new long[width * height * stride];
    for (int y = 0; y < height; y++) {
      long upright =
          (y > 0 ? Side.flags(Side.UP) : 0) | (y < height - 1 ? Side.flags(Side.DOWN) : 0);
      for (int x = 0; x < width; x++) {
        long across =
            (x > 0 ? Side.flags(Side.LEFT) : 0) | (x < width - 1 ? Side.flags(Side.RIGHT) : 0);
        bits[cell(y * width + x) + FACING] = upright | across;
        bits[cell(y * width + x) + NUMBER] = y * width + x;
      }
    }
  }

  int count() {
    return width * height;
  }

  int cell(int number) {
    return HEADER + number * stride;
  }

  int number(int cell) {
    return (int) bits[cell + NUMBER];
  }

  int size(int cell) {
    return (int) bits[cell + SIZE];
  }

  long sum(int cell) {
    return bits[cell + SUM];
  }

  /** How far off a cell's neighbour in a direction lies. */
  int step(int direction) {
    return (direction % 2 * 2 - 1) * (direction < Side.UP ? 1 : width) * stride;
  }

  /** Marks some of a cell's words as changed. */
  void mark(int cell, long flags) {
    bits[cell + DIRTY] |= flags;
  }

  /** Clears a cell's marks, and returns those on the sides that have a neighbour. */
  long clean(int cell) {
    long changed = bits[cell + DIRTY] & bits[cell + FACING];
    bits[cell + DIRTY] = 0;
    return changed;
  }

  /** Gives a cell the patterns of another. */
  void copy(int from, int to) {
    System.arraycopy(bits, from + SUM, bits, to + SUM, patterns.cellWords - SUM);
  }

  /** Gives a cell just the patterns of a set that is laid out as one of its sides. */
  void set(int cell, int direction, long[] set) {
    Arrays.fill(bits, cell + SUM, cell + patterns.cellWords, 0);
    Side side = patterns.sides[direction];
    for (int word = 0; word < side.words; word++) {
      if (set[word] != 0) {
        flip(cell, side.offset + word, set[word], 1);
      }
    }
  }

  /**
   * Adds or removes one pattern or more, named by their bits in one of a cell's words. It marks the
   * words that change in the other three sides, and returns the marks that the cell had before.
   *
   * @param sign 1 to add patterns that the cell lacks, or -1 to remove some that it has
   */
  long flip(int cell, int word, long mask, long sign) {
    return flip(bits, links, cell, word, mask, sign);
  }

  private static long flip(long[] bits, long[] links, int cell, int word, long mask, long sign) {
    long was = bits[cell + DIRTY];
    bits[cell + SIZE] += sign * Long.bitCount(mask);
    bits[cell + word] ^= mask;
    int first = Patterns.LINK * Long.SIZE * word;
    long rest = mask;
    do {
      int at = first + Patterns.LINK * Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      bits[cell + DIRTY] |= links[at + Patterns.FLAGS];
      bits[cell + (int) links[at]] ^= links[at + 1];
      bits[cell + (int) links[at + 2]] ^= links[at + 3];
      bits[cell + (int) links[at + 4]] ^= links[at + 5];
      bits[cell + SUM] += sign * links[at + Patterns.WEIGHT];
    } while (rest != 0);
    return was;
  }

  /** Writes the tiles of a cell's first pattern into a grid. */
  void paint(int cell, Grid tiles) {
    int word = 0;
    while (bits[cell + word] == 0) {
      word++;
    }
    int pattern =
        patterns.patternAt(Long.SIZE * word + Long.numberOfTrailingZeros(bits[cell + word]));
    int size = patterns.size();
    int corner = number(cell) + number(cell) / width * (size - 1);
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        tiles.cells()[corner + y * tiles.width() + x] = patterns.tile(pattern, y * size + x);
      }
    }
  }
}
