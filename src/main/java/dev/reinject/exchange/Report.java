package dev.reinject.exchange;

import dev.reinject.io.Version;
import java.util.List;

/**
 * All there is to know about one run of {@code generate}, which is enough to repeat it.
 *
 * @param reinject the program's version
 * @param notes what a player should know about how the game starts
 */
public record Report(
    String format,
    int version,
    String reinject,
    long seed,
    Recipe settings,
    Input input,
    Output output,
    List<RoomReport> rooms,
    List<String> notes) {
  static final FileFormat FORMAT = new FileFormat("reinject-report", 1);

  /** The ROM. Its hashes are of the image, without a zip or a copier header. */
  public record Input(String file, String sha256, String crc32) {}

  /**
   * The file that was written.
   *
   * @param romSha256 of the ROM that the file is or, as a patch, makes; likewise {@code romCrc32}
   */
  public record Output(
      String file, String format, int size, String sha256, String romSha256, String romCrc32) {}

  public Report(
      long seed,
      Recipe settings,
      Input input,
      Output output,
      List<RoomReport> rooms,
      List<String> notes) {
    this(
        FORMAT.name(),
        FORMAT.version(),
        Version.NUMBER,
        seed,
        settings,
        input,
        output,
        rooms,
        notes);
  }
}
