package dev.reinject.playtest.map;

import dev.reinject.game.Level;

/** One screen of a room: the unit in which enemies wake and waves are set off. */
public record Screen(int x, int y) {

  public static Screen at(int pixelX, int pixelY) {
    return new Screen(
        Math.floorDiv(pixelX, Level.SCREEN_PIXELS), Math.floorDiv(pixelY, Level.SCREEN_PIXELS));
  }

  /** 0 for the same screen, 1 for any of the eight around it, and so on. */
  public int distance(Screen other) {
    return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
  }
}
