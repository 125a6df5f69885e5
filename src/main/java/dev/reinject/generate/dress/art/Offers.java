package dev.reinject.generate.dress.art;

import dev.reinject.wfc.Alphabet;
import java.util.Arrays;
import java.util.BitSet;

/** The tiles of a palette that may be put in new places, sorted into kinds by their behaviour. */
final class Offers {
  private static final int[] NONE = {};

  private final Alphabet behaviours = new Alphabet();

  /** By kind, the numbers of its tiles in rising order. */
  private final int[][] byKind;

  /** By tile, its kind or -1, and its place among the tiles of that kind. */
  private final int[] kinds;

  private final int[] places;

  /** Takes those of some tiles whose numbers are in a set. */
  Offers(int[] tiles, BitSet offered) {
    kinds = new int[tiles.length];
    places = new int[tiles.length];
    int[] sizes = new int[tiles.length];
    for (int tile = 0; tile < tiles.length; tile++) {
      kinds[tile] = offered.get(tile) ? behaviours.add(Tiles.behaviour(tiles[tile])) : -1;
      places[tile] = kinds[tile] < 0 ? -1 : sizes[kinds[tile]]++;
    }
    byKind = new int[behaviours.size()][];
    Arrays.setAll(byKind, kind -> new int[sizes[kind]]);
    for (int tile = offered.nextSetBit(0); tile >= 0; tile = offered.nextSetBit(tile + 1)) {
      byKind[kinds[tile]][places[tile]] = tile;
    }
  }

  int kinds() {
    return byKind.length;
  }

  /** The kind of a behaviour's tiles, or -1 if it has none. */
  int kindFor(int behaviour) {
    return behaviours.find(behaviour);
  }

  int[] tiles(int kind) {
    return kind < 0 ? NONE : byKind[kind];
  }

  /** A tile's kind, or -1 if it is not on offer. */
  int kindOf(int tile) {
    return kinds[tile];
  }

  int placeOf(int tile) {
    return places[tile];
  }
}
