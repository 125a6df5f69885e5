package dev.reinject.exchange.room;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.exchange.RoomLevel;
import dev.reinject.exchange.room.RoomFormat.Part;
import dev.reinject.exchange.room.TiledLayer.TiledTileset;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.game.tile.Tileset;
import dev.reinject.io.Hex;
import dev.reinject.render.Picture;
import dev.reinject.render.PixelFont;
import dev.reinject.render.Png;
import dev.reinject.render.RoomPainter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a room as a Tiled map (TMX), with a picture for each of its three tilesets. */
final class TiledWriter {
  private static final int[] TYPE_COLOURS = {
    0x404040, 0x30A070, 0xF03030, 0xF88830, 0xF8D038, 0x909050, 0x404040, 0xC070F0,
    0x8090B0, 0x3878F8, 0xF03030, 0xF88830, 0xF8D038, 0x909050, 0x38D8E0, 0xC070F0
  };

  private final XMLStreamWriter xml;
  private final RoomLevel source;
  private final Level level;

  private int depth;

  private TiledWriter(RoomLevel source, XMLStreamWriter xml) {
    this.xml = xml;
    this.source = source;
    level = source.level();
  }

  static List<Part> write(Game game, RoomLevel source, String name, String prefix) {
    int tileset = source.state().tileset();
    List<String> pictures =
        List.of(
            prefix + "blocks-" + Hex.of(tileset, 2) + ".png",
            prefix + "types.png",
            prefix + "bts.png");
    return List.of(
        Part.text(name, () -> text(source, pictures)),
        new Part(
            pictures.get(0),
            () -> {
              Tileset blocks = game.tileset(source.room(), source.state());
              return Png.encode(RoomPainter.tileset(blocks, TiledTileset.BLOCKS.columns));
            }),
        new Part(pictures.get(1), () -> marks(TiledTileset.TYPES)),
        new Part(pictures.get(2), () -> marks(TiledTileset.BTS)));
  }

  /**
   * Draws numbered tiles. A type is a tint with its digit at the top, and a BTS has its digits at
   * the bottom, so both can be read in one cell.
   */
  private static byte[] marks(TiledTileset sheet) {
    Picture picture = new Picture(sheet.columns * BLOCK, sheet.tiles / sheet.columns * BLOCK, 0);
    for (int value = 0; value < sheet.tiles; value++) {
      int x = value % sheet.columns * BLOCK;
      int y = value / sheet.columns * BLOCK;
      if (sheet == TiledTileset.TYPES) {
        fill(picture, new Rect(x, y, BLOCK, BLOCK), 0x90000000 | TYPE_COLOURS[value]);
        PixelFont.draw(picture, Hex.of(value, 1), x + 1, y + 1, 1, 0xFFFFFFFF);
      } else {
        fill(picture, new Rect(x + 3, y + 8, BLOCK - 3, 8), 0xFF000000);
        PixelFont.draw(picture, Hex.of(value, 2), x + 4, y + 8, 1, 0xFFFFFF80);
      }
    }
    return Png.encode(picture);
  }

  /** Replaces pixels, where a picture's own fill would blend them and lose the transparency. */
  private static void fill(Picture picture, Rect area, int argb) {
    picture.paste(new Picture(area.width(), area.height(), argb), area.x(), area.y());
  }

