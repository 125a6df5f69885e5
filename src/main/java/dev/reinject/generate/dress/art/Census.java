package dev.reinject.generate.dress.art;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How some levels use their tiles: where, next to what, and in which 2×2 patterns. Immutable. */
public final class Census {
  /** The commonest surroundings kept for a tile. More fit rare places better, and take longer. */
  private static final int PLACES = 16;

  /** Tiles. Other tables number a tile by its place here. */
  final Counts tiles = new Counts();

  /** Four numbers of tiles, 16 bits each, in reading order from the high bits. */
  final Counts patterns = new Counts();

  /** Keys from {@link Joins#pair}. */
  private final Counts pairs = new Counts();

  private final Pictures pictures;
  private @Nullable Joins joins;
  private final int[][] rockBeside;
  private final int[][] atDepth;
  private final int[] mostAtDepth = new int[Neighbourhood.DEPTHS];
  private final long[][] places;

  public Census(List<LayerView> views, Pictures pictures) {
    this.pictures = pictures;
    Counts placed = new Counts();
    for (LayerView view : views) {
      count(view, placed);
    }
    rockBeside = new int[tiles.size()][4];
    atDepth = new int[tiles.size()][mostAtDepth.length];
    for (int i = 0; i < placed.size(); i++) {
      int tile = (int) (placed.key(i) >> 32);
      int surroundings = (int) placed.key(i);
      int depth = Neighbourhood.depth(surroundings);
      atDepth[tile][depth] += placed.countAt(i);
      mostAtDepth[depth] = Math.max(mostAtDepth[depth], atDepth[tile][depth]);
      for (int side = 0; side < 4; side++) {
        rockBeside[tile][side] += Neighbourhood.rockAt(surroundings, side) ? placed.countAt(i) : 0;
      }
    }
    places = commonest(placed, tiles.size());
  }

  /** Worked out when first asked for, since most rooms go by those of their whole art. */
  synchronized Joins joins() {
    if (joins == null) {
      joins = new Joins(pictures, pairs);
    }
    return joins;
  }

  /** How often a picture has another on one side of it. */
  int times(int picture, int side, int other) {
    return pairs.count(Joins.pair(picture, side, other));
  }

  /** Every tile that is used. */
  int[] allTiles() {
    int[] all = new int[tiles.size()];
    for (int i = 0; i < all.length; i++) {
      all[i] = (int) tiles.key(i);
    }
    return all;
  }

  /** How often a tile is used. */
  public int uses(int tile) {
    return tiles.count(tile);
  }

  /** How many of those uses have rock on one side. */
  int rockBeside(int tile, int side) {
    int index = tiles.indexOf(tile);
    return index < 0 ? 0 : rockBeside[index][side];
  }

  /**
   * How many times rarer a tile is at some {@link Neighbourhood#depth} than the commonest there.
   */
  int rarityAt(int tile, int depth) {
    int index = tiles.indexOf(tile);
    return (mostAtDepth[depth] + 1) / (index < 0 ? 1 : atDepth[index][depth] + 1);
  }

  /** A tile's commonest surroundings, {@link Neighbourhood#weighted weighted}. */
  long[] places(int tile) {
    int index = tiles.indexOf(tile);
    return index < 0 ? new long[0] : places[index];
  }

  /** The number of one tile of a pattern, by its position in reading order. */
  int tileOf(int pattern, int position) {
    return (int) (patterns.key(pattern) >> (48 - 16 * position) & 0xFFFF);
  }

  private void count(LayerView view, Counts placed) {
    int width = view.width();
    int[] cells = view.tiles();
    long[] numbers = new long[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == Tiles.UNSEEN) {
        continue;
      }
      numbers[cell] = tiles.add(cells[cell]);
      placed.add(numbers[cell] << 32 | view.surroundings()[cell]);
      boolean left = cell % width > 0 && cells[cell - 1] != Tiles.UNSEEN;
      boolean above = cell >= width && cells[cell - width] != Tiles.UNSEEN;
      if (left) {
        pairs.add(Joins.pair(cells[cell], Pictures.LEFT, cells[cell - 1]));
      }
      if (above) {
        pairs.add(Joins.pair(cells[cell], Pictures.TOP, cells[cell - width]));
      }
      if (left && above && cells[cell - width - 1] != Tiles.UNSEEN) {
        long top = numbers[cell - width - 1] << 16 | numbers[cell - width];
        patterns.add(top << 32 | numbers[cell - 1] << 16 | numbers[cell]);
      }
    }
  }

  /** By tile, its commonest surroundings. Of equally common ones, those seen first are kept. */
  private static long[][] commonest(Counts placed, int tiles) {
    long[] ranked = new long[placed.size()];
    for (int i = 0; i < ranked.length; i++) {
      ranked[i] = (long) -placed.countAt(i) << 32 | i;
    }
    Arrays.sort(ranked);
    long[][] places = new long[tiles][PLACES];
    int[] found = new int[tiles];
    for (long entry : ranked) {
      long key = placed.key((int) entry);
      int tile = (int) (key >> 32);
      if (found[tile] < PLACES) {
        places[tile][found[tile]++] = Neighbourhood.weighted((int) key);
      }
    }
    for (int tile = 0; tile < tiles; tile++) {
      places[tile] = Arrays.copyOf(places[tile], found[tile]);
    }
    return places;
  }
}
