package dev.reinject.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a user's file, up to a limit. */
public final class InputFile {
  private InputFile() {}

  /**
   * Returns the whole file.
   *
   * @param kind what the file should be, for messages: "a ROM", "a patch"
   * @throws BadInputException if it can't be read or is longer than {@code limit} bytes
   */
  public static byte[] read(Path file, int limit, String kind) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, file.toString(), limit, kind);
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + " does not exist. Give the path of " + kind + ".", e);
    } catch (AccessDeniedException e) {
      throw new BadInputException(file + " can't be read. Check its permissions.", e);
    } catch (IOException e) {
      throw new BadInputException(
          file + " can't be read (" + e.getMessage() + "). Give the path of " + kind + ".", e);
    }
  }

  /** Reads a stream to its end, refusing it as soon as it passes the limit. */
  public static byte[] read(InputStream in, String name, int limit, String kind)
      throws IOException {
    byte[] bytes = in.readNBytes(limit);
    if (in.read() >= 0) {
      throw new BadInputException(
          name + " is over the limit of " + limit + " bytes for " + kind + ". Check the path.");
    }
    return bytes;
  }
}
