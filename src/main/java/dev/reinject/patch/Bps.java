package dev.reinject.patch;

import static dev.reinject.patch.PatchFormat.BPS;

import dev.reinject.io.BadInputException;
import dev.reinject.io.Hashes;
import dev.reinject.io.Hex;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * byuu's BPS: {@code BPS1}, the sizes of source, target and metadata, the metadata, actions that
 * write the target from first byte to last, and the CRC32s of source, target and patch.
 */
final class Bps {
  private static final int SOURCE_READ = 0;
  private static final int TARGET_READ = 1;
  private static final int SOURCE_COPY = 2;
  private static final int TARGET_COPY = 3;

  /** Where each CRC32 starts, counted back from the end. */
  private static final int SOURCE_CRC = 12;

  private static final int TARGET_CRC = 8;
  private static final int PATCH_CRC = 4;

  private Bps() {}

  static byte[] write(
      int sourceSize, int sourceCrc, byte[] target, int targetCrc, List<Hunk> hunks) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(BPS.magic());
    writeNumber(out, sourceSize);
    writeNumber(out, target.length);
    writeNumber(out, 0);
    int written = 0;
    int targetCursor = 0;
    for (Hunk hunk : hunks) {
      writeAction(out, SOURCE_READ, hunk.start() - written);
      int spelled = hunk.run() ? 1 : hunk.length();
      writeAction(out, TARGET_READ, spelled);
      out.write(target, hunk.start(), spelled);
      if (hunk.run()) {
        // A copy that overlaps its own output repeats the byte. The cursor only moves forward.
        writeAction(out, TARGET_COPY, hunk.length() - 1);
        writeNumber(out, (long) (hunk.start() - targetCursor) << 1);
        targetCursor = hunk.end() - 1;
      }
      written = hunk.end();
    }
    writeAction(out, SOURCE_READ, target.length - written);
    writeCrc(out, sourceCrc);
    writeCrc(out, targetCrc);
    writeCrc(out, crc(out.toByteArray(), out.size()));
    return out.toByteArray();
  }

  static boolean names(byte[] source, byte[] patch) {
    return patch.length >= SOURCE_CRC && storedCrc(patch, SOURCE_CRC) == crc(source, source.length);
  }

  static byte[] apply(byte[] source, byte[] patch) {
    if (storedCrc(patch, PATCH_CRC) != crc(patch, patch.length - PATCH_CRC)) {
      throw BPS.damaged("its own checksum is wrong, so it was cut off or altered");
    }
    PatchReader in = new PatchReader(BPS, patch, patch.length - SOURCE_CRC);
    long sourceSize = readNumber(in);
    long targetSize = readNumber(in);
    in.take(readNumber(in));
    if (sourceSize != source.length || !names(source, patch)) {
      throw wrongBase(source, patch, sourceSize);
    }
    if (targetSize > PatchFormat.MAX_FILE_SIZE) {
      throw new BadInputException(
          "The patch makes a file of %s bytes, over the limit of %s. Check that it is for a"
              + " SNES game.",
          targetSize, PatchFormat.MAX_FILE_SIZE);
    }
    byte[] target = runActions(in, patch, source, (int) targetSize);
    if (storedCrc(patch, TARGET_CRC) != crc(target, target.length)) {
      throw BPS.damaged("its result does not have the checksum that it promises");
    }
    return target;
  }

  static int crc(byte[] bytes, int length) {
    return Hashes.crc32Value(ByteBuffer.wrap(bytes, 0, length));
  }

  private static byte[] runActions(PatchReader in, byte[] patch, byte[] source, int targetSize) {
    byte[] target = new byte[targetSize];
    long sourceCursor = 0;
    long targetCursor = 0;
    int at = 0;
    while (in.remaining() > 0) {
      long action = readNumber(in);
      if (action >> 2 >= targetSize - at) {
        throw BPS.damaged("it writes past the end of its result");
      }
      int length = (int) (action >> 2) + 1;
      switch ((int) (action & 3)) {
        case SOURCE_READ -> copySource(source, at, target, at, length);
        case TARGET_READ -> System.arraycopy(patch, in.take(length), target, at, length);
        case SOURCE_COPY -> {
          sourceCursor += readOffset(in);
          copySource(source, sourceCursor, target, at, length);
          sourceCursor += length;
        }
        default -> {
          targetCursor += readOffset(in);
          if (targetCursor < 0 || targetCursor >= at) {
            throw BPS.damaged("it copies bytes that it has not written");
          }
          for (int i = 0; i < length; i++) {
            target[at + i] = target[(int) targetCursor++];
          }
        }
      }
      at += length;
    }
    if (at < targetSize) {
      throw BPS.damaged("it stops before the end of its result");
    }
    return target;
  }

  private static void copySource(byte[] source, long from, byte[] target, int to, int length) {
    if (from < 0 || from > source.length - length) {
      throw BPS.damaged("it reads outside the base ROM");
    }
    System.arraycopy(source, (int) from, target, to, length);
  }

  private static BadInputException wrongBase(byte[] source, byte[] patch, long sourceSize) {
    int crc = crc(source, source.length);
    if (crc == storedCrc(patch, TARGET_CRC)) {
      return new BadInputException(
          "Wrong base ROM: this one already has the patch. Give the unpatched ROM.");
    }
    return new BadInputException(
        "Wrong base ROM: the patch is for one of %s, and this one has %s. Give the ROM"
            + " that the patch was made from.",
        describe(sourceSize, storedCrc(patch, SOURCE_CRC)), describe(source.length, crc));
  }

  private static String describe(long size, int crc) {
    return size + " bytes with CRC32 " + Hex.of(crc, 8);
  }

  private static int storedCrc(byte[] patch, int fromEnd) {
    return ByteBuffer.wrap(patch).order(ByteOrder.LITTLE_ENDIAN).getInt(patch.length - fromEnd);
  }

  /** Seven bits a byte, lowest first. A set top bit ends it, and each other byte adds one. */
  private static long readNumber(PatchReader in) {
    long number = 0;
    for (int shift = 0; shift < 56; shift += 7) {
      int part = in.u8();
      number += (long) (part & 0x7F) << shift;
      if (part >= 0x80) {
        return number;
      }
      number += 0x80L << shift;
    }
    throw BPS.damaged("it holds a number that no file could need");
  }

  private static long readOffset(PatchReader in) {
    long number = readNumber(in);
    return (number & 1) == 0 ? number >> 1 : -(number >> 1);
  }

  private static void writeNumber(ByteArrayOutputStream out, long number) {
    long rest = number;
    for (; rest >= 0x80; rest = (rest >> 7) - 1) {
      out.write((int) (rest & 0x7F));
    }
    out.write((int) (rest | 0x80));
  }

  private static void writeAction(ByteArrayOutputStream out, int action, int length) {
    if (length > 0) {
      writeNumber(out, (length - 1L) << 2 | action);
    }
  }

  private static void writeCrc(ByteArrayOutputStream out, int crc) {
    out.writeBytes(ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(crc).array());
  }
}
