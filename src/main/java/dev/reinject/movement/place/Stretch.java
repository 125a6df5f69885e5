package dev.reinject.movement.place;

/**
 * What a sweep needs to know of the place at a position, packed in an int so that one look-up gives
 * it all. Its <i>stretch</i> is the positions of that place which follow in the same row.
 */
public final class Stretch {
  /** The bits below the place's number. */
  static final int BITS = 6;

  private static final int MORE = 0xF;
  private static final int LEVEL = 1 << 4;
  private static final int SOFT = 1 << 5;

  private Stretch() {}

  static int of(int number, Place place, int more) {
    return number << BITS
        | more
        | (place.top == place.bottom ? LEVEL : 0)
        | (RestPoint.floor(place.traits()) == 0 ? 0 : SOFT);
  }

  /** The number of the place. */
  public static int place(int stretch) {
    return stretch >> BITS;
  }

  /** How many more positions it has to the right. */
  public static int more(int stretch) {
    return stretch & MORE;
  }

  /** Whether the whole place is in one row. */
  public static boolean isLevel(int stretch) {
    return (stretch & LEVEL) != 0;
  }

  /** Whether its floor is of blocks that can be opened. */
  public static boolean isSoft(int stretch) {
    return (stretch & SOFT) != 0;
  }
}
