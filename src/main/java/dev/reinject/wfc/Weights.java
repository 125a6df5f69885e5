package dev.reinject.wfc;

/**
 * A weight w and w log w, in fixed point in the halves of one long. One addition then keeps both of
 * a cell's sums, and they do not depend on the order of their terms.
 */
final class Weights {
  /**
   * Roughly the sum of all weights. A larger one would be more exact, but TOTAL times its logarithm
   * must fit in 32 bits.
   */
  static final int TOTAL = 1 << 26;

  /** An entropy of one natural unit, in fixed point. */
  static final int NAT = 1 << 16;

  /**
   * What a natural logarithm of 1 comes to in the bits of a float, whose exponent starts at bit 23.
   */
  private static final long FLOAT_NAT = Math.round((1 << 23) / StrictMath.log(2));

  private static final int STEPS = 256;
  private static final double[] LOG = new double[STEPS + 1];

  static {
    for (int i = 0; i <= STEPS; i++) {
      LOG[i] = StrictMath.log(1 + (double) i / STEPS);
    }
  }

  private Weights() {}

  /** Packs a share of {@link #TOTAL}. */
  static long pack(double share) {
    int weight = (int) Math.max(1, Math.round(share * TOTAL));
    return Math.round(weight * log(weight)) << 32 | weight;
  }

  static int weight(long packed) {
    return (int) packed;
  }

  /** The Shannon entropy of a sum of packed weights, in fixed point. */
  static int entropy(long sum) {
    return (int) ((log(weight(sum)) - (double) (sum >> 32) / weight(sum)) * NAT);
  }

  /**
   * A quick test that is true only if {@link #entropy} is at least a limit. The bits of a float
   * stand in for the logarithm, and are up to 0.06 too low. Rounding the limit up covers all other
   * errors.
   */
  static boolean isSurelyOver(long sum, int limit) {
    int log = Float.floatToRawIntBits(weight(sum)) - Float.floatToRawIntBits(1);
    return weight(sum) * (log - (limit + 4) * (FLOAT_NAT / NAT + 1)) > (sum >> 32) * FLOAT_NAT;
  }

  /** A natural logarithm good to 2e-6. Math's varies by machine, and StrictMath's is slow. */
  private static double log(int value) {
    int zeros = Integer.numberOfLeadingZeros(value);
    int fraction = value << zeros << 1;
    int below = fraction >>> 24;
    double between = (fraction & 0xFFFFFF) * 0x1p-24;
    return (31 - zeros) * LOG[STEPS] + LOG[below] + between * (LOG[below + 1] - LOG[below]);
  }
}
