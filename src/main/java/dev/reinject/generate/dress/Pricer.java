package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Patches;
import dev.reinject.generate.dress.art.Tiles;
import dev.reinject.generate.dress.art.Zones;
import dev.reinject.wfc.Rng;
import java.util.Arrays;
import java.util.BitSet;

/** Lists the tiles that each free cell of a tiling may have, and what each costs there. */
final class Pricer {
  /** What a tile costs on top of its misfit, by who proposes it. */
  private static final int HINTED = 1;

  private static final int SUGGESTED = 5;
  private static final int UNPROMPTED = 9;

  /** What it costs to replace a cherished tile. More keeps backdrops whole, with odder joins. */
  private static final int UPROOTED = 12;

  /** The most that chance adds, so that a long floor is not one tile all the way. */
  private static final int CHANCE = 3;

  /** How much more than the cheapest a hint may cost and still be tried first. Hints join. */
  private static final int FAVOUR = 24;

  private final Tiling tiling;
  private final Palette palette;
  private final LayerDresser layer;
  private final BitSet cherished;
  private final int[] suggestions;
  private final long seed;
  private final Thrift thrift;

  /** The options of the cell in hand. */
  private final int[] tiles;

  private final short[] prices;
  private int count;

  /**
   * Prices with some {@link Patches#suggest suggestions}, or with an empty array.
   *
   * @param cherished the cells of the room whose original tiles give way only where they must
   */
  Pricer(
      Tiling tiling,
      LayerDresser layer,
      BitSet cherished,
      int[] suggestions,
      long seed,
      Thrift thrift) {
    this.tiling = tiling;
    this.layer = layer;
    this.cherished = cherished;
    this.suggestions = suggestions;
    this.seed = seed;
    this.thrift = thrift;
    palette = tiling.palette;
    tiles = new int[palette.size()];
    prices = new short[palette.size()];
  }

  /**
   * Frees some cells and gives each its options. One that was not free gets a first tile too.
   *
   * @param breadth how many of the tiles that suit a cell best it may have, besides those proposed
   */
  void release(BitSet cells, int breadth) {
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      list(cell, breadth);
      tiling.options[cell] = Arrays.copyOf(tiles, count);
      tiling.prices[cell] = Arrays.copyOf(prices, count);
      if (!tiling.free.get(cell)) {
        tiling.tiles[cell] = count == 0 ? Tiles.UNSEEN : first(tiling.tiles[cell]);
        tiling.free.set(cell, count > 0);
      }
    }
  }

  private int first(int hint) {
    int best = 0;
    for (int i = 1; i < count; i++) {
      best = prices[i] < prices[best] ? i : best;
    }
    int liked = thrift == Thrift.NONE ? indexOf(hint) : -1;
    return tiles[liked >= 0 && prices[liked] < prices[best] + FAVOUR ? liked : best];
  }

  private void list(int cell, int breadth) {
    int inRoom = tiling.shape.inRoom(cell, layer.original.width());
    byte[] zone = layer.zones.costsAt(inRoom);
    listUnprompted(cell, inRoom, zone, breadth);
    for (int k = 0; k < Patches.SUGGESTIONS && suggestions.length > 0; k++) {
      propose(cell, suggestions[Patches.SUGGESTIONS * cell + k], SUGGESTED, zone);
    }
    propose(cell, tiling.hints[cell], thrift == Thrift.MUCH ? FAVOUR : HINTED, zone);
    if (tiling.free.get(cell) && indexOf(tiling.tiles[cell]) < 0) {
      offer(tiling.tiles[cell], tiling.price(cell, tiling.tiles[cell]));
    }
    int kept = tiling.originals[cell];
    if (acts(kept, cell)) {
      for (int i = 0; i < count && cherished.get(inRoom); i++) {
        prices[i] = (short) (prices[i] + UPROOTED);
      }
      offer(kept, cherished.get(inRoom) ? 0 : keeping(cell, inRoom, kept));
    }
  }

  private void listUnprompted(int cell, int inRoom, byte[] zone, int breadth) {
    int[] ranked =
        palette.ranked(tiling.shape.behaviours()[cell], tiling.shape.surroundings()[cell]);
    long chance = thrift == Thrift.NONE ? new Rng(seed, inRoom).nextLong() : 0;
    count = 0;
    for (int i = 0; i < ranked.length && count < breadth; i++) {
      int tile = ranked[i] & 0xFFFF;
      // Tiles of another style come in only if there would be too few without them.
      if (zone[tile] < Zones.FOREIGN || ranked.length - i <= breadth - count) {
        int noise = (int) ((chance * (2L * tile + 1)) >>> 40) & CHANCE;
        int rarity = thrift == Thrift.NONE ? 0 : palette.rarity(tile);
        tiles[count] = tile;
        prices[count++] = (short) ((ranked[i] >> 16) + zone[tile] + UNPROMPTED + rarity + noise);
      }
    }
  }

  private void propose(int cell, int tile, int premium, byte[] zone) {
    if (acts(tile, cell) && palette.isOffered(tile)) {
      int price = palette.misfit(tile, tiling.shape.surroundings()[cell]) + zone[tile] + premium;
      int i = indexOf(tile);
      // A tile that is proposed again is likelier to be right.
      offer(tile, i < 0 ? price : Math.max(0, Math.min(price, prices[i] - 1)));
    }
  }

  /** Whether a tile, which may be unseen, acts as a cell is to. */
  private boolean acts(int tile, int cell) {
    return tile >= 0 && Tiles.behaviour(palette.tile(tile)) == tiling.shape.behaviours()[cell];
  }

  private void offer(int tile, int price) {
    int i = indexOf(tile);
    i = i < 0 ? count++ : i;
    tiles[i] = tile;
    prices[i] = (short) price;
  }

  private int indexOf(int tile) {
    return Tiling.indexOf(tile, tiles, count);
  }

  /** What the original's tile costs: little, while the rock next to it is the same. */
  private int keeping(int cell, int inRoom, int tile) {
    long now = tiling.shape.surroundings()[cell];
    long before = layer.original.surroundings()[inRoom];
    return Neighbourhood.adjoinAlike(now, before)
        ? Neighbourhood.distance(now, before) / 2
        : palette.misfit(tile, now);
  }
}
