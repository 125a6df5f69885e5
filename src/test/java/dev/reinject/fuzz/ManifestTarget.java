package dev.reinject.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.exchange.BatchTotals;
import dev.reinject.exchange.Journal;
import dev.reinject.exchange.Manifest;
import dev.reinject.exchange.ManifestRow;
import dev.reinject.exchange.Recipe;
import dev.reinject.generate.Preset;
import dev.reinject.io.BadInputException;
import dev.reinject.pipeline.Batch;
import dev.reinject.pipeline.OutputFormat;
import dev.reinject.pipeline.Reinject;
import dev.reinject.pipeline.SeedRange;
import dev.reinject.pipeline.Workers;
import dev.reinject.sample.SampleImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Takes up a batch's manifest and adds a row. No seed that it had may go missing. */
final class ManifestTarget implements Target {
  private static final long ADDED = 9;

  private final Path folder;
  private final Path manifest;

  ManifestTarget(Path scratch) {
    folder = scratch.resolve("batch");
    manifest = folder.resolve(Manifest.FILE_NAME);
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    Files.deleteIfExists(manifest);
    Path rom = Files.write(folder.resolveSibling("sample.sfc"), SampleImage.bytes());
    Recipe recipe = new Recipe().rooms("Quiet Nook").preset(Preset.PAPER);
    new Batch(folder, new SeedRange(1, 2), OutputFormat.BPS)
        .run(Reinject.open(rom).variants(recipe), Workers.of(1));
    byte[] made = Files.readAllBytes(manifest);
    addRow();
    return List.of(made, Files.readAllBytes(manifest));
  }

  @Override
  public void accept(byte[] input) throws IOException {
    Files.write(manifest, input);
    Set<Long> expected = new TreeSet<>(storedSeeds());
    expected.add(ADDED);
    try {
      BatchTotals totals = addRow();
      assertThat(storedSeeds()).containsExactlyElementsOf(expected);
      assertThat(totals.made().size() + totals.failed()).isEqualTo(expected.size());

    } catch (BadInputException late) {
      throw new AssertionError("a manifest was read, and then refused", late);
    }
  }

  private BatchTotals addRow() throws IOException {
    try (Journal journal = new Journal(folder, ADDED, ADDED)) {
      journal.append(ManifestRow.failed(ADDED, "no reason"));
      return journal.finish(0, Long.MAX_VALUE);
    }
  }

  private List<Long> storedSeeds() {
    List<Long> seeds = new ArrayList<>();
    Manifest.read(folder, row -> seeds.add(row.seed()));
    return seeds;
  }
}
