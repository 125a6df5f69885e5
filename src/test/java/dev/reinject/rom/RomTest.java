package dev.reinject.rom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.io.BadInputException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RomTest {
  @Test
  void addressesAndOffsetsAgree() {
    assertThat(LoRom.offset(0x8F92B3)).isEqualTo(0x792B3);
    assertThat(LoRom.offset(0x0F92B3)).isEqualTo(0x792B3);
    assertThat(LoRom.address(0x792B3)).isEqualTo(0x8F92B3);
    assertThat(LoRom.address(0x3FFFFF)).isEqualTo(0xFFFFFF);
    assertThat(LoRom.format(0x8F92B3)).isEqualTo("8F:92B3");
  }

  @Test
  void readsAreLittleEndianAndRunOnAcrossBanks() {
    byte[] image = new byte[Rom.MIN_SIZE];
    image[0x7FFF] = 0x34;
    image[0x8000] = (byte) 0x92;
    image[0x8001] = (byte) 0xC5;
    Rom rom = Rom.wrap(image);
    assertThat(rom.u8(0x818000)).isEqualTo(0x92);
    assertThat(rom.u16(0x80FFFF)).isEqualTo(0x9234);
    assertThat(rom.s16(0x80FFFF)).isEqualTo(0x9234 - 0x10000);
    assertThat(rom.u24(0x80FFFF)).isEqualTo(0xC59234);
  }

  @ParameterizedTest
  @ValueSource(ints = {0xDFFFFF, 0xE08000, 0x8F1234, 0x7E8000, 0x7F8000, 0x1808000, -1})
  void aReadOutsideTheRomNamesTheAddress(int address) {
    assertThatThrownBy(() -> Rom.wrap(new byte[Rom.MIN_SIZE]).u16(address))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(LoRom.format(address));
  }

  @Test
  void aDamagedStreamNamesWhereItStartsAndWhereItFails() {
    byte[] image = new byte[Rom.MIN_SIZE];
    image[0x8002] = (byte) 0xC0; // after one literal, a copy from distance 0
    assertThatThrownBy(() -> Rom.wrap(image).decompress(0x818000))
        .hasMessageContainingAll("81:8000", "81:8002");
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 7, 8})
  void theChecksumIsTheSumOfTheImageMirroredUpToFourMiB(int halfMiB) {
    byte[] image = new byte[halfMiB << 19];
    new Random(halfMiB).nextBytes(image);
    assertThat(Rom.wrap(image).checksumValid()).isFalse();
    Checksum.fix(image);

    int sum = 0;
    int tail = (image.length - (2 << 20)) == 3 << 19 ? 0 : image.length - (2 << 20);
    for (int at = 0; at < 4 << 20; at++) {
      int mirrored = at < image.length ? at : tail == 0 ? at - (1 << 19) : at - tail;
      sum += image[mirrored] & 0xFF;
    }
    Header header = Rom.wrap(image).header();
    assertThat(header.checksum()).isEqualTo(sum & 0xFFFF);
    assertThat(header.complement()).isEqualTo(~sum & 0xFFFF);
    assertThat(Rom.wrap(image).checksumValid()).isTrue();
  }
}
