package dev.reinject.exchange;

import dev.reinject.io.JobFailedException;
import dev.reinject.io.OutputFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The manifest of a batch that is running. Rows are appended as their seeds finish, so that a kill
 * loses none, and {@link #finish} puts them in order. Thread-safe.
 */
public final class Journal implements AutoCloseable {
  private final Path folder;
  private final Path path;
  private final ManifestIndex index = new ManifestIndex();
  private final RandomAccessFile file;
  private long end;

  /** Opens or starts a folder's manifest, to add the seeds from {@code first} to {@code last}. */
  public Journal(Path folder, long first, long last) throws IOException {
    this.folder = folder;
    path = folder.resolve(Manifest.FILE_NAME);
    end = path.toFile().exists() ? index.addFolder(folder) : 0;
    index.requireRoomFor(first, last);
    file = new RandomAccessFile(path.toFile(), "rw");
    file.setLength(end);
    if (end > 0) {
      file.seek(end - 1);
      if (file.read() != '\n') {
        file.write('\n');
        end++;
      }
    }
  }

  /** The latest row of a seed, or null. */
  public synchronized @Nullable ManifestRow row(long seed) {
    try {
      return index.row(seed);
    } catch (IOException e) {
      throw new JobFailedException(path + " can't be read any more. Run the command again.", e);
    }
  }

  /**
   * Adds a whole row or nothing.
   *
   * @throws JobFailedException if the disk refuses it
   */
  public void append(ManifestRow row) {
    byte[] line = Manifest.line(row);
    synchronized (this) {
      try {
        file.seek(end);
        file.write(line);
      } catch (IOException e) {
        throw new JobFailedException(OutputFile.cantWrite(path, e), e);
      }
      index.addFresh(path, row, end, line.length);
      end += line.length;
    }
  }

  /** Rewrites the manifest in order, and counts a range of its seeds. */
  public synchronized BatchTotals finish(long first, long last) throws IOException {
    file.close();
    index.writeInto(folder);
    return index.totals(first, last);
  }

  /** Drops the part of a row that a full disk let through. */
  @Override
  public synchronized void close() throws IOException {
    try (file) {
      if (file.getFD().valid()) {
        file.setLength(end);
      }
    }
  }
}
