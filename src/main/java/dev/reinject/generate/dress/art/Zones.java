package dev.reinject.generate.dress.art;

import dev.reinject.game.Rect;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;

/**
 * Keeps each style in its part of a room: metal by the ship, bubbles by the door. A tile suits a
 * place if the original shows it nearby, or at least its colours. Thread-safe.
 */
public final class Zones {
  /** What a tile costs whose colours are not seen nearby. */
  public static final int FOREIGN = 60;

  /** What one costs whose colours are, though its picture is not. */
  private static final int STRAY = 5;

  /** The number of a colour that stands for rock with nothing to see on it. */
  private static final int DARK = 0;

  private static final int SIDE = 4;
  private static final int REACH = 6;

  private final Palette palette;
  private final Rect bounds;
  private final int[] original;
  private final int[] mirrors;

  /** By tile, a sample of its pixels, as numbers of colours. */
  private final int[][] colours;

  /** The tiles that were learnt from other rooms to be used like the room's own. */
  private final BitSet taught;

  /** Whether the layer is one of terrain, and not a backdrop. */
  private final boolean terrain;

  /** The cells that have only rock round them. */
  private final BitSet buried;

  /** By zone and tile, filled in as asked for. */
  private final AtomicReferenceArray<byte[]> costs;

  /** By the colours that are seen nearby, what each tile costs that is not. */
  private final Map<BitSet, byte[]> byColours = new ConcurrentHashMap<>();

  public Zones(LayerView view, Palette palette) {
    this.palette = palette;
    bounds = view.frame();
    original = palette.numbers(view.tiles());
    Map<Integer, Integer> colourNumbers = new HashMap<>();
    colours = new int[palette.size()][];
    mirrors = IntStream.range(0, palette.size()).map(palette::mirror).toArray();
    for (int tile = 0; tile < colours.length; tile++) {
      colours[tile] =
          Arrays.stream(palette.look(tile).colours())
              .map(
                  colour ->
                      colourNumbers.computeIfAbsent(colour, c -> DARK + 1 + colourNumbers.size()))
              .toArray();
    }
    BitSet used = tilesIn(bounds);
    taught = Masks.where(palette.size(), tile -> !palette.isGuest(tile) && !isAmong(used, tile));
    terrain = 3 * used.stream().filter(this::isRock).count() > used.cardinality();
    buried =
        Masks.where(
            original.length,
            c ->
                original[c] >= 0
                    && isRock(original[c])
                    && Neighbourhood.isBuried(view.surroundings()[c]));
    costs = new AtomicReferenceArray<>(original.length / (SIDE * SIDE));
  }

  /** By tile, what it costs in a cell. */
  public byte[] costsAt(int cell) {
    int x = cell % bounds.width() / SIDE;
    int y = cell / bounds.width() / SIDE;
    int zone = y * (bounds.width() / SIDE) + x;
    if (costs.get(zone) == null) {
      costs.set(zone, costsOf(tilesNear(new Rect(x * SIDE, y * SIDE, SIDE, SIDE))));
    }
    return costs.get(zone);
  }

  /** In open sky or among thin pipes, it looks as far as terrain that has a face and a filling. */
  private BitSet tilesNear(Rect zone) {
    for (int reach = REACH; ; reach += REACH) {
      Rect area = zone.grow(reach).clip(bounds);
      BitSet tiles = tilesIn(area);
      boolean styled = tiles.stream().anyMatch(t -> setsTheStyle(t) && (isRock(t) || !terrain));
      if (area.equals(bounds)
          || (styled && (!terrain || Masks.touches(buried, area, bounds.width())))) {
        return tiles;
      }
    }
  }

  private BitSet tilesIn(Rect area) {
    BitSet tiles = new BitSet();
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        int tile = original[y * bounds.width() + x];
        if (tile >= 0) {
          tiles.set(tile);
        }
      }
    }
    return tiles;
  }

  private byte[] costsOf(BitSet near) {
    BitSet seen = new BitSet();
    for (int tile : near.stream().filter(this::setsTheStyle).toArray()) {
      for (int colour : colours[tile]) {
        seen.set(colour);
      }
    }
    seen.set(DARK, near.stream().anyMatch(this::isDark));
    byte[] result = byColours.computeIfAbsent(seen, this::costsAmong).clone();
    for (int tile = near.nextSetBit(0); tile >= 0; tile = near.nextSetBit(tile + 1)) {
      result[tile] = 0;
      result[mirrors[tile] < 0 ? tile : mirrors[tile]] = 0;
    }
    return result;
  }

  private byte[] costsAmong(BitSet seen) {
    byte[] result = new byte[colours.length];
    for (int tile = 0; tile < result.length; tile++) {
      result[tile] = (byte) (taught.get(tile) || suits(tile, seen) ? STRAY : FOREIGN);
    }
    return result;
  }

  private boolean suits(int tile, BitSet seen) {
    int foreign = 0;
    for (int colour : colours[tile]) {
      foreign += seen.get(colour) ? 0 : 1;
    }
    // Black filler has no colour to clash, but where rock is drawn all through it looks hollow.
    return 3 * foreign <= colours[tile].length && (!isDark(tile) || seen.get(DARK));
  }

  private boolean isDark(int tile) {
    return isRock(tile) && !palette.look(tile).visible();
  }

  /** A door is pink in any room, which is no reason for pink rock beside it. */
  private boolean setsTheStyle(int tile) {
    return colours[tile].length > 0 && !Tiles.isCommon(palette.tile(tile));
  }

  private boolean isRock(int tile) {
    return Neighbourhood.isRock(Tiles.behaviour(palette.tile(tile)));
  }

  private boolean isAmong(BitSet tiles, int tile) {
    return tiles.get(tile) || (mirrors[tile] >= 0 && tiles.get(mirrors[tile]));
  }
}
