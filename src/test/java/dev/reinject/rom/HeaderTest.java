package dev.reinject.rom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeaderTest {
  private final byte[] image = new byte[LoRom.BANK_SIZE];

  @Test
  void aTitleIsPrintableAndUnpadded() {
    byte[] title = {'A', ' ', '~', 0x7F, 0x1B, (byte) 0xB6, 0, 'z'};
    System.arraycopy(title, 0, image, 0x7FC0, title.length);
    assertThat(Rom.wrap(image).header().title()).isEqualTo("A ~??? z");
  }

  @Test
  void palIsEuropeToIndonesiaAndAustralia() {
    assertThat(IntStream.range(0, 256).filter(this::isPal))
        .containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0x11);
  }

  private boolean isPal(int region) {
    image[0x7FD9] = (byte) region;
    return Rom.wrap(image).header().pal();
  }
}
