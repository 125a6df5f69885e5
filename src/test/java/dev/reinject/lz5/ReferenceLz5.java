package dev.reinject.lz5;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** The format done the slow, plain way, sharing nothing with the codec. */
final class ReferenceLz5 {
  private static final int[] CYCLES_PER_BYTE = {40, 13, 16, 15, 54, 55, 54, 55};

  /** What a stream gives, the commands that it uses, and about what the console spends on it. */
  record Run(byte[] data, int streamLength, List<Op> ops, long cycles) {}

  record Op(int code, int length) {}

  private ReferenceLz5() {}

  /** Throws {@link IndexOutOfBoundsException} on a stream that reads what it should not. */
  static Run decode(byte[] stream) {
    List<Byte> out = new ArrayList<>();
    List<Op> ops = new ArrayList<>();
    long cycles = 0;
    int at = 0;
    for (int head; (head = Byte.toUnsignedInt(stream[at++])) != 255; ) {
      boolean wide = head >= 224;
      int code = wide ? head / 4 % 8 : head / 32;
      int length = 1 + (wide ? head % 4 * 256 + Byte.toUnsignedInt(stream[at++]) : head % 32);
      int a = code == 0 ? 0 : Byte.toUnsignedInt(stream[at++]);
      int b = code == 2 || code == 4 || code == 5 ? Byte.toUnsignedInt(stream[at++]) : 0;
      for (int i = 0; i < length; i++) {
        int value =
            switch (code) {
              case 0 -> stream[at++];
              case 1 -> a;
              case 2 -> i % 2 == 0 ? a : b;
              case 3 -> a + i;
              case 4 -> out.get(a + 256 * b + i);
              case 5 -> ~out.get(a + 256 * b + i);
              case 6 -> out.get(out.size() - a);
              default -> ~out.get(out.size() - a);
            };
        out.add((byte) value);
      }
      ops.add(new Op(code, length));
      int operands = code == 0 ? 0 : code == 2 || code == 4 || code == 5 ? 2 : 1;
      cycles += (wide ? 120 : 80) + 30L * operands + (long) CYCLES_PER_BYTE[code] * length;
    }
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    out.forEach(data::write);
    return new Run(data.toByteArray(), at, ops, cycles);
  }

  /** The least stream size, by trying every command, source and length at every position. */
  static int smallestSize(byte[] data) {
    int n = data.length;
    int[] rest = new int[n + 1];
    rest[n] = 1;
    int[] same = new int[n + 1];
    int[] inverse = new int[n + 1];
    for (int at = n - 1; at >= 0; at--) {
      int[] longest = new int[8];
      longest[0] = n - at;
      for (int from = 0; from < at; from++) {
        same[from] = data[from] == data[at] ? same[from + 1] + 1 : 0;
        inverse[from] = data[from] == ~data[at] ? inverse[from + 1] + 1 : 0;
        for (int code = 4; code < (at - from < 256 ? 8 : 6); code++) {
          longest[code] = Math.max(longest[code], code % 2 == 0 ? same[from] : inverse[from]);
        }
      }
      for (int code = 1; code <= 3; code++) {
        int i = 0;
        while (at + i < n && data[at + i] == fillByte(code, data, at, i)) {
          i++;
        }
        longest[code] = i;
      }
      rest[at] = Integer.MAX_VALUE;
      for (int code = 0; code < 8; code++) {
        for (int length = 1; length <= Math.min(longest[code], code == 7 ? 768 : 1024); length++) {
          int header = length > 32 || code == 7 ? 2 : 1;
          int operands = code == 0 ? length : code == 2 || code == 4 || code == 5 ? 2 : 1;
          rest[at] = Math.min(rest[at], header + operands + rest[at + length]);
        }
      }
    }
    return rest[0];
  }

  private static byte fillByte(int code, byte[] data, int at, int i) {
    return code == 1 ? data[at] : code == 2 ? data[at + i % 2] : (byte) (data[at] + i);
  }
}
