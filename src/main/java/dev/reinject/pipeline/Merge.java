package dev.reinject.pipeline;

import dev.reinject.exchange.BatchInfo;
import dev.reinject.exchange.Manifest;
import dev.reinject.exchange.ManifestIndex;
import dev.reinject.exchange.StoredFiles;
import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import dev.reinject.io.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Joins the manifests of one batch's parts, which may have been made on several machines. */
public final class Merge {
  private Merge() {}

  /**
   * Writes a manifest for all the parts into a folder. Rows that the folder has already are kept.
   * The files stay where they are, and the rows point to them.
   *
   * @throws BadInputException if the parts were not made with the same ROM and settings
   */
  public static BatchResult into(Path folder, List<Path> parts) {
    BatchInfo info = StoredFiles.batchInfo(parts.get(0));
    for (Path part : parts) {
      String difference = StoredFiles.batchInfo(part).differenceFrom(info);
      if (difference != null) {
        throw new BadInputException(
            part
                + " is not a part of the same batch as "
                + parts.get(0)
                + ": it has "
                + difference
                + ". Leave one out.");
      }
    }
    try (BatchFolder held = BatchFolder.open(folder, info)) {
      ManifestIndex index = new ManifestIndex();
      if (Files.exists(held.path().resolve(Manifest.FILE_NAME))) {
        index.addFolder(held.path());
      }
      parts.forEach(index::addFolder);
      index.writeInto(held.path());
      return BatchResult.of(folder, info, index.totals(0, Long.MAX_VALUE), 0, List.of());
    } catch (IOException e) {
      throw new JobFailedException(OutputFile.cantWrite(folder, e), e);
    }
  }
}
