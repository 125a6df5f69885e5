package dev.reinject.patch;

import java.util.List;

/** Makes patches against one base, whose CRC32 it works out once. Thread-safe. */
public final class PatchWriter {
  private final byte[] source;
  private final int sourceCrc;

  /** The caller must not change the array while this is in use. */
  public PatchWriter(byte[] source) {
    this.source = source;
    sourceCrc = Bps.crc(source, source.length);
  }

  /** A patch that turns the base into the target. */
  public byte[] write(PatchFormat format, byte[] target) {
    return write(
        format, target, Bps.crc(target, target.length), List.of(new Span(0, target.length)));
  }

  /**
   * The same bytes as {@link #write(PatchFormat, byte[])}, without reading the whole files.
   *
   * @param targetCrc the target's CRC32
   * @param searched the spans to compare. They must cover every byte that differs, in any order;
   *     growth need not be listed
   */
  public byte[] write(PatchFormat format, byte[] target, int targetCrc, List<Span> searched) {
    List<Hunk> hunks = Hunk.between(source, target, searched);
    return switch (format) {
      case BPS -> Bps.write(source.length, sourceCrc, target, targetCrc, hunks);
      case IPS -> Ips.write(source.length, target, hunks);
    };
  }
}
