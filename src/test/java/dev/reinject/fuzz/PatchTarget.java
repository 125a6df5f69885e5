package dev.reinject.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.patch.PatchFormat;
import dev.reinject.patch.PatchWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Applies a patch, and writes its result as a patch again. */
final class PatchTarget implements Target {
  private final PatchFormat format;
  private final byte[] base = new byte[300];

  PatchTarget(String name) {
    format = name.equals("bps") ? PatchFormat.BPS : PatchFormat.IPS;
    new SplittableRandom(1).nextBytes(base);
  }

  @Override
  public List<byte[]> seeds() {
    return Stream.of(100, 300, 900)
        .map(length -> Arrays.copyOf(base, length))
        .map(
            target -> {
              Arrays.fill(target, 20, 60, (byte) 7);
              target[90]++;
              return new PatchWriter(base).write(format, target);
            })
        .toList();
  }

  @Override
  public void accept(byte[] input) {
    byte[] patch = input.clone();
    if (format == PatchFormat.BPS && patch.length > 8) {
      // Otherwise nearly every input would stop at the patch's own checksum.
      CRC32 crc = new CRC32();
      crc.update(patch, 0, patch.length - 4);
      ByteBuffer.wrap(patch)
          .order(ByteOrder.LITTLE_ENDIAN)
          .putInt(patch.length - 4, (int) crc.getValue());
    }
    byte[] result = PatchFormat.apply(base, patch);
    if (result.length < 1 << 16) {
      byte[] again = PatchFormat.apply(base, new PatchWriter(base).write(format, result));
      assertThat(Arrays.mismatch(again, result)).isEqualTo(-1);
    }
  }
}
