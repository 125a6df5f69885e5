package dev.reinject.lz5;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import dev.reinject.game.Blob;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class Lz5CorpusTest {
  private static final int CYCLES_PER_FRAME = 50_000;

  @Test
  void everyLevelCompressesToItsKnownOptimum() throws IOException {
    for (String[] row : rows()) {
      Blob blob = Corpus.game().blob(Integer.parseInt(row[0], 16));
      assertThat(blob.data()).as(row[0]).hasSize(Integer.parseInt(row[1]));
      assertThat(blob.slotSize()).as(row[0]).isEqualTo(Integer.parseInt(row[2]));
      byte[] stream = Lz5Encoder.encode(blob.data());
      assertThat(stream.length).as(row[0]).isEqualTo(Integer.parseInt(row[3]));
      assertThat(ReferenceLz5.decode(stream).data()).isEqualTo(blob.data());
    }
  }

  @Test
  void everyLevelFillsItsSlotAndCostsTheConsoleLittleMoreThanTheOriginal() throws IOException {
    for (String[] row : rows()) {
      Blob blob = Corpus.game().blob(Integer.parseInt(row[0], 16));
      ReferenceLz5.Run ours =
          ReferenceLz5.decode(Lz5Encoder.encodeExactly(blob.data(), blob.slotSize()));
      assertThat(ours.data()).isEqualTo(blob.data());
      assertThat(ours.streamLength()).isEqualTo(blob.slotSize());
      ReferenceLz5.Run original =
          ReferenceLz5.decode(Corpus.game().rom().bytes(blob.address(), blob.slotSize()));
      assertThat(ours.cycles()).as(row[0]).isLessThan(original.cycles() + 2 * CYCLES_PER_FRAME);
    }
  }

  private static List<String[]> rows() throws IOException {
    List<String> lines = Files.readAllLines(Corpus.file("best-compressed-sizes.csv"));
    assertThat(lines).hasSize(1 + 245);
    return lines.stream().skip(1).map(line -> line.split(",", -1)).toList();
  }
}
