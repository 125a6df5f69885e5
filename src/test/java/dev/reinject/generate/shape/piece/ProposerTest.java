package dev.reinject.generate.shape.piece;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.SampleShape;
import dev.reinject.generate.shape.grid.Aims;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.shape.score.Scorecard;
import dev.reinject.generate.shape.score.ShapeObjective;
import dev.reinject.generate.space.Bodies;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProposerTest {
  private static final Aims AIMS = new Aims(0.4, 1, 1, false);

  private final Level level = new SampleShape(new BitSet()).blueprint.level;
  private final BitSet pins = new BitSet();
  private final Blueprint blueprint;
  private final Proposer proposer;
  private final List<Piece> pieces = new ArrayList<>();

  ProposerTest() {
    Rng rng = new Rng(7, 0);
    IntStream.range(0, 40).forEach(unused -> pins.set(rng.nextInt(level.cells())));
    SampleShape sample = new SampleShape(pins);
    blueprint = sample.blueprint;
    proposer = new Proposer(blueprint, sample.stock, AIMS, new HeldRunUps(blueprint), rng);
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
      double gain = scorecard.gain(piece.stencil());
      Stencil whole = Stencil.of(new Outline(pasted(piece)), piece.window());
      assertThat(gain).isEqualTo(scorecard.gain(whole));
      gaining += gain > 0 ? 1 : 0;
    }
    assertThat(gaining).isGreaterThan(50);
  }

  @Test
  void aBoxLeavesNoAirThatIsCutOffFromAllThatMayNotChange() {
    List<Piece> boxes = pieces.stream().filter(piece -> piece.source() == null).toList();
    assertThat(boxes).hasSizeGreaterThan(100);
    for (Piece box : boxes) {
      Bodies bodies = new Bodies(new Outline(pasted(box)).air);
      Rect inside = box.window().grow(-1);
      for (int body = 0; body < bodies.count(); body++) {
        boolean loose = bodies.isSet(body);
        for (int cell : bodies.cells(body)) {
          Rect block = level.block(cell);
          loose &= block.intersects(inside) && !blueprint.fixed.get(block.x(), block.y());
        }
        assertThat(loose).isFalse();
      }
    }
  }

  private Level pasted(Piece piece) {
    Level draft = level.copy();
    piece.paste(draft, blueprint);
    return draft;
  }
}
