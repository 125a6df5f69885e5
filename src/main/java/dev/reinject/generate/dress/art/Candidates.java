package dev.reinject.generate.dress.art;

import java.util.Arrays;

/** The tiles of one behaviour that could stand in some surroundings. Immutable. */
public final class Candidates {
  /** A tile is left out if its open and buried sides cost this much more than the best's. */
  private static final int IMPLAUSIBLE = 24;

  /** Their numbers, the best fitting and commonest first. */
  public final int[] ranked;

  /** The tiles of this behaviour. */
  private final int[] offers;

  /** By tile, its index among the tiles of its own behaviour. */
  private final int[] places;

  /** By that index, a tile's misfit, or -1. */
  private final short[] misfits;

  Candidates(Palette palette, int[] offers, int[] places, long surroundings) {
    this.offers = offers;
    this.places = places;
    int least = Integer.MAX_VALUE;
    for (int tile : offers) {
      least = Math.min(least, palette.exposure(tile, surroundings));
    }
    misfits = new short[offers.length];
    int[] order = new int[offers.length];
    int count = 0;
    for (int i = 0; i < offers.length; i++) {
      misfits[i] = -1;
      if (palette.exposure(offers[i], surroundings) <= least + IMPLAUSIBLE) {
        misfits[i] = (short) palette.misfit(offers[i], surroundings);
        order[count++] = (misfits[i] + palette.rarity(offers[i])) << 16 | offers[i];
      }
    }
    Arrays.sort(order, 0, count);
    ranked = new int[count];
    for (int i = 0; i < count; i++) {
      ranked[i] = order[i] & 0xFFFF;
    }
  }

  /** A tile's {@link Palette#misfit} there, or -1 if it is not a candidate. */
  public int misfit(int tile) {
    int place = places[tile];
    return place < offers.length && offers[place] == tile ? misfits[place] : -1;
  }
}
