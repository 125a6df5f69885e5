package dev.reinject.generate.dress.art;

import dev.reinject.io.BadInputException;
import dev.reinject.wfc.Rng;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The tiles that one layer of a room may be drawn with, numbered from 0, and what each costs in
 * given surroundings. Immutable.
 */
public final class Palette {
  /** What it costs to show a side that has nothing on it. No seam is as bad as an unseen wall. */
  private static final int FACELESS = 150;

  /** What black filler costs at a corner of the air, where it leaves a gap in the outline. */
  private static final int GAP = 40;

  /** What a tile costs that only other rooms have. More keeps a room's style, with worse joins. */
  private static final int GUEST = 14;

  /** What a place costs that only other rooms give a tile. */
  private static final int ELSEWHERE = 3;

  /** A use in the room itself counts as this many in other rooms. */
  private static final int OWN_WEIGHT = 4;

  /** Memory grows with the square of this. */
  private static final int MOST_TILES = 5000;

  /** The candidates for 2 to this power surroundings are kept. A large room meets about as many. */
  private static final int MEMO_BITS = 12;

  public final Pictures pictures;
  public final Census own;
  final Census all;
  public final Seams seams;

  private final TileNumbers numbers;
  private final int[] tiles;
  private final Offers offers;

  /** A newer entry replaces an older one with the same hash. Racing threads do no harm. */
  private final @Nullable Candidates[] memo = new Candidates[1 << MEMO_BITS];

  private final Pictures.Look[] looks;
  private final long[][] ownPlaces;
  private final long[][] otherPlaces;
  private final int[] rarity;
  private final int[] faceless;

  /** By tile, then by {@link Neighbourhood#depth}. */
  private final int[] burial;

  /** By tile, then by which of its four sides have rock. */
  private final int[] exposure;

  /**
   * Gathers the tiles.
   *
   * @param own the rooms whose tiles are at home here; {@code all} includes them
   * @param movable which tiles of either may be put in new places
   */
  public Palette(Pictures pictures, Census own, Census all, IntPredicate movable) {
    this.pictures = pictures;
    this.own = own;
    this.all = all;
    int owned = own.tiles.size();
    if (owned > MOST_TILES) {
      throw new BadInputException(
          "There are over "
              + MOST_TILES
              + " distinct tiles to dress the room with, mirror images included. That is too many.");
    }
    tiles = withGuests(movable);
    numbers = new TileNumbers(tiles);
    BitSet offered = Masks.where(owned, number -> movable.test(tiles[number]));
    offered.set(owned, tiles.length);
    offers = new Offers(tiles, offered);
    seams = new Seams(tiles, numbers, offers, pictures, own, all.joins());
    looks = new Pictures.Look[tiles.length];
    ownPlaces = new long[tiles.length][];
    otherPlaces = new long[tiles.length][];
    rarity = new int[tiles.length];
    faceless = new int[tiles.length];
    burial = new int[Neighbourhood.DEPTHS * tiles.length];
    exposure = new int[16 * tiles.length];
    for (int number = 0; number < tiles.length; number++) {
      study(number);
    }
  }

  /** The room's own tiles, and then those of other rooms that may be put in it. */
  private int[] withGuests(IntPredicate movable) {
    int[] gathered = Arrays.copyOf(own.allTiles(), own.tiles.size() + all.tiles.size());
    int count = own.tiles.size();
    for (int tile : all.allTiles()) {
      if (count < MOST_TILES && own.uses(tile) == 0 && movable.test(tile)) {
        gathered[count++] = tile;
      }
    }
    return Arrays.copyOf(gathered, count);
  }

  private void study(int number) {
    int tile = tiles[number];
    looks[number] = pictures.of(tile);
    ownPlaces[number] = own.places(tile);
    otherPlaces[number] = all.places(tile);
    rarity[number] = Math.max(0, 8 - Counts.log2(OWN_WEIGHT * own.uses(tile) + all.uses(tile) / 8));
    for (int depth = 0; depth < Neighbourhood.DEPTHS; depth++) {
      burial[Neighbourhood.DEPTHS * number + depth] = burialOf(tile, depth);
    }
    int uses = OWN_WEIGHT * own.uses(tile) + all.uses(tile);
    for (int side = 0; side < 4; side++) {
      int buried = OWN_WEIGHT * own.rockBeside(tile, side) + all.rockBeside(tile, side);
      int blind = isFaceless(number, side, 4 * buried > 3 * uses) ? 1 : 0;
      faceless[number] |= blind << side;
      int open = surprise(uses - buried, uses) + blind * FACELESS;
      int closed = surprise(buried, uses);
      for (int sides = 0; sides < 16; sides++) {
        exposure[16 * number + sides] += Neighbourhood.rockAt(sides, side) ? closed : open;
      }
    }
  }

