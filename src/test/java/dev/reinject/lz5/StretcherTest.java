package dev.reinject.lz5;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the spare bytes are spent on, which decides how long the console takes. */
class StretcherTest {
  /** Four bytes, a run and four more; then all that again, as one copy. */
  @ParameterizedTest
  @CsvSource({
    // Each command is its code, a colon and its length.
    "40, 9, 0, 0:4 1:40 0:4 6:48",
    "40, 9, 4, 0:4 1:40 0:4 6:4 1:40 6:4",
    "300, 9, 5, 0:4 1:300 0:4 4:4 1:300 4:4",
    "40, 8, 5, 0:4 2:40 0:4 6:4 2:40 6:4",
    "10, 9, 4, 0:4 1:10 0:4 6:4 1:10 6:4",
    "9, 9, 4, 0:4 1:9 0:4 6:14 0:3",
    "40, 9, 3, 0:4 1:40 0:4 6:46 0:2",
    "40, 9, 2, 0:4 1:40 0:4 6:47 0:1",
    "40, 9, 1, 0:4 1:40 0:4 6:48",
    "40, 9, 10, 0:4 1:40 0:4 0:4 1:40 0:4",
    "40, 9, 43, 0:4 1:8 0:32 0:4 0:4 1:40 0:4",
    "40, 9, 88, 0:4 0:40 0:4 0:4 0:40 0:4"
  })
  void makesFillsThenLiteralsOfCopiesThenLiteralsOfFills(
      int run, byte second, int extra, String commands) {
    int half = run + 8;
    byte[] data = new byte[2 * half];
    for (int at = 0; at < data.length; at++) {
      int i = at % half;
      data[at] = i < 4 || i >= 4 + run ? (byte) (20 + 3 * i) : i % 2 == 0 ? 9 : second;
    }
    byte[] stream = Lz5Encoder.encodeExactly(data, Lz5Encoder.size(data) + extra);
    ReferenceLz5.Run decoded = ReferenceLz5.decode(stream);
    assertThat(decoded.data()).isEqualTo(data);
    assertThat(text(decoded.ops())).isEqualTo(commands);
  }

  @ParameterizedTest
  @CsvSource({"false, 6, 4", "true, 7, 5"})
  void takesUpOneByteWithAWiderCopyWhenAllHeadersAreLong(boolean inverted, int near, int far) {
    byte[] data = Arrays.copyOf(TestData.noise(1, 50, 256), 100);
    for (int at = 50; at < 100; at++) {
      data[at] = (byte) (inverted ? ~data[at - 50] : data[at - 50]);
    }
    int size = Lz5Encoder.size(data);
    assertThat(commandsAt(data, size)).isEqualTo("0:50 " + near + ":50");
    assertThat(commandsAt(data, size + 1)).isEqualTo("0:50 " + far + ":50");
  }

  private static String commandsAt(byte[] data, int length) {
    ReferenceLz5.Run decoded = ReferenceLz5.decode(Lz5Encoder.encodeExactly(data, length));
    assertThat(decoded.data()).isEqualTo(data);
    return text(decoded.ops());
  }

  private static String text(List<ReferenceLz5.Op> ops) {
    return ops.stream().map(op -> op.code() + ":" + op.length()).collect(Collectors.joining(" "));
  }
}
