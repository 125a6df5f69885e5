package dev.reinject.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.check.finding.Verdict;
import dev.reinject.exchange.Recipe;
import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.generate.Newness;
import dev.reinject.generate.Outcome;
import dev.reinject.sample.SampleImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantsTest {
  private static final Game SAMPLE = SampleImage.game();

  @TempDir Path folder;

  /** A room with a wall from its top down to some row, as if its own rules had missed that. */
  private static RoomTask.JudgedRoom walled(Room room, int rows) {
    Level level = SAMPLE.level(room, room.defaultState());
    for (int y = 0; y < rows; y++) {
      level.setType(level.cell(8, y), y == 0 ? BlockType.SHOOTABLE : BlockType.SOLID, 0);
    }
    Outcome outcome =
        new Outcome(
            room, new TreeMap<>(Map.of(room.blobs().get(0), level)), null, rows, Newness.NONE);
    return new RoomTask.JudgedRoom(outcome, Verdict.CLEAN);
  }

  @Test
  void onlyTheRoomThatBreaksTheGameIsPutBack() throws IOException {
    Reinject source = Reinject.open(Files.write(folder.resolve("s.sfc"), SampleImage.bytes()));
    Room hollow = SAMPLE.find("Fern Hollow");
    Room run = SAMPLE.find("Cinder Run");
    Variants variants = source.variants(new Recipe().rooms(hollow.id(), run.id()));
    RoomTask.JudgedRoom[] results = {walled(hollow, 1), walled(run, 16)};
    Game written = Game.read(variants.injectWhatKeepsTheGameWhole(results, Workers.of(2)).rom());
    assertThat(results[1].outcome().unchangedReason()).contains("put back", "Cinder Run");
    assertThat(written.level(run, run.defaultState()))
        .isEqualTo(SAMPLE.level(run, run.defaultState()));
    assertThat(written.level(hollow, hollow.defaultState()))
        .isNotEqualTo(SAMPLE.level(hollow, hollow.defaultState()));
  }
}
