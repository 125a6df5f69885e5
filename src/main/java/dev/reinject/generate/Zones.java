package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Tileset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Keeps each kind of scenery in its part of a room: metal by the ship, bubbles by the door. A tile
 * suits a place if the original shows the tile's main colours near it.
 */
final class Zones {
  private static final int SIDE = 4;
  private static final int REACH = 5;

  /** A colour is one of a tile's main ones if it fills this many pixels. */
  private static final int MAIN = 12;

  private final int across;
  private final int width;
  private final BitSet[] mainColours;
  private final BitSet[] zoneColours;

  Zones(Level level, int[] cells, Tiles tiles, Tileset tileset) {
    width = level.width();
    across = width / SIDE;
    mainColours = new BitSet[tiles.count()];
    Map<Integer, Integer> numbers = new HashMap<>();
    for (int tile = 0; tile < mainColours.length; tile++) {
      mainColours[tile] = mainColours(tileset.pixels(tiles.word(tile)), numbers);
    }
    zoneColours = new BitSet[level.cells() / (SIDE * SIDE)];
    for (int zone = 0; zone < zoneColours.length; zone++) {
      Rect near =
          new Rect(zone % across * SIDE, zone / across * SIDE, SIDE, SIDE)
              .grow(REACH)
              .clip(level.bounds());
      zoneColours[zone] = new BitSet();
      for (int y = near.y(); y < near.endY(); y++) {
        for (int x = near.x(); x < near.endX(); x++) {
          zoneColours[zone].or(mainColours[cells[level.cell(x, y)]]);
        }
      }
    }
  }

  /** The colours near a cell. Cells with equal colours suit the same tiles. */
  BitSet coloursAt(int cell) {
    return zoneColours[cell / width / SIDE * across + cell % width / SIDE];
  }

  boolean suits(int tile, BitSet colours) {
    BitSet main = mainColours[tile];
    int foreign = 0;
    for (int colour = main.nextSetBit(0); colour >= 0; colour = main.nextSetBit(colour + 1)) {
      foreign += colours.get(colour) ? 0 : 1;
    }
    return foreign * 3 <= main.cardinality();
  }

  private static BitSet mainColours(int[] pixels, Map<Integer, Integer> numbers) {
    int[] sorted = pixels.clone();
    Arrays.sort(sorted);
    BitSet main = new BitSet();
    for (int i = MAIN - 1; i < sorted.length; i++) {
      if (sorted[i] == sorted[i - MAIN + 1] && Traits.shows(sorted[i])) {
        main.set(numbers.computeIfAbsent(sorted[i], unused -> numbers.size()));
      }
    }
    return main;
  }
}
