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
     * By kind of {@link Offers}, chains of the tiles that are drawn there, cheapest first. A link
     * has a tile in its low half. Its high half, like a head, is the place of the next link plus
     * one.
     */
    private final char[] heads = new char[offers.kinds()];

    private final int[] links;

    private SeamCosts(int number, int side) {
      this.side = side;
      face = face(number, side);
      Arrays.fill(costs, UNKNOWN);
      links = priceDrawn(tiles[number]);
      Arrays.sort(links);
      for (int i = links.length - 1; i >= 0; i--) {
        int other = links[i] & 0xFFFF;
        links[i] = heads[offers.kindOf(other)] << 16 | other;
        heads[offers.kindOf(other)] = (char) (i + 1);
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

    /** The cost of a join that some room has. For any other, more than any join costs. */
    public int costIfDrawn(int other) {
      return costs[other];
    }

    /** Whether some room has the join. */
    public boolean isDrawn(int other) {
      return costs[other] < UNDRAWN;
    }

    /**
     * Fills an array with the candidates that are drawn there, cheapest first. Returns how many.
     */
    public int drawnAmong(Candidates candidates, int[] into) {
      int count = 0;
      int next = candidates.kind < 0 ? 0 : heads[candidates.kind];
      for (; next > 0 && count < into.length; next = links[next - 1] >> 16) {
        into[count] = links[next - 1] & 0xFFFF;
        count += ~candidates.misfit(into[count]) >>> 31;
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