  private static String text(RoomLevel source, List<String> pictures) {
    StringWriter text = new StringWriter();
    try {
      new TiledWriter(source, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .map(pictures);
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private void map(List<String> pictures) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open("map", "version", "1.8", "orientation", "orthogonal", "backgroundcolor", "#000000");
    attributes("width", level.width(), "height", level.height());
    int objects = source.state().enemies().size() + source.state().plms().size();
    attributes("nextlayerid", TiledLayer.values().length + 2, "nextobjectid", objects + 1);
    attributes("tilewidth", BLOCK, "tileheight", BLOCK);
    open("properties");
    empty("property", "name", "format", "type", "string", "value", TiledLayer.FORMAT.name());
    empty("property", "name", "version", "type", "int", "value", TiledLayer.FORMAT.version());
    empty("property", "name", "room", "type", "string", "value", source.room().id());
    empty("property", "name", "name", "type", "string", "value", source.room().name());
    empty("property", "name", "state", "type", "int", "value", source.stateIndex());
    close();
    for (TiledTileset sheet : TiledTileset.values()) {
      open("tileset", "firstgid", sheet.firstId(), "name", sheet.title);
      attributes("tilewidth", BLOCK, "tileheight", BLOCK);
      attributes("tilecount", sheet.tiles, "columns", sheet.columns);
      empty("image", "source", pictures.get(sheet.ordinal()), "width", sheet.columns * BLOCK);
      attributes("height", sheet.tiles / sheet.columns * BLOCK);
      close();
    }
    for (TiledLayer layer : TiledLayer.values()) {
      if (isWanted(layer)) {
        layer(layer);
      }
    }
    objects();
    close();
  }

  private boolean isWanted(TiledLayer layer) {
    return switch (layer) {
      case BACKGROUND -> level.hasLayer2();
      case BACKGROUND_TYPE ->
          IntStream.range(0, level.cells()).anyMatch(cell -> layer.valueAt(level, cell) != 0);
      default -> true;
    };
  }

  private void layer(TiledLayer layer) throws XMLStreamException {
    open("layer", "id", layer.ordinal() + 1, "name", layer.title);
    attributes("width", level.width(), "height", level.height());
    if (layer == TiledLayer.BACKGROUND_TYPE) {
      attributes("visible", 0, "locked", 1);
    } else if (layer == TiledLayer.TYPE) {
      attributes("opacity", "0.6");
    }
    StringJoiner rows = new StringJoiner(",\n");
    int firstId = layer.sheet.firstId();
    for (int y = 0; y < level.height(); y++) {
      StringJoiner row = new StringJoiner(",");
      for (int x = 0; x < level.width(); x++) {
        int value = layer.valueAt(level, level.cell(x, y));
        int id = firstId + (value & Level.BLOCK_NUMBER);
        id |= (value & Level.FLIP_X) == 0 ? 0 : TiledLayer.FLIP_X;
        id |= (value & Level.FLIP_Y) == 0 ? 0 : TiledLayer.FLIP_Y;
        row.add(value == layer.blank() ? "0" : Integer.toUnsignedString(id));
      }
      rows.add(row.toString());
    }
    startLine();
    xml.writeStartElement("data");
    attributes("encoding", "csv");
    xml.writeCharacters("\n" + rows + "\n");
    xml.writeEndElement();
    close();
  }

  /** Outlines the enemies and PLMs, so that an editor can leave space for them. */
  private void objects() throws XMLStreamException {
    open("objectgroup", "id", TiledLayer.values().length + 1);
    attributes("name", "Enemies and PLMs (not injected)", "color", "#ff40ff", "locked", 1);
    int id = 1;
    for (Tmx.MapObject shape : guide(source)) {
      empty("object", "id", id++, "name", shape.name(), "x", (int) shape.x(), "y", (int) shape.y());
      attributes("width", (int) shape.width(), "height", (int) shape.height());
    }
    close();
  }

  /** The outlines of a room's enemies and PLMs. */
  static List<Tmx.MapObject> guide(RoomLevel source) {
    List<Tmx.MapObject> shapes = new ArrayList<>();
    BiConsumer<String, Rect> outline =
        (name, blocks) -> {
          Rect area = blocks.clip(source.level().bounds());
          if (!area.isEmpty()) {
            shapes.add(
                new Tmx.MapObject(
                    name,
                    area.x() * BLOCK,
                    area.y() * BLOCK,
                    area.width() * BLOCK,
                    area.height() * BLOCK));
          }
        };
    for (Enemy enemy : source.state().enemies()) {
      outline.accept("enemy " + Hex.of(enemy.id(), 4), enemy.body());
    }
    for (Plm plm : source.state().plms()) {
      outline.accept(RoomContext.kind(plm), plm.footprint());
    }
    return shapes;
  }

  private void open(String tag, Object... namesAndValues) throws XMLStreamException {
    startLine();
    xml.writeStartElement(tag);
    attributes(namesAndValues);
    depth++;
  }

  private void empty(String tag, Object... namesAndValues) throws XMLStreamException {
    startLine();
    xml.writeEmptyElement(tag);
    attributes(namesAndValues);
  }

  private void close() throws XMLStreamException {
    depth--;
    startLine();
    xml.writeEndElement();
  }

  /** Indents as Tiled does, so that saving a map there changes few lines. */
  private void startLine() throws XMLStreamException {
    xml.writeCharacters("\n" + " ".repeat(depth));
  }

  private void attributes(Object... namesAndValues) throws XMLStreamException {
    for (int i = 0; i < namesAndValues.length; i += 2) {
      xml.writeAttribute(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
    }
  }
}
