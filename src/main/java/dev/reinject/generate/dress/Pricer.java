package dev.reinject.generate.dress;

import dev.reinject.generate.dress.art.Candidates;
import dev.reinject.generate.dress.art.Neighbourhood;
import dev.reinject.generate.dress.art.Palette;
import dev.reinject.generate.dress.art.Patches;
import dev.reinject.generate.dress.art.Seams;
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
  private static final int UNPROPOSED = 9;

  /** What it costs to replace a tile of a backdrop. More keeps it whole, with odder joins. */
  private static final int REPLACING_BACKDROP = 32;

  /** The most that chance adds, so that a long floor is not one tile all the way. */
  private static final int CHANCE = 3;

  /** How much more than the cheapest a hint may cost and still be tried first. Hints join. */
  private static final int FAVOUR = 24;

  /** How many tiles each neighbour proposes. More closes more pipes, and takes longer. */
  private static final int PER_NEIGHBOUR = 4;

  private final Tiling tiling;
  private final Palette palette;
  private final LayerDresser layer;
  private final BitSet backdrops;
  private final int[] suggestions;
  private final long seed;
  private final Thrift thrift;

  /** The options of the cell that is being listed. */
  private final int[] options = new int[Long.SIZE];

  private int count;

  /** By tile, its place among those plus one, or 0. */
  private final byte[] places;

  private final int[] drawn = new int[PER_NEIGHBOUR];

  /** For that cell: the tiles that suit it, what each costs in its zone, and its random bits. */
  private Candidates candidates;

  private byte[] zone = {};
  private long chance;

  /**
   * Prices with some {@link Patches#suggest suggestions}, or with an empty array.
   *
   * @param backdrops the cells of the room whose original tiles give way only where they must
   */
  Pricer(
      Tiling tiling,
      LayerDresser layer,
      BitSet backdrops,
      int[] suggestions,
      long seed,
      Thrift thrift) {
    this.tiling = tiling;
    this.layer = layer;
    this.backdrops = backdrops;
    this.suggestions = suggestions;
    this.seed = seed;
    this.thrift = thrift;
    palette = tiling.palette;
    candidates = palette.candidates(Tiles.AIR, 0);
    places = new byte[palette.size()];
  }

  /**
   * Frees some cells and gives each its options. One that was not free gets a first tile too.
   *
   * @param breadth how many of the tiles that suit a cell best it may have, besides those proposed
   */
  void release(BitSet cells, int breadth) {
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      list(cell, breadth);
      tiling.options[cell] = Arrays.copyOf(options, count);
      if (!tiling.free.get(cell)) {
        tiling.tiles[cell] = count == 0 ? Tiles.UNSEEN : first(tiling.tiles[cell]);
        tiling.free.set(cell, count > 0);
      }
    }
  }

  private int first(int hint) {
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      least = Math.min(least, Option.price(options[i]) * Long.SIZE + i);
    }
    int best = options[least % Long.SIZE];
    int liked = thrift == Thrift.NONE ? indexOf(hint) : -1;
    boolean favoured = liked >= 0 && Option.price(options[liked]) < Option.price(best) + FAVOUR;
    return favoured ? hint : Option.tile(best);
  }

  private void list(int cell, int breadth) {
    int inRoom = tiling.shape.inRoom(cell, layer.original.width());
    int behaviour = tiling.shape.behaviours()[cell];
    candidates = palette.candidates(behaviour, tiling.shape.surroundings()[cell]);
    zone = layer.zones.costsAt(inRoom);
    chance = thrift == Thrift.NONE ? new Rng(seed, inRoom).nextLong() : 0;
    for (int i = 0; i < count; i++) {
      places[Option.tile(options[i])] = 0;
    }
    // Air is blank, or continues what is next to it.
    listBestSuited(behaviour == Tiles.AIR ? breadth / 4 : breadth);
    for (int side = 0; side < 4; side++) {
      int other = tiling.beside(cell, side);
      if (other >= 0) {
        listDrawnNeighbours(palette.seams.costs(other, side ^ 1));
      }
    }
    priceUnproposed();
    for (int k = 0; k < Patches.SUGGESTIONS && suggestions.length > 0; k++) {
      propose(suggestions[Patches.SUGGESTIONS * cell + k], SUGGESTED);
    }
    propose(tiling.hints[cell], thrift == Thrift.MUCH ? FAVOUR : HINTED);
    if (tiling.free.get(cell) && indexOf(tiling.tiles[cell]) < 0) {
      offer(tiling.tiles[cell], tiling.price(cell, tiling.tiles[cell]));
    }
    offerOriginal(cell, inRoom);
  }

  /** Starts the list with the tiles that suit the cell best. They have no prices yet. */
  private void listBestSuited(int wanted) {
    short[] ranked = candidates.ranked;
    int listed = 0;
    for (int i = 0; i < ranked.length && listed < wanted; i++) {
      int tile = ranked[i];
      // Tiles of another style come in only if there would be too few without them.
      if (zone[tile] < Zones.FOREIGN || ranked.length - i <= wanted - listed) {
        options[listed++] = tile;
        places[tile] = (byte) listed;
      }
    }
    count = listed;
  }

  /** Adds the best of the tiles that are drawn next to a neighbour's, however rare they are. */
  private void listDrawnNeighbours(Seams.SeamCosts costs) {
    int found = costs.drawnAmong(candidates, drawn);
    int listed = count;
    for (int i = 0; i < found; i++) {
      // About half are listed already, so a branch on that would often be mispredicted.
      int tile = drawn[i];
      int isNew = (places[tile] - 1) >>> 31;
      options[listed] = tile;
      listed += isNew;
      places[tile] = (byte) (places[tile] + isNew * listed);
    }
    count = listed;
  }

  private void priceUnproposed() {
    int times = thrift == Thrift.NONE ? 1 : 2;
    for (int i = 0; i < count; i++) {
      int tile = options[i];
      int noise = (int) ((chance * (2L * tile + 1)) >>> 40) & CHANCE;
      int rarity = times * palette.rarity(tile);
      options[i] =
          Option.of(tile, candidates.misfitOfKind(tile) + zone[tile] + UNPROPOSED + rarity + noise);
    }
  }

  private void propose(int tile, int premium) {
    if (tile >= 0 && candidates.misfit(tile) >= 0) {
      int price = candidates.misfit(tile) + zone[tile] + premium;
      int i = indexOf(tile);
      // A tile that is proposed again is likelier to be right.
      offer(tile, i < 0 ? price : Math.max(0, Math.min(price, Option.price(options[i]) - 1)));
    }
  }

  private void offerOriginal(int cell, int inRoom) {
    int tile = tiling.originals[cell];
    if (tile < 0 || Tiles.behaviour(palette.tile(tile)) != tiling.shape.behaviours()[cell]) {
      return;
    }
    boolean backdrop = backdrops.get(inRoom);
    for (int i = 0; backdrop && i < count; i++) {
      options[i] += Option.of(0, REPLACING_BACKDROP);
    }
    offer(tile, backdrop ? 0 : keeping(cell, inRoom, tile));
  }

  private void offer(int tile, int price) {
    int i = indexOf(tile);
    i = i < 0 ? count++ : i;
    options[i] = Option.of(tile, price);
    places[tile] = (byte) (i + 1);
  }

  private int indexOf(int tile) {
    return tile < 0 ? -1 : places[tile] - 1;
  }

  /** What the original's tile costs: little, while the rock next to it is the same. */
  private int keeping(int cell, int inRoom, int tile) {
    int now = tiling.shape.surroundings()[cell];
    int before = layer.original.surroundings()[inRoom];
    return Neighbourhood.adjoinAlike(now, before)
        ? Neighbourhood.distance(now, before) / 2
        : palette.misfit(tile, now);
  }
}
