package dev.reinject.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.reinject.cli.Cli;
import dev.reinject.emulator.host.Snes;
import dev.reinject.emulator.trial.LevelMatch;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.quickstart.SpawnPoint;
import dev.reinject.quickstart.Start;
import dev.reinject.quickstart.StartChooser;
import dev.reinject.quickstart.StartSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loading, playing and searching, on the game's code. */
class PlayOnTheEngineTest {
  @TempDir Path folder;

  private static Start start(Game game, Room room) {
    return new StartChooser(game, room, room.midGameState(), StartSettings.QUICK)
        .best(game.level(room, room.midGameState()));
  }

  @Test
  void aPlantHoldsHerInTheFloorUntilSheCanJumpOut() {
    Game game = Cores.game();
    Room room = game.find("Hellway");
    Start door = start(game, room);
    SpawnPoint overPlant = new SpawnPoint(120, 190, 0, 0, false, false);
    try (Snes snes = Snes.start(Cores.core())) {
      Play play =
          new Booter(game)
              .boot(
                  snes,
                  new Start(room, door.state(), door.arrival(), overPlant, door.loadout(), null));
      play.hold(0, 40);
      assertThat(play.box().inRock(play.terrain())).isTrue();
      assertThat(Ending.of(play).kind()).isEqualTo(Ending.Fate.PLAYING);
      for (int frame = 0; frame < 200 && play.held(); frame++) {
        play.press(0);
      }
      assertThat(play.held()).isFalse();
      play.hold(Pad.JUMP, 10);
      assertThat(play.box().inRock(play.terrain())).isFalse();
    }
  }

  @Test
  void whatInjectWritesBootsIntoARoomInTheFourthMegabyte() throws IOException {
    Path rooms = folder.resolve("rooms");
    Cli.run("export", Cores.rom(), "--area", "crateria", "--format", "raw", "-o", rooms)
        .succeeded();
    Path rom = folder.resolve("grown.sfc");
    List<Object> inject = new ArrayList<>(List.of("inject", Cores.rom(), "--grow", "-o", rom));
    inject.addAll(List.of("--quick-start", "--start-room", "Climb Supers Room"));
    Random random = new Random(1);
    try (Stream<Path> files = Files.list(rooms)) {
      for (Path file : files.sorted().filter(each -> each.toFile().length() > 9_000).toList()) {
        // Random pictures on solid blocks play the same, and do not compress.
        byte[] raw = Files.readAllBytes(file);
        for (int at = 2; at < 2 + ((raw[0] & 0xFF) | (raw[1] & 0xFF) << 8); at += 2) {
          raw[at] = (raw[at + 1] & 0xF0) == 0x80 ? (byte) random.nextInt() : raw[at];
        }
        inject.add(Files.write(file, raw));
      }
    }
    Cli.run(inject.toArray()).succeeded();

    Game grown = Game.read(rom);
    Room room = grown.find("Climb Supers Room");
    assertThat(room.midGameState().level()).isGreaterThan(0xE08000);
    try (Snes snes = Snes.start(Cores.core())) {
      snes.powerOn(Files.readAllBytes(rom));
      Play play = Play.begin(snes, grown.slopes(), start(grown, room));
      Level stored = grown.level(room, room.midGameState());
      assertThat(
              LevelMatch.of(room, room.midGameState(), stored, play.level(stored.hasLayer2()))
                  .wrong())
          .isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "Halfie Climb Room,        0, 3, grapple", // up a wall by kicks
    "Mt. Everest,              0, 5, 'gravity,grapple'", // from swing to swing
    "Halfie Climb Room,        2, 0, 'gravity,morph,bombs'", // over the Oums
    "Indiana Jones Room,       0, 1, 'morph,power-bombs,speed-booster,hi-jump'", // a fast jump
    "Red Tower,                3, 0, 'morph,bombs,ice,hi-jump'", // on frozen Rippers
    "Hi Jump Energy Tank Room, 0, 1, morph"
  })
  void theFollowerShowsARoute(String room, int from, int to, String items) {
    assertThat(cross(room, from, to, items).get("shown").asBoolean()).isTrue();
  }

  @Test
  void sheIsOnIceOnlyWhileSheStandsOnAFrozenRipper() throws IOException {
    cross("Red Tower", 3, 0, "morph,bombs,ice,hi-jump");
    Recording climb;
    try (Stream<Path> files = Files.list(folder)) {
      climb =
          Recording.read(files.filter(f -> f.toString().endsWith(".json")).findAny().orElseThrow());
    }
    Booter booter = new Booter(Cores.game());
    try (Snes snes = Snes.start(Cores.core())) {
      Play play = booter.boot(snes, booter.startOf(climb));
      assertThat(play.onIce()).isFalse();
      int[] input = climb.frames();
      for (int frame = 0; frame < input.length && !play.onIce(); frame++) {
        play.press(input[frame]);
      }
      play.hold(0, 20);
      assertThat(play.onIce()).isTrue();
      play.hold(0, 500);
      assertThat(play.onIce()).isFalse();
    }
  }

  private JsonNode cross(String room, int from, int to, String items) {
    Cli run =
        Cli.run(
            "emulate",
            Cores.rom(),
            "--room",
            room,
            "--cross",
            "--door",
            from,
            "--to",
            to,
            "--items",
            items,
            "--seed",
            1,
            "--no-gif",
            "--core",
            Cores.core(),
            "-o",
            folder,
            "--json");
    return run.succeeded().json().at("/rooms/0/routes/0");
  }
}
