package dev.reinject.patch;

/** Bounded reads through the body of a patch. */
final class PatchReader {
  private final PatchFormat format;
  private final byte[] patch;
  private final int end;
  private int at;

  /** Starts after the magic and stops at {@code end}. */
  PatchReader(PatchFormat format, byte[] patch, int end) {
    this.format = format;
    this.patch = patch;
    this.end = end;
    at = format.magic().length;
  }

  int remaining() {
    return end - at;
  }

  int u8() {
    return patch[take(1)] & 0xFF;
  }

  int bigEndian(int bytes) {
    int value = 0;
    for (int i = 0; i < bytes; i++) {
      value = value << 8 | u8();
    }
    return value;
  }

  /** Steps over some bytes and returns the offset of the first. */
  int take(long length) {
    if (length > remaining()) {
      throw format.damaged("it is cut off after byte " + at);
    }
    int start = at;
    at += (int) length;
    return start;
  }
}
