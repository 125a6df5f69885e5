package dev.reinject.generate.shape.piece;

import dev.reinject.game.Direction;
import dev.reinject.game.Rect;
import dev.reinject.generate.space.BitGrid;
import dev.reinject.wfc.Rng;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Digs or fills a box. That is the cheapest kind of piece to come up with, and it fits between pins
 * where no part of another room does. In a cave the box loses its corners, which become slopes.
 */
final class Brush {
  /** Limits in blocks. Larger boxes move more in one step, and look plainer. */
  private static final int WIDEST = 20;

  private static final int TALLEST = 12;
  private static final int LARGEST = 140;
  private static final int LONGEST_CHAMFER = 4;

  /** The air that a fill leaves in front of a surface: a door's size, which every trip allows. */
  static final int PASSAGE = 4;

  /** The rock that digging leaves behind one. */
  static final int THICKNESS = 2;

  /** The share of strokes that stop short of the surfaces that face one way, and so follow them. */
  private static final double SPARING = 0.7;

  private static final Direction[] WAYS = Direction.values();

  private final Sketch sketch;
  private final Tidier tidier;
  private final double roundness;
  private final Rng rng;

  /** By the way that a surface faces: the blocks that a fill, and a dig, has to leave to it. */
  private final long[][] fronts = new long[WAYS.length][];

  private final long[][] backs = new long[WAYS.length][];

  /** The blocks of the stroke that is being made. */
  private final long[] cells;

  private final long[] noAir;
  private final int[] chamfers = new int[4];

  /**
   * Works on one window.
   *
   * @param roundness the share of corners that are cut off
   */
  Brush(Sketch sketch, Tidier tidier, double roundness, Rng rng) {
    this.sketch = sketch;
    this.tidier = tidier;
    cells = new long[sketch.rows];
    noAir = new long[sketch.rows];
    this.roundness = roundness;
    this.rng = rng;
    for (Direction way : WAYS) {
      long[] faces = faces(way);
      fronts[way.ordinal()] = band(faces, way, 1, PASSAGE, PASSAGE - 1);
      backs[way.ordinal()] = band(faces, way, 1 - THICKNESS, 0, 1);
    }
  }

  /** The rock that has air next to it one way. */
  private long[] faces(Direction way) {
    long[] faces = new long[sketch.rows];
    int dy = way.dy();
    for (int y = Math.max(0, -dy); y < sketch.rows - Math.max(0, dy); y++) {
      faces[y] = sketch.air[y + dy] << 1 >>> (1 + way.dx()) & ~sketch.air[y];
    }
    return faces;
  }

  /** The blocks that lie a range of steps one way from some others, and a margin to each side. */
  private static long[] band(long[] from, Direction way, int first, int last, int margin) {
    int top = Math.min(way.dy() * first, way.dy() * last) - (way.sideways() ? margin : 0);
    int bottom = Math.max(way.dy() * first, way.dy() * last) + (way.sideways() ? margin : 0);
    int left = Math.min(way.dx() * first, way.dx() * last) - (way.sideways() ? 0 : margin);
    int right = Math.max(way.dx() * first, way.dx() * last) + (way.sideways() ? 0 : margin);
    long[] band = new long[from.length];
    for (int y = 0; y < from.length; y++) {
      if (from[y] != 0) {
        long row = 0;
        for (int dx = left; dx <= right; dx++) {
          row |= Long.rotateLeft(from[y], dx);
        }
        for (int to = Math.max(0, y + top); to <= Math.min(from.length - 1, y + bottom); to++) {
          band[to] |= row;
        }
      }
    }
    return band;
  }

  /**
   * Adds the pieces of some strokes.
   *
   * @param least the blocks that a stroke must move, less those that it puts back
   */
  void strokes(int strokes, double least, List<Piece> pieces) {
    for (int i = 0; i < strokes; i++) {
      Piece piece = stroke(least);
      if (piece != null) {
        pieces.add(piece);
      }
    }
  }

  private @Nullable Piece stroke(double least) {
    boolean dig = rng.nextInt(2) == 0;
    Rect box = box();
    long[] spared =
        rng.nextDouble() >= SPARING
            ? sketch.held
            : (dig ? backs : fronts)[rng.nextInt(WAYS.length)];
    Arrays.fill(cells, 0);
    long digs = dig ? -1 : 0;
    int worth = 0;
    long meets = 0;
    for (int y = Math.max(1, box.y()); y < Math.min(sketch.rows - 1, box.endY()); y++) {
      long air = sketch.air[y];
      long taken = (air ^ digs) | sketch.slopes[y];
      cells[y] = row(box, y) & sketch.columns & ~sketch.held[y] & ~spared[y] & taken;
      long turned = cells[y] & (air | digs);
      worth += Long.bitCount(turned & sketch.unmoved[y]) - Long.bitCount(turned & sketch.moved[y]);
      meets |= cells[y] & (BitGrid.spread(air) | sketch.air[y - 1] | sketch.air[y + 1]);
    }
    return worth < least || meets == 0 ? null : tidier.tidied(cells, dig ? cells : noAir, null, 0);
  }

  /** Draws a box whose middle is within the window's rim, and its {@link #chamfers}. */
  private Rect box() {
    int width = rng.between(3, WIDEST);
    int height = rng.between(2, Math.min(TALLEST, LARGEST / width));
    int left = rng.between(1, sketch.window.width() - 2) - width / 2;
    int top = rng.between(1, sketch.rows - 2) - height / 2;
    int longest = Math.min(LONGEST_CHAMFER, Math.min(width / 2, height) - 1);
    for (int corner = 0; corner < chamfers.length; corner++) {
      chamfers[corner] = longest > 0 && rng.nextDouble() < roundness ? rng.between(1, longest) : 0;
    }
    return new Rect(left, top, width, height);
  }

  /** A row of a box that has lost its corners. */
  private long row(Rect box, int y) {
    int down = y - box.y();
    int up = box.endY() - 1 - y;
    int from = box.x() + Math.max(0, Math.max(chamfers[0] - down, chamfers[1] - up));
    int end = box.endX() - Math.max(0, Math.max(chamfers[2] - down, chamfers[3] - up));
    return (-1L << Math.max(0, from)) & ~(-1L << Math.max(0, end));
  }
}
