package dev.reinject.wfc;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link Domain}s and remembers recent ones. The same few domains recur all over a grid, so
 * most propagation is a look-up. What is remembered changes the time taken, never the result.
 */
final class Domains {
  private static final int CACHE_BYTES = 24 << 20;

  private final Patterns patterns;
  private final int words;
  private final @Nullable Domain[] cache;
  private final @Nullable Domain[] singles;
  private final int[] members;
  private final int[] seen;
  private int stamp;

  Domains(Patterns patterns) {
    this.patterns = patterns;
    words = patterns.words();
    int bytesEach = 5 * (8 * words + 16) + 96;
    cache = new Domain[Integer.highestOneBit(Math.min(CACHE_BYTES / bytesEach, words * 8192))];
    singles = new Domain[patterns.count()];
    members = new int[patterns.count()];
    seen = new int[Math.max(patterns.sides[Side.LEFT].edges(), patterns.sides[Side.UP].edges())];
  }

  Domain single(int pattern) {
    Domain domain = singles[pattern];
    if (domain == null) {
      long[] bits = new long[words];
      bits[pattern / 64] = 1L << pattern;
      domain = build(bits, 0, 1);
      singles[pattern] = domain;
    }
    return domain;
  }

  /**
   * The domain with these patterns, or null if there are none.
   *
   * @param bits copied if need be, so the caller may reuse it
   * @param wider a domain that holds all of them, if one is at hand
   */
  @Nullable Domain of(long[] bits, @Nullable Domain wider) {
    long hash = 0;
    int size = 0;
    for (long word : bits) {
      hash = Long.rotateLeft((hash ^ word) * 0x9E3779B97F4A7C15L, 29);
      size += Long.bitCount(word);
    }
    if (size <= 1) {
      return list(bits) == 0 ? null : single(members[0]);
    }
    int slot = (int) ((hash * 0x9E3779B97F4A7C15L) >>> 40) & (cache.length - 1);
    Domain domain = cache[slot];
    if (domain == null || domain.hash != hash || !Arrays.equals(domain.bits, bits)) {
      // Work from whichever is shorter: the patterns that stay, or those that go.
      domain =
          wider != null && wider.size - size < size
              ? subtract(bits.clone(), hash, size, wider)
              : build(bits.clone(), hash, size);
      cache[slot] = domain;
    }
    return domain;
  }

  private Domain build(long[] bits, long hash, int size) {
    list(bits);
    long[][] support = new long[4][];
    for (int direction = 0; direction < 4; direction++) {
      int[] edgeOf = patterns.sides[direction].edgeOf;
      Side facing = patterns.sides[direction ^ 1];
      long[] allowed = new long[words];
      int pass = nextStamp();
      for (int i = 0; i < size; i++) {
        int edge = edgeOf[members[i]];
        if (seen[edge] != pass) {
          seen[edge] = pass;
          facing.addTo(allowed, edge);
        }
      }
      support[direction] = allowed;
    }
    return new Domain(
        bits, hash, size, support, sum(patterns.weight, size), sum(patterns.weightLogWeight, size));
  }

  @SuppressWarnings("ReferenceEquality") // An unchanged support is shared, which spares a revision.
  private Domain subtract(long[] bits, long hash, int size, Domain wider) {
    int gone = 0;
    for (int word = 0; word < words; word++) {
      gone = append(wider.bits[word] & ~bits[word], word, gone);
    }
    long[][] support = new long[4][];
    for (int direction = 0; direction < 4; direction++) {
      Side side = patterns.sides[direction];
      Side facing = patterns.sides[direction ^ 1];
      long[] allowed = wider.support[direction];
      for (int i = 0; i < gone; i++) {
        int edge = side.edgeOf[members[i]];
        if (!side.occursIn(bits, edge)) {
          if (allowed == wider.support[direction]) {
            allowed = allowed.clone();
          }
          facing.removeFrom(allowed, edge);
        }
      }
      support[direction] = allowed;
    }
    return new Domain(
        bits,
        hash,
        size,
        support,
        wider.weight - sum(patterns.weight, gone),
        wider.weightLogWeight - sum(patterns.weightLogWeight, gone));
  }

  /** Lists a set's patterns in {@link #members} and returns how many there are. */
  private int list(long[] bits) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count = append(bits[word], word, count);
    }
    return count;
  }

  private int append(long bits, int word, int from) {
    int count = from;
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      members[count++] = word * 64 + Long.numberOfTrailingZeros(rest);
    }
    return count;
  }

  private long sum(long[] values, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += values[members[i]];
    }
    return sum;
  }

  private int nextStamp() {
    if (++stamp == Integer.MAX_VALUE) {
      Arrays.fill(seen, 0);
      stamp = 1;
    }
    return stamp;
  }
}
