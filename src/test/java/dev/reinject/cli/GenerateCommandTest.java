package dev.reinject.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.Corpus;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.quickstart.Cartridge;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.RomFile;
import dev.reinject.sample.SampleImage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class GenerateCommandTest extends WithSample {
  @Test
  void theReportAgreesWithTheFiles() throws Exception {
    Path out = dir.resolve("out.sfc");
    Path saved = dir.resolve("report.json");
    Cli run = paper("generate", out, "--seed", 1, "--json", "--report", saved).succeeded();
    JsonNode report = run.json();
    assertThat(saved).hasContent(run.out());
    assertThat(report.at("/input/sha256").asText()).isEqualTo(sha256(rom));
    assertThat(report.at("/output/sha256").asText()).isEqualTo(sha256(out));
    assertThat(report.at("/rooms/0/tiles_changed").asInt())
        .isEqualTo(changedCells(out).size())
        .isPositive();
    assertThat(report.at("/rooms/0/bytes_used").asInt())
        .isBetween(1, report.at("/rooms/0/slot_size").asInt());
    assertThat(RomFile.read(out).rom().checksumValid()).isTrue();
    assertThat(rom).hasBinaryContent(SampleImage.bytes());
  }

  @Test
  void theVerdictOnAPaperResultIsWhatCheckSays() {
    Set<Boolean> seen = new HashSet<>();
    for (int seed = 1; seed <= 60 && seen.size() < 2; seed++) {
      Path out = dir.resolve(seed + ".sfc");
      JsonNode room =
          paper("generate", out, "--seed", seed, "--only", "0,0," + (16 + seed) + ",16", "--json")
              .json()
              .at("/rooms/0");
      if (room.get("changed").asBoolean()) {
        boolean playable = room.get("playable").asBoolean();
        assertThat(Cli.run("check", out, "--against", rom, "--room", ROOM).status())
            .isEqualTo(playable ? 0 : 1);
        assertThat(room.get("findings").isEmpty()).isEqualTo(playable);
        seen.add(playable);
      }
    }
    assertThat(seen).containsOnly(true, false);
  }

  @Test
  void aDrawnSeedIsPrintedAndGivesTheSameBytesAgain() throws IOException {
    String summary = paper("generate", dir.resolve("a.sfc")).succeeded().out();
    String seed = summary.lines().findFirst().orElseThrow().replace("Seed ", "");
    paper("generate", dir.resolve("b.sfc"), "--seed", seed).succeeded();
    assertSameBytes("a.sfc", "b.sfc");
    assertThat(summary).contains(ROOM, "Wrote " + dir.resolve("a.sfc"));
  }

  @Test
  void patchesGiveTheSameRom() throws IOException {
    paper("generate", dir.resolve("whole.sfc"), "--seed", 2).succeeded();
    for (String patch : List.of("p.bps", "p.IPS")) {
      paper("generate", dir.resolve(patch), "--seed", 2).succeeded();
      Cli.run("patch", rom, dir.resolve(patch), "-o", dir.resolve("p.sfc"), "--force").succeeded();
      assertSameBytes("whole.sfc", "p.sfc");
    }
  }

  @Test
  void aHeaderedRomInAZipGivesTheSameBytes() throws IOException {
    paper("generate", dir.resolve("a.sfc"), "--seed", 2).succeeded();
    rom = dir.resolve("rom.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(rom))) {
      zip.putNextEntry(new ZipEntry("game.smc"));
      zip.write(new byte[512]);
      zip.write(SampleImage.bytes());
    }
    paper("generate", dir.resolve("b.sfc"), "--seed", 2).succeeded();
    assertSameBytes("a.sfc", "b.sfc");
  }

  @Test
  void aRoomDoesNotDependOnTheOthersOrOnTheThreads() throws IOException {
    paper("generate", dir.resolve("one.sfc"), "--seed", 3).succeeded();
    paper("generate", dir.resolve("a.sfc"), "--seed", 3, "--all", "--jobs", 1).succeeded();
    paper("generate", dir.resolve("b.sfc"), "--seed", 3, "--all", "--jobs", 5).succeeded();
    assertSameBytes("a.sfc", "b.sfc");
    assertThat(level(dir.resolve("a.sfc"), ROOM)).isEqualTo(level(dir.resolve("one.sfc"), ROOM));
  }

  @Test
  void anExcludedRoomStays() {
    Path out = dir.resolve("out.sfc");
    Cli run = paper("generate", out, "--seed", 3, "--all", "--exclude", ROOM, "--json").succeeded();
    assertThat(run.json().get("rooms")).hasSize(SampleImage.game().rooms().size() - 1);
    assertThat(changedCells(out)).isEmpty();
  }

  @Test
  void rectanglesBoundTheChange() {
    Path out = dir.resolve("out.sfc");
    paper("generate", out, "--seed", 1, "--only", "10,0,50,16", "--pin", "cinder run:30,0,10,16")
        .succeeded();
    assertThat(changedCells(out))
        .isNotEmpty()
        .allMatch(cell -> new Rect(10, 0, 50, 16).contains(cell % 80, cell / 80))
        .noneMatch(cell -> new Rect(30, 0, 10, 16).contains(cell % 80, cell / 80));
  }

  @Test
  void aResultEqualToTheOriginalIsReportedAsThat() {
    Cli run = paper("generate", dir.resolve("out.sfc"), "--pin", "0,0,80,16").succeeded();
    assertThat(run.out()).contains("unchanged; ").doesNotContain("tiles changed");
    assertThat(run.err()).contains("no room changed");
  }

  @Test
  void aDamagedRoomBlocksOnlyItself() throws IOException {
    Game game = SampleImage.game();
    byte[] image = SampleImage.bytes();
    int blob = game.find(ROOM).defaultState().level();
    image[LoRom.offset(blob)] = (byte) 0xC0; // A copy before anything is written.
    Files.write(rom, image);
    paper("generate", dir.resolve("out.sfc")).refused(LoRom.format(blob));
    Cli run = Cli.run("generate", rom, "--all", "--preset", "paper", "-o", dir.resolve("out.sfc"));
    assertThat(run.succeeded().out()).contains("it is damaged", "tiles changed");
    assertThat(run.err()).contains(LoRom.format(blob));
    Cli listing = Cli.run("rooms", rom, "--json").succeeded();
    assertThat(listing.json().get("rooms")).hasSize(game.rooms().size() - 1);
    assertThat(listing.err()).contains(LoRom.format(blob));
  }

  @Test
  void damagedGraphicsBlockOnlyTheirRoom() throws IOException {
    byte[] image = SampleImage.bytes();
    image[LoRom.offset(SampleImage.game().find(ROOM).defaultState().address()) + 3] = 0x55;
    Files.write(rom, image);
    Path out = dir.resolve("out.sfc");
    Cli.run("generate", rom, "--room", ROOM, "-o", out).refused("Tileset 55");
    Cli run = Cli.run("generate", rom, "--all", "--departure", 0.02, "--seed", 1, "-o", out);
    assertThat(run.succeeded().out()).contains("it is damaged: Tileset 55", "tiles changed");
  }

  @Test
  void drawsBeforeAndAfter() throws IOException {
    Path png = dir.resolve("p.png");
    paper("generate", dir.resolve("out.bps"), "--seed", 1, "--preview", png).succeeded();
    BufferedImage picture = ImageIO.read(png.toFile());
    assertThat(picture.getWidth()).isBetween(1280, 1400);
    assertThat(picture.getHeight()).isGreaterThan(2 * 256);
  }

  @Test
  void aQuickStartIsWrittenAndReplayed() throws IOException {
    paper("generate", dir.resolve("no.sfc"), "--quick-start").refused();
    Files.write(rom, Cartridge.image(SampleImage.game().rom()));
    Path report = dir.resolve("r.json");
    Cli run =
        paper(
            "generate",
            dir.resolve("a.sfc"),
            "--quick-start",
            "--items",
            "morph",
            "--report",
            report);
    assertThat(run.succeeded().out()).contains("Saving is off");
    assertThat(Cli.run("info", dir.resolve("a.sfc")).out()).contains("quick start");
    Cli.run("generate", rom, "--replay", report, "-o", dir.resolve("b.sfc")).succeeded();
    assertSameBytes("a.sfc", "b.sfc");
  }

  @Test
  void aReplayIsExactOrWritesNothing() throws IOException {
    Path report = dir.resolve("r.json");
    Path first = dir.resolve("a.sfc");
    Path out = dir.resolve("b.sfc");
    paper("generate", first, "--seed", 4, "--pin", "20,0,9,9", "--report", report).succeeded();
    Cli.run("generate", first, "--replay", report, "-o", out).refused("another ROM");
    Cli.run("generate", rom, "--replay", report, "--all", "-o", out).refused("Drop --all");
    Path edited = dir.resolve("edited.json");
    Files.writeString(edited, Files.readString(report).replace("\"seed\": 4", "\"seed\": 5"));
    Cli.run("generate", rom, "--replay", edited, "-o", out).failed("did not give");
    assertThat(out).doesNotExist();
    Cli.run("generate", rom, "--replay", report, "-o", out).succeeded();
    assertSameBytes("a.sfc", "b.sfc");
  }

  @Test
  void aSettingsFileEqualsItsOptionsAndOptionsOverrideIt() throws IOException {
    Path settings = dir.resolve("s.json");
    Files.writeString(
        settings,
        "\uFEFF{\"format\": \"reinject-settings\", \"version\": 1,\r\n\"rooms\": [\"cinder run\"],"
            + " \"preset\": \"Paper\", \"pattern_size\": 3.0, \"pins\": [\"20,0,9,9\"]}\r\n");
    paper("generate", dir.resolve("a.sfc"), "--seed", 4, "--pin", "20,0,9,9").succeeded();
    Cli.run(
            "generate",
            rom,
            "--settings",
            settings,
            "--pattern-size",
            2,
            "--seed",
            4,
            "-o",
            dir.resolve("b.sfc"))
        .succeeded();
    assertSameBytes("a.sfc", "b.sfc");
  }

  @Test
  void aBadSettingsFileGetsAMessageThatNamesTheCause() throws IOException {
    String start = "{\"format\": \"reinject-settings\", \"version\": 1,\n";
    String[][] cases = {
      {"", "one JSON object"},
      {"[]", "one JSON object"},
      {"{}", "\"format\": \"reinject-settings\""},
      {"{\"format\": \"reinject-room\"}", "is a \"reinject-room\" file"},
      {"{\"format\": \"reinject-settings\", \"version\": 2, \"new\": 1}", "format version 2"},
      {"{\"format\": \"reinject-report\", \"version\": 1}", "has no"},
      {start + "\"hazard\": 1}", "line 2: unknown key \"hazard\""},
      {start + "\"hazards\": \"many\"}", "\"hazards\" must be a number"},
      {start + "\"hazards\": \"\"}", "\"hazards\" must be a number"},
      {start + "\"hazards\": 9}", "hazards is 9"},
      {start + "\"hazards\": null}", "\"hazards\" has a null"},
      {start + "\"hazards\": 1, \"hazards\": 2}", "Duplicate"},
      {start + "\"pattern_size\": 2.5}", "a whole number"},
      {start + "\"vocabulary\": \"any\"}", "own, mirrored, borrowed"},
      {start + "\"start\": {\"door\": 1}}", "--quick-start"},
      {start + "\"pins\": [", "line 2: not valid JSON"},
      {" ".repeat(5 << 20), "over the limit"},
    };
    for (String[] each : cases) {
      Path settings = Files.writeString(dir.resolve("s.json"), each[0]);
      Cli run = paper("generate", dir.resolve("out.sfc"), "--settings", settings).refused(each[1]);
      assertThat(run.err()).hasLineCount(1);
    }
    assertThat(dir.resolve("out.sfc")).doesNotExist();
  }

  @Test
  void wrongUsageIsRefusedBeforeAnythingIsWritten() throws IOException {
    Path out = dir.resolve("out.sfc");
    Cli.run("generate", rom, "-o", out).refused("--room", "--all");
    Cli.run("generate", rom, "--room", "Cinder Rnu", "-o", out).refused("Did you mean", ROOM);
    paper("generate", dir.resolve("out.zip")).refused(".sfc");
    paper("generate", rom, "--force").refused("is the input");
    paper("generate", out, "--preview", out).refused(".png");
    paper("generate", out, "--pin", "1,2,3").refused("X,Y,WIDTH,HEIGHT");
    paper("generate", out, "--pin", "900,2,3,4").refused(ROOM);
    paper("generate", out, "--pin", "1,2,3,4", "--all").refused("ROOM:1,2,3,4");
    paper("generate", out, "--pin", "Quiet Nook:1,2,3,4").refused("not chosen");
    paper("generate", out, "--exclude", ROOM).refused("no room");
    paper("generate", out, "--jobs", 0).refused("--jobs");
    paper("generate", out, "--seed", "x").refused("--seed");
    Path taken = Files.writeString(dir.resolve("taken.png"), "mine");
    paper("generate", out, "--preview", taken).refused("--force");
    assertThat(dir.toFile().list()).containsExactlyInAnyOrder("sample.sfc", "taken.png");
  }

  @Test
  void sharedAndScriptedRoomsChangeOnlyWhenNamed() {
    Path out = dir.resolve("out.sfc");
    JsonNode rooms =
        Cli.run(
                "generate",
                Corpus.rom(),
                "--area",
                "tourian",
                "--room",
                "DF1B",
                "--preset",
                "paper",
                "--seed",
                1,
                "--json",
                "-o",
                out)
            .succeeded()
            .json()
            .get("rooms");
    List<String> lines = new ArrayList<>();
    rooms.forEach(
        room -> lines.add(room.get("address").asText() + " " + room.path("reason").asText()));
    assertThat(lines).anyMatch(line -> line.startsWith("8FDD58 it is scripted"));
    assertThat(lines).anyMatch(line -> line.startsWith("8FDE23 it shares"));
    assertThat(lines.get(0)).startsWith("8FDF1B").doesNotContain("it shares");
    Cli.run("generate", Corpus.rom(), "--room", "DF1B", "--exclude", "A70B", "-o", out, "--force")
        .refused("shares its level data with room 8FA70B");
  }

  private List<Integer> changedCells(Path image) {
    Level before = level(rom, ROOM);
    Level after = level(image, ROOM);
    return IntStream.range(0, before.cells())
        .filter(i -> before.tile(i) != after.tile(i))
        .boxed()
        .toList();
  }

  private void assertSameBytes(String first, String second) throws IOException {
    assertThat(Files.mismatch(dir.resolve(first), dir.resolve(second))).isEqualTo(-1);
  }

  static String sha256(Path file) throws Exception {
    return HexFormat.of()
        .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
  }
}
