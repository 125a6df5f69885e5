package dev.reinject.generate.dress.art;

import dev.reinject.game.Rect;
import dev.reinject.wfc.Rng;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Suggests tiles for a new shape from the places of the room that are shaped most like it, as in
 * image quilting. That brings whole bricks and the artist's own mix of tiles, which no cost for a
 * single tile could.
 */
public final class Patches {
  /** A patch's cells fit in a long. They overlap by half, so a cell gets four suggestions. */
  private static final int SIDE = 8;

  private static final int STRIDE = 4;
  public static final int SUGGESTIONS = 4;

  /** Blocks of distance that count as much as one cell of the wrong shape. */
  private static final int FAR = 12;

  /** The most that chance adds, in wrong cells, so that one place is not copied everywhere. */
  private static final int CHANCE = 3;

  private final int width;

  /** The tiles of the original, with those of its mirror image below them. */
  private final int[] tiles;

  /**
   * By patch: its {@link #masks}, its top left cell in {@link #tiles}, and where it is in the room.
   */
  private final long[] rocks;

  private final long[] others;
  private final int[] corners;
  private final char[] columns;
  private final char[] rows;
  private final int count;

  /** Cuts up the original, and its mirror image if that is given too. */
  public Patches(List<LayerView> views, Palette palette) {
    width = views.get(0).width();
    int cells = views.get(0).tiles().length;
    tiles = new int[views.size() * cells];
    rocks = new long[tiles.length];
    others = new long[tiles.length];
    corners = new int[tiles.length];
    columns = new char[tiles.length];
    rows = new char[tiles.length];
    int found = 0;
    for (int i = 0; i < views.size(); i++) {
      LayerView view = views.get(i);
      System.arraycopy(palette.numbers(view.tiles()), 0, tiles, i * cells, cells);
      long[] rock = masks(view, true);
      long[] other = masks(view, false);
      for (int y = 0; y + SIDE <= view.height(); y++) {
        for (int x = 0; x + SIDE <= width; x++) {
          int corner = y * width + x;
          boolean plain = (rock[corner] == 0 || rock[corner] == -1) && (x | y) % STRIDE != 0;
          if (!plain && tiles[i * cells + corner + SIDE / 2 * (width + 1)] >= 0) {
            rocks[found] = rock[corner];
            others[found] = other[corner];
            corners[found] = i * cells + corner;
            columns[found] = (char) (i == 0 ? x : width - SIDE - x);
            rows[found++] = (char) y;
          }
        }
      }
    }
    count = found;
  }

  /** For each wanted cell, {@link #SUGGESTIONS} numbers of tiles, or -1. */
  public int[] suggest(LayerView shape, BitSet wanted, long seed) {
    int[] suggestions = new int[SUGGESTIONS * shape.tiles().length];
    Arrays.fill(suggestions, -1);
    long[] rock = masks(shape, true);
    long[] other = masks(shape, false);
    for (int y = 0; y + SIDE <= shape.height() && count > 0; y += STRIDE) {
      for (int x = 0; x + SIDE <= width; x += STRIDE) {
        int corner = y * width + x;
        if (Masks.touches(wanted, new Rect(x, y, SIDE, SIDE), width)) {
          int from = corners[likest(rock[corner], other[corner], x, y, new Rng(seed, corner))];
          int slot = y / STRIDE % 2 * 2 + x / STRIDE % 2;
          for (int i = 0; i < SIDE * SIDE; i++) {
            int offset = i / SIDE * width + i % SIDE;
            suggestions[SUGGESTIONS * (corner + offset) + slot] = tiles[from + offset];
          }
        }
      }
    }
    return suggestions;
  }

  private int likest(long rock, long other, int x, int y, Rng rng) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int patch = 0; patch < count; patch++) {
      int cost = FAR * Long.bitCount(rock ^ rocks[patch]);
      // The rock alone rules out nearly every patch.
      if (cost >= least) {
        continue;
      }
      cost +=
          FAR * Long.bitCount(other ^ others[patch])
              + Math.abs(x - columns[patch])
              + Math.abs(y - rows[patch]);
      if (cost < least) {
        cost += rng.nextInt(FAR * CHANCE);
        best = cost < least ? patch : best;
        least = Math.min(least, cost);
      }
    }
    return best;
  }

  /** By top left cell, which cells of a patch are rock, or else neither air nor solid. */
  private static long[] masks(LayerView view, boolean rock) {
    int width = view.width();
    long[] masks = new long[view.tiles().length];
    long row = 0;
    for (int cell = masks.length - 1; cell >= 0; cell--) {
      int behaviour = view.behaviours()[cell];
      int bit = rock ? Neighbourhood.rockBit(behaviour) : Neighbourhood.otherBit(behaviour);
      row = (row << 1 | bit) & 0xFF;
      masks[cell] = row | (cell + width < masks.length ? masks[cell + width] << SIDE : 0);
    }
    return masks;
  }
}
