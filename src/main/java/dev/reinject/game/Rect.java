package dev.reinject.game;

/** A rectangle of blocks, from its top-left corner. It may reach outside a room until clipped. */
public record Rect(int x, int y, int width, int height) {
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
    return !clip(other).isEmpty();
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
    return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  public Rect shift(int dx, int dy) {
    return new Rect(x + dx, y + dy, width, height);
  }
}
