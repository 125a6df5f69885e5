package dev.reinject.generate.shape.piece;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.space.BitGrid;
import dev.reinject.wfc.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds pieces for a window. Laid over it, a source differs from the room in patches. One that
 * touches neither the rim nor a fixed block joins the room all round exactly as it joined its
 * source, so it needs no mending.
 */
final class Matcher {
  /** Places of the stock that are compared with a window, and how many of the best are cut out. */
  private static final int COMPARED = 100;

  private static final int CUT = 8;

  /** The same for shifts and flips of the window's own surroundings. */
  private static final int SHIFTS = 24;

  private static final int CUT_NEARBY = 4;

  /** The share of a window's air that is worth filling, and as much again worth digging. */
  private static final double ENOUGH = 0.3;

  private record Alignment(Piece.AlignedDonor source, int promise) {
    boolean isAt(Stock.Donor donor, int dx, int dy) {
      return source.donor().outline() == donor.outline() && source.dx() == dx && source.dy() == dy;
    }
  }

  private final Level level;
  private final Outline outline;
  private final Sketch sketch;
  private final Tidier tidier;
  private final Rect window;
  private final long[] air;
  private final long[] held;
  private final int enoughDug;
  private final int enoughFilled;

  /** Of the source that is being cut out: its air, where it differs, and where it may not. */
  private final long[] theirs;

  private final long[] differs;
  private final long[] clashes;

  /** The patches that a clash cuts short, and the one of them that is being tidied. */
  private final long[] cut;

  private final long[] patch;

  Matcher(Level level, Outline outline, Sketch sketch, Tidier tidier) {
    this.level = level;
    this.outline = outline;
    this.sketch = sketch;
    this.tidier = tidier;
    window = sketch.window;
    air = sketch.air;
    held = sketch.held;
    theirs = new long[air.length];
    differs = new long[air.length];
    clashes = new long[air.length];
    cut = new long[air.length];
    patch = new long[air.length];
    int space = 0;
    for (int y = 0; y < air.length; y++) {
      space += Long.bitCount(air[y] & ~held[y]);
    }
    enoughDug = (int) (ENOUGH * space) + 6;
    enoughFilled = (int) (ENOUGH * space);
  }

  /** Adds the pieces of at least some size. */
  void pieces(Stock stock, double least, Rng rng, List<Piece> pieces) {
    for (Alignment match : best(stock, rng)) {
      cutOut(match.source, least, pieces);
    }
  }

  /** The places where a surface runs through what is held: a piece has to meet it there. */
  private int[] anchors(Stock stock) {
    int[] anchors = new int[window.width() * window.height()];
    int count = 0;
    for (int y = 0; y < air.length; y++) {
      // These rows start one block to the left of the window.
      long above = outline.air.row(window.x() - 1, window.y() + y - 1);
      long here = outline.air.row(window.x() - 1, window.y() + y);
      long below = outline.air.row(window.x() - 1, window.y() + y + 1);
      long surface = Stock.surface(above, here, below) >>> 1;
      for (long rest = held[y] & ~air[y] & surface; rest != 0; rest &= rest - 1) {
        int x = Long.numberOfTrailingZeros(rest);
        int key = Stock.neighbourhood(above, here, below, x + 1);
        if (stock.count(key) > 0) {
          anchors[count++] = key << 16 | y << 8 | x;
        }
      }
    }
    return Arrays.copyOf(anchors, count);
  }

  private List<Alignment> best(Stock stock, Rng rng) {
    int[] anchors = anchors(stock);
    // All places are drawn before any is compared, so that their cache misses overlap.
    int[] from = new int[anchors.length == 0 ? 0 : COMPARED];
    int[] places = new int[from.length];
    for (int i = 0; i < from.length; i++) {
      from[i] = anchors[rng.nextInt(anchors.length)];
      places[i] = stock.pick(from[i] >> 16, rng);
    }
    List<Alignment> best = new ArrayList<>();
    for (int i = 0; i < from.length; i++) {
      int x = Stock.x(places[i]) - (from[i] & 0xFF);
      int y = Stock.y(places[i]) - (from[i] >> 8 & 0xFF);
      rank(stock.source(places[i]), x, y, best, CUT);
    }
    // The same spot, shifted or flipped, has its surroundings in common with the window.
    List<Alignment> nearby = new ArrayList<>();
    int screenLeft = (window.x() + window.width() / 2) / Level.SCREEN * Level.SCREEN;
    int flipped = level.width() - Level.SCREEN - 2 * screenLeft + window.x();
    for (int i = 0; i < SHIFTS; i++) {
      boolean flip = i % 2 == 0;
      int x = (flip ? flipped : window.x()) + (rng.nextInt(2) == 0 ? 0 : rng.between(-8, 8));
      int y = window.y() + (rng.nextInt(3) == 0 ? 0 : rng.between(-7, 7));
      rank(stock.first(flip), x, y, nearby, CUT_NEARBY);
    }
    best.addAll(nearby);
    return best;
  }

