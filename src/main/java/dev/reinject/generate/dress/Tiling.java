package dev.reinject.generate.dress;

import dev.reinject.game.Rect;
import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Tiles;
import java.util.BitSet;

/** One layer while it is being dressed: each cell's tile, and what else it could have. */
final class Tiling {
  final Palette palette;
  final LayerView shape;

  /** By cell, the number of its tile in the palette, or {@link Tiles#UNSEEN}. */
  final int[] tiles;

  /** By cell, the tile that it started with, and the one that the original has there. */
  final int[] hints;

  final int[] originals;

  /** The cells that may change. */
  final BitSet free = new BitSet();

  /** For each of those, the tiles that it may have: each an {@link Option}, and 64 at most. */
  final int[][] options;

  /** Starts a shape off with the pictures that it has. */
  Tiling(LayerDresser layer, LayerView shape) {
    this(layer, shape, layer.palette.numbers(shape.tiles()));
  }

  /** Starts a shape off with other tiles. The array is not changed. */
  Tiling(LayerDresser layer, LayerView shape, int[] hints) {
    palette = layer.palette;
    this.shape = shape;
    this.hints = hints;
    tiles = hints.clone();
    originals = layer.originalTiles(shape.frame());
    options = new int[tiles.length][];
  }

  int width() {
    return shape.width();
  }

  Rect bounds() {
    return new Rect(0, 0, shape.width(), shape.height());
  }

  /** Exchanges the tiles of some cells with those that another array has for them. */
  void swap(int[] cells, int[] others) {
    for (int cell : cells) {
      int tile = tiles[cell];
      tiles[cell] = others[cell];
      others[cell] = tile;
    }
  }

  /** The tile on one side of a cell, or {@link Tiles#UNSEEN}. */
  int beside(int cell, int side) {
    int neighbour = shape.neighbour(cell, side);
    return neighbour < 0 ? Tiles.UNSEEN : tiles[neighbour];
  }

  /** Whether a cell has the original's tile. */
  boolean isOriginal(int cell) {
    return tiles[cell] == originals[cell];
  }

  /** The cost of one of a cell's joins. One that the original has in that very place is free. */
  int seam(int cell, int side) {
    int other = shape.neighbour(cell, side);
    return other < 0 || (isOriginal(cell) && isOriginal(other))
        ? 0
        : palette.seam(tiles[cell], side, tiles[other]);
  }

  /** The cost of the worst of a cell's four joins. */
  int worstSeam(int cell) {
    int worst = 0;
    for (int side = 0; side < 4; side++) {
      worst = Math.max(worst, seam(cell, side));
    }
    return worst;
  }

  /** What a tile costs in a cell. Nothing, if the cell has no choice. */
  int price(int cell, int tile) {
    return free.get(cell) ? Math.max(0, Option.priceAmong(options[cell], tile)) : 0;
  }

  /**
   * The cost of some free cells: their prices, and each of their joins once.
   *
   * @param among has those cells, and none of their other neighbours
   */
  int cost(int[] cells, BitSet among) {
    int total = 0;
    for (int cell : cells) {
      total += price(cell, tiles[cell]);
      for (int side = 0; side < 4; side++) {
        int neighbour = shape.neighbour(cell, side);
        if (neighbour > cell || (neighbour >= 0 && !among.get(neighbour))) {
          total += seam(cell, side);
        }
      }
    }
    return total;
  }
}
