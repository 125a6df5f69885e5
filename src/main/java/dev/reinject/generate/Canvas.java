package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.Puzzle;
import dev.reinject.wfc.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A level under change, one window at a time: draft a solution, then keep or discard it. */
final class Canvas {
  /** A drafted change: the box round the cells that differ, and how many do. */
  record Change(Rect area, int cells) {}

  private record Undo(Rect area, long[] tiles) {}

  private Model model;
  private final long keptBits;

  /** The level with every kept change, and that plus the current draft. */
  final Level kept;

  final Level draft;

  final int[] keptTiles;
  final int[] draftTiles;
  private final List<Undo> history = new ArrayList<>();

  /** With {@code withLayer2} false, the model's tiles have none and the level's own stays. */
  Canvas(Model model, Level original, boolean withLayer2) {
    this.model = model;
    keptBits = withLayer2 ? 0 : 0xFFFF;
    kept = original.copy();
    draft = original.copy();
    keptTiles = model.original().cells().clone();
    draftTiles = keptTiles.clone();
  }

  /** Goes on with another model, which the kept level must solve too. */
  void use(Model other, IntUnaryOperator tileOfBlock) {
    model = other;
    for (int cell = 0; cell < keptTiles.length; cell++) {
      keptTiles[cell] = tileOfBlock.applyAsInt(Tiles.blockAt(kept, cell));
      draftTiles[cell] = keptTiles[cell];
    }
  }

  /** The kept tiles of a window's frame. */
  Grid tilesIn(Rect window) {
    Rect frame = model.frame(window);
    int[] cells = new int[frame.width() * frame.height()];
    Arrays.setAll(cells, i -> keptTiles[cell(frame, i)]);
    return new Grid(frame.width(), frame.height(), cells);
  }

  /** Erases a window. Its present tiles are a solution, so this can't be impossible. */
  Puzzle open(Solver solver, Rect window) {
    return solver.prepare(model.rulesFor(window, keptTiles));
  }

  /**
   * Writes a window's solution, but for its cells of -1, into the draft. Null if there is none, or
   * it changes nothing.
   */
  @Nullable Change write(Rect window, @Nullable Grid solution) {
    if (solution == null) {
      return null;
    }
    Rect frame = model.frame(window);
    int left = frame.endX();
    int right = 0;
    int top = frame.endY();
    int bottom = 0;
    int changed = 0;
    for (int y = frame.y(), i = 0; y < frame.endY(); y++) {
      for (int x = frame.x(); x < frame.endX(); x++) {
        int cell = draft.cell(x, y);
        int tile = solution.cells()[i++];
        if (tile >= 0 && tile != keptTiles[cell]) {
          draftTiles[cell] = tile;
          draft.setTile(cell, model.alphabet().record(tile) | (kept.tile(cell) & keptBits));
          left = Math.min(left, x);
          right = Math.max(right, x);
          top = Math.min(top, y);
          bottom = y;
          changed++;
        }
      }
    }
    return changed == 0 ? null : new Change(Rect.between(left, top, right, bottom), changed);
  }

  /**
   * Whether the draft's tile differs from the kept one in a cell or beside it. Not for the border.
   */
  boolean nearChange(int cell) {
    int width = kept.width();
    return differs(cell)
        || differs(cell - 1)
        || differs(cell + 1)
        || differs(cell - width)
        || differs(cell + width);
  }

  private boolean differs(int cell) {
    return draftTiles[cell] != keptTiles[cell];
  }

  void keep(Change change) {
    Rect area = change.area();
    long[] before = new long[area.width() * area.height()];
    for (int i = 0; i < before.length; i++) {
      before[i] = kept.tile(cell(area, i));
    }
    history.add(new Undo(area, before));
    kept.copyFrom(draft, area);
    copyTiles(draftTiles, keptTiles, area);
  }

  void discard(Change change) {
    draft.copyFrom(kept, change.area());
    copyTiles(keptTiles, draftTiles, change.area());
  }

  /** The latest kept level that passes a last test; the original if none does. Ends the work. */
  Level finish(Predicate<Level> test) {
    for (int i = history.size() - 1; i >= 0 && !test.test(kept); i--) {
      Undo undo = history.get(i);
      for (int j = 0; j < undo.tiles().length; j++) {
        kept.setTile(cell(undo.area(), j), undo.tiles()[j]);
      }
    }
    return kept;
  }

  private int cell(Rect area, int index) {
    return kept.cell(area.x() + index % area.width(), area.y() + index / area.width());
  }

  private void copyTiles(int[] from, int[] to, Rect area) {
    for (int y = area.y(); y < area.endY(); y++) {
      int at = kept.cell(area.x(), y);
      System.arraycopy(from, at, to, at, area.width());
    }
  }
}