  /** Puts the window's corner at a place of a source, and lists that if it is among the best. */
  private void rank(Stock.Donor source, int x, int y, List<Alignment> best, int length) {
    Level from = source.level();
    if (!from.contains(x, y) || !from.contains(x + window.width() - 1, y + air.length - 1)) {
      return;
    }
    int promise = promise(source.outline().air, x, y);
    int at = best.size();
    while (at > 0 && best.get(at - 1).promise < promise) {
      at--;
    }
    int dx = x - window.x();
    int dy = y - window.y();
    if (at < length && (at == 0 || !best.get(at - 1).isAt(source, dx, dy))) {
      if (best.size() == length) {
        best.remove(length - 1);
      }
      best.add(at, new Alignment(new Piece.AlignedDonor(source, dx, dy), promise));
    }
  }

  /** A quick guess at how well a place of a source would serve. */
  private int promise(BitGrid other, int x, int y) {
    int turned = 0;
    int filled = 0;
    int harmed = 0;
    for (int row = 0; row < air.length; row++) {
      long differs = (other.row(x, y + row) ^ air[row]) & sketch.columns;
      long useful = differs & sketch.unmoved[row];
      turned += Long.bitCount(useful);
      filled += Long.bitCount(useful & air[row]);
      // The rest clash with what is held, or undo what has moved.
      harmed += Long.bitCount(differs ^ useful);
    }
    return worth(turned - filled, enoughDug) + worth(filled, enoughFilled) - harmed;
  }

  /** Past a point, more of one thing only empties the window or blocks it. */
  private static int worth(int blocks, int enough) {
    return blocks <= enough ? blocks : enough - (blocks - enough) / 2;
  }

  /** Adds the patches that join exactly as one piece, and each of the others by itself. */
  private void cutOut(Piece.AlignedDonor source, double least, List<Piece> pieces) {
    int x = window.x() + source.dx();
    int top = window.y() + source.dy();
    for (int y = 0; y < air.length; y++) {
      theirs[y] = source.donor().outline().air.row(x, top + y);
      long unusable = source.donor().unusable().row(x, top + y);
      differs[y] = (differences(source, y) | (unusable & ~held[y])) & sketch.columns;
      clashes[y] = differs[y] & (held[y] | unusable);
      cut[y] = clashes[y];
    }
    BitGrid.floodDiagonally(cut, differs);
    for (int y = 0; y < air.length; y++) {
      differs[y] &= ~cut[y];
      cut[y] &= ~clashes[y];
    }
    if (BitGrid.count(differs) >= least) {
      pieces.add(Piece.copied(window, differs, source));
    }
    int left = BitGrid.count(cut);
    for (int y = 1; left >= least; ) {
      if (cut[y] == 0) {
        y++;
        continue;
      }
      Arrays.fill(patch, 0);
      patch[y] = Long.lowestOneBit(cut[y]);
      BitGrid.floodDiagonally(patch, cut);
      int size = 0;
      int cuts = 0;
      for (int row = y; patch[row] != 0; row++) {
        long edge = BitGrid.spread(clashes[row - 1] | clashes[row] | clashes[row + 1]);
        size += Long.bitCount(patch[row]);
        cuts += Long.bitCount(patch[row] & edge);
        cut[row] &= ~patch[row];
      }
      left -= size;
      Piece piece = size < least ? null : tidier.tidied(patch, theirs, source, cuts);
      if (piece != null) {
        pieces.add(piece);
      }
    }
  }

  /** The blocks of a row that act differently in a source, and perhaps some past the window. */
  private long differences(Piece.AlignedDonor source, int row) {
    Outline other = source.donor().outline();
    Level from = source.donor().level();
    int y = window.y() + row;
    int theirX = window.x() + source.dx();
    int theirY = y + source.dy();
    long slopes = other.slopes.row(theirX, theirY);
    long bits =
        (air[row] ^ theirs[row])
            | (sketch.slopes[row] ^ slopes)
            | (sketch.spikes[row] ^ other.spikes.row(theirX, theirY));
    for (long rest = sketch.slopes[row] & slopes; rest != 0; rest &= rest - 1) {
      int x = Long.numberOfTrailingZeros(rest);
      int theirBts = from.bts(from.cell(theirX + x, theirY));
      bits |= level.bts(level.cell(window.x() + x, y)) == theirBts ? 0 : Long.lowestOneBit(rest);
    }
    return bits;
  }
}
