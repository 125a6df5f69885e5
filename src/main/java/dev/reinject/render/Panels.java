package dev.reinject.render;

import java.util.List;

/** Lays captioned pictures out as one. */
public final class Panels {
  /** A picture and the words above it. */
  public record Panel(String caption, Picture picture) {}

  public static final int GROUND = 0xFF10121A;
  public static final int INK = 0xFFE8ECF4;
  private static final int GAP = 8;
  private static final int CAPTION_HEIGHT = 2 * PixelFont.HEIGHT + GAP;

  private Panels() {}

  /** A room as it was and as it is. */
  public static Picture beforeAndAfter(String name, Picture before, Picture after) {
    if (PixelFont.width(name + ": before", 1) > before.width()) {
      // Two captions would run into each other.
      return join(List.of(new Panel(name, before), new Panel("", after)));
    }
    return join(List.of(new Panel(name + ": before", before), new Panel(name + ": after", after)));
  }

  /** Wide pictures go one under another, the rest side by side. */
  public static Picture join(List<Panel> panels) {
    int width = panels.stream().mapToInt(panel -> panel.picture().width()).max().orElse(0);
    int height = panels.stream().mapToInt(panel -> panel.picture().height()).max().orElse(0);
    boolean stacked = 2 * width > 3 * height;
    int scale =
        panels.stream().anyMatch(panel -> PixelFont.width(panel.caption(), 2) > width) ? 1 : 2;
    int stepX = width + GAP;
    int stepY = CAPTION_HEIGHT + height + GAP;
    int columns = stacked ? 1 : panels.size();
    Picture sheet =
        new Picture(GAP + columns * stepX, GAP + panels.size() / columns * stepY, GROUND);
    for (int i = 0; i < panels.size(); i++) {
      int x = GAP + i % columns * stepX;
      int y = GAP + i / columns * stepY;
      PixelFont.draw(sheet, panels.get(i).caption(), x, y + 2, scale, INK);
      sheet.paste(panels.get(i).picture(), x, y + CAPTION_HEIGHT);
    }
    return sheet;
  }
}
