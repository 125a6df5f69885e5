package dev.reinject.render;

import dev.reinject.game.Level;
import dev.reinject.io.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Maps of areas on one picture, which is written a row of screens at a time and never held whole.
 * It can be written once.
 */
public final class MapSheet {
  /** At this size a block is one pixel. */
  private static final int MAX_SHRINK = 16;

  /** Viewers open a picture of this many pixels, and it holds the largest of the game's areas. */
  private static final long MOST_PIXELS = 80_000_000;

  private static final int GAP = 8;

  private final List<List<AreaMap>> lines;
  private final int shrink;
  private final int size;
  private final int scale;

  private MapSheet(List<List<AreaMap>> lines, int shrink) {
    this.lines = lines;
    this.shrink = shrink;
    size = Level.SCREEN_PIXELS / shrink;
    scale = Math.max(2, 4 / shrink);
  }

  /**
   * The largest sheet that is no larger than asked for, nor too large to open.
   *
   * @param areas for each area, one or more versions with the same layout
   * @param shrink how many times smaller than in the game it is at least
   * @throws BadInputException if that is not a power of two up to 16
   */
  public static MapSheet of(List<List<AreaMap>> areas, int shrink) {
    if (Integer.bitCount(shrink) != 1 || shrink < 1 || shrink > MAX_SHRINK) {
      throw new BadInputException("`shrink` is %s. Give 1, 2, 4, 8 or 16.", shrink);
    }
    MapSheet beside = new MapSheet(areas, shrink);
    MapSheet stacked =
        new MapSheet(areas.stream().flatMap(List::stream).map(List::of).toList(), shrink);
    MapSheet squarer = stacked.longerSide() < beside.longerSide() ? stacked : beside;
    boolean opens = (long) squarer.width() * squarer.height() <= MOST_PIXELS;
    return opens || shrink == MAX_SHRINK ? squarer : of(areas, 2 * shrink);
  }

  private int longerSide() {
    return Math.max(width(), height());
  }

  public int shrink() {
    return shrink;
  }

  public int width() {
    return GAP + lines.stream().mapToInt(line -> line.size() * step(line)).max().orElse(0);
  }

  public int height() {
    return GAP + lines.stream().mapToInt(line -> captionHeight() + rows(line) * size).sum();
  }

  private int step(List<AreaMap> line) {
    int caption =
        line.stream().mapToInt(map -> PixelFont.width(map.caption, scale)).max().orElse(0);
    return Math.max(caption, line.get(0).layout.columns() * size) + GAP;
  }

  private static int rows(List<AreaMap> line) {
    return line.get(0).layout.rows();
  }

  private int captionHeight() {
    return scale * PixelFont.HEIGHT + 2 * GAP;
  }

  /** Writes it as a PNG. */
  public void writeTo(OutputStream out) throws IOException {
    int width = width();
    try (Png.RowWriter png = Png.inRows(out, width, height())) {
      for (List<AreaMap> line : lines) {
        Picture captions = new Picture(width, captionHeight(), Panels.GROUND);
        for (int i = 0; i < line.size(); i++) {
          PixelFont.draw(
              captions, line.get(i).caption, GAP + i * step(line), GAP + 2, scale, Panels.INK);
        }
        png.add(captions);
        Picture band = new Picture(width, size, Panels.GROUND);
        for (int row = 0; row < rows(line); row++) {
          for (int i = 0; i < line.size(); i++) {
            line.get(i).drawRow(band, GAP + i * step(line), row, shrink);
          }
          png.add(band);
          band.fill(0, 0, width, size, Panels.GROUND);
        }
      }
      png.add(new Picture(width, GAP, Panels.GROUND));
    }
  }
}
