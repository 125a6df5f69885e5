package dev.reinject.generate.dress.art;

import dev.reinject.game.BlockType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How well a room's tiles join. A pair that the artists often drew costs little. Any other costs by
 * how much it tears off, as where a pipe just stops. Thread-safe.
 */
public final class Seams {
  /** From this cost on, a join that some room does have still looks like a slip. */
  public static final int UNUSUAL = 22;

  /** The least that an odd join costs: one that no room has. */
  public static final int ODD = 62;

  /** From this cost on, a join catches the eye. */
  public static final int GLARING = ODD + 40;

  private static final int WORST = 200;

  /** What a pair costs that only other rooms have. */
  private static final int BORROWED = 4;

  /** What a pair costs that is there so seldom that it may be an artist's slip. */
  private static final int SELDOM = 3;

  /** The most that a pair costs for being the exception among its tiles' many uses. */
  private static final int RARE = 10;

  /** A pair is the exception if both tiles have it less than once in 2 to this power. */
  private static final int USUAL = 3;

  /** What it costs where one kind of rock meets another. More gives larger patches of each. */
  private static final int CLASH = 12;

  /** How many times less a tear in scenery counts if rock covers it. */
  private static final int BEHIND = 4;

  /** The joins on one side of a tile. */
  public final class SeamCosts {
    /** The tiles that are drawn there, cheapest first, each in the low half under its cost. */
    public final int[] drawn;

    private final int tile;
    private final int side;
    private final Joins.PictureSide own;

    /** Costs plus one. Odd joins are filled in as asked for; racing threads write equal values. */
    private final byte[] known = new byte[tiles.length];

    private SeamCosts(int number, int side) {
      this.side = side;
      tile = tiles[number];
      own = all.side(tile, side);
      int[] found = new int[tiles.length];
      int count = 0;
      for (int i = 0; i < own.neighbours().length; i++) {
        for (int other = numbers.first(own.neighbours()[i]);
            other >= 0;
            other = numbers.next(other)) {
          int cost = Math.min(WORST, drawnCost(tiles[other], own.times()[i]) + clash(tiles[other]));
          known[other] = (byte) (cost + 1);
          found[count++] = cost << 16 | other;
        }
      }
      drawn = Arrays.copyOf(found, count);
      Arrays.sort(drawn);
    }

    public int cost(int other) {
      int stored = known[other] & 0xFF;
      if (stored == 0) {
        stored = 1 + Math.min(WORST, oddCost(tiles[other]) + clash(tiles[other]));
        known[other] = (byte) stored;
      }
      return stored - 1;
    }

    private int drawnCost(int other, int times) {
      Joins.PictureSide theirs = all.side(other, side ^ 1);
      int exceptional = Counts.log2(Math.min(own.total(), theirs.total()) / times) - USUAL;
      int cost = Math.max(times > 4 ? 0 : SELDOM, Math.min(RARE, 2 * exceptional));
      int doubt = Math.max(0, Math.min(2, exceptional));
      int here = home.times(tile, side, other);
      if (here == 0) {
        // A pillar that another room lets end in mid-air would look cut off in this one.
        return cost + BORROWED + Math.max(cutOff(other, theirs), tear(other, theirs) * doubt / 2);
      }
      return cost
          + Math.max(cutOff(other, theirs), tear(other, theirs)) * doubt / (here > 4 ? 6 : 2);
    }

    private int oddCost(int other) {
      Joins.PictureSide theirs = all.side(other, side ^ 1);
      return ODD
          + own.edge().distance(theirs.edge()) / 6
          + Math.max(tear(other, theirs), cutOff(other, theirs));
    }

    private int clash(int other) {
      return isRock(tile) && isRock(other) && pictures.of(tile).clashes(pictures.of(other))
          ? CLASH
          : 0;
    }

    /** Scenery that ends at rock seems to pass behind it. */
    private int tear(int other, Joins.PictureSide theirs) {
      int behind = (covers(other, theirs) ? 1 : 0) - (covers(tile, own) ? 1 : 0);
      return Math.max(
          own.tear(theirs.edge()) / (behind > 0 ? BEHIND : 1),
          theirs.tear(own.edge()) / (behind < 0 ? BEHIND : 1));
    }

    /** Where scenery meets empty air, anything that reaches the edge looks cut off. */
    private int cutOff(int other, Joins.PictureSide theirs) {
      boolean ends =
          (isScenery(tile) && isEmpty(other, theirs)) || (isScenery(other) && isEmpty(tile, own));
      return ends && (own.edge().isLit() || theirs.edge().isLit())
          ? own.edge().distance(theirs.edge()) * 3 / 4
          : 0;
    }
  }

  private final int[] tiles;
  private final TileNumbers numbers;
  private final Pictures pictures;
  private final Joins home;
  private final Joins all;

  /** By tile and side, filled in as asked for. */
  private final @Nullable SeamCosts[] sides;

  Seams(int[] tiles, TileNumbers numbers, Pictures pictures, Joins home, Joins all) {
    this.tiles = tiles;
    this.pictures = pictures;
    this.home = home;
    this.all = all;
    sides = new SeamCosts[4 * tiles.length];
    this.numbers = numbers;
  }

  private boolean isScenery(int tile) {
    return !isRock(tile) && pictures.of(tile).shown() > 0;
  }

  /** Whether a tile is blank air, or a slope that has only air by one side. */
  private boolean isEmpty(int tile, Joins.PictureSide side) {
    return !isScenery(tile) && !covers(tile, side);
  }

  private static boolean covers(int tile, Joins.PictureSide side) {
    boolean slope = Tiles.type(Tiles.behaviour(tile)) == BlockType.SLOPE;
    return slope ? side.edge().size() > 0 : isRock(tile);
  }

  private static boolean isRock(int tile) {
    return Neighbourhood.isRock(Tiles.behaviour(tile));
  }

  /** Whether some room has a tile with another on one side of it. */
  public boolean isDrawn(int number, int side, int other) {
    return all.times(tiles[number], side, tiles[other]) > 0;
  }

  public SeamCosts costs(int number, int side) {
    SeamCosts costs = sides[4 * number + side];
    if (costs == null) {
      costs = new SeamCosts(number, side);
      sides[4 * number + side] = costs;
    }
    return costs;
  }
}
