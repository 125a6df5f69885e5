package dev.reinject.lz5;

import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import java.nio.ByteBuffer;
import java.util.List;

/** Compresses to LC_LZ5, optimally: no shorter stream gives the same bytes. Thread-safe. */
public final class Lz5Encoder {
  /** A stream made for a slot, and the least that its data needs. */
  public record Filled(byte[] stream, int optimalSize) {}

  /** What {@link #size} last parsed. A level that is found to fit is mostly written next. */
  private static final ThreadLocal<OptimalParse> LAST_MEASURED = new ThreadLocal<>();

  private Lz5Encoder() {}

  /** The shortest stream for the data, with its end marker. */
  public static byte[] encode(byte[] data) {
    return write(parse(data).steps(), data);
  }

  /** The length of {@link #encode}'s stream, without building it. */
  public static int size(byte[] data) {
    OptimalParse parse = parse(data);
    LAST_MEASURED.set(parse);
    return parse.size();
  }

  /**
   * A stream that ends on the last byte of a slot. The ROM does not record a slot's size, so a
   * shorter stream would shrink the slot for the next run. If the data does not fit, this is the
   * shortest stream. It falls short only of a slot over three times the data's length, or by one
   * byte for a few very regular inputs.
   */
  public static Filled fill(byte[] data, int slot) {
    OptimalParse last = LAST_MEASURED.get();
    OptimalParse parse = last != null && last.isOf(data) ? last : parse(data);
    List<ParsedCommand> steps = parse.steps();
    int spare = Math.max(slot, 0) - parse.size();
    return new Filled(
        write(spare > 0 ? Stretcher.stretch(data, steps, spare) : steps, data), parse.size());
  }

  /**
   * The stream of {@link #fill}, of exactly {@code length} bytes.
   *
   * @throws JobFailedException if there is none
   */
  public static byte[] encodeExactly(byte[] data, int length) {
    byte[] stream = fill(data, length).stream();
    if (stream.length > length) {
      throw new JobFailedException(
          "The data needs " + stream.length + " bytes compressed, and " + length + " are allowed.");
    }
    if (stream.length < length) {
      throw new JobFailedException(
          "The data can't be stretched to exactly %s bytes; the nearest is %s.",
          length, stream.length);
    }
    return stream;
  }

  private static OptimalParse parse(byte[] data) {
    if (data.length > Lz5Decoder.MAX_OUTPUT) {
      throw new BadInputException(
          "A stream holds at most %s bytes, not %s. Split the data.",
          Lz5Decoder.MAX_OUTPUT, data.length);
    }
    return new OptimalParse(data);
  }

  private static byte[] write(List<ParsedCommand> steps, byte[] data) {
    int size = 1;
    for (ParsedCommand step : steps) {
      size += step.size();
    }
    ByteBuffer stream = ByteBuffer.allocate(size);
    for (ParsedCommand step : steps) {
      step.writeTo(stream, data);
    }
    return stream.put((byte) Command.END).array();
  }
}
