package dev.reinject.generate.shape;

import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.piece.Piece;
import dev.reinject.generate.shape.score.Risks;
import dev.reinject.generate.shape.score.RoughRoutes;
import dev.reinject.generate.shape.score.Scorecard;
import dev.reinject.wfc.Alphabet;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The pieces that wait to be tested, best first. One that is not worth it yet waits for the bar to
 * fall, which is far cheaper than coming up with its like again.
 */
final class OfferPool {
  /** Prices in blocks moved: of a cut, and of a picture from elsewhere. */
  private static final double CUT = 0.2;

  private static final double STRANGER = 0.05;

  /**
   * A piece that is worth testing.
   *
   * @param number how many came before it. It breaks ties, which each JDK might do in its own way.
   * @param routes its window as it was when the piece was made
   * @param step how many steps had been kept when its gain was last worked out. None of them
   *     changed the blocks that it was made to fit.
   * @param chance how likely it is to pass
   * @param worth its gain less its price, times that chance, when that was last worked out
   */
  record Offer(
      int number,
      Piece piece,
      RoughRoutes routes,
      int step,
      Risks.Edits edits,
      double gain,
      double price,
      double chance,
      double worth)
      implements Comparable<Offer> {
    @Override
    public int compareTo(Offer other) {
      return worth == other.worth ? number - other.number : Double.compare(other.worth, worth);
    }
  }

  private final Blueprint blueprint;
  private final Outline outline;
  private final Scorecard scorecard;
  private final Risks risks;
  private final Queue<Offer> offers = new PriorityQueue<>();

  /** The changes that have come up. Pins and walls cut many different strokes down to the same. */
  private final Alphabet seen = new Alphabet();

  /** The blocks that each step so far has changed. */
  private final List<Rect> steps = new ArrayList<>();

  /** The outline, scorecard and risks are the search's own, which it keeps up to date. */
  OfferPool(Blueprint blueprint, Outline outline, Scorecard scorecard, Risks risks) {
    this.blueprint = blueprint;
    this.outline = outline;
    this.scorecard = scorecard;
    this.risks = risks;
  }

  /** Adds those of a window's pieces that gain more than some least. */
  void add(Rect window, List<Piece> pieces, double least) {
    RoughRoutes routes = null;
    for (Piece piece : pieces) {
      double gain = scorecard.gain(piece.stencil());
      double price = CUT * piece.cuts();
      int number = seen.size();
      if (gain > least + price && seen.add(piece.stencil().hashOfChange(outline)) == number) {
        routes = routes == null ? new RoughRoutes(blueprint, outline, window) : routes;
        price += STRANGER * piece.strangers(blueprint);
        offers.add(
            offer(number, piece, routes, risks.edits(piece.stencil(), outline), gain, price));
      }
    }
  }

  /**
   * Takes out the best offer that still clears a bar, after all steps and refusals since it came,
   * and that seems to keep the ways of its window. Few get this far, so only now is that asked.
   */
  @Nullable Offer take(double bar) {
    while (!offers.isEmpty() && offers.element().worth > bar) {
      Offer old = offers.remove();
      if (isStale(old)) {
        continue;
      }
      Offer offer = revalued(old);
      if (offer.worth <= bar) {
        offers.add(offer);
      } else if (offer.routes.keptBy(offer.piece.stencil())) {
        return offer;
      }
    }
    return null;
  }

  private Offer revalued(Offer old) {
    double gain = old.step == steps.size() ? old.gain : scorecard.gain(old.piece.stencil());
    return offer(old.number, old.piece, old.routes, old.edits, gain, old.price);
  }

  private Offer offer(
      int number, Piece piece, RoughRoutes routes, Risks.Edits edits, double gain, double price) {
    double chance = risks.chance(edits);
    double worth = (gain - price) * chance;
    return new Offer(number, piece, routes, steps.size(), edits, gain, price, chance, worth);
  }

  /** Withdraws the pieces that were made to fit some blocks that have now changed. */
  void dropAt(Rect changed) {
    steps.add(changed);
  }

  private boolean isStale(Offer offer) {
    Rect area = offer.piece.area();
    for (int step = offer.step; step < steps.size(); step++) {
      if (area.intersects(steps.get(step))) {
        return true;
      }
    }
    return false;
  }
}
