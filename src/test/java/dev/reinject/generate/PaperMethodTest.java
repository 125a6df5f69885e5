package dev.reinject.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import dev.reinject.exchange.Recipe;
import dev.reinject.game.Blob;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.lz5.Lz5Encoder;
import dev.reinject.sample.SampleImage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PaperMethodTest {
  private static final Settings PAPER = new Recipe().preset(Preset.PAPER);

  @Test
  void sampleRoomsKeepTheirPinsAndPatterns() {
    Game game = SampleImage.game();
    int changed = 0;
    for (Room room : game.rooms()) {
      Generator generator = Generator.of(game, room, PAPER);
      for (int seed = 0; seed < 4; seed++) {
        changed += verify(game, generator.generate(seed)) ? 1 : 0;
      }
    }
    assertThat(changed).isGreaterThan(2 * game.rooms().size());
  }

  @Test
  void everyRealRoomGivesAResult() {
    Game game = Corpus.game();
    List<String> changed =
        game.rooms().parallelStream()
            .filter(room -> verify(game, Generator.of(game, room, PAPER).generate(7)))
            .map(Room::name)
            .toList();
    assertThat(changed).contains("West Ocean", "Big Pink", "Bubble Mountain", "Gauntlet Entrance");
  }

  @Test
  void theLaneOfAMovingPlatformIsPinned() {
    Game game = Corpus.game();
    Room room = game.find("Ice Beam Trippers Room");
    Level level = game.level(room, room.defaultState());
    assertThat(Pins.of(game, room, PAPER).contains(level.cell(10, 10))).isTrue();
  }

  @Test
  void roomsThatShareABlobGetTheSameLevel() {
    Game game = Corpus.game();
    assertThat(Generator.of(game, game.find("93D5"), PAPER).generate(3).levels())
        .isEqualTo(Generator.of(game, game.find("DE23"), PAPER).generate(3).levels());
  }

  /** Checks an outcome from first principles, and returns whether it is new. */
  private static boolean verify(Game game, Outcome outcome) {
    Room room = outcome.room();
    if (!outcome.changed()) {
      assertThat(outcome.levels()).isEmpty();
      return false;
    }
    Set<List<Long>> patterns = new HashSet<>();
    room.states().forEach(state -> patterns.addAll(windows(game.level(room, state))));
    for (RoomState state : room.states()) {
      Level before = game.level(room, state);
      Level after = outcome.levels().get(state.level());
      Blob blob = game.blob(state.level());
      assertThat(after).isNotEqualTo(before);
      assertThat(patterns.containsAll(windows(after))).as(room.label()).isTrue();
      assertThat(Lz5Encoder.encode(blob.with(after)).length).isLessThanOrEqualTo(blob.slotSize());
      assertThat(brokenPins(state, before, after)).as(room.label()).isEmpty();
    }
    return true;
  }

  /** The cells that changed although the border, a door, an enemy or a PLM is there. */
  static Set<Integer> brokenPins(RoomState state, Level before, Level after) {
    Set<Integer> broken = new HashSet<>();
    for (int cell = 0; cell < before.cells(); cell++) {
      if (before.tile(cell) >> 16 == after.tile(cell) >> 16) {
        continue;
      }
      int x = cell % before.width();
      int y = cell / before.width();
      boolean pinned = x == 0 || y == 0 || x == before.width() - 1 || y == before.height() - 1;
      pinned |= isDoor(before, cell) || isDoor(after, cell);
      for (Enemy enemy : state.enemies()) {
        pinned |= Math.abs(x - (enemy.x() >> 4)) <= 1 && Math.abs(y - (enemy.y() >> 4)) <= 1;
      }
      for (Plm plm : state.plms()) {
        pinned |= plm.footprint().contains(x, y);
      }
      if (pinned) {
        broken.add(cell);
      }
    }
    return broken;
  }

  private static boolean isDoor(Level level, int cell) {
    int type = level.word(cell) >> 12;
    return type == 9 || (type == 0xC && level.bts(cell) >= 0x40);
  }

  private static Set<List<Long>> windows(Level level) {
    Set<List<Long>> windows = new HashSet<>();
    int width = level.width();
    for (int cell = 0; cell < level.cells() - width; cell++) {
      if (cell % width < width - 1) {
        windows.add(
            List.of(
                level.tile(cell),
                level.tile(cell + 1),
                level.tile(cell + width),
                level.tile(cell + width + 1)));
      }
    }
    return windows;
  }
}
