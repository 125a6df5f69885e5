package dev.reinject.generate;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Tileset;
import dev.reinject.wfc.Grid;
import java.util.BitSet;
import java.util.List;

/**
 * How well one tile joins the next along one axis. A pair that the artists drew costs nothing. Any
 * other costs by how far its edges are from those of a pair that they did draw. Thread-safe.
 */
final class Seams {
  /** The least that an undrawn pair costs, and the most. */
  static final int UNDRAWN = 10;

  private static final int WORST = 120;

  private static final int SEGMENTS = 8;
  private static final int DEPTH = 2;

  private final int count;

  /** By tile, those that were drawn after it, and before it. */
  private final BitSet[] after;

  private final BitSet[] before;
  private final boolean[] air;
  private final boolean[] visible;
  private final int[][] leadingEdge;
  private final int[][] trailingEdge;

  /** Costs plus one, filled in as asked for. Racing threads write the same value. */
  private final byte[] known;

  /** Learns from samples; {@code across} for left to right, else top to bottom. */
  Seams(List<Sample> samples, Tiles tiles, Tileset tileset, boolean across) {
    count = tiles.count();
    after = new BitSet[count];
    before = new BitSet[count];
    leadingEdge = new int[count][];
    trailingEdge = new int[count][];
    known = new byte[count * count];
    air = new boolean[count];
    visible = new boolean[count];
    for (int tile = 0; tile < count; tile++) {
      after[tile] = new BitSet(count);
      before[tile] = new BitSet(count);
      int[] pixels = tileset.pixels(tiles.word(tile));
      air[tile] = BlockType.ofWord(tiles.word(tile)).isAir();
      visible[tile] = Traits.visible(pixels);
      leadingEdge[tile] = edge(pixels, across, 0);
      trailingEdge[tile] = edge(pixels, across, Level.BLOCK - DEPTH);
    }
    for (Sample each : samples) {
      Grid sample = each.translate(tiles::find);
      int step = across ? 1 : sample.width();
      int[] cells = sample.cells();
      for (int cell = step; cell < cells.length; cell++) {
        int first = cells[cell - step];
        int second = cells[cell];
        if ((first | second) >= 0
            && known[first * count + second] == 0
            && (!across || cell % sample.width() > 0)
            // A pillar that another room lets end in mid-air would look cut off in this one.
            && !(each.borrowed() && sceneryEnds(first, second))) {
          known[first * count + second] = 1;
          after[first].set(second);
          before[second].set(first);
        }
      }
    }
  }

  int cost(int first, int second) {
    int stored = known[first * count + second];
    if (stored == 0) {
      double mismatch =
          sceneryEnds(first, second)
              ? Thumbnail.distance(trailingEdge[first], leadingEdge[second])
              : Math.max(
                  nearest(leadingEdge, second, after[first]),
                  nearest(trailingEdge, first, before[second]));
      stored = 1 + Math.min(WORST, UNDRAWN + (int) (100 * mismatch));
      known[first * count + second] = (byte) stored;
    }
    return stored - 1;
  }

  /** Whether scenery meets empty air, where anything that reaches the edge looks cut off. */
  private boolean sceneryEnds(int first, int second) {
    return air[first] && air[second] && visible[first] != visible[second];
  }

  private static double nearest(int[][] edges, int tile, BitSet drawn) {
    double least = 1;
    for (int other = drawn.nextSetBit(0); other >= 0; other = drawn.nextSetBit(other + 1)) {
      least = Math.min(least, Thumbnail.distance(edges[tile], edges[other]));
    }
    return least;
  }

  /** The colours of a strip along one side. */
  private static int[] edge(int[] pixels, boolean across, int from) {
    int[] edge = new int[3 * SEGMENTS];
    for (int along = 0; along < Level.BLOCK; along++) {
      for (int in = from; in < from + DEPTH; in++) {
        int pixel = pixels[across ? along * Level.BLOCK + in : in * Level.BLOCK + along];
        Thumbnail.addColour(edge, along * SEGMENTS / Level.BLOCK, pixel);
      }
    }
    return edge;
  }
}
