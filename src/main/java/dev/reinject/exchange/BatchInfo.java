package dev.reinject.exchange;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.io.Hashes;
import dev.reinject.io.Json;
import dev.reinject.io.Version;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a batch's folder was made from: all that its files depend on, but for their seeds.
 *
 * @param reinject the program's version
 * @param id a short hash of the version, the ROM and the settings, which is in each file's name
 * @param fileFormat sfc, bps or ips
 * @param perFolder seeds to a subfolder, or 0 for no subfolders
 */
public record BatchInfo(
    String format,
    int version,
    String reinject,
    String id,
    String inputSha256,
    String fileFormat,
    int perFolder,
    Recipe settings) {
  public static final String FILE_NAME = "batch.json";

  static final FileFormat FORMAT = new FileFormat("reinject-batch", 1);

  private static final int ID_LENGTH = 8;

  public static BatchInfo of(
      String inputSha256, Recipe settings, String fileFormat, int perFolder) {
    String identity = Version.NUMBER + inputSha256 + Json.line(settings);
    String id = Hashes.sha256(StandardCharsets.UTF_8.encode(identity)).substring(0, ID_LENGTH);
    return new BatchInfo(
        FORMAT.name(),
        FORMAT.version(),
        Version.NUMBER,
        id,
        inputSha256,
        fileFormat,
        perFolder,
        settings);
  }

  /** In words, the first way in which this differs from another; null if there is none. */
  public @Nullable String differenceFrom(BatchInfo other) {
    return difference(Json.mapper().valueToTree(this), Json.mapper().valueToTree(other));
  }

  private static @Nullable String difference(JsonNode mine, JsonNode theirs) {
    for (Map.Entry<String, JsonNode> field : mine.properties()) {
      JsonNode value = field.getValue();
      JsonNode other = theirs.path(field.getKey());
      // The id follows from the rest, and would tell the user nothing.
      if (!field.getKey().equals("id") && !value.equals(other)) {
        String inner = value.isObject() ? difference(value, other) : null;
        return inner != null ? inner : field.getKey() + " " + value + ", not " + other;
      }
    }
    return null;
  }
}
