package dev.reinject.exchange.room;

import dev.reinject.exchange.RoomLevel;
import dev.reinject.exchange.room.TiledLayer.TiledTileset;
import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.name.Names;
import dev.reinject.game.tile.Slopes;
import dev.reinject.io.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads back a map that {@link TiledWriter} wrote and Tiled has saved. */
final class TiledReader {
  private static final int FLIPS = Level.FLIP_X | Level.FLIP_Y;
  private static final int NO_TILE = -1;

  private final Tmx map;
  private final Level level;
  private final List<String> warnings = new ArrayList<>();

  /** Each layer's tiles as values, with flips where a level word has them. */
  private final Map<TiledLayer, int[]> values = new EnumMap<>(TiledLayer.class);

  private TiledReader(Tmx map, Level level) {
    this.map = map;
    this.level = level;
  }

  static RoomFormat.Imported read(byte[] bytes, Destination destination) {
    Tmx map = Tmx.parse(bytes);
    TiledLayer.FORMAT.require(map.properties.get("format"), number(map, "version"), "The map");
    RoomLevel target = destination.resolve(map.properties.get("room"), number(map, "state"));
    target.requireSize(map.width, map.height);
    TiledReader reader = new TiledReader(map, target.level());
    map.layers.forEach(reader::add);
    reader.fillLayer1();
    if (reader.values.containsKey(TiledLayer.BACKGROUND)
        || reader.values.containsKey(TiledLayer.BACKGROUND_TYPE)) {
      target.requireLayer2();
      reader.fillLayer2();
    }
    reader.warnOfExtras(TiledWriter.guide(target));
    return new RoomFormat.Imported(target, reader.warnings);
  }

  /**
   * Warns if the outlines of enemies and PLMs were edited, since that won't reach the ROM. Deleting
   * all of them is taken as tidying up.
   */
  private void warnOfExtras(List<Tmx.MapObject> guide) {
    if (!map.shapes.isEmpty() && !Set.copyOf(map.shapes).equals(Set.copyOf(guide))) {
      warnings.add(
          "Its objects are not the room's enemies and PLMs. Only blocks are injected; the rest stays.");
    }
    map.imageLayers.forEach(
        name -> warnings.add("Its image layer \"" + name + "\" is not injected."));
  }

  private static @Nullable Integer number(Tmx map, String property) {
    String value = map.properties.get(property);
    if (value != null && !value.matches("\\d{1,9}")) {
      throw new BadInputException("The map's " + property + " must be a whole number, 0 or more.");
    }
    return value == null ? null : Integer.valueOf(value);
  }

  private void add(Tmx.Layer layer) {
    int[] ids = layer.ids(level.width(), level.height());
    boolean empty = Arrays.stream(ids).allMatch(id -> id == 0);
    if (layer.shifted() && !empty) {
      throw layer.fault(
          "has an offset, of its own or from its group, and blocks can't lie off the grid. Set the offset to 0, and move the tiles by cutting and pasting them.");
    }
    for (TiledLayer role : TiledLayer.values()) {
      if (Names.key(role.title).equals(Names.key(layer.name())) && !values.containsKey(role)) {
        Arrays.setAll(ids, cell -> value(layer, role, ids[cell], cell));
        values.put(role, ids);
        return;
      }
    }
    if (!empty) {
      throw layer.fault("has tiles, but no place in a room. Merge it down or remove it.");
    }
  }

  private int value(Tmx.Layer layer, TiledLayer role, int id, int cell) {
    int tile = id & ~(TiledLayer.FLIP_X | TiledLayer.FLIP_Y | TiledLayer.TURNED);
    if (tile == 0) {
      return role == TiledLayer.BTS ? NO_TILE : role.blank();
    }
    Map.Entry<Integer, String> tileset = map.tilesets.floorEntry(tile);
    if (tileset == null
        || !tileset.getValue().equalsIgnoreCase(role.sheet.title)
        || tile - tileset.getKey() >= role.sheet.tiles) {
      throw layer.fault(at(cell) + "a tile that is not from the tileset " + role.sheet.title + ".");
    }
    // Of the types, only a slope has a shape to turn.
    boolean shapeless =
        role.sheet == TiledTileset.TYPES
            && BlockType.ofWord(word(tile - tileset.getKey(), 0)) != BlockType.SLOPE;
    if ((id & TiledLayer.TURNED) != 0 && !shapeless) {
      throw layer.fault(at(cell) + "a turned tile. The game can only flip them.");
    }
    return (tile - tileset.getKey())
        | ((id & TiledLayer.FLIP_X) == 0 ? 0 : Level.FLIP_X)
        | ((id & TiledLayer.FLIP_Y) == 0 ? 0 : Level.FLIP_Y);
  }

  private String at(int cell) {
    return "has at cell (" + cell % level.width() + ", " + cell / level.width() + ") ";
  }

  private void fillLayer1() {
    int[] pictures = required(TiledLayer.PICTURE);
    int[] types = required(TiledLayer.TYPE);
    int[] bts = required(TiledLayer.BTS);
    int halfFlipped = -1;
    for (int cell = 0; cell < level.cells(); cell++) {
      int word = word(types[cell], pictures[cell]);
      BlockType type = BlockType.ofWord(word);
      // A BTS of 00 is an empty cell, which can't be flipped, so it takes the type tile's flips.
      level.set(cell, word, flipped(type, bts[cell] == NO_TILE ? types[cell] & FLIPS : bts[cell]));
      if (type == BlockType.SLOPE
          && bts[cell] != NO_TILE
          && (types[cell] & ~bts[cell] & FLIPS) != 0
          && halfFlipped < 0) {
        halfFlipped = cell;
      }
    }
    if (halfFlipped >= 0) {
      warnings.add(
          "It "
              + at(halfFlipped)
              + "a slope whose Type tile is flipped but whose BTS tile is not. The BTS tile gives its shape.");
    }
  }

  private void fillLayer2() {
    int[] pictures = required(TiledLayer.BACKGROUND);
    int[] types = values.getOrDefault(TiledLayer.BACKGROUND_TYPE, new int[level.cells()]);
    for (int cell = 0; cell < level.cells(); cell++) {
      level.setLayer2(cell, word(types[cell], pictures[cell]));
    }
  }

  private static int word(int type, int picture) {
    return (type & 0xF) << 12 | picture;
  }

  /** Flipping a selection in Tiled flips its BTS tiles too, which must mirror what they mean. */
  private static int flipped(BlockType type, int value) {
    int bts = value & 0xFF;
    boolean flipX = (value & Level.FLIP_X) != 0;
    boolean flipY = (value & Level.FLIP_Y) != 0;
    return switch (type) {
      case SLOPE -> bts ^ (flipX ? Slopes.FLIP_X : 0) ^ (flipY ? Slopes.FLIP_Y : 0);
      case HORIZONTAL_EXTENSION -> flipX ? -bts : bts;
      case VERTICAL_EXTENSION -> flipY ? -bts : bts;
      default -> bts;
    };
  }

  private int[] required(TiledLayer role) {
    int[] layer = values.get(role);
    if (layer == null) {
      throw new BadInputException("The map has no layer \"" + role.title + "\". Keep its name.");
    }
    return layer;
  }
}
