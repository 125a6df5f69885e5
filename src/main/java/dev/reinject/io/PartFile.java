package dev.reinject.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The hidden file that takes an output's bytes until they are complete. It goes away when the write
 * fails or the process is told to stop; only a kill that gives no notice can leave one behind.
 */
public final class PartFile implements AutoCloseable {
  private static final String PREFIX = ".reinject-";
  private static final String SUFFIX = ".part";

  /** The files being written now. Its monitor also guards {@link #stopping}. */
  private static final Set<Path> OPEN = new HashSet<>();

  private static boolean stopping;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(PartFile::removeOpen));
  }

  private final Path path;
  private final FileChannel channel;
  private boolean renamed;

  private PartFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  static PartFile in(Path folder) throws IOException {
    Path path =
        folder.resolve(PREFIX + Hex.of(ThreadLocalRandom.current().nextLong(), 16) + SUFFIX);
    synchronized (OPEN) {
      if (stopping) {
        throw new IOException("the program is stopping");
      }
      PartFile part = new PartFile(path, FileChannel.open(path, CREATE_NEW, WRITE));
      OPEN.add(path);
      return part;
    }
  }

  /** Removes what killed runs left in a folder. The caller must know that no run is using it. */
  public static void removeLeftovers(Path folder) throws IOException {
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
      for (Path part : parts) {
        Files.deleteIfExists(part);
      }
    }
  }

  /** Whether the process has been told to stop, after which no write can succeed. */
  public static boolean stopping() {
    synchronized (OPEN) {
      return stopping;
    }
  }

  Path path() {
    return path;
  }

  FileChannel channel() {
    return channel;
  }

  /** Gives the complete file its own name. */
  void rename(Path target, CopyOption... options) throws IOException {
    Files.move(path, target, options);
    renamed = true;
  }

  @Override
  public void close() throws IOException {
    if (!renamed) {
      remove(path);
    }
    synchronized (OPEN) {
      OPEN.remove(path);
    }
  }

  private static void removeOpen() {
    synchronized (OPEN) {
      stopping = true;
      OPEN.forEach(PartFile::remove);
    }
  }

  private static void remove(Path part) {
    try {
      Files.deleteIfExists(part);
    } catch (IOException e) {
      // The file is hidden and safe to delete, and the write's own outcome matters more.
    }
  }
}
