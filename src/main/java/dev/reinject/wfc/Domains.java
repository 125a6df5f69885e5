package dev.reinject.wfc;

import java.util.Arrays;

/**
 * The patterns that each place of a grid may take. A cell is named by where its four {@link Side}s
 * start in {@link #bits}, and its other values lie just before that. One array for everything
 * spares the search most of its loads and bounds checks.
 */
final class Domains {
  /** How many patterns the cell has, and the sum of their {@link Weights}. */
  private static final int SIZE = -1;

  private static final int SUM = -2;

  /** The flags of the words that may have lost an edge since its neighbours last saw them. */
  private static final int DIRTY = -3;

  /** The flags of the sides on which it has a neighbour. */
  private static final int FACING = -4;

  /** Its place in the grid, counted row by row. */
  private static final int NUMBER = -5;

  /** 1 from when it is put in a queue until it is next cleaned, else 0. */
  private static final int QUEUED = -6;

  private static final int HEADER = 6;

  final Patterns patterns;
  final int width;
  final int height;
  final long[] bits;
  private final long[] links;
  private final int stride;

  /** A grid of empty cells. */
  Domains(Patterns patterns, int width, int height) {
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
        int number = y * width + x;
        bits[cell(number) + FACING] = upright | across;
        bits[cell(number) + NUMBER] = number;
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
    bits[cell + QUEUED] = 0;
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
   * Adds or removes some patterns, named by their bits in one of a cell's words.
   *
   * @param sign 1 to add patterns that the cell lacks, or -1 to remove some that it has
   */
  void flip(int cell, int word, long mask, int sign) {
    bits[cell + SIZE] += (long) sign * Long.bitCount(mask);
    bits[cell + word] ^= mask;
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      int at = Links.entry(Long.SIZE * word + Long.numberOfTrailingZeros(rest));
      bits[cell + SUM] += sign * links[at + Links.WEIGHT];
      follow(bits, links, cell, at);
      follow(bits, links, cell, at + Links.LINK);
      follow(bits, links, cell, at + 2 * Links.LINK);
    }
  }

  /**
   * Removes what a log says from some point on, and marks the words of the other sides in which
   * that empties a field. Each cell that changes joins a queue, a ring with a free slot, unless it
   * is there. Returns the queue's new tail.
   */
  int remove(UndoLog trail, int from, int[] queue, int tail) {
    return remove(bits, links, trail, from, queue, tail);
  }

  /** Java's compiler keeps more of this in registers when it has no fields to read. */
  private static int remove(
      long[] bits, long[] links, UndoLog trail, int from, int[] queue, int tail) {
    long[] log = trail.log;
    int last = tail;
    for (int entry = from, end = trail.end; entry != end; entry += 2) {
      long rest = log[entry + 1];
      int cell = UndoLog.cell(log[entry]);
      int word = UndoLog.word(log[entry]);
      queue[last & (queue.length - 1)] = cell;
      last += 1 - (int) bits[cell + QUEUED];
      bits[cell + QUEUED] = 1;
      bits[cell + SIZE] -= Long.bitCount(rest);
      bits[cell + word] ^= rest;
      do {
        int at = Links.entry(Long.SIZE * word + Long.numberOfTrailingZeros(rest));
        rest &= rest - 1;
        bits[cell + SUM] -= links[at + Links.WEIGHT];
        long emptied =
            follow(bits, links, cell, at)
                | follow(bits, links, cell, at + Links.LINK)
                | follow(bits, links, cell, at + 2 * Links.LINK);
        bits[cell + DIRTY] |= emptied;
      } while (rest != 0);
    }
    return last;
  }

  /**
   * Flips the bit that a link leads to. Returns its word's flag if its field is then empty, else 0.
   */
  private static long follow(long[] bits, long[] links, int cell, int link) {
    long field =
        (bits[cell + (int) links[link + Links.WORD]] ^= links[link + Links.BIT])
            & links[link + Links.FIELD];
    return ((field - 1) & ~field) >> 63 & links[link + Links.FLAG];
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
