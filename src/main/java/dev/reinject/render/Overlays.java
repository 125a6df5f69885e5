package dev.reinject.render;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.check.finding.Finding;
import dev.reinject.game.Enemy;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.io.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Marks drawn over a picture from {@link RoomPainter}. */
public final class Overlays {
  private static final int ENEMY = 0xFFFF5860;
  private static final int ITEM = 0xFFFFE060;
  private static final int FATAL = 0xFFFF3030;
  private static final int FAULT = 0xFFFF9830;

  /** More labels would name more faults, but hide the room and slow the drawing. */
  private static final int MAX_LABELS = 500;

  private static final int PIN = 0x40A0FF;
  private static final int RESHAPED = 0xFF40C0;
  private static final int REDRAWN = 0xFFE060;

  private Overlays() {}

  /** Each enemy's hitbox where it starts, with its id. */
  public static void enemies(Picture picture, RoomView scene) {
    for (Enemy enemy : scene.state().enemies()) {
      // Limited so that a damaged header can't overflow the drawing.
      int radiusX = Math.min(Math.max(enemy.radiusX(), 2), picture.width());
      int radiusY = Math.min(Math.max(enemy.radiusY(), 2), picture.height());
      int left = enemy.x() - radiusX;
      int top = enemy.y() - radiusY;
      picture.fill(left, top, 2 * radiusX, 2 * radiusY, ENEMY & 0x60FFFFFF);
      picture.outline(left, top, 2 * radiusX, 2 * radiusY, ENEMY);
      caption(picture, Hex.of(enemy.id(), 4), enemy.x(), top, ENEMY);
    }
  }

  /** The name of each item. */
  public static void items(Picture picture, RoomView scene) {
    for (Plm plm : scene.state().plms()) {
      Item item = plm.item();
      if (item != null) {
        caption(picture, item.word(), plm.x() * BLOCK + BLOCK / 2, plm.y() * BLOCK, ITEM);
      }
    }
  }

  /** Frames each fault's block. Faults of one kind that lie close together share a label. */
  public static void faults(Picture picture, List<Finding> findings) {
    List<Finding> labelled = new ArrayList<>();
    for (Finding finding : findings) {
      int x = finding.x() * BLOCK;
      int y = finding.y() * BLOCK;
      picture.fill(x, y, BLOCK, BLOCK, colour(finding) & 0x60FFFFFF);
      picture.outline(x, y, BLOCK, BLOCK, colour(finding));
      Rect near = new Rect(finding.x(), finding.y(), 1, 1).grow(3);
      if (labelled.size() < MAX_LABELS
          && labelled.stream()
              .noneMatch(o -> o.fault() == finding.fault() && near.contains(o.x(), o.y()))) {
        labelled.add(finding);
      }
    }
    for (int i = 0; i < labelled.size(); i++) {
      Finding finding = labelled.get(i);
      long below =
          labelled.subList(0, i).stream()
              .filter(o -> o.x() == finding.x() && o.y() == finding.y())
              .count();
      int y = finding.y() * BLOCK - (int) below * (PixelFont.HEIGHT + 4);
      caption(
          picture, finding.fault().label(), finding.x() * BLOCK + BLOCK / 2, y, colour(finding));
    }
  }

  private static int colour(Finding finding) {
    return finding.fault().fatal() ? FATAL : FAULT;
  }

  /** The cells that generation keeps. */
  public static void pins(Picture picture, IntPredicate pinned) {
    region(picture, pinned, PIN);
  }

  /** Blocks that act differently from the original's, and more faintly those that only look so. */
  public static void changes(Picture picture, Level original, Level changed) {
    IntPredicate reshaped = cell -> changed.differsInBlock(original, cell);
    for (int cell = 0; cell < changed.cells(); cell++) {
      if (original.tile(cell) != changed.tile(cell) && !reshaped.test(cell)) {
        int x = cell % changed.width() * BLOCK;
        int y = cell / changed.width() * BLOCK;
        picture.fill(x + 6, y + 6, 4, 4, 0xFF000000 | REDRAWN);
      }
    }
    region(picture, reshaped, RESHAPED);
  }

  /** Tints a set of cells and draws its border. */
  private static void region(Picture picture, IntPredicate inside, int rgb) {
    int width = picture.width() / BLOCK;
    int height = picture.height() / BLOCK;
    int border = 0xFF000000 | rgb;
    for (int cell = 0; cell < width * height; cell++) {
      if (!inside.test(cell)) {
        continue;
      }
      int x = cell % width;
      int y = cell / width;
      picture.fill(x * BLOCK, y * BLOCK, BLOCK, BLOCK, 0x48000000 | rgb);
      if (x > 0 && !inside.test(cell - 1)) {
        picture.fill(x * BLOCK, y * BLOCK, 1, BLOCK, border);
      }
      if (x < width - 1 && !inside.test(cell + 1)) {
        picture.fill(x * BLOCK + BLOCK - 1, y * BLOCK, 1, BLOCK, border);
      }
      if (y > 0 && !inside.test(cell - width)) {
        picture.fill(x * BLOCK, y * BLOCK, BLOCK, 1, border);
      }
      if (y < height - 1 && !inside.test(cell + width)) {
        picture.fill(x * BLOCK, y * BLOCK + BLOCK - 1, BLOCK, 1, border);
      }
    }
  }

  /** A label centred above a point. */
  private static void caption(Picture picture, String text, int x, int y, int colour) {
    int left = x - PixelFont.width(text, 1) / 2 - 1;
    PixelFont.label(picture, text, left, y - PixelFont.HEIGHT - 4, colour);
  }
}
