package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.Corpus;
import dev.reinject.io.Json;
import dev.reinject.sample.SampleImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InfoAndRoomsTest extends WithSample {
  @Test
  void infoSeesThroughACopierHeaderAndAStaleChecksum() throws Exception {
    byte[] image = SampleImage.bytes();
    image[0] ^= 1;
    String sha256 = GenerateCommandTest.sha256(Files.write(rom, image));
    byte[] headered = new byte[512 + image.length];
    System.arraycopy(image, 0, headered, 512, image.length);
    Files.write(rom, headered);
    JsonNode info = Cli.run("info", rom, "--json").succeeded().json();
    assertThat(info.get("sha256").asText()).isEqualTo(sha256);
    assertThat(info.get("checksum_valid").asBoolean()).isFalse();
    assertThat(Cli.run("info", rom).out()).contains("with a copier header", "sample", "not ready");
  }

  @Test
  void unusableFilesAreRefused() throws IOException {
    Cli.run("info", dir.resolve("missing.sfc")).refused("does not exist");
    Cli.run("info", Files.write(rom, new byte[0])).refused("empty");
    Cli.run("rooms", Files.write(rom, Arrays.copyOf(SampleImage.bytes(), 1 << 20)))
        .refused("cut off");
    assertThat(
            Cli.run("rooms", Files.write(rom, new byte[3 << 20]), "--json")
                .refused("not a Super Metroid")
                .out())
        .isEmpty();
  }

  @Test
  void roomsPrintsALineForEach() {
    assertThat(Cli.run("rooms", rom).succeeded().out())
        .hasLineCount(1 + SampleImage.game().rooms().size())
        .containsPattern("5x1 .* " + ROOM);
  }

  @Test
  void roomsGivesTheCorpusFigures() throws IOException {
    Map<JsonNode, JsonNode> expected = new HashMap<>();
    Json.mapper()
        .readTree(Corpus.file("rooms.json").toFile())
        .forEach(room -> expected.put(room.get("address"), room));
    JsonNode rooms = Cli.run("rooms", Corpus.rom(), "--json").succeeded().json().get("rooms");
    assertThat(rooms).hasSize(261);
    for (JsonNode room : rooms) {
      JsonNode known = expected.get(room.get("address"));
      for (String key : List.of("name", "area", "width", "height", "doors")) {
        assertThat(room.get(key)).isEqualTo(known.get(key));
      }
      for (int i = 0; i < known.get("states").size(); i++) {
        for (String key : List.of("level", "slot_size", "tiles", "patterns", "patterns_wrapped")) {
          assertThat(room.get("states").get(i).get(key))
              .isEqualTo(known.get("states").get(i).get(key));
        }
      }
    }
  }
}
