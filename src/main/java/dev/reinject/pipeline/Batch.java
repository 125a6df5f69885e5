package dev.reinject.pipeline;

import dev.reinject.exchange.BatchInfo;
import dev.reinject.exchange.BatchTotals;
import dev.reinject.exchange.Journal;
import dev.reinject.exchange.SeedSet;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hashes;
import dev.reinject.io.JobFailedException;
import dev.reinject.io.OutputFile;
import dev.reinject.io.Text;
import dev.reinject.rom.Rom;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Many variants in one folder, with a manifest. Running it again makes only what is missing.
 *
 * @param perFolder seeds to a subfolder, or 0 to keep all files in the folder itself
 * @param force whether to replace a variant's file that has been changed since it was made
 */
public record Batch(
    Path folder, SeedRange seeds, OutputFormat format, int perFolder, boolean force) {
  public Batch {
    if (perFolder < 0) {
      throw new BadInputException("`per_folder` is " + perFolder + ". Give 1 or more.");
    }
  }

  /** A batch with no subfolders, which replaces no changed file. */
  public Batch(Path folder, SeedRange seeds, OutputFormat format) {
    this(folder, seeds, format, 0, false);
  }

  /**
   * Makes the files. A seed that fails gets a row that says why, and does not stop the rest.
   *
   * @throws BadInputException if the folder holds another batch
   * @throws JobFailedException if another run has the folder, or the disk is full
   */
  public BatchResult run(Variants variants, Workers workers) {
    Rom base = variants.source().base();
    BatchInfo info =
        BatchInfo.of(
                variants.source().identity().sha256(),
                base == null ? null : Hashes.sha256(base.view()),
                variants.recipe(),
                format.extension(),
                perFolder)
            .asking(seeds.asSet());
    OutputFile.requireWritableFolder(folder);
    BatchFolder.requireFits(folder, info);
    variants.prepare(Workers.of(workers.jobs()));
    try (BatchFolder held = BatchFolder.open(folder, info);
        Journal journal = new Journal(held.path(), seeds.first(), seeds.last())) {
      // Cores that a short range would leave idle go to the rooms of each variant.
      Workers forRooms = Workers.of(Math.max(1, workers.jobs() / seeds.count()));
      held.record(info);
      SeedRunner runner = new SeedRunner(this, info.id(), variants, forRooms, journal);
      workers.run(seeds.count(), turn -> runner.finish(seeds.first() + turn));
      BatchTotals totals = journal.finish(seeds.first(), seeds.last());
      return BatchResult.of(
          folder,
          info,
          totals,
          runner.alreadyDone(),
          runner.failures(),
          new SeedSet(),
          new SeedSet());
    } catch (IOException e) {
      throw new JobFailedException(OutputFile.cantWrite(folder, e), e);
    }
  }

  /**
   * A seed's path in the folder. The batch's id is in it because a flashcart shares one save
   * between files of the same name. The seed is padded so that the cart lists files in order.
   */
  String fileName(String id, long seed) {
    String name = Text.format("sm-%s-%05d.%s", id, seed, format.extension());
    return perFolder == 0 ? name : Text.format("%05d/%s", seed - seed % perFolder, name);
  }
}
