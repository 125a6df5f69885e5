package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Direction;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Aims;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.shape.grid.Stencil;
import dev.reinject.generate.space.BitGrid;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.List;

/** Chooses the windows of one search, and comes up with pieces for them. */
public final class Proposer {
  /** The side of the squares in which a seed leans to air or to rock. */
  private static final int LEANING = 10;

  /** Every window gets some strokes of the {@link Brush}, since they cost next to nothing. */
  private static final int STROKES = 24;

  /**
   * The shares of windows that also get new lines, and pieces of rooms: finer shapes, but dearer.
   */
  private static final double REGRADED = 0.5;

  private static final double MATCHED = 0.5;

  /** A piece seldom gains more than this for each block, so smaller ones are not made. */
  private static final int MOST_PER_BLOCK = 2;

  private static final int LEAST_PIECE = 4;

  /** Surfaces that are tried in such a window, and lines for each. */
  private static final int SURFACES = 2;

  private static final int LINES = 2;

  /** A surface with fewer blocks than this that could change is not worth a line. */
  private static final int LEAST_LEEWAY = 10;

  /** Floors come oftenest, since they are what changes the way through a room. */
  private static final Direction[] FACINGS = {
    Direction.UP,
    Direction.UP,
    Direction.UP,
    Direction.DOWN,
    Direction.DOWN,
    Direction.LEFT,
    Direction.RIGHT
  };

  /**
   * Where this seed would rather have air. Without that, every seed would go for the same easy
   * places and make much the same room.
   */
  public final BitGrid leaning;

  private final Blueprint blueprint;
  private final Stock stock;
  private final Aims aims;
  private final HeldRunUps runUps;
  private final Rng rng;
  private final Trellis trellis = new Trellis();

  public Proposer(Blueprint blueprint, Stock stock, Aims aims, HeldRunUps runUps, Rng rng) {
    this.blueprint = blueprint;
    this.stock = stock;
    this.aims = aims;
    this.runUps = runUps;
    this.rng = rng;
    Rect bounds = blueprint.level.bounds();
    leaning = new BitGrid(bounds);
    double airy = 0.5 * aims.openness() * aims.openness();
    int left = -rng.nextInt(LEANING);
    for (int y = -rng.nextInt(LEANING); y < bounds.height(); y += LEANING) {
      for (int x = left; x < bounds.width(); x += LEANING) {
        if (rng.nextDouble() < airy) {
          leaning.fill(new Rect(x, y, LEANING, LEANING).clip(bounds));
        }
      }
    }
  }

  /** About a screen or two, round some open space that may change. */
  public Rect window() {
    Level level = blueprint.level;
    int focus = blueprint.free[rng.nextInt(blueprint.free.length)];
    int width = rng.between(8, Stencil.MAX_WIDTH);
    int height = rng.between(8, level.height() > level.width() ? 24 : 18);
    int x = focus % level.width() - rng.between(2, width - 3);
    int y = focus / level.width() - rng.between(2, height - 3);
    return new Rect(x, y, width, height).clip(level.bounds());
  }

  /** Pieces for a window. None are looked for where too little is free to clear a bar. */
  public List<Piece> pieces(
      Level kept, Outline outline, Rect window, double bar, int hazardsWanted) {
    List<Piece> pieces = new ArrayList<>();
    Sketch sketch = new Sketch(blueprint, runUps.held, outline, window);
    Tidier tidier = new Tidier(sketch);
    double least = Math.max(LEAST_PIECE, bar / MOST_PER_BLOCK);
    if (!aims.exactJoins()) {
      new Brush(sketch, tidier, blueprint.roundness, rng).strokes(STROKES, least, pieces);
    }
    if (rng.nextDouble() < REGRADED) {
      double leeway = hazardsWanted == 0 ? Math.max(LEAST_LEEWAY, 1.5 * bar) : 1;
      lines(kept, window, leeway, hazardsWanted, pieces);
    }
    if (rng.nextDouble() < MATCHED) {
      new Matcher(kept, outline, sketch, tidier).pieces(stock, least, rng, pieces);
    }
    if (aims.exactJoins()) {
      pieces.removeIf(piece -> piece.cuts() > 0);
    }
    return pieces;
  }

  private void lines(
      Level kept, Rect window, double leeway, int hazardsWanted, List<Piece> pieces) {
    for (int i = 0, found = 0; i < 4 * SURFACES && found < SURFACES; i++) {
      int x = window.x() + rng.nextInt(window.width());
      int y = window.y() + rng.nextInt(window.height());
      Direction facing = FACINGS[rng.nextInt(FACINGS.length)];
      Regrader regrader =
          kept.type(kept.cell(x, y)) != BlockType.AIR
              ? null
              : Regrader.of(
                  new Surface(kept, facing),
                  stock.profiles(facing),
                  blueprint.fixed,
                  runUps.runs,
                  window,
                  x,
                  y);
      if (regrader == null || regrader.leeway() < leeway) {
        continue;
      }
      found++;
      for (int line = 0; line < LINES; line++) {
        Piece piece = regrader.draw(trellis, blueprint.outline.air, leaning, hazardsWanted, rng);
        if (piece != null) {
          pieces.add(piece);
        }
      }
    }
  }
}
