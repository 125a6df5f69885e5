package dev.reinject.generate.dress.art;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How some levels use their tiles: where, next to what, and in which 2×2 patterns. Immutable. */
public final class Census {
  /** The commonest surroundings kept for a tile. More fit rare places better, and take longer. */
  private static final int PLACES = 16;

  /** Tiles. Other tables number a tile by its place here. */
  final Counts tiles = new Counts();

  /** Four numbers of tiles, 16 bits each, in reading order from the high bits. */
  public final Counts patterns = new Counts();

  final Joins joins;

  private final Counts pairs = new Counts();
  private final int[][] rockBeside;
  private final int[][] atDepth;
  private final int[] mostAtDepth = new int[Neighbourhood.DEPTHS];
  private final long[][] places;

  public Census(List<LayerView> views, Pictures pictures) {
    Counts placed = new Counts();
    views.forEach(view -> count(view, placed));
    rockBeside = new int[tiles.size()][4];
    atDepth = new int[tiles.size()][mostAtDepth.length];
    List<List<Integer>> byTile =
        Stream.<List<Integer>>generate(ArrayList::new).limit(tiles.size()).toList();
    for (int i = 0; i < placed.size(); i++) {
      long key = placed.key(i);
      int tile = (int) (key >> Neighbourhood.BITS);
      byTile.get(tile).add(i);
      int depth = Neighbourhood.depth(key);
      atDepth[tile][depth] += placed.countAt(i);
      mostAtDepth[depth] = Math.max(mostAtDepth[depth], atDepth[tile][depth]);
      for (int side = 0; side < 4; side++) {
        rockBeside[tile][side] += Neighbourhood.rockAt(key, side) ? placed.countAt(i) : 0;
      }
    }
    places = byTile.stream().map(indexes -> commonest(indexes, placed)).toArray(long[][]::new);
    joins = new Joins(pictures, pairs);
  }

  /** Every tile that is used. */
  IntStream allTiles() {
    return IntStream.range(0, tiles.size()).map(i -> (int) tiles.key(i));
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

  /** A tile's commonest {@link Neighbourhood}. Higher bits are to be ignored. */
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
      placed.add(numbers[cell] << Neighbourhood.BITS | view.surroundings()[cell]);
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

  private static long[] commonest(List<Integer> indexes, Counts counts) {
    indexes.sort((a, b) -> counts.countAt(b) - counts.countAt(a));
    long[] keys = new long[Math.min(PLACES, indexes.size())];
    Arrays.setAll(keys, i -> counts.key(indexes.get(i)));
    return keys;
  }
}
