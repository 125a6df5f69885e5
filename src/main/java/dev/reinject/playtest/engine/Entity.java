package dev.reinject.playtest.engine;

import dev.reinject.game.Rect;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.terrain.Terrain;

/** Something in a room, with a box in pixels. {@code right} and {@code bottom} lie just outside. */
public abstract class Entity {
  int left;
  int top;
  int right;
  int bottom;
  boolean present;

  /** Plays one frame. */
  abstract void step(LiveRoom live);

  /** Its box overlaps another's in this frame. The other is told too. */
  void touch(Entity other, LiveRoom live) {}

  /** Whether it seeks contacts. Two that don't, such as two enemies, pass through each other. */
  boolean probes() {
    return false;
  }

  final void centreOn(int x, int y, int radiusX, int radiusY) {
    left = x - radiusX;
    right = x + radiusX;
    top = y - radiusY;
    bottom = y + radiusY;
  }

  final void setBox(Rect pixels) {
    left = pixels.x();
    top = pixels.y();
    right = pixels.endX();
    bottom = pixels.endY();
  }

  final boolean overlaps(Entity other) {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }

  /** Whether it is still in play. */
  public final boolean present() {
    return present;
  }

  /** Its box, in pixels. */
  public final Rect box() {
    return new Rect(left, top, right - left, bottom - top);
  }

  /** The blocks that its box touches. */
  public final Rect blocks() {
    return Rect.between(left >> 4, top >> 4, (right - 1) >> 4, (bottom - 1) >> 4);
  }

  public final int centreX() {
    return (left + right) / 2;
  }

  public final int centreY() {
    return (top + bottom) / 2;
  }

  /** The pixels between its box and another, on the axis where there are more. */
  public final int gap(Entity other) {
    int across = Math.max(left - other.right, other.left - right);
    return Math.max(0, Math.max(across, Math.max(top - other.bottom, other.top - bottom)));
  }

  /** Whether nothing lies between its centre and another's. */
  public boolean sees(Entity other, Terrain terrain) {
    int dx = other.centreX() - centreX();
    int dy = other.centreY() - centreY();
    int length = (int) Math.sqrt(dx * dx + dy * dy);
    return Ray.of(centreX(), centreY(), dx, dy).clearFor(terrain, length) == length;
  }
}
