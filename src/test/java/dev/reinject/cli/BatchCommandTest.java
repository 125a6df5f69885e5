package dev.reinject.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class BatchCommandTest extends WithSample {
  @Test
  void variantNEqualsGenerateWithSeedN() throws Exception {
    for (String format : List.of("sfc", "bps", "ips")) {
      Path out = dir.resolve(format);
      paper("batch", out, "--seeds", "7..9", "--format", format).succeeded();
      assertThat(rows(out)).extracting(row -> row.get("seed").asInt()).containsExactly(7, 8, 9);
      Path alone = dir.resolve("alone." + format);
      paper("generate", alone, "--seed", 8).succeeded();
      assertThat(Files.mismatch(file(out, 1), alone)).isEqualTo(-1);
      assertThat(rows(out).get(1).get("sha256").asText())
          .isEqualTo(GenerateCommandTest.sha256(alone));
      assertThat(file(out, 1).getFileName().toString()).matches("sm-[0-9a-f]{8}-00008\\." + format);
    }
  }

  @Test
  void theManifestIsTheSameWithAnyJobs() {
    batch("a", "1..20", "--jobs", 1).succeeded();
    batch("b", "1..20", "--jobs", 6).succeeded();
    assertThat(manifest("a")).hasSameBinaryContentAs(manifest("b"));
  }

  @Test
  void namesDifferBetweenBatchesAndSubfoldersHoldTheirShare() throws IOException {
    batch("a", "8..11", "--per-folder", 10).succeeded();
    batch("b", "8..8", "--pin", "1,1,1,1").succeeded();
    assertThat(dir.resolve("a/00000").toFile().list()).hasSize(2);
    assertThat(dir.resolve("a/00010").toFile().list()).hasSize(2);
    assertThat(file(dir.resolve("a"), 0).getFileName())
        .isNotEqualTo(file(dir.resolve("b"), 0).getFileName());
  }

  @Test
  void aSecondRunFinishesOnlyWhatAKillLeftUndone() throws IOException {
    batch("whole", "1..6").succeeded();
    batch("cut", "1..5").succeeded();
    Path cut = dir.resolve("cut");
    FileTime old = FileTime.fromMillis(1_000_000);
    Path done = Files.setLastModifiedTime(file(cut, 0), old);
    Path unlisted = Files.setLastModifiedTime(file(cut, 4), old);
    Files.delete(file(cut, 1));
    Files.write(file(cut, 2), Arrays.copyOf(Files.readAllBytes(file(cut, 2)), 10));
    Files.writeString(cut.resolve(".reinject-0123456789ABCDEF.part"), "half");
    String text = Files.readString(manifest("cut"));
    Files.writeString(manifest("cut"), text.substring(0, text.length() - 30));

    JsonNode result = batch("cut", "1..6", "--json").succeeded().json();

    assertThat(result.get("already_done").asInt()).isEqualTo(2);
    assertThat(List.of(Files.getLastModifiedTime(done), Files.getLastModifiedTime(unlisted)))
        .containsOnly(old);
    String[] names = dir.resolve("whole").toFile().list();
    assertThat(cut.toFile().list()).containsExactlyInAnyOrder(names);
    for (String name : names) {
      assertThat(cut.resolve(name)).hasSameBinaryContentAs(dir.resolve("whole").resolve(name));
    }
  }

  @Test
  void oneFailureDoesNotStopTheRestAndAnEditIsNotLost() throws IOException {
    batch("a", "2..2").succeeded();
    Path edited = file(dir.resolve("a"), 0);
    Files.writeString(edited, "my edit");
    batch("a", "1..3").failed("seed 2", "has been changed", "1 of 3");
    assertThat(rows(dir.resolve("a")))
        .extracting(row -> row.has("error"))
        .containsExactly(false, true, false);
    assertThat(edited).hasContent("my edit");
    batch("a", "1..3", "--force").succeeded();
    assertThat(rows(dir.resolve("a"))).hasSize(3).noneMatch(row -> row.has("error"));
  }

  @Test
  void duplicatesAreReported() throws IOException {
    Cli run = batch("a", "4..6", "--pin", "0,0,80,16").succeeded();
    assertThat(run.out()).contains("Duplicates: 2");
    assertThat(rows(dir.resolve("a")))
        .extracting(row -> row.path("duplicate_of").asText())
        .containsExactly("", "4", "4");
  }

  @Test
  void refusesAFolderMadeWithOtherSettingsButNotAnotherSpelling() throws IOException {
    batch("a", "1..1").succeeded();
    batch("a", "1..1", "--pattern-size", 3, "--force")
        .refused("other settings: pattern_size 2, not 3");
    paper("batch", dir.resolve("a"), "--seeds", "1..1").refused("file_format");
    batch("a", "1..1", "--room", "cinder-run").succeeded();
    paper("generate", dir.resolve("other.sfc"), "--seed", 1).succeeded();
    rom = dir.resolve("other.sfc");
    batch("a", "1..1").refused("input_sha256");
    Files.delete(dir.resolve("a/batch.json"));
    batch("a", "1..1").refused("no batch.json");
  }

  @Test
  void badInputMakesNoFolder() {
    for (String seeds : List.of("5..1", "-1..4", "1-5", "1..", "", "1..99999999999999999999")) {
      batch("a", seeds).refused("1..100");
    }
    batch("a", "0.." + Long.MAX_VALUE).refused("limit of 1000000");
    batch("a", "1..2", "--pin", "900,0,1,1").refused(ROOM);
    assertThat(dir.resolve("a")).doesNotExist();
    batch("a", Long.MAX_VALUE - 1 + ".." + Long.MAX_VALUE).succeeded();
  }

  @Test
  void aManifestSavedByAnEditorStillResumes() throws IOException {
    batch("a", "1..2").succeeded();
    String text = Files.readString(manifest("a"));
    Files.writeString(manifest("a"), "\uFEFF" + text.strip().replace("\n", "\r\n\r\n"));
    assertThat(batch("a", "1..3").succeeded().out()).contains("2 already there");
    assertThat(Files.readString(manifest("a"))).startsWith(text).hasLineCount(3);
    Files.writeString(manifest("a"), "not a row\n", APPEND);
    batch("a", "1..3").refused("row 4");
  }

  @Test
  void onlyAnIncompleteLastRowIsTakenForTorn() throws IOException {
    batch("a", "1..2").succeeded();
    String text = Files.readString(manifest("a"));
    for (String other : List.of(text.replace('\n', '\r'), text + "{\"format\": \"notes\"}")) {
      Files.writeString(manifest("a"), other);
      batch("a", "1..3").refused("manifest.jsonl, row");
      assertThat(Files.readString(manifest("a"))).isEqualTo(other);
    }
    Files.writeString(manifest("a"), text + "    \n" + text.substring(0, 200));
    assertThat(batch("a", "1..3").succeeded().out()).contains("2 already there");
  }

  @Test
  void aRowNeedsItsSeed() throws IOException {
    batch("a", "1..1").succeeded();
    String text = Files.readString(manifest("a"));
    for (String seed : List.of("", "\"seed\":null,", "\"seed\":-1,")) {
      Files.writeString(manifest("a"), text.replace("\"seed\":1,", seed));
      batch("a", "1..1").refused("row 1", "seed");
    }
  }

  @Test
  void partsMergeIntoOneManifest() throws IOException {
    batch("all/p1", "1..2", "--pin", "0,0,80,16").succeeded();
    batch("all/p2", "2..4", "--pin", "0,0,80,16").succeeded();
    batch("other", "5..5").succeeded();
    Path all = dir.resolve("all");
    Cli.run("merge", all.resolve("p1"), dir.resolve("other"), "-o", all).refused("pins");
    Cli.run("merge", all.resolve("p2"), "-o", all).succeeded();
    Cli run = Cli.run("merge", all.resolve("p1"), "-o", all).succeeded();
    assertThat(run.out()).contains("Variants: 4 of 4", "Duplicates: 3");
    assertThat(rows(all))
        .extracting(row -> row.path("duplicate_of").asText())
        .containsExactly("", "1", "1", "1");
    assertThat(file(all, 3)).exists().hasParentRaw(all.resolve("p2"));
    assertThat(batch("all", "1..4", "--pin", "0,0,80,16").out()).contains("4 already there");
    batch("all/p3", "7..7", "--pin", "0,0,80,16").succeeded();
    assertThat(Cli.run("merge", all.resolve("p3"), "-o", all).err()).contains("no part has 2");
  }

  private Cli batch(String folder, String seeds, Object... more) {
    Object[] options = Arrays.copyOf(more, more.length + 2);
    options[more.length] = "--seeds=" + seeds;
    options[more.length + 1] = "--format=bps";
    return paper("batch", dir.resolve(folder), options);
  }

  private Path manifest(String folder) {
    return dir.resolve(folder).resolve("manifest.jsonl");
  }

  private static Path file(Path folder, int row) throws IOException {
    return folder.resolve(rows(folder).get(row).get("file").asText());
  }

  static List<JsonNode> rows(Path folder) throws IOException {
    return Files.readAllLines(folder.resolve("manifest.jsonl")).stream()
        .map(line -> Json.parse(line.getBytes(UTF_8), "a row", JsonNode.class))
        .toList();
  }
}
