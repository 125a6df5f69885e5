package dev.reinject.generate.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.OfferPool.Offer;
import dev.reinject.generate.shape.grid.Aims;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.piece.HeldRunUps;
import dev.reinject.generate.shape.piece.Piece;
import dev.reinject.generate.shape.piece.Proposer;
import dev.reinject.generate.shape.score.Risks;
import dev.reinject.generate.shape.score.Scorecard;
import dev.reinject.generate.shape.score.ShapeObjective;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OfferPoolTest {
  private static final Aims AIMS = new Aims(0.4, 1, 1, false);

  private final SampleShape sample = new SampleShape(new BitSet());
  private final Blueprint blueprint = sample.blueprint;
  private final Level level = blueprint.level;
  private final Risks risks = new Risks(level.bounds());
  private final OfferPool pool;

  OfferPoolTest() {
    Proposer proposer =
        new Proposer(blueprint, sample.stock, AIMS, new HeldRunUps(blueprint), new Rng(3, 0));
    Outline outline = new Outline(level);
    Scorecard scorecard = new Scorecard(blueprint, new ShapeObjective(AIMS), proposer.leaning);
    pool = new OfferPool(blueprint, outline, scorecard, risks);
    for (int i = 0; i < 60; i++) {
      Rect window = proposer.window();
      List<Piece> pieces = proposer.pieces(level, outline, window, 1, 0);
      pool.add(window, pieces, 1);
      pool.add(window, pieces, 1);
    }
  }

  @Test
  void theBestComesFirstAndTheRestWaitForALowerBar() {
    List<Offer> early = takeAll(10);
    List<Offer> late = takeAll(1);
    assertThat(early).extracting(Offer::worth).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(early).hasSizeGreaterThan(5).allMatch(offer -> offer.worth() > 10);
    assertThat(late).hasSizeGreaterThan(5).allMatch(offer -> offer.worth() <= 10);
  }

  @Test
  void aChangeThatComesUpTwiceIsOfferedOnce() {
    assertThat(takeAll(1))
        .hasSizeGreaterThan(20)
        .extracting(this::blocksAfter)
        .doesNotHaveDuplicates();
  }

  @Test
  void nothingIsOfferedWhereTheRoomHasChangedSince() {
    Rect leftHalf = new Rect(0, 0, level.width() / 2, level.height());
    pool.dropAt(leftHalf);
    assertThat(takeAll(1))
        .isNotEmpty()
        .allMatch(offer -> offer.piece().area().x() >= leftHalf.endX());
  }

  @Test
  void aRefusalCountsAgainstTheOffersThatWereAlreadyWaiting() {
    Offer best = pool.take(1);
    risks.blame(best.edits(), null, 100);
    assertThat(takeAll(0)).anyMatch(offer -> offer.chance() < 0.1);
  }

  private List<Offer> takeAll(double bar) {
    List<Offer> offers = new ArrayList<>();
    for (Offer offer = pool.take(bar); offer != null; offer = pool.take(bar)) {
      offers.add(offer);
    }
    return offers;
  }

  private List<?> blocksAfter(Offer offer) {
    Level draft = level.copy();
    offer.piece().paste(draft, blueprint);
    return List.of(
        offer.piece().area(), IntStream.range(0, draft.cells()).mapToObj(draft::type).toList());
  }
}
