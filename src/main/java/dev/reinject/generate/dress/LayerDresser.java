package dev.reinject.generate.dress;

import dev.reinject.game.Rect;
import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Masks;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Patches;
import dev.reinject.generate.dress.art.PatternBook;
import dev.reinject.generate.dress.art.Seams;
import dev.reinject.generate.dress.art.Zones;
import dev.reinject.wfc.Rng;
import java.util.BitSet;
import java.util.List;

/**
 * Dresses one layer of a room: by WFC where the drawn patterns allow the shape, and by cheapest
 * seams where they do not. Immutable.
 */
final class LayerDresser {
  /**
   * The side of the squares that WFC solves. Larger ones join better, but fewer have a solution.
   */
  private static final int SQUARE = 8;

  /**
   * One round of choosing by seams.
   *
   * @param seam with {@code reach}: it takes the cells that near to a join that costs so much
   * @param breadth with {@code beam} and {@code sweeps}: how hard it looks. More is slower.
   */
  private record Round(int seam, int reach, int breadth, int beam, int sweeps) {}

  private static final List<Round> TRIAL =
      List.of(new Round(0, 0, 12, 40, 1), new Round(36, 2, 32, 80, 3));

  private static final List<Round> FINAL =
      List.of(
          new Round(0, 0, 24, 60, 3),
          new Round(Seams.UNUSUAL, 1, 60, 120, 3),
          new Round(36, 2, 100, 120, 3),
          new Round(60, 4, 60, 120, 5));

  private static final int[] NO_SUGGESTIONS = {};

  final Palette palette;
  final LayerView original;
  final Zones zones;
  final PatternBook book;
  private final Patches patches;
  private final int[] originalTiles;

  LayerDresser(Palette palette, LayerView original, boolean mirrored) {
    this.palette = palette;
    this.original = original;
    zones = new Zones(original, palette);
    book = new PatternBook(palette);
    List<LayerView> views = mirrored ? List.of(original, original.mirrored()) : List.of(original);
    patches = new Patches(views, palette);
    originalTiles = palette.numbers(original.tiles());
  }

  /** The numbers of the original's tiles in a part of the room. */
  int[] originalTiles(Rect frame) {
    int[] tiles = new int[frame.width() * frame.height()];
    for (int y = 0; y < frame.height(); y++) {
      int from = (frame.y() + y) * original.width() + frame.x();
      System.arraycopy(originalTiles, from, tiles, y * frame.width(), frame.width());
    }
    return tiles;
  }

  /**
   * Chooses the tiles of some cells. The others have the shape's own.
   *
   * @param shape its tiles have the behaviours wanted, and pictures that are hints
   * @param spare the cells that may change too, if that mends a join
   * @param cherished the cells whose original tiles give way only where they must
   */
  Tiling dress(
      LayerView shape, BitSet free, BitSet spare, BitSet cherished, long seed, Thrift thrift) {
    int[] suggestions = thrift == Thrift.NONE ? patches.suggest(shape, free, seed) : NO_SUGGESTIONS;
    Tiling tiling = new Tiling(this, shape);
    Pricer pricer = new Pricer(tiling, this, cherished, suggestions, seed, thrift);
    pricer.release(free, FINAL.get(0).breadth);
    improve(tiling, tiling.free, FINAL.get(0));
    if (thrift == Thrift.NONE) {
      collapse(tiling, seed);
    }
    FINAL.stream().skip(1).forEach(round -> mend(tiling, pricer, spare, round));
    return tiling;
  }

  /** The same by seams alone, for a part of the room: quicker, and a little worse. */
  Tiling sketch(LayerView shape, BitSet free, BitSet spare, BitSet cherished, long seed) {
    Tiling tiling = new Tiling(this, shape);
    Pricer pricer = new Pricer(tiling, this, cherished, NO_SUGGESTIONS, seed, Thrift.NONE);
    pricer.release(free, TRIAL.get(0).breadth);
    for (int[] group : Masks.groups(tiling.free, shape)) {
      SeamSolver.solve(tiling, group, TRIAL.get(0).beam, TRIAL.get(0).sweeps);
    }
    TRIAL.stream().skip(1).forEach(round -> mend(tiling, pricer, spare, round));
    return tiling;
  }

  /** Runs WFC on one square after another. */
  private void collapse(Tiling tiling, long seed) {
    for (int y = 0; y < tiling.shape.height(); y += SQUARE) {
      for (int x = 0; x < tiling.width(); x += SQUARE) {
        Rect square = new Rect(x, y, SQUARE, SQUARE);
        if (Masks.touches(tiling.free, square, tiling.width())) {
          Collapse.draw(tiling, book, square, new Rng(~seed, y * tiling.width() + x));
        }
      }
    }
  }

  /** Chooses again round the bad joins. */
  private static void mend(Tiling tiling, Pricer pricer, BitSet spare, Round round) {
    BitSet bad = new BitSet();
    for (int cell : tiling.free.stream().toArray()) {
      bad.set(cell, tiling.worstSeam(cell) >= round.seam);
    }
    BitSet near = Masks.grown(bad, tiling.shape, round.reach);
    near.and(spare);
    pricer.release(near, round.breadth);
    near.and(tiling.free);
    improve(tiling, near, round);
  }

  /** Solves some free cells by seams, and keeps each patch of new tiles that lowers the cost. */
  private static void improve(Tiling tiling, BitSet cells, Round round) {
    int[] other = tiling.tiles.clone();
    BitSet changed = new BitSet();
    for (int[] group : Masks.groups(cells, tiling.shape)) {
      SeamSolver.solve(tiling, group, round.beam, round.sweeps);
      for (int cell : group) {
        changed.set(cell, tiling.tiles[cell] != other[cell]);
      }
    }
    for (int[] patch : Masks.groups(changed, tiling.shape)) {
      int cost = tiling.cost(patch);
      tiling.swap(patch, other);
      if (tiling.cost(patch) > cost) {
        tiling.swap(patch, other);
      }
    }
  }
}
