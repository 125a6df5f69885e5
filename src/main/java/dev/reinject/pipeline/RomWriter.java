package dev.reinject.pipeline;

import dev.reinject.inject.Injection;
import dev.reinject.io.Hashes;
import dev.reinject.patch.PatchFormat;
import dev.reinject.patch.PatchWriter;
import dev.reinject.patch.Span;
import dev.reinject.rom.Rom;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns changed images of one ROM into the bytes of an output file. Thread-safe. */
final class RomWriter {
  private final PatchWriter patches;
  private final boolean inputIsBase;

  /** Patches apply to {@code base}, which is the ROM that the user has; if null, to the input. */
  RomWriter(Rom input, @Nullable Rom base) {
    patches = new PatchWriter((base == null ? input : base).image());
    inputIsBase = base == null;
  }

  /** The file's bytes, which for {@link OutputFormat#SFC} are the injection's own array. */
  byte[] bytes(Injection injection, OutputFormat format) {
    return bytes(injection, Hashes.crc32Value(injection.image()), format);
  }

  /** The same for a caller that knows the image's CRC32. */
  byte[] bytes(Injection injection, int crc, OutputFormat format) {
    List<Span> searched =
        inputIsBase ? injection.spans() : List.of(new Span(0, injection.image().length));
    return switch (format) {
      case SFC -> injection.image();
      case BPS -> patches.write(PatchFormat.BPS, injection.image(), crc, searched);
      case IPS -> patches.write(PatchFormat.IPS, injection.image(), crc, searched);
    };
  }
}
