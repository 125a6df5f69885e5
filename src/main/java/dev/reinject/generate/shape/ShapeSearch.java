package dev.reinject.generate.shape;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.OfferPool.Offer;
import dev.reinject.generate.shape.grid.Aims;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.shape.piece.HeldRunUps;
import dev.reinject.generate.shape.piece.Mender;
import dev.reinject.generate.shape.piece.Piece;
import dev.reinject.generate.shape.piece.Proposer;
import dev.reinject.generate.shape.piece.Stock;
import dev.reinject.generate.shape.piece.Topology;
import dev.reinject.generate.shape.score.Risks;
import dev.reinject.generate.shape.score.Scorecard;
import dev.reinject.generate.shape.score.ShapeObjective;
import dev.reinject.generate.space.OpenSpace;
import dev.reinject.wfc.Rng;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * One run of the search for a new shape: a hill climb that starts at the original and is playable
 * after every step. Pieces for one window after another go into a pool. The best of them is put to
 * ever dearer tests: how it hangs together, the rules for single blocks, the room's art, and last
 * the routes.
 */
public final class ShapeSearch {
  /**
   * Odd joins that a step may bring, by its side, since they lie along its outline. A small step is
   * worth few, so there is a limit by its blocks too. More gives newer rooms, and rougher ones.
   */
  private static final double ODD_JOINS_PER_SIDE = 2.4;

  private static final double ODD_JOINS_PER_BLOCK = 0.7;

  /**
   * The {@link Risks} that a refusal adds: by the rules, and by the art. More spares checks, and
   * gives up sooner on a place where another piece would pass.
   */
  private static final double BROKEN = 0.9;

  private static final double UGLY = 0.22;

  /** Limits on open space, against the original's. Digging alone would make a hall of a tunnel. */
  private static final double LEAST_OPEN = 0.6;

  private static final double MOST_OPEN = 1.5;

  /** The share of the bar that a piece must still clear once it is mended. */
  private static final double MENDED = 0.5;

  private final Blueprint blueprint;
  private final Aims aims;
  private final StepGuard guard;
  private final Rng rng;

  /** The level with every step so far, and that plus the piece that is being tried. */
  private final Level kept;

  private final Level draft;
  private final Outline outline;
  private final Scorecard scorecard;
  private final Topology topology;
  private final Mender mender;
  private final HeldRunUps runUps;
  private final Risks risks;
  private final Proposer proposer;
  private final OfferPool pool;
  private final SearchBudget budget;
  private final Deque<Snapshot> history = new ArrayDeque<>();

  public ShapeSearch(Blueprint blueprint, Stock stock, Aims aims, StepGuard guard, Rng rng) {
    this.blueprint = blueprint;
    this.aims = aims;
    this.guard = guard;
    this.rng = rng;
    kept = blueprint.level.copy();
    draft = blueprint.level.copy();
    outline = new Outline(kept);
    topology = new Topology(blueprint);
    mender = new Mender(blueprint);
    runUps = new HeldRunUps(blueprint);
    risks = new Risks(kept.bounds());
    proposer = new Proposer(blueprint, stock, aims, runUps, rng);
    scorecard = new Scorecard(blueprint, new ShapeObjective(aims), proposer.leaning);
    pool = new OfferPool(blueprint, outline, scorecard, risks);
    budget = new SearchBudget(blueprint.free.length);
  }

  /** Searches until the aims are met or the budget is spent. */
  public void run() {
    while (blueprint.free.length > 0 && !budget.isSpent(guard.work()) && !done()) {
      Offer best = pool.take(budget.bar());
      if (best == null) {
        propose();
      } else {
        attempt(best);
      }
    }
    undoExcess();
  }

  private boolean done() {
    return aims.reshaped() == 0 || (scorecard.reshaped() >= aims.reshaped() && scorecard.steered());
  }

  /** The present shape. Its pictures are only hints. */
  public Level draft() {
    return kept;
  }

  /** How many steps led to it. */
  public int steps() {
    return history.size();
  }

  /** Takes back at least some of the last steps, once the search has ended. */
  public void undo(int steps) {
    for (int i = 0; i < steps && !history.isEmpty(); i++) {
      history.pop().restore(kept);
    }
    undoExcess();
  }

  /** Takes back steps while the room is far emptier or fuller than was asked. */
  private void undoExcess() {
    while (!history.isEmpty() && !keepsOpenSpace()) {
      history.pop().restore(kept);
    }
  }

  private boolean keepsOpenSpace() {
    double times = (double) new OpenSpace(kept).size() / blueprint.open.size();
    return times >= LEAST_OPEN * Math.min(1, aims.openness())
        && times <= MOST_OPEN * Math.max(1, aims.openness());
  }

  /** Adds the pieces for one more window to the pool. */
  private void propose() {
    budget.spendWindow(scorecard.reshaped() / aims.reshaped());
    Rect window = proposer.window();
    double least = budget.leastToPool();
    List<Piece> pieces = proposer.pieces(kept, outline, window, least, scorecard.hazardsWanted());
    if (!pieces.isEmpty()) {
      pool.add(window, pieces, least);
    }
  }

  /** Keeps a piece if it passes every test. */
  private void attempt(Offer offer) {
    Piece piece = offer.piece();
    Rect area = piece.area().grow(1).clip(piece.window());
    Rect redrawn = area.grow(Blueprint.REDRAWN).clip(kept.bounds());
    piece.paste(draft, blueprint);
    mender.mend(draft, kept, area);
    mender.bevel(draft, kept, area, rng);
    outline.update(draft, area);
    Stencil mended = Stencil.of(outline, area);
    if ((scorecard.gain(mended) - offer.price()) * offer.chance() >= MENDED * budget.bar()
        && topology.holds(draft, outline)
        && guard.allowsBlocks(draft, area)
        && suitsArt(offer, area)
        && keepsRules(offer, area)) {
      history.push(Snapshot.of(kept, redrawn));
      kept.copyFrom(draft, redrawn);
      scorecard.keep(mended);
      pool.dropAt(piece.stencil().box);
    } else {
      draft.copyFrom(kept, redrawn);
      outline.update(kept, area);
    }
  }

  private boolean suitsArt(Offer offer, Rect area) {
    budget.spendTiles();
    int size = offer.piece().size();
    boolean suits =
        blueprint.dresser.tryOn(kept, draft, area, rng.nextLong())
            <= Math.min(ODD_JOINS_PER_SIDE * Math.sqrt(size), ODD_JOINS_PER_BLOCK * size);
    if (!suits) {
      risks.blame(offer.edits(), null, UGLY);
    }
    return suits;
  }

  private boolean keepsRules(Offer offer, Rect area) {
    Finding fault = guard.offer(draft, area);
    budget.spendRules();
    if (fault == null) {
      risks.acquit(offer.edits());
    } else if (fault.fault() != Fault.RUN_UP_LOST || !runUps.learn(kept, draft, area)) {
      risks.blame(offer.edits(), fault, BROKEN);
    }
    return fault == null;
  }
}
