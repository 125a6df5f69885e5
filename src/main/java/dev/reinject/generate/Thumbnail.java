package dev.reinject.generate;

import dev.reinject.game.Level;

/** A block's picture from afar: the colour and cover of each of its 4 by 4 parts. */
record Thumbnail(int[] colour, int[] cover) {
  private static final int PARTS = 4;
  private static final int PART = Level.BLOCK / PARTS;

  static Thumbnail of(int[] pixels) {
    int[] colour = new int[3 * PARTS * PARTS];
    int[] cover = new int[PARTS * PARTS];
    for (int i = 0; i < pixels.length; i++) {
      int part = i / Level.BLOCK / PART * PARTS + i % Level.BLOCK / PART;
      addColour(colour, part, pixels[i]);
      cover[part] += pixels[i] >>> 31;
    }
    return new Thumbnail(colour, cover);
  }

  /** 0 for the same look, up to 1. Relative, so that dark tilesets are told apart as well. */
  double distance(Thumbnail other) {
    return Math.max(distance(colour, other.colour), distance(cover, other.cover));
  }

  /** Adds a pixel to one part's sums of red, green and blue. */
  static void addColour(int[] sums, int part, int pixel) {
    sums[3 * part] += pixel >> 16 & 0xFF;
    sums[3 * part + 1] += pixel >> 8 & 0xFF;
    sums[3 * part + 2] += pixel & 0xFF;
  }

  /** The Bray-Curtis dissimilarity of two lists of sums. */
  static double distance(int[] first, int[] second) {
    int difference = 0;
    int total = 1;
    for (int i = 0; i < first.length; i++) {
      difference += Math.abs(first[i] - second[i]);
      total += first[i] + second[i];
    }
    return (double) difference / total;
  }
}
