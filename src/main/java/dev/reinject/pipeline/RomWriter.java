package dev.reinject.pipeline;

import dev.reinject.inject.Injection;
import dev.reinject.patch.PatchFormat;
import dev.reinject.patch.PatchWriter;
import dev.reinject.rom.Rom;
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
    return switch (format) {
      case SFC -> injection.image();
      case BPS -> patch(PatchFormat.BPS, injection);
      case IPS -> patch(PatchFormat.IPS, injection);
    };
  }

  private byte[] patch(PatchFormat format, Injection injection) {
    return inputIsBase
        ? patches.write(format, injection.image(), injection.spans())
        : patches.write(format, injection.image());
  }
}
