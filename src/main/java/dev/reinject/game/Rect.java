package dev.reinject.game;

import dev.reinject.io.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A rectangle of blocks, from its top-left corner. It may reach outside a room until clipped. */
public record Rect(int x, int y, int width, int height) {
  /** A test of the block at (x, y). */
  public interface BlockTest {
    boolean test(int x, int y);
  }

  /** One block. */
  public static Rect at(int x, int y) {
    return new Rect(x, y, 1, 1);
  }

  /** The blocks from one corner to the other, both included. */
  public static Rect between(int left, int top, int right, int bottom) {
    return new Rect(left, top, right - left + 1, bottom - top + 1);
  }

  /** The first column past the rectangle. */
  public int endX() {
    return x + width;
  }

  /** The first row below the rectangle. */
  public int endY() {
    return y + height;
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  public boolean contains(int blockX, int blockY) {
    return blockX >= x && blockX < endX() && blockY >= y && blockY < endY();
  }

  public boolean intersects(Rect other) {
    return Math.max(x, other.x) < Math.min(endX(), other.endX())
        && Math.max(y, other.y) < Math.min(endY(), other.endY());
  }

  /** The part that is also in {@code bounds}; empty if there is none. */
  public Rect clip(Rect bounds) {
    int left = Math.max(x, bounds.x);
    int top = Math.max(y, bounds.y);
    return new Rect(
        left,
        top,
        Math.max(0, Math.min(endX(), bounds.endX()) - left),
        Math.max(0, Math.min(endY(), bounds.endY()) - top));
  }

  /** The smallest rectangle that holds both. */
  public Rect union(Rect other) {
    return between(
        Math.min(x, other.x),
        Math.min(y, other.y),
        Math.max(endX(), other.endX()) - 1,
        Math.max(endY(), other.endY()) - 1);
  }

  /** This rectangle with a margin all round. */
  public Rect grow(int margin) {
    return grow(margin, margin);
  }

  /** This rectangle with one margin to the left and right, and another above and below. */
  public Rect grow(int dx, int dy) {
    return new Rect(x - dx, y - dy, width + 2 * dx, height + 2 * dy);
  }

  /** What this rectangle sweeps as it moves right and down; left and up, if negative. */
  public Rect stretch(int dx, int dy) {
    return union(shift(dx, dy));
  }

  public Rect shift(int dx, int dy) {
    return new Rect(x + dx, y + dy, width, height);
  }

  /** The first of its blocks that passes a test, row by row; or null. */
  public @Nullable Rect find(BlockTest test) {
    for (int row = y; row < endY(); row++) {
      for (int column = x; column < endX(); column++) {
        if (test.test(column, row)) {
          return at(column, row);
        }
      }
    }
    return null;
  }

  public boolean anyMatch(BlockTest test) {
    return find(test) != null;
  }

  /** Those of its blocks that pass a test, row by row. */
  public List<Rect> filter(BlockTest test) {
    List<Rect> passing = new ArrayList<>();
    find((column, row) -> test.test(column, row) && !passing.add(at(column, row)));
    return passing;
  }

  /** The cells of this grid, counted row by row from 0, that lie in an area. */
  @Internal
  public IntStream cellsIn(Rect area) {
    Rect in = area.clip(this).shift(-x, -y);
    return IntStream.range(0, in.width * in.height)
        .map(i -> (in.y + i / in.width) * width + in.x + i % in.width);
  }

  /** The cell of this grid that is nearest to a block, which may lie outside it. */
  @Internal
  public int nearestCell(int blockX, int blockY) {
    return Math.max(0, Math.min(height - 1, blockY - y)) * width
        + Math.max(0, Math.min(width - 1, blockX - x));
  }
}
