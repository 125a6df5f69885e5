package dev.reinject.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads a batch's manifest: JSON Lines, with a {@link ManifestRow} on each. */
public final class Manifest {
  public static final String FILE_NAME = "manifest.jsonl";

  /** The most seeds in one folder. Sorting its manifest takes about 100 bytes of memory a seed. */
  public static final int MAX_ROWS = 1_000_000;

  /** A row for every room of the game takes about 100 KiB. */
  static final int MAX_ROW_BYTES = 4 << 20;

  private static final Pattern SHA256 = Pattern.compile("[0-9a-f]{64}");

  /** Takes a row with its place in the file. */
  interface RowVisitor {
    void visit(ManifestRow row, long offset, int length);
  }

  private Manifest() {}

  /**
   * Gives one row for each seed of a batch's folder, in order. A run that was stopped may have left
   * several for a seed, of which the last counts.
   *
   * @throws BadInputException if there is no manifest, or a row is malformed
   */
  public static void read(Path folder, Consumer<ManifestRow> each) {
    ManifestIndex index = new ManifestIndex();
    index.addFolder(folder);
    try {
      index.eachRow((location, line) -> each.accept(location.parse(line)));
    } catch (IOException e) {
      throw unreadable(folder.resolve(FILE_NAME), e);
    }
  }

  /**
   * Visits the rows, and returns the offset after the last whole one. A killed run may have left
   * half a row.
   */
  static long scan(Path file, RowVisitor visitor) {
    try (InputStream in = Files.newInputStream(file)) {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      byte[] chunk = new byte[1 << 16];
      long offset = 0;
      int number = 0;
      for (int read; (read = in.read(chunk)) > 0; ) {
        int start = 0;
        for (int i = 0; i < read; i++) {
          if (chunk[i] == '\n') {
            line.write(chunk, start, i + 1 - start);
            start = i + 1;
            number++;
            visit(line.toByteArray(), file + ", row " + number, offset, visitor);
            offset += line.size();
            line.reset();
          }
        }
        line.write(chunk, start, read - start);
        if (line.size() > MAX_ROW_BYTES) {
          throw new BadInputException(
              "%s has a row of over %s bytes, so it is not a manifest. Move it away.",
              file, MAX_ROW_BYTES);
        }
      }
      // A last row that lacks only its line feed counts. One that is cut off is a seed not done.
      if (isTorn(line.toByteArray())) {
        return offset;
      }
      visit(line.toByteArray(), file + ", row " + (number + 1), offset, visitor);
      return offset + line.size();
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static BadInputException unreadable(Path file, IOException e) {
    return new BadInputException(file + " can't be read. Give a folder that `batch` made.", e);
  }

  private static boolean isTorn(byte[] line) {
    try (JsonParser parser = Json.mapper().createParser(line)) {
      parser.nextToken();
      parser.skipChildren();
      return false;
    } catch (IOException incomplete) {
      return true;
    }
  }

  private static void visit(byte[] line, String where, long offset, RowVisitor visitor) {
    if (new String(line, UTF_8).isBlank()) {
      return;
    }
    ManifestRow row = ManifestRow.FORMAT.parse(line, where, ManifestRow.class);
    String hash = row.sha256();
    if (row.file() == null ? hash != null : hash == null || !SHA256.matcher(hash).matches()) {
      throw new BadInputException(where + " lacks its file or its SHA-256. Delete that row.");
    }
    if (row.seed() < 0) {
      throw new BadInputException(where + " has a negative seed. Delete that row.");
    }
    visitor.visit(row, offset, line.length);
  }

  static byte[] line(ManifestRow row) {
    return Json.line(row).getBytes(UTF_8);
  }
}
