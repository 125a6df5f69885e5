package dev.reinject.patch;

import static dev.reinject.patch.PatchFormat.IPS;

import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;

/**
 * IPS: {@code PATCH}, records, {@code EOF}, and optionally a three-byte size to cut the file to. A
 * record is a three-byte offset, a two-byte length and the data; or, if that length is 0, a
 * two-byte count and a byte to repeat. Numbers are big-endian.
 */
final class Ips {
  /** "EOF", which is also an offset at which no record can start. */
  private static final int END = 0x454F46;

  private static final int MAX_RECORD = 0xFFFF;
  private static final int MAX_OFFSET = 0xFFFFFF;

  /** Records may overlap, so without a limit a small patch could write for minutes. */
  private static final long MAX_WRITTEN = 256 << 20;

  private Ips() {}

  static byte[] write(int sourceSize, byte[] target, List<Hunk> hunks) {
    boolean cut = target.length < sourceSize;
    if (target.length > MAX_OFFSET + (cut ? 0 : 1)) {
      throw new JobFailedException("IPS can't describe a file over 16 MiB. Use BPS.");
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(IPS.magic());
    for (Hunk hunk : hunks) {
      int at = hunk.start();
      while (at < hunk.end()) {
        if (at == END) {
          writeRecord(out, target, at - 1, 2, false);
          at++;
        } else {
          int length = Math.min(MAX_RECORD, hunk.end() - at);
          writeRecord(out, target, at, length, hunk.run());
          at += length;
        }
      }
    }
    writeNumber(out, END, 3);
    if (cut) {
      writeNumber(out, target.length, 3);
    }
    return out.toByteArray();
  }

  static byte[] apply(byte[] source, byte[] patch) {
    PatchReader in = new PatchReader(IPS, patch, patch.length);
    byte[] target = source.clone();
    int size = source.length;
    long written = 0;
    for (int offset = in.bigEndian(3); offset != END; offset = in.bigEndian(3)) {
      int stored = in.bigEndian(2);
      int length = stored == 0 ? in.bigEndian(2) : stored;
      if (length == 0) {
        throw IPS.damaged("it has a run of no bytes");
      }
      written += length;
      if (written > MAX_WRITTEN) {
        throw new BadInputException(
            "The patch writes more than the limit of 256 MiB. Check that it is for a SNES game.");
      }
      size = Math.max(size, offset + length);
      if (size > target.length) {
        target = Arrays.copyOf(target, size + size / 4);
      }
      if (stored == 0) {
        Arrays.fill(target, offset, offset + length, (byte) in.u8());
      } else {
        System.arraycopy(patch, in.take(length), target, offset, length);
      }
    }
    if (in.remaining() == 3) {
      size = Math.min(size, in.bigEndian(3));
    }
    if (in.remaining() != 0) {
      throw IPS.damaged("it goes on after its EOF mark");
    }
    return size == target.length ? target : Arrays.copyOf(target, size);
  }

  private static void writeRecord(
      ByteArrayOutputStream out, byte[] target, int offset, int length, boolean run) {
    writeNumber(out, offset, 3);
    if (run) {
      writeNumber(out, 0, 2);
    }
    writeNumber(out, length, 2);
    out.write(target, offset, run ? 1 : length);
  }

  private static void writeNumber(ByteArrayOutputStream out, int number, int bytes) {
    for (int i = bytes - 1; i >= 0; i--) {
      out.write(number >> (8 * i));
    }
  }
}
