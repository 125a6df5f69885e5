package dev.reinject.generate.dress.art;

import dev.reinject.game.Rect;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Keeps each style in its part of a room: metal by the ship, bubbles by the door. A tile suits a
 * place if the original shows it nearby, or at least its colours. Thread-safe.
 */
public final class Zones {
  /** What a tile costs whose colours are not seen nearby. */
  public static final int FOREIGN = 60;

  /** What one costs whose colours are, though its picture is not. */
  private static final int STRAY = 5;

  private static final int SIDE = 4;
  private static final int REACH = 6;

  /** The colours that are seen somewhere, and whether there is dark rock. */
  private record Colours(BitSet lit, boolean dark) {}

  private final Palette palette;
  private final Rect bounds;
  private final int[] original;
  private final int[] mirrors;

  /** The tiles that set a zone's style, and those of them that make a zone count as having one. */
  private final BitSet styling;

  private final BitSet telling;

  /** The tiles of rock with nothing to see on it. */
  private final BitSet dark;

  /** The tiles that were learnt from other rooms to be used like the room's own. */
  private final BitSet taught;

  /** Whether the layer is one of terrain, and not a backdrop. */
  private final boolean terrain;

  /** The cells that have only rock round them. */
  private final BitSet buried;

  /** By zone and tile, filled in as asked for. */
  private final AtomicReferenceArray<byte[]> costs;

  /** By the colours that are seen nearby, what each tile costs that is not. */
  private final Map<Colours, byte[]> byColours = new ConcurrentHashMap<>();

  public Zones(LayerView view, Palette palette) {
    this.palette = palette;
    bounds = view.frame();
    original = palette.numbers(view.tiles());
    mirrors = new int[palette.size()];
    Arrays.setAll(mirrors, palette::mirror);
    BitSet used = tilesIn(bounds);
    taught = Masks.where(palette.size(), tile -> !palette.isGuest(tile) && !isAmong(used, tile));
    terrain = 3 * used.stream().filter(this::isRock).count() > used.cardinality();
    styling = Masks.where(palette.size(), this::setsTheStyle);
    telling = Masks.where(palette.size(), tile -> styling.get(tile) && (isRock(tile) || !terrain));
    dark = Masks.where(palette.size(), tile -> isRock(tile) && !palette.look(tile).visible());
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
      boolean styled = tiles.intersects(telling);
      if (area.equals(bounds)
          || (styled && (!terrain || Masks.touches(buried, area, bounds.width())))) {
        return tiles;
      }
    }
  }

  private BitSet tilesIn(Rect area) {
    long[] tiles = new long[mirrors.length / Long.SIZE + 1];
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        int tile = original[y * bounds.width() + x];
        if (tile >= 0) {
          tiles[tile / Long.SIZE] |= 1L << tile;
        }
      }
    }
    return BitSet.valueOf(tiles);
  }

  private byte[] costsOf(BitSet near) {
    int[] tiles = Masks.list(near);
    Colours seen = new Colours(new BitSet(), near.intersects(dark));
    for (int tile : tiles) {
      if (styling.get(tile)) {
        seen.lit.or(palette.look(tile).colourSet());
      }
    }
    byte[] result = byColours.computeIfAbsent(seen, this::costsAmong).clone();
    for (int tile : tiles) {
      result[tile] = 0;
      result[mirrors[tile] < 0 ? tile : mirrors[tile]] = 0;
    }
    return result;
  }

  private byte[] costsAmong(Colours seen) {
    byte[] result = new byte[mirrors.length];
    for (int tile = 0; tile < result.length; tile++) {
      result[tile] = (byte) (taught.get(tile) || suits(tile, seen) ? STRAY : FOREIGN);
    }
    return result;
  }

  private boolean suits(int tile, Colours seen) {
    Pictures.Look look = palette.look(tile);
    // Black filler has no colour to clash, but where rock is drawn all through it looks hollow.
    return 3 * look.foreignTo(seen.lit) <= look.colours().length && (!dark.get(tile) || seen.dark);
  }

  /** A door is pink in any room, which is no reason for pink rock beside it. */
  private boolean setsTheStyle(int tile) {
    return palette.look(tile).colours().length > 0 && !Tiles.isCommon(palette.tile(tile));
  }

  private boolean isRock(int tile) {
    return Neighbourhood.isRock(Tiles.behaviour(palette.tile(tile)));
  }

  private boolean isAmong(BitSet tiles, int tile) {
    return tiles.get(tile) || (mirrors[tile] >= 0 && tiles.get(mirrors[tile]));
  }
}
