package dev.reinject.generate.dress.art;

import dev.reinject.game.BlockType;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The rock and air round a cell, as bits of a long. Artists choose a tile by this: grass under air,
 * black filler far from it.
 */
public final class Neighbourhood {
  public static final int REACH = 3;

  /** How many values {@link #depth} has. */
  static final int DEPTHS = 3;

  /**
   * The cell's four sides in {@link Pictures}' order, its corners, itself, and the sides' sides.
   */
  private static final int[] DX = {-1, 1, 0, 0, -1, 1, -1, 1, 0, -2, 2, 0, 0};

  private static final int[] DY = {0, 0, -1, 1, -1, -1, 1, 1, 0, 0, 0, -2, 2};

  private static final long SIDES = 0xF | 1 << 8;
  private static final long CORNERS = 0xF0;
  private static final long FURTHER = 0xF << 9;

  /** Which of the eight neighbours are neither air nor solid: slopes, spikes and the like. */
  private static final long OTHER = 0xFFL << DX.length;

  /** Whether all is rock, or all is air, as far as two blocks out, and as far as three. */
  private static final long DEEP = 1L << (DX.length + 8);

  private static final long DEEPER = DEEP << 1;

  static final int BITS = DX.length + 10;

  /** The square within reach is read into a long, a row after a row. */
  private static final int SPAN = 2 * REACH + 1;

  private static final long SQUARE = (1L << (SPAN * SPAN)) - 1;
  private static final long INNER_SQUARE = 0b0111110L * 0x8_1020_4080L;

  /** By the {@link #middle} of a square, the same cells in this class's order. */
  private static final long[] RING =
      IntStream.range(0, 1 << 9).mapToLong(Neighbourhood::ring).toArray();

  /** A bit for each block type that is not air. */
  private static final int ROCK_TYPES =
      Arrays.stream(BlockType.values()).mapToInt(t -> t.isAir() ? 0 : 1 << t.ordinal()).sum();

  private Neighbourhood() {}

  /** Those of every cell, from the behaviour that each seems to have. The border is repeated. */
  static long[] of(int[] behaviours, int width) {
    int height = behaviours.length / width;
    long[] all = new long[behaviours.length];
    long[] rock = new long[width];
    long[] other = new long[width];
    for (int y = -REACH; y < height + REACH; y++) {
      int row = Math.max(0, Math.min(height - 1, y)) * width;
      long rockRow = 0;
      long otherRow = 0;
      for (int x = -2 * REACH; x < width; x++) {
        int behaviour = behaviours[row + Math.max(0, Math.min(width - 1, x + REACH))];
        rockRow = rockRow >> 1 | (isRock(behaviour) ? 1 << (SPAN - 1) : 0);
        otherRow = otherRow >> 1 | (isOther(behaviour) ? 1 << (SPAN - 1) : 0);
        if (x >= 0) {
          rock[x] = rock[x] >> SPAN | rockRow << (SPAN * (SPAN - 1));
          other[x] = other[x] >> SPAN | otherRow << (SPAN * (SPAN - 1));
        }
      }
      for (int x = 0; x < width && y >= REACH; x++) {
        boolean repeats = x > 0 && rock[x] == rock[x - 1] && other[x] == other[x - 1];
        int cell = (y - REACH) * width + x;
        all[cell] = repeats ? all[cell - 1] : ofSquare(rock[x], other[x]);
      }
    }
    return all;
  }

  private static long ofSquare(long rock, long other) {
    long bits = RING[middle(rock)] | (RING[middle(other)] << DX.length & OTHER);
    for (int i = 9; i < DX.length; i++) {
      bits |= (rock >> ((DY[i] + REACH) * SPAN + DX[i] + REACH) & 1) << i;
    }
    long inner = rock & INNER_SQUARE;
    return bits
        | (inner == 0 || inner == INNER_SQUARE ? DEEP : 0)
        | (rock == 0 || rock == SQUARE ? DEEPER : 0);
  }

  /** The 3×3 cells in the middle of a square, in reading order. */
  private static int middle(long square) {
    long rows = square >> (2 * SPAN + 2);
    return (int) ((rows & 7) | (rows >> SPAN & 7) << 3 | (rows >> (2 * SPAN) & 7) << 6);
  }

  private static long ring(int middle) {
    long bits = 0;
    for (int i = 0; i < 9; i++) {
      bits |= (middle >> (3 * DY[i] + DX[i] + 4) & 1L) << i;
    }
    return bits;
  }

  public static boolean isRock(int behaviour) {
    return (ROCK_TYPES >> (behaviour >> 8) & 1) != 0;
  }

  static boolean isOther(int behaviour) {
    return behaviour != Tiles.AIR && behaviour != Tiles.SOLID;
  }

  public static boolean rockAt(long surroundings, int side) {
    return (surroundings >> side & 1) != 0;
  }

  /** The sides that have air beside them, as a bit for each. */
  public static int openSides(long surroundings) {
    return ~(int) surroundings & 0xF;
  }

  /** Whether all eight neighbours are rock. */
  static boolean isBuried(long surroundings) {
    return (~surroundings & (SIDES | CORNERS)) == 0;
  }

  /** For rock: 0 if air touches it, 1 if air is two blocks off, else 2. */
  static int depth(long surroundings) {
    return !isBuried(surroundings) ? 0 : (surroundings & DEEP) == 0 ? 1 : 2;
  }

  /** Whether two are the same in the cell and its eight neighbours. */
  public static boolean adjoinAlike(long first, long second) {
    return ((first ^ second) & (SIDES | CORNERS | OTHER)) == 0;
  }

  /** The {@link #distance} to the likest of some others. */
  static int nearest(long[] others, long surroundings) {
    int least = 100;
    for (long other : others) {
      least = Math.min(least, distance(other, surroundings));
    }
    return least;
  }

  /** How unlike two are. Nearer cells weigh more. */
  public static int distance(long first, long second) {
    long differ = first ^ second;
    return 10 * Long.bitCount(differ & SIDES)
        + 4 * Long.bitCount(differ & (CORNERS | FURTHER | DEEP))
        + 2 * Long.bitCount(differ & (OTHER | DEEPER));
  }
}
