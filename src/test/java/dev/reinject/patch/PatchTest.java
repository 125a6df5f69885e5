package dev.reinject.patch;

import static dev.reinject.patch.PatchFormat.BPS;
import static dev.reinject.patch.PatchFormat.IPS;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.io.BadInputException;
import dev.reinject.io.Hashes;
import dev.reinject.io.JobFailedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PatchTest {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final byte[] BASE = "abcdefgh".getBytes(US_ASCII);

  @Test
  void writesBpsAsTheSpecificationSays() {
    byte[] target = "abXdefgh".getBytes(US_ASCII);
    assertThat(new PatchWriter(BASE).write(BPS, target))
        .isEqualTo(bps("88 88 80 84 81 58 90", target));
  }

  @Test
  void writesIpsAsTheSpecificationSays() {
    assertThat(new PatchWriter(BASE).write(IPS, "abXdef".getBytes(US_ASCII)))
        .isEqualTo(ips("000002 0001 58 454F46 000006"));
  }

  @Test
  void appliesEveryBpsAction() {
    // Metadata "hi"; read 2; spell X; copy 2 from 6; copy 1 from 8 - 5; repeat 4 from 4.
    byte[] target = "abXghdhdhd".getBytes(US_ASCII);
    byte[] patch = bps("88 8A 82 6869 84 8158 868C 828B 8F88", target);
    assertThat(PatchFormat.apply(BASE, patch)).isEqualTo(target);
  }

  @Test
  void appliesIpsRunsAndFillsGapsWithZero() {
    byte[] patch = ips("00000A 0000 0003 5A 000000 0001 59 454F46");
    assertThat(PatchFormat.apply(BASE, patch)).asString(US_ASCII).isEqualTo("Ybcdefgh\0\0ZZZ");
  }

  @ParameterizedTest
  @EnumSource
  void roundTripsWithAndWithoutKnownRanges(PatchFormat format) {
    for (int seed = 0; seed < 300; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      int scale = seed % 30 == 0 ? 200_000 : 300;
      byte[] source = new byte[random.nextInt(scale)];
      random.nextBytes(source);
      byte[] target = Arrays.copyOf(source, seed % 2 == 0 ? source.length : random.nextInt(scale));
      List<Span> edits = new ArrayList<>();
      for (int edit = random.nextInt(6); edit > 0 && target.length > 0; edit--) {
        int start = random.nextInt(target.length);
        int end = random.nextInt(start, target.length + 1);
        int letters = random.nextBoolean() ? 1 : 256;
        for (int i = start; i < end; i++) {
          target[i] = (byte) random.nextInt(letters);
        }
        edits.add(new Span(start, end));
      }
      PatchWriter writer = new PatchWriter(source);
      byte[] patch = writer.write(format, target);
      assertThat(PatchFormat.apply(source, patch)).as("seed %d", seed).isEqualTo(target);
      int crc = Hashes.crc32Value(target);
      assertThat(writer.write(format, target, crc, edits)).as("seed %d", seed).isEqualTo(patch);
    }
  }

  @ParameterizedTest
  @EnumSource
  void growingARomTakesFewBytes(PatchFormat format) {
    byte[] source = new byte[3 << 20];
    byte[] target = Arrays.copyOf(source, 4 << 20);
    Arrays.fill(target, source.length, target.length, (byte) 0xFF);
    byte[] patch = new PatchWriter(source).write(format, target);
    assertThat(patch.length).isLessThan(150);
    assertThat(PatchFormat.apply(source, patch)).isEqualTo(target);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "0, 100", "65535, 70000"})
  void noIpsRecordStartsAtTheOffsetThatSpellsEof(int before, int length) {
    byte[] source = new byte[5 << 20];
    byte[] target = source.clone();
    Arrays.fill(target, 0x454F46 - before, 0x454F46 - before + length, (byte) 7);
    assertThat(PatchFormat.apply(source, new PatchWriter(source).write(IPS, target)))
        .isEqualTo(target);
  }

  @Test
  void ipsStopsAt16MiB() {
    assertThatThrownBy(() -> new PatchWriter(BASE).write(IPS, new byte[(16 << 20) + 1]))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContaining("Use BPS");
  }

  @Test
  void namesAWrongBase() {
    byte[] target = "abXdefgh".getBytes(US_ASCII);
    byte[] patch = new PatchWriter(BASE).write(BPS, target);
    assertThatThrownBy(() -> PatchFormat.apply(new byte[8], patch))
        .hasMessageContainingAll("Wrong base ROM", "AEEF2A50");
    assertThatThrownBy(() -> PatchFormat.apply(target, patch))
        .hasMessageContainingAll("Wrong base ROM", "already has the patch");
  }

  @ParameterizedTest
  @CsvSource({
    "88 88 80 A0, past the end",
    "88 88 80 98, stops before",
    "88 89 80 A0, outside the base",
    "88 88 80 9E 83, outside the base",
    "88 88 80 9E 82, outside the base",
    "88 88 80 9F 80, has not written",
    "88 88 80 80 9B 83, has not written",
    "88 88 80 9D 00, cut off",
    "88 88 FF, cut off",
    "88 88 80 8158 98, does not have the checksum",
    "88 7F7F7FFF 80, over the limit",
    "88 00000000000000000080, no file could need",
    "'', cut off"
  })
  void refusesADamagedBps(String body, String reason) {
    assertRefused(bps(body, BASE), reason);
  }

  @ParameterizedTest
  @CsvSource({
    "'', cut off",
    "000000 0002 58, cut off",
    "000000 0001 58, cut off",
    "000000 0000 0000 58 454F46, no bytes",
    "454F46 00, after its EOF"
  })
  void refusesADamagedIps(String body, String reason) {
    assertRefused(ips(body), reason);
  }

  @Test
  void refusesEveryCutOfABps() {
    byte[] patch = new PatchWriter(BASE).write(BPS, new byte[20]);
    for (int length = 0; length < patch.length; length++) {
      assertRefused(Arrays.copyOf(patch, length), length < 4 ? "not a BPS or IPS" : "cut off");
    }
  }

  @Test
  void refusesAnIpsThatWritesWithoutEnd() {
    assertRefused(ips("000000 0000 FFFF 00".repeat(5000) + "454F46"), "limit of 256 MiB");
  }

  private static void assertRefused(byte[] patch, String reason) {
    assertThatThrownBy(() -> PatchFormat.apply(BASE, patch))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(reason);
  }

  private static byte[] ips(String body) {
    return HEX.parseHex("5041544348" + body.replace(" ", ""));
  }

  private static byte[] bps(String body, byte[] target) {
    String patch = "42505331" + body.replace(" ", "") + crc(BASE) + crc(target);
    return HEX.parseHex(patch + crc(HEX.parseHex(patch)));
  }

  private static String crc(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return HEX.toHexDigits(Integer.reverseBytes((int) crc.getValue()));
  }
}
