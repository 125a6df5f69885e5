package dev.reinject.io;

import java.nio.ByteBuffer;

/** Works out the CRC32 of a large file after a small change, without reading the rest of it. */
public final class Crc32Change {
  /** The CRC's polynomial, and the polynomial 1. The highest bit is the lowest power. */
  private static final int POLYNOMIAL = 0xEDB88320;

  private static final int ONE = 1 << 31;

  private Crc32Change() {}

  /** What to XOR into a file's CRC32 when some of its bytes, from an offset on, are replaced. */
  public static int of(byte[] file, int offset, byte[] replacement) {
    // A CRC is linear, so the bytes before the change cancel out, and those after it act as zeros.
    int change =
        Hashes.crc32Value(ByteBuffer.wrap(file, offset, replacement.length))
            ^ Hashes.crc32Value(replacement);
    int shift = ONE >>> Byte.SIZE;
    for (int after = file.length - offset - replacement.length; after > 0; after >>= 1) {
      change = after % 2 == 1 ? times(change, shift) : change;
      shift = times(shift, shift);
    }
    return change;
  }

  /** The product of two polynomials, modulo the CRC's. */
  private static int times(int first, int second) {
    int product = 0;
    int term = second;
    for (int rest = first; rest != 0; rest <<= 1) {
      product ^= term & (rest >> 31);
      term = term >>> 1 ^ (POLYNOMIAL & -(term & 1));
    }
    return product;
  }
}
