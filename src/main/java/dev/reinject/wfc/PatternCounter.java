package dev.reinject.wfc;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Counts the overlapping square patterns of some samples. */
public final class PatternCounter {
  private final int size;
  private final TupleIndex index;
  private double[] counts = new double[64];

  /** Counts patterns of {@code size} by {@code size} tiles. */
  public PatternCounter(int size) {
    this.size = size;
    index = new TupleIndex(size * size);
  }

  /** Counts each window of a sample as {@code worth}. Windows with a negative tile are left out. */
  public PatternCounter add(Grid sample, double worth) {
    int[] window = new int[size * size];
    for (int y = 0; y + size <= sample.height(); y++) {
      for (int x = 0; x + size <= sample.width(); x++) {
        sample.window(x, y, size, window);
        int signs = 0;
        for (int tile : window) {
          signs |= tile;
        }
        if (signs >= 0) {
          int pattern = index.add(window);
          if (pattern == counts.length) {
            counts = Arrays.copyOf(counts, pattern * 2);
          }
          counts[pattern] += worth;
        }
      }
    }
    return this;
  }

  /** How many distinct patterns there are so far. */
  public int distinct() {
    return index.count();
  }

  /**
   * The patterns, each weighted by its count to a power. 1 keeps the samples' frequencies; less
   * gives rare patterns more of a chance.
   */
  public Patterns patterns(double exponent) {
    return select(IntStream.range(0, distinct()).toArray(), exponent);
  }

  /**
   * The same without dead ends: patterns that lack a neighbour on some side. They fit only at a
   * grid's border, yet every cell would have to rule them out anew.
   *
   * @param spared how many of the first patterns to keep regardless
   */
  public Patterns patternsWithoutDeadEnds(double exponent, int spared) {
    int[] tiles = tiles(IntStream.range(0, distinct()).toArray());
    Edges across = Edges.of(tiles, size, true);
    Edges down = Edges.of(tiles, size, false);
    boolean[] dropped = new boolean[distinct()];
    for (boolean any = true; any; ) {
      any = across.dropUnmatched(dropped, spared) || down.dropUnmatched(dropped, spared);
    }
    return select(IntStream.range(0, distinct()).filter(p -> !dropped[p]).toArray(), exponent);
  }

  private Patterns select(int[] patterns, double exponent) {
    double[] weights = new double[patterns.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = StrictMath.pow(counts[patterns[i]], exponent);
    }
    return new Patterns(size, tiles(patterns), weights);
  }

  private int[] tiles(int[] patterns) {
    int area = size * size;
    int[] tiles = new int[patterns.length * area];
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = index.get(patterns[i / area], i % area);
    }
    return tiles;
  }
}
