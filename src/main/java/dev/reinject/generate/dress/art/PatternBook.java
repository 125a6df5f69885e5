package dev.reinject.generate.dress.art;

import dev.reinject.wfc.Alphabet;
import java.util.ArrayList;
import java.util.List;

/** The drawn 2×2 patterns that are made of a palette's tiles alone. Immutable. */
public final class PatternBook {
  /** Four numbers of tiles in reading order, and how common they are. */
  public record Pattern(int[] tiles, int uses) {}

  private final Alphabet shapes = new Alphabet();

  /** The patterns' top rows, and for each the patterns that have it. */
  private final Alphabet tops = new Alphabet();

  private final List<List<Pattern>> byTop = new ArrayList<>();

  public PatternBook(Palette palette) {
    Census all = palette.all;
    int[] numbers = all.allTiles().map(palette::number).toArray();
    int[] tiles = new int[4];
    int[] behaviours = new int[4];
    for (int i = 0; i < all.patterns.size(); i++) {
      boolean inPalette = true;
      for (int position = 0; position < 4 && inPalette; position++) {
        tiles[position] = numbers[all.tileOf(i, position)];
        inPalette = tiles[position] >= 0;
        behaviours[position] = inPalette ? Tiles.behaviour(palette.tile(tiles[position])) : 0;
      }
      if (inPalette) {
        int top = tops.add(key(tiles[0], tiles[1]));
        if (top == byTop.size()) {
          byTop.add(new ArrayList<>());
        }
        byTop.get(top).add(new Pattern(tiles.clone(), all.patterns.countAt(i)));
        shapes.add(key(behaviours));
      }
    }
  }

  /** The patterns with two tiles in their top row. */
  public List<Pattern> under(int left, int right) {
    int top = tops.find(key(left, right));
    return top < 0 ? List.of() : byTop.get(top);
  }

  /** Whether some pattern has these four behaviours. */
  public boolean hasShape(int[] behaviours) {
    return shapes.find(key(behaviours)) >= 0;
  }

  private static long key(int left, int right) {
    return (left & 0xFFFFL) << 16 | (right & 0xFFFF);
  }

  /** Four numbers of up to 16 bits each, as one. */
  public static long key(int[] four) {
    return key(four[0], four[1]) << 32 | key(four[2], four[3]);
  }
}
