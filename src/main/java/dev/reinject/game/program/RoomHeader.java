package dev.reinject.game.program;

/**
 * The start of a room's header, which can be read even when its states can't.
 *
 * @param width in screens, like {@code height}
 */
public record RoomHeader(
    int address, int index, int area, int mapX, int mapY, int width, int height) {
  /** The state list follows at this offset. */
  public static final int SIZE = 11;
}
