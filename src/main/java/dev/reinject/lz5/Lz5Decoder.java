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

  private final byte[] in;
  private int at;
  private int commandAt;
  private byte[] out = new byte[4096];
  private int size;

  private Lz5Decoder(byte[] in, int start) {
    this.in = in;
    at = start;
  }

  /**
   * Decodes the stream that starts at {@code start}.
   *
   * @throws Lz5Exception if the stream is cut off, too long, or copies from outside its output
   */
  public static Decoded decode(byte[] in, int start) {
    Lz5Decoder decoder = new Lz5Decoder(in, start);
    for (int header; (header = decoder.nextHeader()) != Command.END; ) {
      if (header < 0xE0) { // cccnnnnn
        decoder.run(Command.ofCode(header >> 5), (header & 0x1F) + 1);
      } else { // 111cccnn nnnnnnnn
        decoder.run(Command.ofCode(header >> 2), ((header & 3) << 8 | decoder.u8()) + 1);
      }
    }
    return new Decoded(Arrays.copyOf(decoder.out, decoder.size), decoder.at - start);
  }

  private int nextHeader() {
    commandAt = at;
    return u8();
  }

  private void run(Command command, int length) {
    int end = size + length;
    if (end > out.length) {
      if (end > MAX_OUTPUT) {
        throw new Lz5Exception(commandAt, "it gives more than " + MAX_OUTPUT + " bytes");
      }
      out = Arrays.copyOf(out, out.length * 4);
    }
    switch (command) {
      case LITERAL -> System.arraycopy(in, take(length), out, size, length);
      case BYTE_FILL -> Arrays.fill(out, size, end, (byte) u8());
      case WORD_FILL -> {
        int seed = Math.min(2, length);
        System.arraycopy(in, take(2), out, size, seed);
        repeat(size, size + seed, end);
      }
      case RISING_FILL -> {
        for (int i = size, value = u8(); i < end; i++, value++) {
          out[i] = (byte) value;
        }
      }
      case FAR_COPY -> repeat(written(u8() | u8() << 8), size, end);
      case INVERTED_FAR_COPY -> invert(written(u8() | u8() << 8), end);
      case NEAR_COPY -> repeat(written(size - u8()), size, end);
      case INVERTED_NEAR_COPY -> invert(written(size - u8()), end);
    }
    size = end;
  }

  /** A copy that overlaps its own output repeats, so each pass can take twice as much. */
  private void repeat(int from, int start, int end) {
    for (int to = start; to < end; to += to - from) {
      System.arraycopy(out, from, out, to, Math.min(to - from, end - to));
    }
  }

  /** Byte by byte, because an overlapping copy inverts again what it has just written. */
  private void invert(int from, int end) {
    for (int to = size; to < end; to++) {
      out[to] = (byte) ~out[from + to - size];
    }
  }

  private int written(int position) {
    if (position < 0 || position >= size) {
      throw new Lz5Exception(commandAt, "a copy reads bytes that were not written");
    }
    return position;
  }

  private int u8() {
    return in[take(1)] & 0xFF;
  }

  private int take(int count) {
    if (at > in.length - count) {
      throw new Lz5Exception(commandAt, "it ends before its FF terminator");
    }
    at += count;
    return at - count;
  }
}
