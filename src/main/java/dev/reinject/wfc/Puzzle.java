package dev.reinject.wfc;

import java.util.Arrays;

/**
 * The patterns that each place of a grid may take. Once prepared it is never changed, so it can be
 * solved again and again, by any thread.
 */
public final class Puzzle {
  private static final int LINK = (1 << Patterns.LINK_BITS) - 1;

  final Patterns patterns;
  final int width;
  final int height;

  /** For each cell its four {@link Side}s, which all hold the same patterns. */
  final long[] bits;

  /** For each cell, how many patterns those are and the sum of their {@link Weights}. */
  final int[] sizes;

  final long[] sums;

  /** By cell, the flags of the sides on which it has a neighbour. */
  final long[] facing;

  /** By direction, the step to the neighbour. */
  private final int[] steps;

  /** A puzzle whose cells are empty. */
  Puzzle(Patterns patterns, int width, int height) {
    this.patterns = patterns;
    this.width = width;
    this.height = height;
    bits = new long[width * height * patterns.stride];
    sizes = new int[width * height];
    sums = new long[width * height];
    steps = new int[] {-1, 1, -width, width};
    facing = new long[width * height];
    Arrays.fill(facing, -1);
    for (int row = 0; row < facing.length; row += width) {
      facing[row] &= ~Side.flags(Side.LEFT);
      facing[row + width - 1] &= ~Side.flags(Side.RIGHT);
    }
    for (int x = 0; x < width; x++) {
      facing[x] &= ~Side.flags(Side.UP);
      facing[facing.length - 1 - x] &= ~Side.flags(Side.DOWN);
    }
  }

  /** How many places still have a choice of pattern. With none, there is just one solution. */
  public int undecided() {
    int count = 0;
    for (int size : sizes) {
      count += size > 1 ? 1 : 0;
    }
    return count;
  }

  int neighbour(int cell, int direction) {
    return cell + steps[direction];
  }

  /** Copies a run of cells from another puzzle of the same patterns, or from this one. */
  void copy(Puzzle source, int from, int to, int cells) {
    int stride = patterns.stride;
    System.arraycopy(source.bits, from * stride, bits, to * stride, cells * stride);
    System.arraycopy(source.sizes, from, sizes, to, cells);
    System.arraycopy(source.sums, from, sums, to, cells);
  }

  /** Gives a cell just the patterns of a set that is laid out as one of its sides. */
  void set(int cell, int direction, long[] set) {
    int base = cell * patterns.stride;
    Arrays.fill(bits, base, base + patterns.stride, 0);
    sizes[cell] = 0;
    sums[cell] = 0;
    Side side = patterns.sides[direction];
    for (int word = 0; word < side.words; word++) {
      if (set[word] != 0) {
        add(cell, base + side.offset + word, set[word]);
      }
    }
  }

  /** Gives a cell some patterns that it lacks, named by their bits in one of its words. */
  void add(int cell, int at, long mask) {
    sizes[cell] += Long.bitCount(mask);
    flip(cell, at, mask, 1);
  }

  /** The reverse. Returns the flags of the words that change in the cell's other three sides. */
  long remove(int cell, int at, long mask) {
    sizes[cell] -= Long.bitCount(mask);
    return flip(cell, at, mask, -1);
  }

  private long flip(int cell, int at, long mask, int sign) {
    long[] links = patterns.links;
    int base = cell * patterns.stride;
    int first = Patterns.LINK_LONGS * 64 * (at - base);
    bits[at] ^= mask;
    long changed = 0;
    long sum = 0;
    long rest = mask;
    do {
      int entry = first + Patterns.LINK_LONGS * Long.numberOfTrailingZeros(rest);
      long link = links[entry];
      sum += links[entry + 1];
      changed |= links[entry + 2];
      bits[base + (((int) link & LINK) >> 6)] ^= 1L << link;
      link >>= Patterns.LINK_BITS;
      bits[base + (((int) link & LINK) >> 6)] ^= 1L << link;
      link >>= Patterns.LINK_BITS;
      bits[base + ((int) link >> 6)] ^= 1L << link;
      rest &= rest - 1;
    } while (rest != 0);
    sums[cell] += sign * sum;
    return changed;
  }
}
