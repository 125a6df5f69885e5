package dev.reinject.generate.dress.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.sample.SampleImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeamsTest {
  private final Game game = SampleImage.game();
  private final Room room = game.find("Fern Hollow");
  private final Level level = game.level(room, room.midGameState());
  private final Art art = Art.of(game, room, room.midGameState());
  private final Palette palette = new Palette(art.pictures, art.census, art.census, tile -> true);

  @Test
  void aFloorThatJustStopsGlaresAndOneThatGoesOnOrIsCappedDoesNot() {
    int floor = at(29, 16);
    int air = at(15, 7);
    assertThat(palette.seam(floor, Pictures.RIGHT, at(30, 16))).isLessThan(Seams.UNUSUAL);
    assertThat(palette.seam(at(33, 16), Pictures.RIGHT, air)).isLessThan(Seams.UNUSUAL);
    assertThat(palette.seam(floor, Pictures.RIGHT, air)).isGreaterThanOrEqualTo(Seams.GLARING);
  }

  @Test
  void aJoinCostsTheSameFromEitherTile() {
    for (int first = 0; first < palette.size(); first += 3) {
      for (int second = 0; second < palette.size(); second += 2) {
        for (int side : new int[] {Pictures.RIGHT, Pictures.BOTTOM}) {
          assertThat(palette.seam(first, side, second))
              .isEqualTo(palette.seam(second, side - 1, first));
        }
      }
    }
  }

  @Test
  void candidatesComeInOrderOfFitAndTheirDrawnJoinsInOrderOfCost() {
    Random random = new Random(1);
    int[] surroundings = art.view(new Art.ShownLevel(level, room.midGameState())).surroundings();
    for (int trial = 0; trial < 300; trial++) {
      int behaviour = Tiles.behaviour(palette.tile(random.nextInt(palette.size())));
      Candidates candidates =
          palette.candidates(behaviour, surroundings[random.nextInt(surroundings.length)]);
      List<Integer> fitting =
          IntStream.range(0, palette.size())
              .filter(tile -> candidates.misfit(tile) >= 0)
              .boxed()
              .toList();
      assertThat(IntStream.range(0, candidates.ranked.length).map(i -> candidates.ranked[i]))
          .containsExactlyElementsOf(
              fitting.stream()
                  .sorted(
                      Comparator.comparingInt(
                          tile -> candidates.misfit(tile) + palette.rarity(tile)))
                  .toList());

      Seams.SeamCosts costs = palette.seams.costs(random.nextInt(palette.size()), trial % 4);
      int[] drawn = new int[3];
      int count = costs.drawnAmong(candidates, drawn);
      assertThat(Arrays.stream(drawn, 0, count))
          .containsExactlyElementsOf(
              fitting.stream()
                  .filter(costs::isDrawn)
                  .sorted(Comparator.comparingInt(costs::cost))
                  .limit(drawn.length)
                  .toList());
    }
  }

  private int at(int x, int y) {
    int cell = level.cell(x, y);
    return palette.number(Tiles.of(Tiles.behaviourAt(level, cell), level.word(cell)));
  }
}
