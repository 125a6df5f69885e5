package dev.reinject.wfc;

/** The patterns that a cell may still take, with all that follows from them. Immutable. */
final class Domain {
  private static final int LOG_STEPS = 256;
  private static final double[] LOG = new double[LOG_STEPS + 1];

  static {
    for (int i = 0; i <= LOG_STEPS; i++) {
      LOG[i] = StrictMath.log(1 + (double) i / LOG_STEPS);
    }
  }

  final long[] bits;
  final long hash;
  final int size;

  /** By direction, the patterns that the neighbour there may take. */
  final long[][] support;

  final long weight;
  final long weightLogWeight;

  /** Shannon entropy in fixed point; the largest value once only one pattern is left. */
  final int entropy;

  Domain(long[] bits, long hash, int size, long[][] support, long weight, long weightLogWeight) {
    this.bits = bits;
    this.hash = hash;
    this.size = size;
    this.support = support;
    this.weight = weight;
    this.weightLogWeight = weightLogWeight;
    entropy =
        size == 1
            ? Integer.MAX_VALUE
            : (int) ((log(weight) - (double) weightLogWeight / weight) * (1 << 16));
  }

  /** The lowest pattern. */
  int first() {
    int word = 0;
    while (bits[word] == 0) {
      word++;
    }
    return word * 64 + Long.numberOfTrailingZeros(bits[word]);
  }

  /** A natural logarithm good to 2e-6. Math's varies by machine, and StrictMath's is slow. */
  static double log(long value) {
    int exponent = 63 - Long.numberOfLeadingZeros(value);
    double step = ((double) value / (1L << exponent) - 1) * LOG_STEPS;
    int below = (int) step;
    return exponent * LOG[LOG_STEPS] + LOG[below] + (step - below) * (LOG[below + 1] - LOG[below]);
  }
}
