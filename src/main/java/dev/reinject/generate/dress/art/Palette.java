package dev.reinject.generate.dress.art;

import dev.reinject.io.BadInputException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

  private static final int[] NONE = {};

  public final Pictures pictures;
  public final Census own;
  final Census all;
  public final Seams seams;

  private final TileNumbers numbers;
  private final int[] tiles;
  private final Map<Integer, int[]> byBehaviour = new HashMap<>();
  private final Map<Long, Candidates> candidates = new ConcurrentHashMap<>();
  private final BitSet offered;
  private final int[] placesInOffers;
  private final long[][] ownPlaces;
  private final long[][] otherPlaces;
  private final int[] rarity;
  private final int[] faceless;

  private final int[][] burial;

  /** By tile, then by which of its four sides have rock. */
  private final int[][] exposure;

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
    IntStream guests = all.allTiles().filter(tile -> own.uses(tile) == 0 && movable.test(tile));
    tiles = IntStream.concat(own.allTiles(), guests).limit(MOST_TILES).toArray();
    numbers = new TileNumbers(tiles);
    offered = Masks.where(tiles.length, number -> number >= owned || movable.test(tiles[number]));
    offered.stream()
        .boxed()
        .collect(Collectors.groupingBy(number -> Tiles.behaviour(tiles[number])))
        .forEach((key, list) -> byBehaviour.put(key, list.stream().mapToInt(n -> n).toArray()));
    placesInOffers = new int[tiles.length];
    for (int[] offers : byBehaviour.values()) {
      IntStream.range(0, offers.length).forEach(place -> placesInOffers[offers[place]] = place);
    }
    seams = new Seams(tiles, numbers, pictures, own.joins, all.joins);
    ownPlaces = Arrays.stream(tiles).mapToObj(own::places).toArray(long[][]::new);
    otherPlaces = Arrays.stream(tiles).mapToObj(all::places).toArray(long[][]::new);
    rarity = Arrays.stream(tiles).map(this::rarityOf).toArray();
    faceless = Arrays.stream(tiles).map(this::facelessSides).toArray();
    burial = Arrays.stream(tiles).mapToObj(this::burialOf).toArray(int[][]::new);
    exposure = Arrays.stream(tiles).mapToObj(this::exposureOf).toArray(int[][]::new);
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
    Arrays.setAll(result, i -> numbers.of(some[i]));
    return result;
  }

  /** The numbers of the tiles on offer for a behaviour. */
  public int[] offers(int behaviour) {
    return byBehaviour.getOrDefault(behaviour, NONE);
  }

  public boolean isOffered(int number) {
    return offered.get(number);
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
    return pictures.of(tiles[number]);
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
  public int misfit(int number, long surroundings) {
    int least = Neighbourhood.nearest(ownPlaces[number], surroundings);
    if (least > ELSEWHERE) {
      least = Math.min(least, ELSEWHERE + Neighbourhood.nearest(otherPlaces[number], surroundings));
    }
    return least
        + exposure(number, surroundings)
        + burial[number][Neighbourhood.depth(surroundings)]
        + (isGuest(number) ? GUEST : 0);
  }

  /** What rock costs at each depth. A floor that is left inside rock shows as a line. */
  private int[] burialOf(int tile) {
    int[] costs = new int[Neighbourhood.DEPTHS];
    if (Neighbourhood.isRock(Tiles.behaviour(tile))) {
      costs[0] = pictures.of(tile).coloured() ? 0 : GAP;
      for (int depth = 1; depth < costs.length; depth++) {
        costs[depth] = 3 * Math.max(0, Math.min(5, Counts.log2(own.rarityAt(tile, depth)) - 3));
      }
    }
    return costs;
  }

  /** The tiles on offer that could stand in some surroundings. */
  public Candidates candidates(int behaviour, long surroundings) {
    // The multiplier spreads the keys, and keeps them distinct.
    Long key = ((long) behaviour << Neighbourhood.BITS | surroundings) * 0x9E3779B97F4A7C15L;
    Candidates found = candidates.get(key);
    if (found == null) {
      found = new Candidates(this, offers(behaviour), placesInOffers, surroundings);
      candidates.put(key, found);
    }
    return found;
  }

  /** The open sides on which a tile would show nothing, as a bit for each. */
  public int blindSides(int number, long surroundings) {
    return faceless[number] & Neighbourhood.openSides(surroundings);
  }

  /** Whether other surroundings give a tile a blind side that it did not have. */
  public boolean newBlindSides(int number, long before, long after) {
    return (blindSides(number, after) & ~blindSides(number, before)) != 0;
  }

  /** The part of a misfit that is for open and buried sides. */
  public int exposure(int number, long surroundings) {
    return exposure[number][(int) surroundings & 0xF];
  }

  private int rarityOf(int tile) {
    return Math.max(0, 8 - Counts.log2(OWN_WEIGHT * own.uses(tile) + all.uses(tile) / 8));
  }

  /**
   * The sides of a rock that show nothing, unless the rest of it shows and the artists often leave
   * them open even so.
   */
  private int facelessSides(int tile) {
    int sides = 0;
    for (int side = 0; side < 4 && Neighbourhood.isRock(Tiles.behaviour(tile)); side++) {
      boolean seldomOpen = 4 * buried(tile, side) > 3 * uses(tile);
      sides |=
          !pictures.of(tile).hasFace(side) && (seldomOpen || !pictures.of(tile).visible())
              ? 1 << side
              : 0;
    }
    return sides;
  }

  private int uses(int tile) {
    return OWN_WEIGHT * own.uses(tile) + all.uses(tile);
  }

  private int buried(int tile, int side) {
    return OWN_WEIGHT * own.rockBeside(tile, side) + all.rockBeside(tile, side);
  }

  private int[] exposureOf(int tile) {
    int uses = uses(tile);
    int blind = facelessSides(tile);
    int[] costs = new int[16];
    for (int side = 0; side < 4; side++) {
      int buried = buried(tile, side);
      int open = surprise(uses - buried, uses) + (blind >> side & 1) * FACELESS;
      int closed = surprise(buried, uses);
      for (int sides = 0; sides < costs.length; sides++) {
        costs[sides] += Neighbourhood.rockAt(sides, side) ? closed : open;
      }
    }
    return costs;
  }

  /** Nothing for what happens one time in four or more, and then more for each halving. */
  private static int surprise(int times, int of) {
    return 3 * Math.max(0, Math.min(9, Counts.log2((of + 1) / (times + 1)) - 2));
  }
}
