package dev.reinject.wfc;

import java.util.Arrays;

/** Counts the overlapping square patterns of some samples. */
public final class PatternCounter {
  private final int size;
  private final TupleIndex index = new TupleIndex();

  /** The patterns, one after another, and how often each was seen. */
  private int[] tiles;

  private double[] counts = new double[64];

  /** Counts patterns of {@code size} by {@code size} tiles. */
  public PatternCounter(int size) {
    this.size = size;
    tiles = new int[counts.length * size * size];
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
            counts = Arrays.copyOf(counts, 2 * counts.length);
            tiles = Arrays.copyOf(tiles, 2 * tiles.length);
          }
          System.arraycopy(window, 0, tiles, pattern * window.length, window.length);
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

  /** The patterns, each weighted by its count. */
  public Patterns patterns() {
    return new Patterns(
        size, Arrays.copyOf(tiles, distinct() * size * size), Arrays.copyOf(counts, distinct()));
  }
}
