package dev.reinject.lz5;

import java.util.SplittableRandom;

/** Seeded inputs that exercise every command near its limits. */
final class TestData {
  private static final int[] LENGTHS = {1, 2, 3, 4, 5, 8, 31, 32, 33, 34, 70, 255, 768, 1024, 1030};
  private static final int[] DISTANCES = {1, 2, 3, 7, 32, 254, 255, 256, 257, 900};

  private TestData() {}

  /** Pieces of noise, fills and copies, over an alphabet that may be tiny. */
  static byte[] mixed(long seed, int maxLength) {
    SplittableRandom random = new SplittableRandom(seed);
    byte[] data = new byte[random.nextInt(maxLength + 1)];
    int letters = 1 << random.nextInt(1, 9);
    int kindsOfLength = random.nextInt(3, LENGTHS.length + 1);
    for (int at = 0; at < data.length; ) {
      int end = Math.min(data.length, at + LENGTHS[random.nextInt(kindsOfLength)]);
      int kind = random.nextInt(6);
      int distance = Math.min(at, DISTANCES[random.nextInt(DISTANCES.length)]);
      int[] pair = {random.nextInt(letters) - letters / 2, random.nextInt(letters) - letters / 2};
      for (int i = 0; at < end; i++, at++) {
        data[at] =
            (byte)
                switch (kind) {
                  case 0 -> pair[0];
                  case 1 -> pair[i % 2];
                  case 2 -> pair[0] + i;
                  case 3 -> data[at - distance];
                  case 4 -> ~data[at - distance];
                  default -> random.nextInt(letters) - letters / 2;
                };
      }
    }
    return data;
  }

  static byte[] noise(long seed, int length, int letters) {
    SplittableRandom random = new SplittableRandom(seed);
    byte[] data = new byte[length];
    for (int i = 0; i < length; i++) {
      data[i] = (byte) random.nextInt(letters);
    }
    return data;
  }
}
