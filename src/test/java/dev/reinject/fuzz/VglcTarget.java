package dev.reinject.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.exchange.RoomLevel;
import dev.reinject.exchange.room.RoomFormat;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.inject.Placement;
import dev.reinject.pipeline.InjectJob;
import dev.reinject.pipeline.OutputFormat;
import dev.reinject.quickstart.StartSettings;
import dev.reinject.sample.SampleImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Reads VGLC text, writes it again, and sometimes dresses and injects it. */
final class VglcTarget implements Target {
  private final Game game = SampleImage.game();
  private final Room room = game.find("Quiet Nook");
  private final Path file;

  VglcTarget(Path scratch) {
    file = scratch.resolve(room.id() + ".txt");
  }

  @Override
  public List<byte[]> seeds() {
    return List.of(write(RoomLevel.of(game, room, room.midGameState())));
  }

  @Override
  public void accept(byte[] input) throws IOException {
    // Text can ask for what it can't have, such as a door, so only the second export must repeat.
    byte[] exported = write(read(input));
    assertThat(write(read(exported))).isEqualTo(exported);
    if (Arrays.hashCode(input) % 5 == 0) {
      new InjectJob(game)
          .add(Files.write(file, input), null, null)
          .run(Placement.RELOCATE, StartSettings.NONE, OutputFormat.SFC);
    }
  }

  private RoomLevel read(byte[] text) {
    return RoomFormat.read(game, file, text, null, null).level();
  }

  private byte[] write(RoomLevel level) {
    return RoomFormat.VGLC.write(game, level, "room", "").get(0).content().get();
  }
}
