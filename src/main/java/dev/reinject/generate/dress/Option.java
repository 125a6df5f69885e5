package dev.reinject.generate.dress;

/** A tile that a cell may have and its price there, packed in an int. */
final class Option {
  private Option() {}

  static int of(int tile, int price) {
    return price << 16 | tile;
  }

  static int tile(int option) {
    return option & 0xFFFF;
  }

  static int price(int option) {
    return option >> 16;
  }

  /** A tile's price among some options, or -1 if it is not one of them. */
  static int priceAmong(int[] options, int tile) {
    for (int option : options) {
      if (tile(option) == tile) {
        return price(option);
      }
    }
    return -1;
  }
}
