package dev.reinject.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file that a job will write: whole or not at all, never over an input, and over another file
 * only when asked. Make it before the work starts, so that a bad path costs the user no time.
 */
public final class OutputFile {
  /** Content too large to hold in memory. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path path;
  private final boolean replace;

  private OutputFile(Path path, boolean replace) {
    this.path = path;
    this.replace = replace;
  }

  /** As {@link #of(Path, boolean, List)}. */
  public static OutputFile of(Path path, boolean force, Path... inputs) {
    return of(path, force, List.of(inputs));
  }

  /**
   * Checks that the path can be written. Missing folders are made by the write, not here.
   *
   * @param force whether an existing file may be replaced
   * @param inputs files that must survive, under whatever name or link leads to them
   * @throws BadInputException if the path is an input, is taken, or can't be written
   */
  public static OutputFile of(Path path, boolean force, List<Path> inputs) {
    FileNames.requireWorkingFolder(path);
    OutputFile file = untried(path, force, inputs);
    WriteProbe.require(file.path, file.path);
    return file;
  }

  /**
   * As {@link #of(Path, boolean, List)}, without the trial write. It is for names that we chose
   * ourselves, in a folder that has passed that test.
   */
  public static OutputFile untried(Path path, boolean force, List<Path> inputs) {
    Path target = path;
    try {
      if (Files.exists(path)) {
        requireReplaceable(path, inputs);
        // Renaming onto a link would replace the link and leave the user's file stale.
        target = Files.isSymbolicLink(path) ? path.toRealPath() : path;
      }
    } catch (IOException e) {
      throw new BadInputException(cantWrite(path, e), e);
    }
    if (!force && Files.exists(path, NOFOLLOW_LINKS)) {
      throw taken(path);
    }

    return new OutputFile(target, force);
  }

  /**
   * Checks that a folder exists and can be written in, or can be made.
   *
   * @throws BadInputException if not
   */
  public static void requireWritableFolder(Path folder) {
    FileNames.requireWorkingFolder(folder);
    WriteProbe.require(folder.resolve("file"), folder);
  }

  /**
   * Checks that no output of a command is another, or lies inside another. Nulls are skipped.
   *
   * @throws BadInputException if one is
   */
  public static void requireApart(@Nullable OutputFile... files) {
    List<Path> paths = Arrays.stream(files).filter(Objects::nonNull).map(OutputFile::path).toList();
    for (int i = 0; i < paths.size(); i++) {
      for (int j = 0; j < paths.size(); j++) {
        if (i != j && WriteProbe.place(paths.get(i)).startsWith(WriteProbe.place(paths.get(j)))) {
          throw new BadInputException(
              "The outputs %s and %s need the same name. Give each its own.",
              paths.get(j), paths.get(i));
        }
      }
    }
  }

  /** Where the bytes go: the path that was given, or the file that it links to. */
  public Path path() {
    return path;
  }

  /** Writes text as UTF-8. */
  public void write(String text) {
    write(text.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Writes the file and waits until the disk has it.
   *
   * @throws JobFailedException if the write fails; what was at the path is then untouched
   */
  public void write(byte[] bytes) {
    write(out -> out.write(bytes), true);
  }

  /** As {@link #write(byte[])}, a piece at a time. */
  public void write(Content content) {
    write(content, true);
  }

  /** Writes without waiting for the disk, for jobs that can make a file again after a power cut. */
  public void writeUnsynced(byte[] bytes) {
    write(out -> out.write(bytes), false);
  }

  private void write(Content content, boolean sync) {
    Path folder = folderOf(path);
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try (PartFile part = PartFile.in(folder)) {
        try (FileChannel channel = part.channel()) {
          OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
          content.writeTo(out);
          out.flush();
          if (sync) {
            channel.force(false);
          }
        }
        if (replace) {
          part.rename(path, ATOMIC_MOVE);
        } else {
          part.rename(path);
        }
      }
    } catch (FileAlreadyExistsException e) {
      throw taken(path);
    } catch (IOException e) {
      throw new JobFailedException(
          PartFile.stopping() ? "Stopped before " + path + " was written." : cantWrite(path, e), e);
    }
  }

  /** The message for a failed write. */
  public static String cantWrite(Path file, IOException e) {
    return file + " can't be written (" + reason(e) + "). Free some space or choose another path.";
  }

  static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
    return reason == null ? "the file system refuses it" : reason;
  }

  private static void requireReplaceable(Path path, List<Path> inputs) throws IOException {
    for (Path input : inputs) {
      if (Files.exists(input) && Files.isSameFile(path, input)) {
        throw new BadInputException(
            path + " is the input " + input + ", which is never written. Choose another name.");
      }
    }
    if (!Files.isRegularFile(path)) {
      String what = Files.isDirectory(path) ? "a folder" : "a device or pipe";
      throw new BadInputException(path + " is " + what + ". Give the name of a file.");
    }
  }

  private static Path folderOf(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    return folder == null ? file : folder;
  }

  private static BadInputException taken(Path path) {
    return new BadInputException(
        path + " already exists. Add `force` to replace it, or choose another name.");
  }
}
