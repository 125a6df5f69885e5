package dev.reinject.generate.dress.art;

import dev.reinject.game.BlockType;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The rock and air round a cell, as bits of an int. Artists choose a tile by this: grass under air,
 * black filler far from it.
 */
public final class Neighbourhood {
  public static final int REACH = 3;

  /** How many values {@link #depth} has. */
  static final int DEPTHS = 3;

  /** The cell's four sides in {@link Pictures}' order, itself, and its corners. */
  private static final int[] DX = {-1, 1, 0, 0, 0, -1, 1, -1, 1};

  private static final int[] DY = {0, 0, -1, 1, 0, -1, -1, 1, 1};

  /** Which of those are rock. */
  private static final int SIDES = 0x1F;

  private static final int CORNERS = 0xF << 5;

  /** Which of the sides' sides are rock. */
  private static final int FURTHER = 0xF << 9;

  /** Whether all is rock, or all is air, as far as two blocks out, and as far as three. */
  private static final int DEEP = 1 << 13;

  private static final int DEEPER = DEEP << 1;

  /** Which of the eight neighbours are neither air nor solid: slopes, spikes and the like. */
  private static final int OTHER = 0xFF << 15;

  static final int BITS = 23;

  /** The square within reach is read into a long, a row after a row. */
  private static final int SPAN = 2 * REACH + 1;

  private static final long SQUARE = (1L << (SPAN * SPAN)) - 1;
  private static final long INNER_SQUARE = 0b0111110L * 0x8_1020_4080L;

  /** By the {@link #middle} of a square, the same cells in this class's order. */
  private static final int[] RING = IntStream.range(0, 1 << 9).map(Neighbourhood::ring).toArray();

  /** A bit for each block type that is not air. */
  private static final int ROCK_TYPES =
      Arrays.stream(BlockType.values()).mapToInt(t -> t.isAir() ? 0 : 1 << t.ordinal()).sum();

  private Neighbourhood() {}

  /** Those of every cell, from the behaviour that each seems to have. The border is repeated. */
  static int[] of(int[] behaviours, int width) {
    int height = behaviours.length / width;
    int[] all = new int[behaviours.length];
    long[] rock = new long[width];
    long[] other = new long[width];
    for (int y = -REACH; y < height + REACH; y++) {
      descend(behaviours, Math.max(0, Math.min(height - 1, y)) * width, rock, other);
      if (y >= REACH) {
        describe(rock, other, all, (y - REACH) * width);
      }
    }
    return all;
  }

  /** Moves each column's squares down by one row, the one that starts at a cell. */
  private static void descend(int[] behaviours, int first, long[] rock, long[] other) {
    int last = first + rock.length - 1;
    long rockRow = -rockBit(behaviours[first]) & ((1 << SPAN) - 1);
    long otherRow = -otherBit(behaviours[first]) & ((1 << SPAN) - 1);
    for (int x = -REACH; x < rock.length; x++) {
      int behaviour = behaviours[Math.min(last, first + x + REACH)];
      rockRow = rockRow >> 1 | rockBit(behaviour) << (SPAN - 1);
      otherRow = otherRow >> 1 | otherBit(behaviour) << (SPAN - 1);
      if (x >= 0) {
        rock[x] = rock[x] >> SPAN | rockRow << (SPAN * (SPAN - 1));
        other[x] = other[x] >> SPAN | otherRow << (SPAN * (SPAN - 1));
      }
    }
  }

  /** Writes the surroundings of one row's cells, from their squares. */
  private static void describe(long[] rocks, long[] others, int[] into, int first) {
    for (int x = 0; x < rocks.length; x++) {
      long rock = rocks[x];
      int other = RING[middle(others[x])];
      int neighbours = (other & 0xF) | (other & CORNERS) >> 1;
      int further =
          at(rock, -2, 0) | at(rock, 2, 0) << 1 | at(rock, 0, -2) << 2 | at(rock, 0, 2) << 3;
      // A square of rock is turned into one of air, so that one test serves for both.
      long unlike = rock ^ -(long) at(rock, 0, 0);
      into[first + x] =
          RING[middle(rock)]
              | further * Integer.lowestOneBit(FURTHER)
              | neighbours * Integer.lowestOneBit(OTHER)
              | isZero(unlike & INNER_SQUARE) * DEEP
              | isZero(unlike & SQUARE) * DEEPER;
    }
  }

  private static int at(long square, int dx, int dy) {
    return (int) (square >> ((dy + REACH) * SPAN + dx + REACH)) & 1;
  }

  /** 1 for 0 and 0 for a positive number, with no branch to mispredict. */
  private static int isZero(long bits) {
    return (int) ((bits - 1) >>> 63);
  }

  /** The 3×3 cells in the middle of a square, in reading order. */
  private static int middle(long square) {
    long rows = square >> (2 * SPAN + 2);
    return (int) ((rows & 7) | (rows >> SPAN & 7) << 3 | (rows >> (2 * SPAN) & 7) << 6);
  }

  private static int ring(int middle) {
    int bits = 0;
    for (int i = 0; i < DX.length; i++) {
      bits |= (middle >> (3 * DY[i] + DX[i] + 4) & 1) << i;
    }
    return bits;
  }

  public static boolean isRock(int behaviour) {
    return rockBit(behaviour) != 0;
  }

  static int rockBit(int behaviour) {
    return ROCK_TYPES >> (behaviour >> 8) & 1;
  }

  /** 1 if a behaviour is neither air nor solid, else 0. */
  static int otherBit(int behaviour) {
    return 1 - isZero(behaviour & ~Tiles.SOLID);
  }

  public static boolean rockAt(int surroundings, int side) {
    return (surroundings >> side & 1) != 0;
  }

  /** The sides that have air beside them, as a bit for each. */
  public static int openSides(int surroundings) {
    return ~surroundings & 0xF;
  }

  /** Whether all eight neighbours are rock. */
  static boolean isBuried(int surroundings) {
    return (~surroundings & (SIDES | CORNERS)) == 0;
  }

  /** For rock: 0 if air touches it, 1 if air is two blocks off, else 2. */
  static int depth(int surroundings) {
    return !isBuried(surroundings) ? 0 : (surroundings & DEEP) == 0 ? 1 : 2;
  }

  /** Whether two are the same in the cell and its eight neighbours. */
  public static boolean adjoinAlike(int first, int second) {
    return ((first ^ second) & (SIDES | CORNERS | OTHER)) == 0;
  }

  /** The {@link #distance} to the likest of some others, which are {@link #weighted}. */
  static int nearest(long[] others, int surroundings) {
    long here = weighted(surroundings);
    int least = 50;
    for (long other : others) {
      least = Math.min(least, Long.bitCount(other ^ here));
    }
    return 2 * least;
  }

  /** How unlike two are. Nearer cells weigh more. */
  public static int distance(int first, int second) {
    return 2 * Long.bitCount(weighted(first ^ second));
  }

  /**
   * Repeats each bit as often as it weighs, so that a distance is one count of bits. The cell and
   * its sides weigh 5; corners, sides' sides and {@link #DEEP} weigh 2.
   */
  static long weighted(int surroundings) {
    long again = surroundings & (SIDES | CORNERS | FURTHER | DEEP);
    long thrice = (surroundings & SIDES) * 0b1_00001_00001L;
    return (thrice * DEEPER | again) << BITS | surroundings;
  }
}
