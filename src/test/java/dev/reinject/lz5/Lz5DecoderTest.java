package dev.reinject.lz5;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.HexFormat;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Lz5DecoderTest {
  @ParameterizedTest
  @CsvSource({
    "FF, ''",
    "02 01FF03 FF, 01FF03",
    "E002 01FF03 FF, 01FF03",
    "22 FF FF, FFFFFF",
    "42 0102 FF, 010201",
    "40 0102 FF, 01",
    "62 FE FF, FEFF00",
    "01 0102 84 0000 FF, 01020102010201",
    "01 0102 A4 0100 FF, 0102FD02FD02FD",
    "02 010203 C2 02 FF, 010203020302",
    "01 0102 FC03 02 FF, 0102FEFD0102"
  })
  void runsEachCommand(String stream, String data) {
    Lz5Decoder.Decoded decoded = Lz5Decoder.decode(hex("AAAA" + stream + "BB"), 2);
    assertThat(decoded.data()).isEqualTo(hex(data));
    assertThat(decoded.streamLength()).isEqualTo(hex(stream).length);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0, terminator",
    "00 07, 2, terminator",
    "00 07 E4, 2, terminator",
    "00 07 02 0102, 2, terminator",
    "00 07 41 01, 2, terminator",
    "00 07 C0 00 FF, 2, not written",
    "00 07 C0 02 FF, 2, not written",
    "00 07 80 0100 FF, 2, not written",
    "A0 0000 FF, 0, not written",
    "FC00 01 FF, 0, not written"
  })
  void namesTheFaultyCommand(String stream, int offset, String reason) {
    assertRefused(hex(stream), offset, reason);
  }

  @Test
  void givesAtMost64KiB() {
    String full = "E7FF 07".repeat(64);
    assertThat(Lz5Decoder.decode(hex(full + "FF"), 0).data()).hasSize(0x10000).containsOnly(7);
    assertRefused(hex(full + "00 07 FF"), 192, "more than 65536");
  }

  @ParameterizedTest
  @CsvSource({"EBFE 0707, 7", "F3FE 0000, 7", "F7FE 0000, -8"})
  void aCopyOrFillMayEndOnTheLastByte(String last, byte value) {
    byte[] data = Lz5Decoder.decode(hex("E7FF 07".repeat(63) + "0007" + last + "FF"), 0).data();
    assertThat(data).hasSize(0x10000).endsWith(value, value);
  }

  @Test
  void agreesWithTheReferenceOnDamagedStreams() {
    SplittableRandom random = new SplittableRandom(1);
    int accepted = 0;
    for (int seed = 0; seed < 3000; seed++) {
      byte[] stream = Lz5Encoder.encode(TestData.mixed(seed, 300));
      stream[random.nextInt(stream.length)] = (byte) random.nextInt();
      ReferenceLz5.Run expected;
      try {
        expected = ReferenceLz5.decode(stream);
      } catch (IndexOutOfBoundsException e) {
        assertThatExceptionOfType(Lz5Exception.class)
            .isThrownBy(() -> Lz5Decoder.decode(stream, 0));
        continue;
      }
      Lz5Decoder.Decoded decoded = Lz5Decoder.decode(stream, 0);
      assertThat(decoded.data()).isEqualTo(expected.data());
      assertThat(decoded.streamLength()).isEqualTo(expected.streamLength());
      accepted++;
    }
    assertThat(accepted).isBetween(1000, 2900);
  }

  private static void assertRefused(byte[] stream, int offset, String reason) {
    assertThatExceptionOfType(Lz5Exception.class)
        .isThrownBy(() -> Lz5Decoder.decode(stream, 0))
        .withMessageContaining(reason)
        .satisfies(
            e -> {
              assertThat(e.offset()).isEqualTo(offset);
              assertThat(e.reason()).contains(reason);
            });
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }
}
