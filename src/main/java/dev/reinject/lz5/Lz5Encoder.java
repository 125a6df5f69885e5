package dev.reinject.lz5;

import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import java.nio.ByteBuffer;
import java.util.List;

/** Compresses to LC_LZ5, optimally: no shorter stream gives the same bytes. Thread-safe. */
public final class Lz5Encoder {
  private Lz5Encoder() {}

  /** The shortest stream for the data, with its end marker. */
  public static byte[] encode(byte[] data) {
    return write(parse(data).steps(), data);
  }

  /** The length of {@link #encode}'s stream, without building it. */
  public static int size(byte[] data) {
    return parse(data).size();
  }

  /**
   * A stream of exactly {@code length} bytes. The game stores no slot sizes, so a slot keeps its
   * size only if the stream in it ends on its last byte.
   *
   * @throws JobFailedException if the length is below {@link #size} or can't be filled. Up to three
   *     times the data's length can be, except one byte over the size of a few very regular inputs.
   */
  public static byte[] encodeExactly(byte[] data, int length) {
    OptimalParse parse = parse(data);
    if (length < parse.size()) {
      throw new JobFailedException(
          "The data needs " + parse.size() + " bytes compressed, and " + length + " are allowed.");
    }
    byte[] stream = write(Stretcher.stretch(data, parse.steps(), length - parse.size()), data);
    if (stream.length != length) {
      throw new JobFailedException(
          "The data can't be stretched to exactly "
              + length
              + " bytes; the nearest is "
              + stream.length
              + ".");
    }
    return stream;
  }

  private static OptimalParse parse(byte[] data) {
    if (data.length > Lz5Decoder.MAX_OUTPUT) {
      throw new BadInputException(
          "A stream holds at most "
              + Lz5Decoder.MAX_OUTPUT
              + " bytes, not "
              + data.length
              + ". Split the data.");
    }
    return new OptimalParse(data);
  }

  private static byte[] write(List<Step> steps, byte[] data) {
    int size = 1;
    for (Step step : steps) {
      size += step.size();
    }
    ByteBuffer stream = ByteBuffer.allocate(size);
    for (Step step : steps) {
      step.writeTo(stream, data);
    }
    return stream.put((byte) Command.END).array();
  }
}
