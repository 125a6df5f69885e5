package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.game.Tileset;
import dev.reinject.render.Overlay;
import dev.reinject.rom.LoRom;
import dev.reinject.sample.SampleImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderCommandTest {
  @TempDir Path folder;
  private Path rom;
  private Path png;

  @BeforeEach
  void writeSample() throws IOException {
    rom = Files.write(folder.resolve("sample.sfc"), SampleImage.bytes());
    png = folder.resolve("room.PNG");
  }

  private Cli render(Object... more) {
    Stream<Object> usual = Stream.of("render", rom, "--room", "fern hollow", "-o", png);
    return Cli.run(Stream.concat(usual, Stream.of(more)).toArray());
  }

  @Test
  void drawsARoomAtTheGamesSize() throws IOException {
    JsonNode result = render("--json").succeeded().json();
    BufferedImage image = ImageIO.read(png.toFile());
    assertThat(image.getWidth()).isEqualTo(3 * 256).isEqualTo(result.get("width").asInt());
    assertThat(image.getHeight()).isEqualTo(2 * 256);
    render().refused("already exists");
  }

  @Test
  void eachOverlayAddsSomething() throws IOException {
    render().succeeded();
    byte[] plain = Files.readAllBytes(png);
    for (Overlay overlay : Overlay.values()) {
      if (overlay != Overlay.CHANGES && !overlay.word().equals("faults")) {
        render("--force", "--overlay", overlay.name()).succeeded();
        assertThat(Files.readAllBytes(png)).as(overlay.word()).isNotEqualTo(plain);
      }
    }
  }

  @Test
  void againstDrawsBothVersions() throws IOException {
    render("--against", rom, "--overlay", "changes").succeeded();
    assertThat(ImageIO.read(png.toFile()).getWidth()).isGreaterThan(2 * 3 * 256);
  }

  @Test
  void wrongUsageIsNamedAndWritesNothing() {
    render("--overlay", "colision").refused("colision", "collision");
    render("--overlay", "changes").refused("--against");
    render("--state", 3).refused("no state 3");
    Cli.run("render", rom, "--room", "Trailhead", "-o", folder.resolve("a.jpg")).refused(".png");
    assertThat(folder.toFile().list()).containsExactly("sample.sfc");
  }

  @Test
  void damagedGraphicsAreNamedByAddress() throws IOException {
    byte[] image = SampleImage.bytes();
    image[LoRom.offset(Tileset.COMMON_SHEET)] = (byte) 0xC0; // a copy from before the start
    Files.write(rom, image);
    render().refused("B9:8000");
  }
}
