package dev.reinject.exchange.room;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reinject.exchange.RoomLevel;
import dev.reinject.exchange.room.Vglc.Tile;
import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Plms;
import dev.reinject.game.tile.Slopes;
import dev.reinject.generate.dress.Dresser;
import dev.reinject.generate.dress.SlopeChooser;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Text;
import dev.reinject.movement.terrain.FloodFill;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads VGLC text as a new version of one room. A character says less than a block does, so a cell
 * whose character is the room's own keeps its block. Any other gets a block that acts as its
 * character says, and has no picture yet. Immutable and thread-safe.
 */
public final class VglcReader {
  /** These are air in the level data. Liquids, enemies and items are stored elsewhere. */
  private static final Set<Tile> AIR =
      EnumSet.of(Tile.EMPTY, Tile.WATER, Tile.LAVA, Tile.ENEMY, Tile.ITEM);

  /** Characters that stand for several kinds of block. The room's nearest one decides. */
  private static final Set<Tile> AMBIGUOUS =
      EnumSet.of(
          Tile.BREAKABLE,
          Tile.CRUMBLE,
          Tile.GRAPPLE,
          Tile.SPIKES,
          Tile.SAND,
          Tile.DOOR,
          Tile.ELEVATOR,
          Tile.FLAT_CAP);

  private final RoomLevel original;
  private final Level stored;
  private final Tile[] own;

  /** The cells that a PLM draws over. What lies under one matters again once it is gone. */
  private final BitSet covered = new BitSet();

  /** For the ambiguous tiles that the room has: by cell, the nearest block that shows as one. */
  private final Map<Tile, int[]> nearest = new EnumMap<>(Tile.class);

  private final SlopeChooser slopeChooser;

  /** By tile, the BTS of each slope that shows as it. */
  private final Map<Tile, int[]> slopesShownAs = new EnumMap<>(Tile.class);

  /** A reader of text that replaces a level. */
  VglcReader(Game game, RoomLevel original) {
    stored = original.level().copy();
    this.original = new RoomLevel(original.room(), original.state(), stored);
    own = Vglc.tiles(game, original);
    // No PLM draws this type, so it is left only where none draws.
    Level marked = stored.copy();
    for (int cell = 0; cell < own.length; cell++) {
      marked.setType(cell, BlockType.UNUSED_AIR, 0);
    }
    Plms.apply(marked, original.state().plms());
    for (int cell = 0; cell < own.length; cell++) {
      covered.set(cell, marked.type(cell) != BlockType.UNUSED_AIR);
    }
    AMBIGUOUS.forEach(this::findNearest);
    slopeChooser = new SlopeChooser(game, original.room(), original.state());
    int flips = Slopes.FLIP_X | Slopes.FLIP_Y;
    for (Tile tile : Tile.values()) {
      slopesShownAs.put(
          tile,
          IntStream.rangeClosed(0, Slopes.SHAPE | flips)
              .filter(
                  bts -> (bts & ~flips) <= Slopes.SHAPE && Vglc.slope(game.slopes(), bts) == tile)
              .toArray());
    }
  }

  /** Reads a file, whose name may say which room it is. */
  static RoomFormat.Imported read(byte[] file, String fileName, Destination destination) {
    RoomLevel target = destination.resolveByName(fileName);
    VglcReader reader = new VglcReader(destination.game(), target);
    List<String> rows = rows(file);
    return new RoomFormat.Imported(
        new RoomLevel(target.room(), target.state(), reader.read(rows)), reader.warnings(rows));
  }

  /** The rows of a text file, with or without a byte order mark, CRLF or blank lines at its end. */
  public static List<String> rows(byte[] file) {
    String text = new String(file, UTF_8).stripTrailing();
    return text.substring(text.startsWith("\uFEFF") ? 1 : 0).lines().toList();
  }

  /**
   * The level that some rows stand for, as it would be stored.
   *
   * @throws BadInputException if they are not the room's size, or a character is unknown
   */
  public Level read(List<String> rows) {
    Tile[] tiles = parse(rows);
    Level level = stored.copy();
    BitSet changed = new BitSet();
    NavigableMap<Integer, int[]> slopes = new TreeMap<>();
    for (int cell = 0; cell < tiles.length; cell++) {
      if (differs(tiles[cell], own[cell]) && !covered.get(cell)) {
        changed.set(cell);
        level.set(cell, Dresser.NO_PICTURE, 0);
        place(level, tiles[cell], cell);
        if (level.type(cell) == BlockType.SLOPE) {
          slopes.put(cell, slopesShownAs.get(tiles[cell]));
        }
      }
    }
    splitBrokenGroups(level, changed);
    slopeChooser.choose(level, slopes);
    return level;
  }

  /** What some rows ask for that text can't change. */
  List<String> warnings(List<String> rows) {
    Tile[] tiles = parse(rows);
    List<String> warnings = new ArrayList<>();
    for (int cell = 0; cell < tiles.length && warnings.isEmpty(); cell++) {
      Tile tile = tiles[cell];
      boolean added = tile == Tile.ITEM || tile == Tile.GATE || tile == Tile.ENEMY;
      boolean flooded = (tile == Tile.WATER || tile == Tile.LAVA) && own[cell] == Tile.EMPTY;
      boolean removed = covered.get(cell) && (own[cell] == Tile.ITEM || differs(tile, own[cell]));
      if (tile != own[cell] && (added || flooded || removed)) {
        warnings.add(
            describe(cell, tile.symbol)
                + ", which text can't change. Items, gates, stations, coloured caps, scroll triggers,"
                + " enemies and liquids stay where the room has them.");
      }
    }
    return warnings;
  }

