package dev.reinject.generate.dress;

import dev.reinject.game.Rect;
import dev.reinject.generate.dress.art.LayerView;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Tiles;
import java.util.Arrays;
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

  /** For each of those, the tiles that it may have, and what each costs there. */
  final int[][] options;

  final short[][] prices;

  /** How much worse than the best each seemed to the seam solver, with all its neighbours. */
  final int[][] regrets;

  Tiling(LayerDresser layer, LayerView shape) {
    palette = layer.palette;
    this.shape = shape;
    tiles = palette.numbers(shape.tiles());
    hints = tiles.clone();
    originals = layer.originalTiles(shape.frame());
    options = new int[tiles.length][];
    regrets = new int[tiles.length][];
    prices = new short[tiles.length][];
  }

  int width() {
    return shape.width();
  }

  Rect bounds() {
    return new Rect(0, 0, shape.width(), shape.height());
  }

  /** Where a tile is among some others, or -1. */
  static int indexOf(int tile, int[] others) {
    for (int i = 0; i < others.length; i++) {
      if (others[i] == tile) {
        return i;
      }
    }
    return -1;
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
    int option = free.get(cell) ? indexOf(tile, options[cell]) : -1;
    return option < 0 ? 0 : prices[cell][option];
  }

  /** The cost of some free cells, in rising order: their prices, and each of their joins once. */
  int cost(int[] cells) {
    int total = 0;
    for (int cell : cells) {
      total += price(cell, tiles[cell]);
      for (int side = 0; side < 4; side++) {
        int neighbour = shape.neighbour(cell, side);
        if (side % 2 == 1 || Arrays.binarySearch(cells, neighbour) < 0) {
          total += seam(cell, side);
        }
      }
    }
    return total;
  }
}
