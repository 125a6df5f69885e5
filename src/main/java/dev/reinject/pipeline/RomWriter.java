package dev.reinject.pipeline;

import dev.reinject.inject.Injection;
import dev.reinject.patch.PatchFormat;
import dev.reinject.patch.PatchWriter;
import dev.reinject.rom.Rom;
import org.jspecify.annotations.Nullable;

/** Turns changed images of one ROM into the bytes of an output file. Thread-safe. */
final class RomWriter {
  private final Rom base;
  private @Nullable PatchWriter patches;

  RomWriter(Rom base) {
    this.base = base;
  }

  /** The file's bytes, which for {@link OutputFormat#SFC} are the injection's own array. */
  byte[] bytes(Injection injection, OutputFormat format) {
    return switch (format) {
      case SFC -> injection.image();
      case BPS -> patches().write(PatchFormat.BPS, injection.image(), injection.spans());
      case IPS -> patches().write(PatchFormat.IPS, injection.image(), injection.spans());
    };
  }

  private synchronized PatchWriter patches() {
    if (patches == null) {
      patches = new PatchWriter(base.image());
    }
    return patches;
  }
}
