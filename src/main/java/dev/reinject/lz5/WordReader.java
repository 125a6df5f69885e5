package dev.reinject.lz5;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Data that is read and compared eight bytes at a time, right up to its end. */
final class WordReader {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final byte[] padded;

  WordReader(byte[] data) {
    padded = Arrays.copyOf(data, data.length + Long.BYTES);
  }

  int length() {
    return padded.length - Long.BYTES;
  }

  boolean holds(byte[] data) {
    return Arrays.equals(padded, 0, length(), data, 0, data.length);
  }

  byte one(int at) {
    return padded[at];
  }

  long eight(int at) {
    return (long) LONGS.get(padded, at);
  }

  /**
   * How many bytes from {@code at}, up to {@code max}, equal those from {@code from}.
   *
   * @param invert -1 to compare with their complement, otherwise 0
   */
  int commonLength(int from, int at, int max, int invert) {
    for (int length = 0; length < max; length += Long.BYTES) {
      long difference = eight(from + length) ^ eight(at + length) ^ invert;
      if (difference != 0) {
        return Math.min(max, length + (Long.numberOfTrailingZeros(difference) >> 3));
      }
    }
    return max;
  }
}
