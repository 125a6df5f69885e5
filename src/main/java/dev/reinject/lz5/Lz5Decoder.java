package dev.reinject.lz5;

import java.util.Arrays;

/** Decodes LC_LZ5 as the game does, but refuses what would make the game read stale memory. */
public final class Lz5Decoder {
  /** Output positions are 16-bit, so no stream can give more. */
  public static final int MAX_OUTPUT = 0x10000;

  /**
   * A decoded stream.
   *
   * @param streamLength the compressed bytes read, with the terminator
   */
  public record Decoded(byte[] data, int streamLength) {}

  private Lz5Decoder() {}

  /**
   * Decodes the stream that starts at {@code start}.
   *
   * @throws Lz5Exception if the stream is cut off, too long, or copies from outside its output
   */
  public static Decoded decode(byte[] in, int start) {
    byte[] out = new byte[4096];
    int size = 0;
    int at = start;
    while (true) {
      int commandAt = at;
      require(in, at, 1, commandAt);
      int header = in[at++] & 0xFF;
      if (header == 0xFF) {
        return new Decoded(Arrays.copyOf(out, size), at - start);
      }
      // Short form: cccnnnnn. Long form: 111cccnn nnnnnnnn. The length is n + 1.
      int command = header >> 5;
      int length = (header & 0x1F) + 1;
      if (command == 7) {
        require(in, at, 1, commandAt);
        command = (header >> 2) & 7;
        length = ((header & 3) << 8 | (in[at++] & 0xFF)) + 1;
      }
      int operandBytes =
          switch (command) {
            case 0 -> length;
            case 2, 4, 5 -> 2;
            default -> 1;
          };
      require(in, at, operandBytes, commandAt);
      int end = size + length;
      if (end > MAX_OUTPUT) {
        throw new Lz5Exception(commandAt, "it gives more than " + MAX_OUTPUT + " bytes");
      }
      if (end > out.length) {
        out = Arrays.copyOf(out, out.length * 4);
      }
      switch (command) {
        case 0 -> System.arraycopy(in, at, out, size, length);
        case 1 -> Arrays.fill(out, size, end, in[at]);
        case 2 -> {
          for (int i = 0; i < length; i++) {
            out[size + i] = in[at + (i & 1)];
          }
        }
        case 3 -> {
          for (int i = 0; i < length; i++) {
            out[size + i] = (byte) (in[at] + i);
          }
        }
        default -> {
          int from =
              command < 6 ? (in[at] & 0xFF) | (in[at + 1] & 0xFF) << 8 : size - (in[at] & 0xFF);
          if (from < 0 || from >= size) {
            throw new Lz5Exception(commandAt, "a copy reads bytes that were not written");
          }
          // Byte by byte, because a copy may overlap its own output. Odd commands invert.
          int invert = -(command & 1);
          for (int i = 0; i < length; i++) {
            out[size + i] = (byte) (out[from + i] ^ invert);
          }
        }
      }
      at += operandBytes;
      size = end;
    }
  }

  private static void require(byte[] in, int at, int count, int commandAt) {
    if (at > in.length - count) {
      throw new Lz5Exception(commandAt, "it ends before its FF terminator");
    }
  }
}
