package dev.reinject.game.habitat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.reinject.Corpus;
import dev.reinject.game.BlockType;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.PixelBox;
import dev.reinject.game.enemy.Course;
import dev.reinject.game.enemy.Species;
import dev.reinject.game.tile.Slopes;
import dev.reinject.rom.Rom;
import dev.reinject.sample.SampleImage;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HabitatTest {
  private static final Slopes SLOPES = Game.read(Rom.wrap(SampleImage.bytes())).slopes();

  private final Level level = new Level(32, 32, false);

  private static Enemy enemy(int id, int init, int first, int second) {
    return new Enemy(id, 256, 256, init, 0, first, second, 20, 5, 8, 8, 0, 0);
  }

  private PixelBox centres(Enemy enemy) {
    return Habitat.of(enemy, level, SLOPES).bounds().centres(enemy).shift(-256, -256);
  }

  /** The pixels that each went left, up, right and down on the game's engine. */
  @ParameterizedTest
  @CsvSource({
    "Boyon, 0xCEBF, 0, 0x103, 0x20, 0, 67, 0, 0",
    "Boyon, 0xCEBF, 0, 0x003, 0x20, 0, 46, 0, 0",
    "Owtch, 0xD03F, 0, 0x100, 0x108, 32, 0, 31, 0",
    "Squeept, 0xD2BF, 0, 0, 0, 0, 151, 0, 0",
    "Choot, 0xD3BF, 0, 0x204, 0, 45, 139, 45, 0",
    "Dragon, 0xD4BF, 0, 0, 0, 0, 49, 0, 0",
    "Kamer, 0xD5FF, 0x008, 0x3001, 0x30, 0, 48, 0, 0",
    "Kamer, 0xD5FF, 0x108, 0x6001, 0x30, 0, 0, 0, 96",
    "Fireflea, 0xD6BF, 0, 0, 0x306, 0, 32, 0, 31",
    "Fireflea, 0xD6BF, 0, 2, 0x518, 47, 47, 47, 47",
    "Kzan, 0xDFFF, 0, 0x40, 0x8070, 0, 0, 0, 128"
  })
  void aFixedTrackIsAsOnTheEngine(
      String name, int id, int init, int first, int second, int left, int up, int right, int down) {
    PixelBox box = centres(enemy(id, init, first, second));
    assertThat(Species.of(id).name()).isEqualTo(name);
    assertThat(-box.left()).isCloseTo(left, within(1));
    assertThat(-box.top()).isCloseTo(up, within(1));
    assertThat(box.right() - 1).isCloseTo(right, within(1));
    assertThat(box.bottom() - 1).isCloseTo(down, within(1));
  }

  @Test
  void aLaneEndsAtWallsAndHalfBlocksButNotAtSlopes() {
    level.setType(level.cell(10, 15), BlockType.SOLID, 0);
    level.setType(level.cell(18, 16), BlockType.SLOPE, 0x12);
    // The upper half of a block is above the Ripper, and the lower half is not.
    level.setType(level.cell(20, 15), BlockType.SLOPE, Slopes.FLIP_Y);
    level.setType(level.cell(22, 15), BlockType.SLOPE, 0);
    assertThat(Habitat.of(enemy(0xD47F, 0, 0x10, 0), level, SLOPES).sweep())
        .containsExactly(new PixelBox(11 * 16, 248, 22 * 16, 264));
  }

  @Test
  void anyRecordOfAnySpeciesHasAHabitat() {
    Random random = new Random(1);
    for (int id = 0xCEBF; id < 0xF7D3; id += id == 0xF0FF ? 0x54 : 0x40) {
      for (int i = 0; i < 20; i++) {
        int[] v = random.ints(7, 0, i % 2 == 0 ? 0x10000 : 0x100).toArray();
        Enemy enemy =
            new Enemy(id, (short) v[0], (short) v[1], v[2], 0, v[3], v[4], 1, 1, v[5], v[6], 0, 0);
        Habitat habitat = Habitat.of(enemy, level, SLOPES);
        assertThat(habitat.sweep()).isNotEmpty();
        assertThat(habitat.open(level).length()).isLessThanOrEqualTo(level.cells());
        assertThat(habitat.footing(level).isEmpty()).isTrue();
      }
    }
  }

  @Test
  void everyEnemyOfTheGameIsInTheCatalogue() {
    assertThat(
            Corpus.game().rooms().stream()
                .flatMap(room -> room.states().stream())
                .flatMap(state -> state.enemies().stream()))
        .isNotEmpty()
        .noneMatch(enemy -> enemy.species().course() == Course.UNKNOWN);
  }
}
