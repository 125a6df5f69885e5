package dev.reinject.game;

/**
 * A place where a loaded game puts Samus.
 *
 * @param index within its area. On the cartridge 0 to 7 are saves, Crateria's first being the ship,
 *     8 to 15 elevators, and the rest mostly for debugging. Hacks use any of them for saves.
 * @param door the address of the door record that she is taken to have come by
 * @param x her centre in pixels, like {@code y}
 * @param forDebugging whether it is one of the cartridge's own that no save uses, unchanged
 */
public record LoadStation(
    Area area, int index, int room, int door, int x, int y, boolean forDebugging) {
  // Of Samus as she faces the player, in pixels.
  private static final int HALF_WIDTH = 5;
  private static final int HALF_HEIGHT = 24;

  /** The blocks that she stands in, and the floor under her. */
  public Rect space() {
    return new PixelBox(x - HALF_WIDTH, y - HALF_HEIGHT, x + HALF_WIDTH, y + HALF_HEIGHT + 1)
        .blocks();
  }

  /** The block that her centre is in. */
  public Rect block() {
    return new Rect(Math.floorDiv(x, Level.BLOCK), Math.floorDiv(y, Level.BLOCK), 1, 1);
  }
}
