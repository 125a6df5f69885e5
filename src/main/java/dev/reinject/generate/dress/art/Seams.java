package dev.reinject.generate.dress.art;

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

  /**
   * {@link SeamCosts#write} multiplies costs by 2 to this power, so that a share of a sum loses
   * little.
   */
  public static final int SCALE = 3;

  /** Set in an entry of {@link SeamCosts} for an odd join. It is more than any join costs. */
  private static final int UNDRAWN = 0x100;

  /** The entry for an odd join whose cost has not been asked for. */
  private static final char UNKNOWN = 2 * UNDRAWN - 1;

  /** The joins on one side of a tile. */
  public final class SeamCosts {
    private final Face face;
    private final int side;

    /** By tile. Odd joins are filled in as asked for; racing threads write equal values. */
    private final char[] costs = new char[tiles.length];

    /**
     * The tiles on offer that are drawn there, kind by kind of {@link Offers}, and cheapest first.
     */
    private final char[] drawn;

    /** By kind, where its tiles start there. One more entry ends the last. */
    private final char[] starts = new char[offers.kinds() + 1];

    private SeamCosts(int number, int side) {
      this.side = side;
      face = face(number, side);
      Arrays.fill(costs, UNKNOWN);
      int[] joins = priceDrawn(tiles[number]);
      Arrays.sort(joins);
      // A counting sort by kind, which keeps that order within each.
      for (int join : joins) {
        starts[offers.kindOf(join & 0xFFFF)]++;
      }
      for (int kind = 1; kind < starts.length; kind++) {
        starts[kind] += starts[kind - 1];
      }
      drawn = new char[joins.length];
      for (int i = joins.length - 1; i >= 0; i--) {
        drawn[--starts[offers.kindOf(joins[i] & 0xFFFF)]] = (char) joins[i];
      }
    }

    /** Notes the costs of the drawn joins. Returns the tiles on offer, each under its cost. */
    private int[] priceDrawn(int tile) {
      int[] neighbours = face.side.neighbours();
      int[] found = new int[neighbours.length];
      int count = 0;
      for (int i = 0; i < neighbours.length; i++) {
        for (int other = numbers.first(neighbours[i]); other >= 0; other = numbers.next(other)) {
          int here = home.times(tile, side, neighbours[i]);
          costs[other] = (char) face.drawnCost(face(other, side ^ 1), face.side.times()[i], here);
          if (offers.kindOf(other) >= 0) {
            found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
            found[count++] = costs[other] << 16 | other;
          }
        }
      }
      return Arrays.copyOf(found, count);
    }

    public int cost(int other) {
      int entry = costs[other];
      return entry == UNKNOWN ? priceOdd(other) : entry & (UNDRAWN - 1);
    }

    /**
     * Writes the {@link #SCALE scaled} costs of a range of tiles into the same range of another
     * array.
     */
    public void write(char[] others, int from, int to, char[] into) {
      for (int i = from; i < to; i++) {
        int entry = costs[others[i]];
        into[i] =
            (char) ((entry == UNKNOWN ? priceOdd(others[i]) : entry & (UNDRAWN - 1)) << SCALE);
      }
    }

    /**
     * Lowers what was written there wherever one of these joins is drawn, and costs less even with
     * some extra.
     */
    public void undercut(char[] others, int from, int to, char[] into, int extra) {
      for (int i = from; i < to; i++) {
        into[i] = (char) Math.min(into[i], extra + (costs[others[i]] << SCALE));
      }
    }

    /** Whether some room has the join. */
    public boolean isDrawn(int other) {
      return costs[other] < UNDRAWN;
    }

    /**
     * Fills an array with the candidates that are drawn there, cheapest first. Returns how many.
     */
    public int drawnAmong(Candidates candidates, int[] into) {
      if (candidates.kind < 0) {
        return 0;
      }
      int count = 0;
      for (int i = starts[candidates.kind], end = starts[candidates.kind + 1];
          i < end && count < into.length;
          i++) {
        into[count] = drawn[i];
        count += ~candidates.misfitOfKind(drawn[i]) >>> 31;
      }
      return count;
    }

    private int priceOdd(int other) {
      int cost = face.oddCost(face(other, side ^ 1));
      costs[other] = (char) (UNDRAWN | cost);
      return cost;
    }
  }

  private final int[] tiles;
  private final TileNumbers numbers;
  private final Offers offers;
  private final Pictures pictures;
  private final Census home;
  private final Joins all;

  /** By tile and side, filled in as asked for. */
  private final @Nullable Face[] faces;

  private final @Nullable SeamCosts[] sides;

  Seams(
      int[] tiles, TileNumbers numbers, Offers offers, Pictures pictures, Census home, Joins all) {
    this.tiles = tiles;
    this.numbers = numbers;
    this.offers = offers;
    this.pictures = pictures;
    this.home = home;
    this.all = all;
    faces = new Face[4 * tiles.length];
    sides = new SeamCosts[4 * tiles.length];
  }

  public SeamCosts costs(int number, int side) {
    SeamCosts costs = sides[4 * number + side];
    if (costs == null) {
      costs = new SeamCosts(number, side);
      sides[4 * number + side] = costs;
    }
    return costs;
  }

  private Face face(int number, int side) {
    Face face = faces[4 * number + side];
    if (face == null) {
      int tile = tiles[number];
      face = new Face(Tiles.behaviour(tile), pictures.of(tile), all.side(tile, side));
      faces[4 * number + side] = face;
    }
    return face;
  }
}
