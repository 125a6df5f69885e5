package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.sample.SampleImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestCommandTest {
  @TempDir Path folder;
  private Path rom;

  @BeforeEach
  void writeSample() throws IOException {
    rom = Files.write(folder.resolve("sample.sfc"), SampleImage.bytes());
  }

  private Cli playtest(Object... more) {
    return Cli.run(Stream.concat(Stream.of("playtest", rom), Stream.of(more)).toArray());
  }

  @Test
  void theSameSeedPrintsTheSameJson() {
    Cli run = playtest("--room", "the hive", "--seed", 5, "--json").succeeded();
    JsonNode json = run.json();
    assertThat(json.get("crossed").booleanValue()).isTrue();
    assertThat(json.get("frames").intValue()).isPositive();
    assertThat(json.get("note").textValue()).contains("approximate");
    assertThat(json.fieldNames()).toIterable().contains("damage", "deaths", "kills", "seed");
    assertThat(playtest("--room", "the hive", "--seed", 5, "--json").out()).isEqualTo(run.out());
  }

  @Test
  void aRoomThatHerItemsDoNotCrossExitsWithOne() {
    Cli run = playtest("--room", "Cinder Run", "--items", "none", "--json").failed();
    assertThat(run.json().get("crossed").booleanValue()).isFalse();
    assertThat(run.json().get("reason").textValue()).contains("no route");
  }

  @Test
  void deathsAreCountedUntilTheLivesRunOut() {
    JsonNode json =
        playtest("--room", "Warden Den", "--door", 0, "--energy", 1, "--seed", 1, "--json")
            .failed()
            .json();
    assertThat(json.get("deaths").intValue()).isEqualTo(3);
    assertThat(json.get("damage").intValue()).isEqualTo(3);
  }

  @Test
  void writesAnAnimationAndADamageMap() throws IOException {
    Path gif = folder.resolve("run.gif");
    Path map = folder.resolve("hurt.png");
    Object[] args = {
      "--room", "Trailhead", "--seed", 1, "--gif", gif, "--damage-map", map, "--json"
    };
    int frames = playtest(args).succeeded().json().get("frames").intValue();
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isEqualTo((frames + 2) / 3);
    }
    assertThat(ImageIO.read(map.toFile()).getWidth()).isGreaterThanOrEqualTo(512);
    playtest(args).refused("--force");
  }

  @Test
  void saysWhatIsWrongWithARequest() {
    playtest("--room", "Trailhead", "--room", "The Hive").refused("No door leads from Trailhead");
    playtest("--room", "Trailhead", "--to", 7).refused("Its exits are 0, 1");
    playtest("--room", "Trailhead", "--door", 7).refused("Door 7");
    playtest("--room", "Trailhead", "--energy", 0).refused("--energy");
    playtest("--room", "Trailhead", "--gif", folder.resolve("run.png")).refused(".gif");
  }
}
