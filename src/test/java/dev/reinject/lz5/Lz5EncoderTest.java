package dev.reinject.lz5;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import java.util.HexFormat;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Lz5EncoderTest {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  @ParameterizedTest
  @CsvSource({
    "'', FF",
    "07, 0007FF",
    "07070707, 2307FF",
    "0709070907, 440709FF",
    "FEFF0001, 63FEFF",
    "015A33015A33, 02015A33C203FF",
    "015A33FEA5CC, 02015A33A20000FF"
  })
  void writesKnownStreams(String data, String stream) {
    assertThat(HEX.formatHex(Lz5Encoder.encode(HEX.parseHex(data)))).isEqualTo(stream);
  }

  @Test
  void dataThatChangesAfterItWasMeasuredIsParsedAgain() {
    byte[] data = HEX.parseHex("07070707");
    assertThat(Lz5Encoder.size(data)).isEqualTo(3);
    data[1] = 9;
    data[3] = 9;
    assertThat(HEX.formatHex(Lz5Encoder.fill(data, 0).stream())).isEqualTo("430709FF");
  }

  @Test
  void isAsSmallAsAnExhaustiveSearch() {
    Set<Integer> codes = new TreeSet<>();
    for (int seed = 0; seed < 2000; seed++) {
      byte[] data = TestData.mixed(seed, seed % 20 == 0 ? 2600 : 120);
      byte[] stream = Lz5Encoder.encode(data);
      assertThat(stream.length)
          .as("seed %d", seed)
          .isEqualTo(ReferenceLz5.smallestSize(data))
          .isEqualTo(Lz5Encoder.size(data));
      assertDecodes(stream, data).ops().forEach(op -> codes.add(op.code()));
    }
    assertThat(codes).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 33, 34, 1023, 1024, 1025, 1056, 1057, 2048, 2049, 2081})
  void splitsLongLiteralsAtTheLeastCost(int length) {
    byte[] data = TestData.noise(length, length, 256);
    byte[] stream = Lz5Encoder.encode(data);
    assertThat(stream).hasSize(ReferenceLz5.smallestSize(data));
    assertDecodes(stream, data);
  }

  /** Few letters, each said many times, make every short gram common. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 9, 14})
  void staysOptimalWhereMatchesAbound(int repeats) {
    byte[] letters = TestData.noise(repeats, 6000, 2);
    byte[] data = new byte[letters.length];
    for (int i = 0; i < data.length; i++) {
      data[i] = (byte) -letters[i / repeats];
    }
    byte[] stream = Lz5Encoder.encode(data);
    assertThat(stream).hasSize(ReferenceLz5.smallestSize(data));
    assertDecodes(stream, data);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 16, 256})
  void takesTheLargestInput(int letters) {
    byte[] data = TestData.noise(letters, 0x10000, letters);
    assertDecodes(Lz5Encoder.encode(data), data);
  }

  @Test
  void copiesFromTheTopOfTheAddressRange() {
    byte[] data = TestData.noise(1, 0x10000, 256);
    int plain = Lz5Encoder.size(data);
    System.arraycopy(data, 0xFC00, data, 0xFF00, 0x100);
    byte[] stream = Lz5Encoder.encode(data);
    assertThat(stream.length).isLessThan(plain - 240);
    assertDecodes(stream, data);
  }

  @Test
  void refusesMoreThanAStreamHolds() {
    assertThatThrownBy(() -> Lz5Encoder.size(new byte[0x10001]))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("65536");
  }

  @Test
  void stretchesToEveryLengthUpToThreeTimesTheData() {
    for (int seed = 0; seed < 150; seed++) {
      byte[] data = TestData.mixed(seed, 90);
      // A stream of nothing but long fills may have no form that is just one byte longer.
      boolean allLong =
          ReferenceLz5.decode(Lz5Encoder.encode(data)).ops().stream()
              .allMatch(op -> op.length() > 32);
      int least = Lz5Encoder.size(data) + (allLong ? 2 : 0);
      for (int length = least; length <= 3 * data.length + 1; length++) {
        assertStretches(data, length);
      }
    }
  }

  @Test
  void stretchesLongCommands() {
    SplittableRandom random = new SplittableRandom(1);
    for (int seed = 0; seed < 200; seed++) {
      byte[] data = TestData.mixed(seed, 3000);
      int size = Lz5Encoder.size(data);
      for (int extra : new int[] {2, 33, 34, 35, random.nextInt(2, 2 + data.length + 1)}) {
        assertStretches(data, Math.min(size + extra, 3 * data.length + 1));
      }
    }
    assertStretches(new byte[2048], 8);
  }

  @Test
  void saysWhenALengthCannotBeMet() {
    assertThatThrownBy(() -> Lz5Encoder.encodeExactly(new byte[4], 2))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContaining("needs 3 bytes");
    assertThatThrownBy(() -> Lz5Encoder.encodeExactly(new byte[4], 99))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContaining("exactly 99 bytes");
  }

  private static void assertStretches(byte[] data, int length) {
    byte[] stream = Lz5Encoder.encodeExactly(data, length);
    assertThat(stream).hasSize(length);
    assertDecodes(stream, data);
  }

  private static ReferenceLz5.Run assertDecodes(byte[] stream, byte[] data) {
    ReferenceLz5.Run run = ReferenceLz5.decode(stream);
    assertThat(run.data()).isEqualTo(data);
    assertThat(run.streamLength()).isEqualTo(stream.length);
    assertThat(run.ops()).doesNotContain(new ReferenceLz5.Op(2, 1));
    return run;
  }
}
