package dev.reinject.cli;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.sample.SampleImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test with a folder of its own that holds the sample image. */
abstract class WithSample {
  static final String ROOM = "Cinder Run";

  @TempDir Path dir;
  Path rom;

  @BeforeEach
  void writeSample() throws IOException {
    rom = Files.write(dir.resolve("sample.sfc"), SampleImage.bytes());
  }

  /** Runs a command on {@link #ROOM} by the paper's method, which is the quick one. */
  Cli paper(String command, Path output, Object... more) {
    Stream<Object> first =
        Stream.of(command, rom, "--room", ROOM, "--preset", "paper", "-o", output);
    return Cli.run(Stream.concat(first, Arrays.stream(more)).toArray());
  }

  static Level level(Path image, String name) {
    Game game = Game.read(image);
    Room room = game.find(name);
    return game.level(room, room.midGameState());
  }
}