  public int size() {
    return tiles.length;
  }

  public int tile(int number) {
    return tiles[number];
  }

  /** A tile's number, or {@link Tiles#UNSEEN} if it is not here. */
  public int number(int tile) {
    return numbers.of(tile);
  }

  /** The number of a tile's mirror image, or {@link Tiles#UNSEEN} if that is not here. */
  public int mirror(int number) {
    return numbers.of(Tiles.mirror(tiles[number]));
  }

  public int[] numbers(int[] some) {
    int[] result = new int[some.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = numbers.of(some[i]);
    }
    return result;
  }

  /** The numbers of the tiles on offer for a behaviour. */
  public int[] offers(int behaviour) {
    return offers.tiles(offers.kindFor(behaviour));
  }

  public boolean isOffered(int number) {
    return offers.kindOf(number) >= 0;
  }

  /** Whether a tile, which may be unseen, is air with a picture. */
  public boolean isScenery(int number) {
    return isAir(number) && look(number).shown() > 0;
  }

  /** Whether it is air with none. */
  public boolean isBlank(int number) {
    return isAir(number) && look(number).shown() == 0;
  }

  private boolean isAir(int number) {
    return number >= 0 && Tiles.behaviour(tiles[number]) == Tiles.AIR;
  }

  /** Whether a tile is only borrowed, to fill a gap in the room's own. */
  boolean isGuest(int number) {
    return ownPlaces[number].length == 0;
  }

  public Pictures.Look look(int number) {
    return looks[number];
  }

  /** The cost of the join between a tile and one on a side of it. Either may be unseen. */
  public int seam(int number, int side, int other) {
    return (number | other) < 0 ? 0 : seams.costs(number, side).cost(other);
  }

  /** What it costs to use a tile that nothing proposes. Rare tiles are parts of something. */
  public int rarity(int number) {
    return rarity[number];
  }

  /** How far some surroundings are from those that the artists gave a tile. */
  public int misfit(int number, int surroundings) {
    int least = Neighbourhood.nearest(ownPlaces[number], surroundings);
    if (least > ELSEWHERE) {
      least = Math.min(least, ELSEWHERE + Neighbourhood.nearest(otherPlaces[number], surroundings));
    }
    return least
        + exposure(number, surroundings)
        + burial[Neighbourhood.DEPTHS * number + Neighbourhood.depth(surroundings)]
        + (isGuest(number) ? GUEST : 0);
  }

  /** What rock costs at a depth. A floor that is left inside rock shows as a line. */
  private int burialOf(int tile, int depth) {
    if (!Neighbourhood.isRock(Tiles.behaviour(tile))) {
      return 0;
    }
    if (depth == 0) {
      return pictures.of(tile).coloured() ? 0 : GAP;
    }
    return 3 * Math.max(0, Math.min(5, Counts.log2(own.rarityAt(tile, depth)) - 3));
  }

  /** The tiles on offer that could stand in some surroundings. */
  public Candidates candidates(int behaviour, int surroundings) {
    int slot = (int) (Rng.mix((long) behaviour << 32 | surroundings) >>> (Long.SIZE - MEMO_BITS));
    Candidates found = memo[slot];
    if (found == null || found.behaviour != behaviour || found.surroundings != surroundings) {
      found = new Candidates(this, offers, behaviour, surroundings);
      memo[slot] = found;
    }
    return found;
  }

  /** The open sides on which a tile would show nothing, as a bit for each. */
  public int blindSides(int number, int surroundings) {
    return faceless[number] & Neighbourhood.openSides(surroundings);
  }

  /** Whether other surroundings give a tile a blind side that it did not have. */
  public boolean newBlindSides(int number, int before, int after) {
    return (blindSides(number, after) & ~blindSides(number, before)) != 0;
  }

  /** The part of a misfit that is for open and buried sides. */
  public int exposure(int number, int surroundings) {
    return exposure[16 * number + (surroundings & 0xF)];
  }

  /**
   * Whether a side of a rock shows nothing, unless the rest of it shows and the artists often leave
   * that side open even so.
   */
  private boolean isFaceless(int number, int side, boolean seldomOpen) {
    return Neighbourhood.isRock(Tiles.behaviour(tiles[number]))
        && !look(number).hasFace(side)
        && (seldomOpen || !look(number).visible());
  }

  /** Nothing for what happens one time in four or more, and then more for each halving. */
  private static int surprise(int times, int of) {
    return 3 * Math.max(0, Math.min(9, Counts.log2((of + 1) / (times + 1)) - 2));
  }
}
