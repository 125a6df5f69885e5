package dev.reinject.wfc;

/**
 * A table that leads from a pattern's bit in one of a cell's {@link Side}s to its bits in the other
 * three. Everything is spelled out in whole longs, since the search would spend a tenth of its time
 * unpacking them.
 */
final class Links {
  /**
   * The longs of a link: a word of the cell, the pattern's bit and its field there, and the word's
   * flag.
   */
  static final int WORD = 0;

  static final int BIT = 1;
  static final int FIELD = 2;
  static final int FLAG = 3;
  static final int LINK = 4;

  /** An entry is three links, and then the pattern's {@link Weights}. */
  static final int WEIGHT = 3 * LINK;

  private static final int ENTRY = WEIGHT + 1;

  private Links() {}

  /** The table for patterns of some weights, in cells of so many words. */
  static long[] of(Side[] sides, int words, double[] weights) {
    long[] links = new long[ENTRY * Long.SIZE * words];
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int pattern = 0; pattern < weights.length; pattern++) {
      long weight = Weights.pack(weights[pattern] / total);
      for (int direction = 0; direction < 4; direction++) {
        Side side = sides[direction];
        int bit = side.bitOf[pattern];
        long field = side.fieldAt(bit);
        long flag = 1L << (Side.FLAGS * direction + side.flagOf(bit / Long.SIZE));
        links[entry(side.bitInCell(pattern)) + WEIGHT] = weight;
        for (int link = 0; link < 3; link++) {
          int at = entry(sides[direction ^ (link + 1)].bitInCell(pattern)) + LINK * link;
          links[at + WORD] = side.bitInCell(pattern) / Long.SIZE;
          links[at + BIT] = 1L << bit;
          links[at + FIELD] = field;
          links[at + FLAG] = flag;
        }
      }
    }
    return links;
  }

  /** Where the entry for one of a cell's bits starts. */
  static int entry(int bit) {
    return ENTRY * bit;
  }
}
