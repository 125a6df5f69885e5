package dev.reinject.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.cli.Cli;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.rom.RomFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs a whole command on a damaged ROM, in a room that the damage reached if there is one. */
final class CommandsTarget implements Target {
  private static final List<String> COMMANDS =
      List.of(
          "info BAD",
          "rooms BAD --room ROOM",
          "generate BAD --room ROOM --preset paper --seed 1 --force -o @out.sfc",
          "generate BAD --room ROOM --seed 1 --force -o @out.sfc",
          "check BAD --room ROOM",
          "check BAD --room ROOM --against @good.sfc",
          "render BAD --room ROOM --overlay collision,pins,enemies,items,routes --force -o @o.png",
          "export BAD --room ROOM --force -o @out.txt",
          "export BAD --room ROOM --force -o @out.tmx",
          "analyze BAD --room ROOM --force -o @analysis",
          "playtest BAD --room ROOM --items all --seed 1");

  private final DamagedImage image = new DamagedImage();

  private final Path scratch;

  CommandsTarget(Path scratch) throws IOException {
    this.scratch = scratch;
    Files.write(scratch.resolve("good.sfc"), image.intact().rom().image());
  }

  @Override
  public List<byte[]> seeds() {
    return DamagedImage.seeds();
  }

  @Override
  public void accept(byte[] input) throws IOException {
    Game game = image.with(input);
    int choice = Arrays.hashCode(input) >>> 1;
    List<Room> hit = image.roomsHit(game);
    List<Room> rooms = hit.isEmpty() ? game.rooms() : hit;
    String room = rooms.get(choice / COMMANDS.size() % rooms.size()).id();
    Path bad = Files.write(scratch.resolve("bad.sfc"), game.rom().image());
    String command = COMMANDS.get(choice % COMMANDS.size()).replace("ROOM", room);
    Cli run =
        Cli.run(
            Stream.of(command.split(" ", -1))
                .map(word -> word.startsWith("@") ? scratch.resolve(word.substring(1)) : word)
                .map(word -> word.equals("BAD") ? bad : word)
                .toArray());
    assertThat(run.err()).as(command).doesNotContain("Please report", "out of memory");
    if (run.status() == 0 && command.startsWith("generate")) {
      assertThat(RomFile.read(scratch.resolve("out.sfc")).rom().checksumValid()).isTrue();
    }
  }
}