  private Tile[] parse(List<String> rows) {
    int width = stored.width();
    if (rows.size() != stored.height()) {
      original.requireSize(rows.isEmpty() ? 0 : rows.get(0).length(), rows.size());
    }
    Tile[] tiles = new Tile[own.length];
    for (int y = 0; y < rows.size(); y++) {
      String row = rows.get(y).stripTrailing();
      for (int x = 0; x < Math.min(width, row.length()); x++) {
        Tile tile = Tile.BY_SYMBOL.get(row.charAt(x));
        if (tile == null) {
          throw new BadInputException(
              describe(stored.cell(x, y), row.codePointAt(x))
                  + ". The characters are "
                  + Stream.of(Tile.values())
                      .map(each -> String.valueOf(each.symbol))
                      .collect(Collectors.joining(" ")));
        }
        tiles[stored.cell(x, y)] = tile;
      }
      if (row.length() != width) {
        throw new BadInputException(
            ("Row " + y + " has " + row.length() + " characters, but ")
                + (original.room().label() + " is " + width + " blocks wide."));
      }
    }
    return tiles;
  }

  private String describe(int cell, int symbol) {
    boolean printable = symbol >= ' ' && symbol <= '~';
    return ("Cell (" + cell % stored.width() + ", " + cell / stored.width() + ") is ")
        + (printable ? "\"" + (char) symbol + '"' : Text.format("U+%04X", symbol));
  }

  private static boolean differs(Tile one, Tile other) {
    return one != other && !(AIR.contains(one) && AIR.contains(other));
  }

  private void place(Level level, Tile tile, int cell) {
    int[] models = nearest.get(tile);
    if (models != null) {
      actAlone(level, cell, stored.resolve(models[cell]));
      return;
    }
    switch (tile) {
      case EMPTY, WATER, LAVA, ENEMY, ITEM -> level.setType(cell, BlockType.AIR, 0);
      case SOLID, GATE, ELEVATOR -> level.setType(cell, BlockType.SOLID, 0);
      case SLOPE_UP, SLOPE_DOWN, LOW_BLOCK, CEILING_SLOPE ->
          level.setType(cell, BlockType.SLOPE, 0);
      case BREAKABLE -> level.setType(cell, BlockType.SHOOTABLE, 0x04);
      case CRUMBLE -> level.setType(cell, BlockType.SPECIAL, 0);
      case GRAPPLE -> level.setType(cell, BlockType.GRAPPLE, 0);
      case SPIKES -> level.setType(cell, BlockType.SPIKE, 0);
      case DOOR -> level.setType(cell, BlockType.DOOR, 0);
      case CAP_FACING_LEFT -> level.setType(cell, BlockType.SHOOTABLE, 0x40);
      case CAP_FACING_RIGHT -> level.setType(cell, BlockType.SHOOTABLE, 0x41);
      case FLAT_CAP -> level.setType(cell, BlockType.SHOOTABLE, 0x42);
      case SAND ->
          throw new BadInputException(
              describe(cell, tile.symbol) + ", but " + original.room().label() + " has no sand.");
    }
  }

  /** Makes a cell a block of one cell that acts like one of the original. */
  private void actAlone(Level level, int cell, int model) {
    BlockType type = stored.type(model);
    int bts = stored.bts(model);
    // Below 8, the two low bits of a breakable's BTS give its size.
    level.setType(cell, type, type.isBreakable() && bts < 8 ? bts & ~3 : bts);
  }

  /** Where the text changed part of a large block, the rest become blocks of their own. */
  private void splitBrokenGroups(Level level, BitSet changed) {
    BitSet broken = new BitSet();
    changed.stream().map(stored::resolve).filter(owner -> owner >= 0).forEach(broken::set);
    for (int cell = 0; cell < own.length && !broken.isEmpty(); cell++) {
      int owner = stored.resolve(cell);
      if (owner >= 0 && broken.get(owner) && !changed.get(cell) && !covered.get(cell)) {
        actAlone(level, cell, owner);
      }
    }
  }

  /** A breadth-first search from all the cells that show a tile. */
  private void findNearest(Tile tile) {
    int[] models = new int[own.length];
    BitSet seen = new BitSet();
    FloodFill flood = new FloodFill(stored.bounds());
    for (int cell = 0; cell < own.length; cell++) {
      int owner = stored.resolve(cell);
      if (own[cell] == tile && owner >= 0 && !covered.get(cell) && !covered.get(owner)) {
        models[cell] = cell;
        seen.set(cell);
        flood.add(cell);
      }
    }
    flood.spread(
        (from, to, way) -> {
          if (seen.get(to)) {
            return false;
          }
          seen.set(to);
          models[to] = models[from];
          return true;
        });
    if (!seen.isEmpty()) {
      nearest.put(tile, models);
    }
  }
}
