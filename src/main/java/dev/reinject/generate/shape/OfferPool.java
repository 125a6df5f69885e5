package dev.reinject.generate.shape;

import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.piece.Piece;
import dev.reinject.generate.shape.score.Patch;
import dev.reinject.generate.shape.score.Risks;
import dev.reinject.generate.shape.score.RoughRoutes;
import dev.reinject.generate.shape.score.Scorecard;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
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
   * @param chance how likely it is to pass
   * @param worth its gain less its price, times that chance, when that was last worked out
   */
  record Offer(
      int number,
      Piece piece,
      Rect area,
      Risks.Edits edits,
      double price,
      double chance,
      double worth)
      implements Comparable<Offer> {
    @Override
    public int compareTo(Offer other) {
      return worth == other.worth ? number - other.number : Double.compare(other.worth, worth);
    }
  }

  /** An offer, and a patch of the present room with its piece in it. */
  record Pick(Offer offer, Scorecard.Audition trial) {}

  private final Blueprint blueprint;
  private final Outline outline;
  private final Scorecard scorecard;
  private final Risks risks;
  private final Queue<Offer> offers = new PriorityQueue<>();

  /** The changes that have come up. Pins and walls cut many different strokes down to the same. */
  private final Set<Long> seen = new HashSet<>();

  /** The outline, scorecard and risks are the search's own, which it keeps up to date. */
  OfferPool(Blueprint blueprint, Outline outline, Scorecard scorecard, Risks risks) {
    this.blueprint = blueprint;
    this.outline = outline;
    this.scorecard = scorecard;
    this.risks = risks;
  }

  /** Adds those of a window's pieces that gain more than some least, and seem to keep its ways. */
  void add(Rect window, List<Piece> pieces, double least) {
    Scorecard.Audition trial = scorecard.open(outline, window);
    Patch patch = trial.patch;
    RoughRoutes routes = null;
    for (Piece piece : pieces) {
      Rect area = piece.area();
      piece.paste(patch);

      double gain = trial.gain(area);
      double price = CUT * piece.cuts();
      if (gain > least + price && seen.add(patch.hashOfChange(outline, area))) {
        if (routes == null) {
          patch.read(outline, area);
          routes = new RoughRoutes(patch, patch.free(blueprint.fixed, window));
          piece.paste(patch);
        }
        if (routes.kept()) {
          price += STRANGER * piece.strangers(blueprint);
          offers.add(
              offer(seen.size(), piece, area, risks.edits(patch, outline, area), price, gain));
        }
      }
      patch.read(outline, area);
    }
  }

  private Offer offer(
      int number, Piece piece, Rect area, Risks.Edits edits, double price, double gain) {
    double chance = risks.chance(edits);
    return new Offer(number, piece, area, edits, price, chance, (gain - price) * chance);
  }

  /**
   * Takes out the best offer that still clears a bar, after all steps and refusals since it came.
   */
  @Nullable Pick take(double bar) {
    while (!offers.isEmpty() && offers.element().worth > bar) {
      Offer old = offers.remove();
      Scorecard.Audition trial = scorecard.open(outline, old.piece.window());
      old.piece.paste(trial.patch);
      Offer offer =
          offer(old.number, old.piece, old.area, old.edits, old.price, trial.gain(old.area));
      if (offer.worth > bar) {
        return new Pick(offer, trial);
      }
      offers.add(offer);
    }
    return null;
  }

  /** Drops the pieces that were made to fit some blocks that have now changed. */
  void dropAt(Rect changed) {
    offers.removeIf(offer -> offer.area.intersects(changed));
  }
}
