package dev.reinject.wfc;

/** SplitMix64, spelled out so that a seed gives the same numbers on every JDK. */
public final class Rng {
  private long state;

  /** A stream for a seed and a purpose. Near seeds give unrelated streams. */
  public Rng(long seed, long purpose) {
    state = mix(mix(seed) + purpose);
  }

  public long nextLong() {
    state += 0x9E3779B97F4A7C15L;
    return mix(state);
  }

  /** From 0 up to, but not including, {@code bound}. */
  public int nextInt(int bound) {
    return (int) (((nextLong() >>> 32) * bound) >>> 32);
  }

  /** From {@code low} to {@code high}, both included. */
  public int between(int low, int high) {
    return low + nextInt(high - low + 1);
  }

  /** From 0 up to, but not including, 1. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1.0p-53;
  }

  /** Scrambles a number, so that near ones give unrelated results. */
  public static long mix(long value) {
    long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
