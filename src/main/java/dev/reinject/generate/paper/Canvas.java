package dev.reinject.generate.paper;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.Puzzle;
import dev.reinject.wfc.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A level under change, one window at a time: draft a solution, then keep or discard it. */
final class Canvas {
  /** A drafted change: the box round the cells that differ, and how many do. */
  record DraftedArea(Rect area, int cells) {}

  private record Undo(int[] cells, long[] tiles) {}

  private final PatternModel model;

  /** The level with every kept change, and that plus the current draft. */
  final Level kept;

  final Level draft;

  private final int[] keptTiles;
  private final int[] draftTiles;
  private final List<Undo> history = new ArrayList<>();

  Canvas(PatternModel model, Level original) {
    this.model = model;
    kept = original.copy();
    draft = original.copy();
    keptTiles = model.original().cells().clone();
    draftTiles = keptTiles.clone();
  }

  /** Erases a window. Its present tiles are a solution, so this can't be impossible. */
  Puzzle open(Solver solver, Rect window) {
    return solver.prepare(model.rulesFor(window, keptTiles));
  }

  /** Writes a window's solution into the draft. Null if there is none, or it changes nothing. */
  @Nullable DraftedArea write(Rect window, @Nullable Grid solution) {
    if (solution == null) {
      return null;
    }
    Rect frame = model.frame(window);
    Rect area = null;
    int changed = 0;
    for (int y = frame.y(), i = 0; y < frame.endY(); y++) {
      for (int x = frame.x(); x < frame.endX(); x++) {
        int cell = draft.cell(x, y);
        int tile = solution.cells()[i++];
        if (tile != keptTiles[cell]) {
          draftTiles[cell] = tile;
          draft.setTile(cell, model.alphabet().record(tile));
          area = area == null ? Rect.at(x, y) : area.union(Rect.at(x, y));
          changed++;
        }
      }
    }
    return area == null ? null : new DraftedArea(area, changed);
  }

  void keep(DraftedArea change) {
    Rect area = change.area();
    int[] cells = kept.bounds().cellsIn(area).toArray();
    history.add(new Undo(cells, Arrays.stream(cells).mapToLong(kept::tile).toArray()));
    kept.copyFrom(draft, area);
    copyTiles(draftTiles, keptTiles, area);
  }

  void discard(DraftedArea change) {
    draft.copyFrom(kept, change.area());
    copyTiles(keptTiles, draftTiles, change.area());
  }

  /** The latest kept level that passes a last test; the original if none does. Ends the work. */
  Level finish(Predicate<Level> test) {
    for (int i = history.size() - 1; i >= 0 && !test.test(kept); i--) {
      Undo undo = history.get(i);
      for (int j = 0; j < undo.tiles().length; j++) {
        kept.setTile(undo.cells()[j], undo.tiles()[j]);
      }
    }
    return kept;
  }

  private void copyTiles(int[] from, int[] to, Rect area) {
    for (int y = area.y(); y < area.endY(); y++) {
      int at = kept.cell(area.x(), y);
      System.arraycopy(from, at, to, at, area.width());
    }
  }
}
