package dev.reinject.analyze;

import dev.reinject.game.Level;
import dev.reinject.lz5.Lz5Encoder;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** How far levels lie from one original, judged by their layer 1 words. Thread-safe. */
final class Likeness {
  /** Added to each count, so that a pattern that only one level has costs a finite amount. */
  private static final double EPSILON = 1e-6;

  private final long[] windows;
  private final byte[] plane;
  private final int compressed;

  Likeness(Level original) {
    windows = windows(original);
    plane = plane(original);
    compressed = Lz5Encoder.size(plane);
  }

  /** The mean of the two Kullback-Leibler divergences between the 2x2 patterns, in nats. */
  double patternDivergence(Level level) {
    long[] others = windows(level);
    double sum = 0;
    int patterns = 0;
    for (int i = 0, j = 0; i < windows.length || j < others.length; patterns++) {
      boolean mine = j == others.length || (i < windows.length && windows[i] < others[j]);
      long pattern = mine ? windows[i] : others[j];
      int p = run(windows, i, pattern);
      int q = run(others, j, pattern);
      // Both levels have as many windows, so p ln(p/q) + q ln(q/p) has one common divisor.
      sum += (p - q) * StrictMath.log((p + EPSILON) / (q + EPSILON));
      i += p;
      j += q;
    }
    return sum / 2 / (windows.length + patterns * EPSILON);
  }

  /**
   * The normalised compression distance. The compressor is the game's, which unlike gzip can see
   * across the largest room and gives the same sizes on every machine.
   */
  double compressionDistance(Level level) {
    byte[] other = plane(level);
    if (Arrays.equals(plane, other)) {
      return 0;
    }
    int alone = Lz5Encoder.size(other);
    byte[] both = ByteBuffer.allocate(2 * plane.length).put(plane).put(other).array();
    int together = Lz5Encoder.size(both);
    return (double) (together - Math.min(compressed, alone)) / Math.max(compressed, alone);
  }

  private static int run(long[] sorted, int from, long value) {
    int end = from;
    while (end < sorted.length && sorted[end] == value) {
      end++;
    }
    return end - from;
  }

  /** Every 2x2 window as one number, sorted. */
  private static long[] windows(Level level) {
    int width = level.width();
    long[] windows = new long[(width - 1) * (level.height() - 1)];
    for (int i = 0; i < windows.length; i++) {
      int cell = level.cell(i % (width - 1), i / (width - 1));
      for (int corner = 0; corner < 4; corner++) {
        windows[i] = windows[i] << 16 | level.word(cell + corner / 2 * width + corner % 2);
      }
    }
    Arrays.sort(windows);
    return windows;
  }

  private static byte[] plane(Level level) {
    ByteBuffer plane = ByteBuffer.allocate(2 * level.cells());
    for (int cell = 0; cell < level.cells(); cell++) {
      plane.putShort(Short.reverseBytes((short) level.word(cell)));
    }
    return plane.array();
  }
}
