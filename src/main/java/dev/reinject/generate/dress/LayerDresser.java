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
import org.jspecify.annotations.Nullable;

/**
 * Dresses one layer of a room: cheapest seams give a first answer and each cell's likely tiles, WFC
 * chooses among those by the drawn patterns, and bad joins that are left get another try.
 * Immutable.
 */
final class LayerDresser {
  /**
   * The side of the squares that WFC solves. Larger ones join better, but fewer have a solution.
   */
  private static final int SQUARE = 8;

  /**
   * How hard the seam solver looks. More of each finds better tiles, and takes longer.
   *
   * @param breadth how many of the tiles that suit a cell best it considers
   */
  private record Effort(int breadth, int beam, int sweeps) {}

  private static final Effort ROUGH = new Effort(12, 50, 1);
  private static final Effort QUICK = new Effort(14, 60, 3);
  private static final Effort THOROUGH = new Effort(24, 80, 3);

  /** From this cost on, a join is worth a second try. */
  private static final int DOUBTFUL = 32;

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
   * Chooses the tiles of some cells, for which those that a new tiling has are hints.
   *
   * @param spare the cells that may change too, if that mends a join
   * @param backdrops the cells whose original tiles give way only where they must
   */
  void dress(Tiling tiling, BitSet free, BitSet spare, BitSet backdrops, long seed, Thrift thrift) {
    int[] suggestions =
        thrift == Thrift.NONE ? patches.suggest(tiling.shape, free, seed) : NO_SUGGESTIONS;
    Pricer pricer = new Pricer(tiling, this, backdrops, suggestions, seed, thrift);
    pricer.release(free, QUICK.breadth);
    int[][] regrets = new int[tiling.tiles.length][];
    improve(tiling, tiling.free, QUICK, regrets);
    if (thrift == Thrift.NONE) {
      collapse(tiling, regrets, seed);
    }
    mend(tiling, pricer, around(tiling, DOUBTFUL, 1, spare), THOROUGH);
    mend(tiling, pricer, around(tiling, Seams.ODD, 3, spare), THOROUGH);
  }

  /** The same by seams alone, for a part of the room: quicker, and a little worse. */
  void sketch(Tiling tiling, BitSet free, BitSet spare, BitSet backdrops, long seed) {
    Pricer pricer = new Pricer(tiling, this, backdrops, NO_SUGGESTIONS, seed, Thrift.NONE);
    pricer.release(free, ROUGH.breadth);
    for (int[] group : Masks.groups(tiling.free, tiling.shape)) {
      SeamSolver.solve(tiling, group, ROUGH.beam, ROUGH.sweeps, null);
    }
    mend(tiling, pricer, around(tiling, DOUBTFUL, 1, spare), QUICK);
  }

  /** Runs WFC on one square after another. */
  private void collapse(Tiling tiling, int[][] regrets, long seed) {
    for (int y = 0; y < tiling.shape.height(); y += SQUARE) {
      for (int x = 0; x < tiling.width(); x += SQUARE) {
        Rect square = new Rect(x, y, SQUARE, SQUARE);
        if (Masks.touches(tiling.free, square, tiling.width())) {
          Collapse.draw(tiling, regrets, book, square, new Rng(~seed, y * tiling.width() + x));
        }
      }
    }
  }

  /** Those of some cells that are within reach of a new join that costs so much or more. */
  private static BitSet around(Tiling tiling, int seam, int reach, BitSet cells) {
    BitSet bad = new BitSet(tiling.tiles.length);
    for (int cell : Masks.list(tiling.free)) {
      if (tiling.worstSeam(cell) >= seam) {
        bad.set(cell);
      }
    }
    BitSet near = Masks.grown(bad, tiling.shape.frame(), reach);
    near.and(cells);
    return near;
  }

  /** Gives some cells fresh options, from their present neighbours, and chooses again. */
  private static void mend(Tiling tiling, Pricer pricer, BitSet cells, Effort effort) {
    pricer.release(cells, effort.breadth);
    cells.and(tiling.free);
    improve(tiling, cells, effort, null);
  }

  /** Solves some free cells by seams, and keeps each patch of new tiles that lowers the cost. */
  private static void improve(
      Tiling tiling, BitSet cells, Effort effort, int @Nullable [][] regrets) {
    int[] other = tiling.tiles.clone();
    BitSet changed = new BitSet();
    for (int[] group : Masks.groups(cells, tiling.shape)) {
      SeamSolver.solve(tiling, group, effort.beam, effort.sweeps, regrets);
      for (int cell : group) {
        if (tiling.tiles[cell] != other[cell]) {
          changed.set(cell);
        }
      }
    }
    for (int[] patch : Masks.groups(changed, tiling.shape)) {
      int cost = tiling.cost(patch, changed);
      tiling.swap(patch, other);
      if (tiling.cost(patch, changed) > cost) {
        tiling.swap(patch, other);
      }
    }
  }
}
