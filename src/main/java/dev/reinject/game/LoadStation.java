package dev.reinject.game;

/**
 * A place where a loaded game puts Samus.
 *
 * @param index within its area: 0 to 7 are saves, 8 to 15 elevators, and the rest mostly for
 *     debugging
 * @param door the address of the door record that she is taken to have come by
 * @param x her centre in pixels, like {@code y}
 */
public record LoadStation(Area area, int index, int room, int door, int x, int y) {
  /** Whether a saved game can start here. Crateria's first is the ship. */
  public boolean isSave() {
    return index < 8;
  }
}
