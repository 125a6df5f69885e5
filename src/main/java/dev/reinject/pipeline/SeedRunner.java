package dev.reinject.pipeline;

import dev.reinject.exchange.Journal;
import dev.reinject.exchange.ManifestRow;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hashes;
import dev.reinject.io.InputFile;
import dev.reinject.io.JobFailedException;
import dev.reinject.io.OutputFile;
import dev.reinject.io.PartFile;
import dev.reinject.io.Text;
import dev.reinject.rom.RomFile;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Makes the file and the manifest row for each seed of a batch. A seed that fails gets only a row,
 * which says why.
 */
final class SeedRunner {

  /** Failures to show on the screen. The manifest has them all. */
  private static final int FAILURES_KEPT = 5;

  /** What a file may need beyond its bytes, for its last block and its name. */
  private static final int DISK_MARGIN = 1 << 16;

  private final Batch batch;
  private final String id;
  private final Variants variants;
  private final Workers forRooms;
  private final Journal journal;
  private final AtomicInteger alreadyDone = new AtomicInteger();
  private final NavigableMap<Long, BatchResult.Failure> failures = new TreeMap<>();

  /** Unlike other failures this one would meet every seed, so it ends the batch. */
  private static final class DiskFull extends JobFailedException {
    private static final long serialVersionUID = 1L;

    DiskFull(Path folder, Throwable cause) {
      super(
          Text.format(
              "The disk that holds %s is full. Free some space and run the same command again;"
                  + " it will make only what is missing.",
              folder),
          cause);
    }
  }

  SeedRunner(Batch batch, String id, Variants variants, Workers forRooms, Journal journal) {
    this.batch = batch;
    this.id = id;
    this.variants = variants;
    this.forRooms = forRooms;
    this.journal = journal;
  }

  void finish(long seed) {
    if (intact(journal.row(seed))) {
      alreadyDone.incrementAndGet();
      return;
    }
    ManifestRow row;
    try {
      row = make(seed);
    } catch (BadInputException | JobFailedException e) {
      // A full disk or a stop signal ends the batch, and is not held against this seed.
      if (e instanceof DiskFull || PartFile.stopping()) {
        throw e;
      }
      row = failed(seed, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      row = failed(seed, "This is a bug in reinject (" + e + "). Please report it.");
    }
    try {
      journal.append(row);
    } catch (JobFailedException e) {
      throw orDiskFull(e, 0);
    }
  }

  int alreadyDone() {
    return alreadyDone.get();
  }

  synchronized List<BatchResult.Failure> failures() {
    return List.copyOf(failures.values());
  }

  /** Files are not synced, so after a power cut only the hash can say that one is whole. */
  private boolean intact(@Nullable ManifestRow row) {
    if (row == null || row.file() == null) {
      return false;
    }
    try {
      byte[] stored = read(batch.folder().resolve(row.file()));
      return Hashes.sha256(stored).equals(row.sha256());
    } catch (BadInputException | InvalidPathException missing) {
      return false;
    }
  }

  private ManifestRow make(long seed) {
    Variant variant = variants.make(seed, forRooms);
    byte[] bytes = variant.bytes(batch.format());
    String name = batch.fileName(id, seed);
    String sha256 = Hashes.sha256(bytes);
    ManifestRow row =
        ManifestRow.made(seed, name, bytes.length, sha256, variant.romCrc32(), variant.rooms());
    save(batch.folder().resolve(name), bytes);
    variant.recycle();
    return row;
  }

  private void save(Path path, byte[] bytes) {
    if (!batch.force() && Files.isRegularFile(path)) {
      // A file that is cut short holds nothing to lose. Any other difference is someone's edit.
      byte[] stored = read(path);
      int differsAt = Arrays.mismatch(stored, bytes);
      if (differsAt < 0) {
        return;
      }
      if (differsAt < stored.length) {
        throw new JobFailedException(
            path
                + " has been changed since it was made. Move it away, or add `force` to replace it.");
      }
    }
    try {
      OutputFile.untried(path, true, List.of(variants.source().path())).writeUnsynced(bytes);
    } catch (JobFailedException e) {
      throw orDiskFull(e, bytes.length);
    }
  }

  private JobFailedException orDiskFull(JobFailedException failure, int needed) {
    boolean full = batch.folder().toFile().getUsableSpace() < (long) needed + DISK_MARGIN;
    return full ? new DiskFull(batch.folder(), failure) : failure;
  }

  private static byte[] read(Path file) {
    return InputFile.read(file, RomFile.MAX_FILE_SIZE, "a variant");
  }

  private synchronized ManifestRow failed(long seed, String error) {
    failures.put(seed, new BatchResult.Failure(seed, error));
    if (failures.size() > FAILURES_KEPT) {
      failures.pollLastEntry();
    }
    return ManifestRow.failed(seed, error);
  }
}
