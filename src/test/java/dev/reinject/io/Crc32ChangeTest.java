package dev.reinject.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class Crc32ChangeTest {
  @Test
  void givesWhatAPassOverTheChangedFileDoes() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      byte[] file = new byte[1 + random.nextInt(1 << (1 + trial % 20))];
      random.nextBytes(file);
      int offset = random.nextInt(file.length);
      byte[] replacement = new byte[random.nextInt(file.length - offset + 1)];
      random.nextBytes(replacement);
      int expected = Hashes.crc32Value(file) ^ Crc32Change.of(file, offset, replacement);
      System.arraycopy(replacement, 0, file, offset, replacement.length);
      assertThat(Hashes.crc32Value(file)).isEqualTo(expected);
    }
  }
}
