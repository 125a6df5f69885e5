package dev.reinject.generate.shape.piece;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.generate.dress.DressOptions;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.shape.grid.Aims;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Stamp;
import dev.reinject.generate.shape.score.Scorecard;
import dev.reinject.generate.shape.score.ShapeObjective;
import dev.reinject.sample.SampleImage;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProposerTest {
  private static final Aims AIMS = new Aims(0.4, 1, 1, false);

  private final Game game = SampleImage.game();
  private final Room room = game.find(SampleImage.SHOWCASE);
  private final Level level = game.level(room, room.midGameState());
  private final BitSet pins = new BitSet();
  private final Blueprint blueprint;
  private final Proposer proposer;
  private final List<Piece> pieces = new ArrayList<>();

  ProposerTest() {
    Rng rng = new Rng(7, 0);
    IntStream.range(0, 40).forEach(unused -> pins.set(rng.nextInt(level.cells())));
    DressOptions options = new DressOptions(pins, new BitSet(), List.of(), true, true);
    Dresser dresser = new Dresser(game, room, room.midGameState(), options);
    blueprint = new Blueprint(level, room.midGameState(), dresser, pins, pins);
    Stock stock = new Stock(List.of(new Stock.Example(level, true)), true, dresser, game.slopes());
    proposer = new Proposer(blueprint, stock, AIMS, new HeldRunUps(blueprint), rng);
    while (pieces.size() < 600) {
      pieces.addAll(proposer.pieces(level, new Outline(level), proposer.window(), 1, 0));
    }
  }

  @Test
  void noPieceChangesAPinOrHowABlockActsBeyondItsWindow() {
    for (Piece piece : pieces) {
      Level draft = pasted(piece);
      Rect inside = piece.window().grow(-1);
      for (int cell = 0; cell < level.cells(); cell++) {
        if (pins.get(cell)) {
          assertThat(draft.tile(cell)).isEqualTo(level.tile(cell));
        } else if (draft.type(cell) != level.type(cell)) {
          assertThat(inside.contains(cell % level.width(), cell / level.width())).isTrue();
        }
      }
    }
  }

  @Test
  void theScoreOfThePiecesRowsIsThatOfItsWholeWindow() {
    Scorecard scorecard = new Scorecard(blueprint, new ShapeObjective(AIMS), proposer.leaning);
    int gaining = 0;
    for (Piece piece : pieces) {
      double gain = scorecard.gain(piece.stamp());
      Stamp whole = Stamp.of(new Outline(pasted(piece)), piece.window());
      assertThat(gain).isEqualTo(scorecard.gain(whole));
      gaining += gain > 0 ? 1 : 0;
    }
    assertThat(gaining).isGreaterThan(50);
  }

  private Level pasted(Piece piece) {
    Level draft = level.copy();
    piece.paste(draft, blueprint);
    return draft;
  }
}
