package dev.reinject.render;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Draws an area's rooms joined, a row of screens at a time from the top. It holds only the rooms
 * that the current row crosses. Not thread-safe.
 */
public final class AreaMap {

  private static final int BORDER = 0xFF8890B0;

  /** A name would cover most of a screen that is smaller than this. */
  private static final int LEAST_LABELLED = 64;

  final String caption;
  final AreaLayout layout;

  private final Map<Room, Rect> places;
  private final Function<Room, Picture> painter;
  private final @Nullable PlaythroughOverlay playthrough;

  /** By the room's address. */
  private final Map<Integer, Picture> painted = new HashMap<>();

  /**
   * A map that has not been drawn yet.
   *
   * @param painter draws one of the layout's rooms at full size
   */
  public AreaMap(
      String caption,
      AreaLayout layout,
      Function<Room, Picture> painter,
      @Nullable PlaythroughOverlay playthrough) {
    this.caption = caption;
    this.layout = layout;
    this.painter = painter;
    this.playthrough = playthrough;
    places = layout.places();
  }

  /**
   * Draws a row of screens from a column of pixels on, {@code shrink} times smaller than in the
   * game.
   */
  void drawRow(Picture band, int left, int row, int shrink) {
    int size = band.height();
    places.forEach((room, place) -> drawRoom(band, left, room, place, row, shrink));
    if (playthrough != null) {
      Rect map = new Rect(left, -row * size, layout.columns() * size, layout.rows() * size);
      playthrough.draw(band, places, map, shrink);
    }
  }

  private void drawRoom(Picture band, int left, Room room, Rect place, int row, int shrink) {
    int size = band.height();
    for (int column = place.x(); column < place.endX(); column++) {
      if (owns(room, column, row)) {
        Picture picture =
            painted.computeIfAbsent(room.address(), key -> labelled(room, place, shrink));
        int x = left + column * size;
        band.paste(
            picture.crop((column - place.x()) * size, (row - place.y()) * size, size, size), x, 0);
        int pen = Math.max(1, size / 128);
        band.fill(x, 0, size, owns(room, column, row - 1) ? 0 : pen, BORDER);
        band.fill(x, size - pen, size, owns(room, column, row + 1) ? 0 : pen, BORDER);
        band.fill(x, 0, owns(room, column - 1, row) ? 0 : pen, size, BORDER);
        band.fill(x + size - pen, 0, owns(room, column + 1, row) ? 0 : pen, size, BORDER);
      }
    }
    if (row == place.endY() - 1) {
      painted.remove(room.address());
    }
  }

  private boolean owns(Room room, int column, int row) {
    Room owner = layout.ownerAt(column, row);
    return owner != null && owner.address() == room.address();
  }

  /** The room with its name in the first screen that shows. */
  private Picture labelled(Room room, Rect place, int shrink) {
    Picture picture = painter.apply(room).shrunk(shrink);
    int size = Level.SCREEN_PIXELS / shrink;
    Rect first = place.find((column, row) -> owns(room, column, row));
    if (first == null || size < LEAST_LABELLED) {
      return picture;
    }
    int screens = 1;
    while (owns(room, first.x() + screens, first.y())) {
      screens++;
    }
    int scale = shrink == 1 ? 2 : 1;
    int x = (first.x() - place.x()) * size + scale;
    int y = (first.y() - place.y()) * size + scale;
    for (String line : wrapped(room.name(), screens * size / scale - 6)) {
      PixelFont.plate(picture, line, x, y, scale, Panels.INK);
      y += (PixelFont.HEIGHT + 2) * scale;
    }
    return picture;
  }

  private static List<String> wrapped(String text, int width) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split(" ", -1)) {
      String longer = line.isEmpty() ? word : line + " " + word;
      if (!line.isEmpty() && PixelFont.width(longer, 1) > width) {
        lines.add(line);
        longer = word;
      }
      line = longer;
    }
    lines.add(line);
    return lines;
  }
}
