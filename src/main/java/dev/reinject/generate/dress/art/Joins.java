package dev.reinject.generate.dress.art;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which pictures some levels have side by side, and how a join looks that they seldom or never
 * have. Thread-safe once the pairs are counted.
 */
final class Joins {
  /** Part of an edge runs on if at most one neighbour in so many does not continue it. */
  private static final int SELDOM = 4;

  /** A picture that has the same neighbour so many times, and no other, is part of an object. */
  private static final int INSEPARABLE = 6;

  /** The most that it adds to a tear to cut such an object in two. */
  private static final int HALVED = 40;

  /**
   * One side of a picture.
   *
   * @param neighbours the pictures that lie there, commonest first, and {@code times} how often
   * @param runsOn the part of its edge that nearly all of them continue, as a pipe's bore
   */
  record PictureSide(PixelEdge edge, int[] neighbours, int[] times, int total, PixelEdge runsOn) {
    /** How much it catches the eye if another edge follows, from 0 to about 150. */
    int tear(PixelEdge next) {
      int lost = runsOn.lostIn(next);
      boolean half = neighbours.length == 1 && total >= INSEPARABLE;
      return lost * (1 + 3 * lost) / (runsOn.size() + 4) + (half ? Math.min(2 * lost, HALVED) : 0);
    }
  }

  private final Pictures pictures;

  /** Keys are a picture, the one after it, and whether that is below it or to its right. */
  private final Counts pairs;

  /** By picture and side, chains of the pairs that it is in. A link is an end of a pair, plus 1. */
  private final int[] heads = new int[4 * (Tiles.PICTURE + 1)];

  private final int[] links;

  /** Filled in as asked for; racing threads write equal values. */
  private final @Nullable PictureSide[] sides = new PictureSide[heads.length];

  Joins(Pictures pictures, Counts pairs) {
    this.pictures = pictures;
    this.pairs = pairs;
    links = new int[2 * pairs.size()];
    for (int end = 0; end < links.length; end++) {
      int side = (int) (pairs.key(end / 2) & 1) * 2 + 1 - end % 2;
      links[end] = heads[4 * pictureAt(end) + side];
      heads[4 * pictureAt(end) + side] = end + 1;
    }
  }

  /** The key of a picture with another on one side of it. */
  static long pair(int picture, int side, int other) {
    return side % 2 == 0
        ? pair(other, side + 1, picture)
        : Tiles.picture(picture) << 13 | Tiles.picture(other) << 1 | side / 2;
  }

  PictureSide side(int picture, int side) {
    int index = 4 * Tiles.picture(picture) + side;
    PictureSide known = sides[index];
    if (known == null) {
      known = study(picture, side, heads[index]);
      sides[index] = known;
    }
    return known;
  }

  private PictureSide study(int picture, int side, int head) {
    List<Long> ranked = new ArrayList<>();
    for (int end = head - 1; end >= 0; end = links[end] - 1) {
      ranked.add((long) -pairs.countAt(end / 2) << 32 | pictureAt(end ^ 1));
    }
    ranked.sort(null);
    int[] neighbours = new int[ranked.size()];
    int[] times = new int[neighbours.length];
    PixelEdge[] edges = new PixelEdge[neighbours.length];
    int total = 0;
    for (int i = 0; i < neighbours.length; i++) {
      neighbours[i] = ranked.get(i).intValue();
      times[i] = (int) -(ranked.get(i) >> 32);
      edges[i] = pictures.edge(neighbours[i], side ^ 1);
      total += times[i];
    }
    PixelEdge edge = pictures.edge(picture, side);
    return new PictureSide(
        edge, neighbours, times, total, edge.sharedWith(edges, times, total / SELDOM));
  }

  private int pictureAt(int end) {
    return Tiles.picture((int) pairs.key(end / 2) >> (end % 2 == 0 ? 13 : 1));
  }
}
