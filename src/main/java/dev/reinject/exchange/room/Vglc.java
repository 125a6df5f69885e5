package dev.reinject.exchange.room;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reinject.exchange.RoomLevel;
import dev.reinject.game.BlockType;
import dev.reinject.game.Enemy;
import dev.reinject.game.Fx;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Liquid;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Plms;
import dev.reinject.game.Rect;
import dev.reinject.game.tile.Slopes;
import dev.reinject.io.Json;
import dev.reinject.movement.terrain.BlockFacts;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A room as text in the manner of the Video Game Level Corpus: a character for what each block does
 * once PLMs have loaded. It takes the characters that papers use for NES Metroid, and adds to them.
 */
final class Vglc {
  private static final int VERSION = 1;

  enum Tile {
    EMPTY('-', "passable empty"),
    SOLID('#', "solid ground"),
    SLOPE_UP('/', "solid slope floor rising"),
    SLOPE_DOWN('\\', "solid slope floor falling"),
    LOW_BLOCK('_', "solid slope floor level"),
    CEILING_SLOPE('`', "solid slope ceiling"),
    BREAKABLE('B', "solid breakable"),
    CRUMBLE('C', "solid crumbling"),
    GRAPPLE('G', "solid grapple"),
    SPIKES('H', "hazard damaging"),
    DOOR('D', "passable door"),
    CAP_FACING_LEFT('(', "solid openable door-cap"),
    CAP_FACING_RIGHT(')', "solid openable door-cap"),
    FLAT_CAP('=', "solid openable door-cap"),
    GATE('|', "solid openable gate"),
    ELEVATOR('T', "solid platform elevator"),
    SAND(':', "passable sand"),
    WATER('~', "passable water"),
    LAVA('^', "passable hazard damaging lava-or-acid"),
    ENEMY('E', "passable enemy damaging"),
    ITEM('+', "collectable item");

    static final Map<Character, Tile> BY_SYMBOL =
        Arrays.stream(values()).collect(Collectors.toMap(tile -> tile.symbol, tile -> tile));

    final char symbol;
    final String tags;

    Tile(char symbol, String tags) {
      this.symbol = symbol;
      this.tags = tags;
    }
  }

  private final RoomLevel source;
  private final Level level;
  private final Slopes slopes;

  private Vglc(Game game, RoomLevel source) {
    this.source = source;
    level = Plms.load(source.level(), source.state().plms());
    slopes = game.slopes();
  }

  static String write(Game game, RoomLevel source) {
    Tile[] tiles = tiles(game, source);
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < tiles.length; cell++) {
      text.append(tiles[cell].symbol).append((cell + 1) % source.level().width() == 0 ? "\n" : "");
    }
    return text.toString();
  }

  /** The tile of each cell. */
  static Tile[] tiles(Game game, RoomLevel source) {
    return new Vglc(game, source).tiles();
  }

  static String legend() {
    ObjectNode root = Json.object().put("format", "reinject-vglc").put("version", VERSION);
    ObjectNode tiles = root.putObject("tiles");
    for (Tile tile : Tile.values()) {
      ArrayNode tags = tiles.putArray(String.valueOf(tile.symbol));
      Arrays.stream(tile.tags.split(" ", -1)).forEach(tags::add);
    }
    return Json.document(root);
  }

  private Tile[] tiles() {
    Tile[] tiles = new Tile[level.cells()];
    Arrays.setAll(tiles, cell -> terrain(level.resolve(cell)));
    for (Enemy enemy : source.state().enemies()) {
      int x = Math.floorDiv(enemy.x(), Level.BLOCK);
      int y = Math.floorDiv(enemy.y(), Level.BLOCK);
      // Terrain wins, so that the text shows the same ways through as the room has.
      if (!enemy.isElevator() && level.contains(x, y) && tiles[level.cell(x, y)] == Tile.EMPTY) {
        tiles[level.cell(x, y)] = Tile.ENEMY;
      }
    }
    for (Plm plm : source.state().plms()) {
      Rect area = plm.footprint();
      if (plm.kind().isItem()) {
        fill(tiles, area, Tile.ITEM);
      } else if (plm.kind() == PlmKind.SHUT_GATE || plm.kind() == PlmKind.ESCAPE_GATE) {
        fill(tiles, area, Tile.GATE);
      }
    }
    Fx fx = source.state().fx(null);
    for (int cell = 0; fx != null && fx.liquid() != Liquid.NONE && cell < tiles.length; cell++) {
      int middle = cell / level.width() * Level.BLOCK + Level.BLOCK / 2;
      if (tiles[cell] == Tile.EMPTY && middle >= fx.surface()) {
        tiles[cell] = fx.liquid() == Liquid.WATER ? Tile.WATER : Tile.LAVA;
      }
    }
    return tiles;
  }

  private void fill(Tile[] tiles, Rect area, Tile tile) {
    level.bounds().cellsIn(area).forEach(cell -> tiles[cell] = tile);
  }

  private Tile terrain(int cell) {
    if (cell < 0) {
      return Tile.SOLID;
    }
    BlockType type = level.type(cell);
    int bts = level.bts(cell);
    // A coloured cap's PLM hides which way it faces, but the stored blue cap under it tells.
    int stored = source.level().bts(cell);
    bts = bts == Plms.BTS_PLM && Plms.isBlueCap(type, stored) ? stored : bts;
    return switch (type) {
      case SLOPE -> slope(slopes, bts);
      case DOOR -> isPad(bts & 0x7F) ? Tile.ELEVATOR : Tile.DOOR;
      default ->
          Objects.requireNonNull(
              Tile.BY_SYMBOL.get(BlockFacts.of(type, bts, source.room().area()).text()));
    };
  }

  private boolean isPad(int door) {
    return door < source.room().doors().size() && source.room().doors().get(door).isPad();
  }

  /** The tile that shows a slope. */
  static Tile slope(Slopes slopes, int bts) {
    if (Slopes.isSquare(bts) && (bts & Slopes.SHAPE) != 0) {
      return Tile.SOLID;
    }
    if (Slopes.isCeiling(bts)) {
      return Tile.CEILING_SLOPE;
    }
    int rise = Slopes.isSquare(bts) ? 0 : slopes.thickness(bts, 15) - slopes.thickness(bts, 0);
    if (rise != 0) {
      return rise > 0 ? Tile.SLOPE_UP : Tile.SLOPE_DOWN;
    }
    return slopes.filled(bts, 0, 0) ? Tile.SOLID : Tile.LOW_BLOCK;
  }
}
