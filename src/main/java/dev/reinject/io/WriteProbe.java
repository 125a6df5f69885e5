package dev.reinject.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Finds out whether a file could be made, by making its names in a hidden folder and removing them.
 * Only the file system knows its rules: an SD card refuses a colon, and most refuse a long name.
 */
final class WriteProbe {
  private WriteProbe() {}

  /**
   * Throws {@link BadInputException}, naming {@code shown}, if the file or a folder can't be made.
   */
  static void require(Path file, Path shown) {
    Path folder = existingFolder(file);
    Path at = folder.resolve(".reinject-" + Hex.of(ThreadLocalRandom.current().nextLong(), 16));
    Deque<Path> made = new ArrayDeque<>();
    try {
      try {
        made.push(Files.createDirectory(at));
        for (Path name : below(folder, file)) {
          at = at.resolve(name);
          made.push(Files.createDirectory(at));
        }
      } finally {
        for (Path each : made) {
          Files.delete(each);
        }
      }
    } catch (IOException e) {
      throw new BadInputException(
          shown + " can't be written (" + OutputFile.reason(e) + "). Choose another path.", e);
    }
  }

  /** Where a file will be, by a path without links. */
  static Path place(Path file) {
    Path folder = existingFolder(file);
    try {
      return folder.toRealPath().resolve(below(folder, file));
    } catch (IOException e) {
      throw new BadInputException(OutputFile.cantWrite(file, e), e);
    }
  }

  private static Path below(Path folder, Path file) {
    Path whole = file.toAbsolutePath();
    return whole.subpath(folder.getNameCount(), whole.getNameCount()).normalize();
  }

  /** The nearest folder above a file that exists already. It must be writable. */
  private static Path existingFolder(Path file) {
    Path existing = file.toAbsolutePath();
    while (existing.getParent() != null) {
      // Once the missing folder is made, such a path could lead to a file that was never checked.
      if (existing.endsWith("..")) {
        throw new BadInputException(
            file + " goes up from a folder that does not exist. Give the path without '..'.");
      }
      existing = existing.getParent();
      if (Files.exists(existing, NOFOLLOW_LINKS)) {
        break;
      }
    }
    if (!Files.isDirectory(existing)) {
      String what = Files.exists(existing) ? "a file" : "a broken link";
      throw new BadInputException(
          existing + " is " + what + ", not a folder. Choose another path.");
    }
    if (!Files.isWritable(existing)) {
      throw new BadInputException(
          "The folder " + existing + " is read-only. Choose another, or change its permissions.");
    }
    return existing;
  }
}
