package dev.reinject.generate.dress.art;

/** The tiles of one behaviour that could stand in some surroundings. Immutable. */
public final class Candidates {
  /** A tile is left out if its open and buried sides cost this much more than the best's. */
  private static final int IMPLAUSIBLE = 24;

  /** Their numbers, the best fitting and commonest first. */
  public final short[] ranked;

  final int behaviour;
  final int surroundings;

  /** Their kind among the {@link Offers}, or -1 if there are none. */
  final int kind;

  private final Offers offers;

  /** By place among the tiles of that kind, a tile's misfit, or -1. */
  private final short[] misfits;

  Candidates(Palette palette, Offers offers, int behaviour, int surroundings) {
    this.offers = offers;
    this.behaviour = behaviour;
    this.surroundings = surroundings;
    kind = offers.kindFor(behaviour);
    int[] tiles = offers.tiles(kind);
    int least = Integer.MAX_VALUE;
    for (int tile : tiles) {
      least = Math.min(least, palette.exposure(tile, surroundings));
    }
    misfits = new short[tiles.length];
    int[] costs = new int[tiles.length];
    for (int i = 0; i < tiles.length; i++) {
      boolean plausible = palette.exposure(tiles[i], surroundings) <= least + IMPLAUSIBLE;
      misfits[i] = (short) (plausible ? palette.misfit(tiles[i], surroundings) : -1);
      costs[i] = plausible ? misfits[i] + palette.rarity(tiles[i]) - least : -1;
    }
    ranked = cheapestFirst(tiles, costs);
  }

  /** A counting sort, since costs are small. It leaves out the tiles that cost -1. */
  private static short[] cheapestFirst(int[] tiles, int[] costs) {
    int most = -1;
    for (int cost : costs) {
      most = Math.max(most, cost);
    }
    int[] starts = new int[most + 1];
    for (int cost : costs) {
      if (cost >= 0) {
        starts[cost]++;
      }
    }
    int count = 0;
    for (int cost = 0; cost <= most; cost++) {
      count += starts[cost];
      starts[cost] = count - starts[cost];
    }
    short[] sorted = new short[count];
    for (int i = 0; i < tiles.length; i++) {
      if (costs[i] >= 0) {
        sorted[starts[costs[i]]++] = (short) tiles[i];
      }
    }
    return sorted;
  }

  /** A tile's {@link Palette#misfit} there, or -1 if it is not a candidate. */
  public int misfit(int tile) {
    return kind >= 0 && offers.kindOf(tile) == kind ? misfitOfKind(tile) : -1;
  }

  /** The same for a tile that is known to be of their kind. */
  public int misfitOfKind(int tile) {
    return misfits[offers.placeOf(tile)];
  }
}
