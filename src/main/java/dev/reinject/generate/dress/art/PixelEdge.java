package dev.reinject.generate.dress.art;

import static dev.reinject.game.Level.BLOCK;

/**
 * The outermost pixels on one side of a picture, as a set of bits. Each pair of pixels has one bit
 * for being opaque, and for each of red, green and blue the more bits the brighter it is. Comparing
 * two edges is then a matter of counting bits.
 */
record PixelEdge(long first, long second) {
  /** The brightness from which each bit is set. The eye tells dark shades apart best. */
  private static final int[] STEPS = {12, 36, 72, 120, 180};

  private static final int BITS_PER_PAIR = 1 + 3 * STEPS.length;
  private static final long OPAQUE = 0x0001_0001_0001_0001L;

  static PixelEdge of(int[] pixels, int side) {
    int step = side < Pictures.TOP ? BLOCK : 1;
    int start = side % 2 * (BLOCK - 1) * (BLOCK / step);
    long[] halves = new long[2];
    for (int pair = 0; pair < BLOCK / 2; pair++) {
      int one = pixels[start + 2 * pair * step];
      int other = pixels[start + (2 * pair + 1) * step];
      long bits = (one | other) == 0 ? 0 : 1;
      for (int channel = 0; channel < 3; channel++) {
        int mean = ((one >> (8 * channel) & 0xFF) + (other >> (8 * channel) & 0xFF)) / 2;
        for (int i = 0; i < STEPS.length && mean >= STEPS[i]; i++) {
          bits |= 2L << (channel * STEPS.length + i);
        }
      }
      halves[pair / 4] |= bits << (pair % 4 * BITS_PER_PAIR);
    }
    return new PixelEdge(halves[0], halves[1]);
  }

  /** Whether there is anything but black on it. */
  boolean isLit() {
    return ((first | second) & ~OPAQUE) != 0;
  }

  int size() {
    return Long.bitCount(first) + Long.bitCount(second);
  }

  /** How many of its bits another edge lacks. */
  int lostIn(PixelEdge other) {
    return Long.bitCount(first & ~other.first) + Long.bitCount(second & ~other.second);
  }

  /** How unlike two edges are, in percent (the Bray-Curtis dissimilarity). */
  int distance(PixelEdge other) {
    int differ = Long.bitCount(first ^ other.first) + Long.bitCount(second ^ other.second);
    return 100 * differ / (size() + other.size() + 4);
  }

  /** Those of its bits that are missing from no more than some weight of other edges. */
  PixelEdge sharedWith(PixelEdge[] others, int[] weights, int mostMissing) {
    int[] missing = new int[2 * Long.SIZE];
    long[] kept = {first, second};
    for (int i = 0; i < others.length; i++) {
      for (int half = 0; half < 2; half++) {
        long lost = kept[half] & ~(half == 0 ? others[i].first : others[i].second);
        for (; lost != 0; lost &= lost - 1) {
          int bit = Long.numberOfTrailingZeros(lost);
          missing[half * Long.SIZE + bit] += weights[i];
          kept[half] &= missing[half * Long.SIZE + bit] > mostMissing ? ~(1L << bit) : -1;
        }
      }
    }
    return new PixelEdge(kept[0], kept[1]);
  }
}
