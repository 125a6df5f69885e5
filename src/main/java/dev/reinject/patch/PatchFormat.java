package dev.reinject.patch;

import dev.reinject.io.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The two patch formats that SNES players use. {@link PatchWriter} writes them. */
public enum PatchFormat {
  /** Knows its base and its result by their CRC32. */
  BPS("BPS1"),
  /** Older, with no checks at all. */
  IPS("PATCH");

  /** The largest patch, base or result: twice what IPS can address, and four times any ROM. */
  public static final int MAX_FILE_SIZE = 32 << 20;

  private final String magic;

  PatchFormat(String magic) {
    this.magic = magic;
  }

  /**
   * Tells a patch's format by its first bytes.
   *
   * @throws BadInputException if it is neither
   */
  public static PatchFormat of(byte[] patch) {
    for (PatchFormat format : values()) {
      byte[] magic = format.magic();
      if (Arrays.equals(magic, Arrays.copyOf(patch, magic.length))) {
        return format;
      }
    }
    throw new BadInputException(
        "It is not a BPS or IPS patch. Name the ROM first and the patch second, unzipped.");
  }

  /**
   * Returns the patched file, leaving {@code base} as it is.
   *
   * @throws BadInputException if the patch is damaged, or says that it is for another base
   */
  public static byte[] apply(byte[] base, byte[] patch) {
    return switch (of(patch)) {
      case BPS -> Bps.apply(base, patch);
      case IPS -> Ips.apply(base, patch);
    };
  }

  /** Whether the patch says that it is for exactly this base, which only BPS can. */
  public static boolean names(byte[] base, byte[] patch) {
    return of(patch) == BPS && Bps.names(base, patch);
  }

  byte[] magic() {
    return magic.getBytes(StandardCharsets.US_ASCII);
  }

  BadInputException damaged(String reason) {
    return new BadInputException(
        "The " + this + " patch is damaged: " + reason + ". Get a fresh copy of it.");
  }
}
