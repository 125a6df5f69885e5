package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.exchange.Manifest;
import dev.reinject.exchange.StoredFiles;
import dev.reinject.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Files that a release wrote for the sample world. They are never rewritten. */
class StoredFilesTest extends WithSample {
  private static final Path STORED = Path.of("src/test/resources/stored/0.1.0");

  @Test
  void aReportAndABatchLoseNothing() throws IOException {
    Path report = STORED.resolve("report.json");
    assertThat(tree(Json.line(StoredFiles.report(report))))
        .isEqualTo(tree(Files.readString(report)));
    assertThat(tree(Json.line(StoredFiles.batchInfo(STORED))))
        .isEqualTo(tree(Files.readString(STORED.resolve("batch.json"))));

    List<String> rows = new ArrayList<>();
    Manifest.read(STORED, row -> rows.add(Json.line(row).strip()));
    assertThat(rows).hasSize(2).isEqualTo(Files.readAllLines(STORED.resolve("manifest.jsonl")));
  }

  @Test
  void aReportStillGivesItsSettings() throws IOException {
    Path old = STORED.resolve("report.json");
    Path again = dir.resolve("again.json");
    Cli.run("generate", rom, "--settings", old, "--report", again, "-o", dir.resolve("a.sfc"))
        .succeeded();
    assertThat(tree(Files.readString(again)).get("settings"))
        .isEqualTo(tree(Files.readString(old)).get("settings"));
  }

  @Test
  void exportedRoomsGoBackIn() {
    for (String name : List.of("room.json", "room.tmx")) {
      Path out = dir.resolve(name + ".sfc");
      Cli.run("inject", rom, STORED.resolve(name), "-o", out).succeeded();
      assertThat(level(out, "Reliquary").tiles()).isEqualTo(level(rom, "Reliquary").tiles());
    }
  }

  private static JsonNode tree(String json) throws IOException {
    return Json.mapper().readTree(json);
  }
}
