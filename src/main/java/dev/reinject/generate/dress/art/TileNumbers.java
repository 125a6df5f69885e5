package dev.reinject.generate.dress.art;

/** Numbers some distinct tiles from 0, and finds them by their pictures. Immutable. */
final class TileNumbers {
  private final int[] tiles;

  /** By picture, chains of the tiles that have it, as numbers plus one. */
  private final int[] heads = new int[Tiles.PICTURE + 1];

  private final int[] links;

  TileNumbers(int[] tiles) {
    this.tiles = tiles;
    links = new int[tiles.length];
    for (int number = 0; number < tiles.length; number++) {
      links[number] = heads[Tiles.picture(tiles[number])];
      heads[Tiles.picture(tiles[number])] = number + 1;
    }
  }

  /** A tile's number, or {@link Tiles#UNSEEN} if it is not here. */
  int of(int tile) {
    int number = first(tile);
    while (number >= 0 && tiles[number] != tile) {
      number = next(number);
    }
    return number;
  }

  /** The number of some tile with a picture, or -1. */
  int first(int picture) {
    return heads[Tiles.picture(picture)] - 1;
  }

  /** That of the next with the same picture, or -1. */
  int next(int number) {
    return links[number] - 1;
  }
}
