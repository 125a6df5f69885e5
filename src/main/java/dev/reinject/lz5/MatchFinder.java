package dev.reinject.lz5;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Finds the longest earlier occurrence of the bytes at a position, exactly.
 *
 * <p>Places with the same three bytes (a gram) are chained. A match of n bytes must hold every gram
 * of those n bytes, so any one of their chains lists all candidates, and the search walks a short
 * one. That keeps it out of the long chains that runs make.
 */
final class MatchFinder {
  private static final int GRAM = 3;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** The data, with room to read a long at any position. */
  private final byte[] data;

  private final int hashShift;

  /** By hash: how many grams have it in the high half, and the last one's link in the low half. */
  private final int[] buckets;

  /** By position: a link to the previous gram with its hash. A link is a position plus 1, or 0. */
  private final char[] previous;

  private int source;

  MatchFinder(byte[] input) {
    data = Arrays.copyOf(input, input.length + Long.BYTES);
    int hashBits = Math.min(15, 32 - Integer.numberOfLeadingZeros(input.length | 0xFF));
    hashShift = 32 - hashBits;
    buckets = new int[1 << hashBits];
    previous = new char[input.length];
    for (int at = 0; at + GRAM <= input.length; at++) {
      int hash = hash(at, 0);
      int bucket = buckets[hash];
      previous[at] = (char) bucket;
      buckets[hash] = (bucket | 0xFFFF) + 2 + at;
    }
  }

  /** Where the match that {@link #longest} last returned starts. */
  int source() {
    return source;
  }

  /**
   * Returns the length of the longest match for the bytes at {@code at}, or 0 if there is none of
   * at least {@code min} bytes.
   *
   * @param min at least 2, or 3 for an inverted match
   * @param max a length that ends within the data
   * @param window the greatest distance allowed
   * @param invert -1 to match the complement of the bytes, otherwise 0
   */
  int longest(int at, int min, int max, int window, int invert) {
    int lowest = Math.max(0, at - window);
    int best = chainSearch(at, Math.max(min, GRAM), max, lowest, invert);
    return best == 0 && min < GRAM && min <= max ? pairSearch(at, lowest) : best;
  }

  /** How many bytes from {@code at}, up to {@code max}, equal those from {@code from}. */
  int commonLength(int from, int at, int max, int invert) {
    for (int length = 0; length < max; length += Long.BYTES) {
      long difference = read(from + length) ^ read(at + length) ^ invert;
      if (difference != 0) {
        return Math.min(max, length + (Long.numberOfTrailingZeros(difference) >> 3));
      }
    }
    return max;
  }

  private int chainSearch(int at, int min, int max, int lowest, int invert) {
    int best = 0;
    int highest = at - 1;
    int needed = min;
    while (needed <= max) {
      int offset = rareGram(at, needed, invert);
      int link = invert == 0 ? previous[at + offset] : (char) buckets[hash(at + offset, invert)];
      byte last = (byte) (data[at + needed - 1] ^ invert);
      int length = 0;
      int from;
      for (; (from = link - 1 - offset) >= lowest; link = previous[link - 1]) {
        if (from <= highest && data[from + needed - 1] == last) {
          length = commonLength(from, at, max, invert);
          if (length >= needed) {
            break;
          }
        }
      }
      if (length < needed) {
        break;
      }
      best = length;
      source = from;
      highest = from - 1;
      needed = length + 1;
    }
    return best;
  }

  /** The offset of a gram with a short chain, among the {@code length} bytes at {@code at}. */
  private int rareGram(int at, int length, int invert) {
    // The last gram is the best guess: it holds the byte at which every shorter match failed.
    int rarest = length - GRAM;
    int fewest = buckets[hash(at + rarest, invert)] >>> 16;
    // Looking on is worth no more steps than walking the chain in hand would take.
    for (int offset = 0; offset < length - GRAM && offset < fewest; offset++) {
      int count = buckets[hash(at + offset, invert)] >>> 16;
      if (count < fewest) {
        fewest = count;
        rarest = offset;
      }
    }
    return rarest;
  }

  /** Two bytes are less than a gram, but only near copies gain by them, so a scan is short. */
  private int pairSearch(int at, int lowest) {
    short pair = (short) read(at);
    for (int from = at - 1; from >= lowest; from--) {
      if ((short) read(from) == pair) {
        source = from;
        return 2;
      }
    }
    return 0;
  }

  private int hash(int at, int invert) {
    int gram = ((int) read(at) ^ invert) << 8;
    return (gram * 0x9E3779B1) >>> hashShift;
  }

  private long read(int at) {
    return (long) LONGS.get(data, at);
  }
}
