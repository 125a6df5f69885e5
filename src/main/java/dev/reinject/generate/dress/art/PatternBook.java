package dev.reinject.generate.dress.art;

import dev.reinject.wfc.Alphabet;
import java.util.Arrays;

/** The drawn 2×2 patterns that are made of a palette's tiles alone. Immutable. */
public final class PatternBook {
  private static final long[] NONE = {};

  private final Alphabet shapes = new Alphabet();

  /** The patterns' top rows, and for each the patterns that have it. */
  private final Counts tops = new Counts();

  private final long[][] byTop;

  public PatternBook(Palette palette) {
    Census all = palette.all;
    int[] numbers = palette.numbers(all.allTiles());
    long[] patterns = new long[all.patterns.size()];
    int[] topOf = new int[patterns.length];
    int count = 0;
    for (int i = 0; i < patterns.length; i++) {
      int topLeft = numbers[all.tileOf(i, 0)];
      int topRight = numbers[all.tileOf(i, 1)];
      int left = numbers[all.tileOf(i, 2)];
      int right = numbers[all.tileOf(i, 3)];
      if ((topLeft | topRight | left | right) >= 0) {
        topOf[count] = tops.add(row(topLeft, topRight));
        patterns[count++] = (long) all.patterns.countAt(i) << 32 | row(left, right);
        shapes.add(shape(palette, topLeft, topRight) << 32 | shape(palette, left, right));
      }
    }
    byTop = new long[tops.size()][];
    Arrays.setAll(byTop, top -> new long[tops.countAt(top)]);
    int[] filled = new int[byTop.length];
    for (int i = 0; i < count; i++) {
      byTop[topOf[i]][filled[topOf[i]]++] = patterns[i];
    }
  }

  /** The patterns with two tiles in their top row. The next three methods take one apart. */
  public long[] under(int left, int right) {
    int top = tops.indexOf(row(left, right));
    return top < 0 ? NONE : byTop[top];
  }

  public static int bottomLeft(long pattern) {
    return (int) pattern >>> 16;
  }

  public static int bottomRight(long pattern) {
    return (int) pattern & 0xFFFF;
  }

  /** How common a pattern is. */
  public static int uses(long pattern) {
    return (int) (pattern >> 32);
  }

  /** Whether some pattern has these four behaviours. */
  public boolean hasShape(int[] behaviours) {
    return shapes.find(key(behaviours)) >= 0;
  }

  /** Four numbers of up to 16 bits each, as one. */
  public static long key(int[] four) {
    return row(four[0], four[1]) << 32 | row(four[2], four[3]);
  }

  private static long shape(Palette palette, int left, int right) {
    return row(Tiles.behaviour(palette.tile(left)), Tiles.behaviour(palette.tile(right)));
  }

  private static long row(int left, int right) {
    return (left & 0xFFFFL) << 16 | (right & 0xFFFF);
  }
}
