package dev.reinject.generate.paper;

import dev.reinject.check.SafetyCheck;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.group.Method;
import dev.reinject.generate.group.SharedLevelGroup;
import dev.reinject.generate.group.SlotMeter;
import dev.reinject.generate.paper.Canvas.DraftedArea;
import dev.reinject.wfc.Alphabet;
import dev.reinject.wfc.Bias;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.PatternCounter;
import dev.reinject.wfc.Patterns;
import dev.reinject.wfc.Puzzle;
import dev.reinject.wfc.Rng;
import dev.reinject.wfc.Solver;
import dev.reinject.wfc.TileRules;
import java.util.BitSet;
import java.util.List;

/**
 * The method of Mawhorter, Aytemiz, Karth and Smith: the whole room at once from its own 40-bit
 * patterns. Where that finds nothing safe that fits, the room is solved in windows instead.
 */
public final class PaperMethod implements Method {
  /** Whole-room attempts are cheap in a small room, which is also where they often repeat it. */
  private static final int CELLS_TO_ATTEMPT = 16_384;

  private static final int DEAD_ENDS = 200;
  private static final int WINDOW_ATTEMPTS = 3;

  private final SharedLevelGroup group;
  private final boolean relocate;
  private final PatternModel model;
  private final Puzzle whole;
  private final List<SafetyCheck> safety;

  public PaperMethod(SharedLevelGroup group, BitSet pins, int patternSize, boolean relocate) {
    this.group = group;
    this.relocate = relocate;
    model = model(group, pins, patternSize);
    whole =
        new Solver(model.rules())
            .prepare(model.rulesFor(group.original().bounds(), model.original().cells()));
    safety =
        group.blobs().stream()
            .map(blob -> SafetyCheck.of(group.game(), group.room(), blob))
            .toList();
  }

  private static PatternModel model(SharedLevelGroup group, BitSet pins, int patternSize) {
    Level level = group.original();
    Alphabet alphabet = new Alphabet();
    int[] tiles = alphabet.addAll(level.tiles());
    Grid original = new Grid(level.width(), level.height(), tiles);
    Patterns patterns = new PatternCounter(patternSize).add(original, 1).patterns();
    BitSet movable = new BitSet();
    for (int cell = 0; cell < tiles.length; cell++) {
      if (!group.isAnchored(level, cell)) {
        movable.set(tiles[cell]);
      }
    }
    TileRules rules = new TileRules(patterns, alphabet.size());
    int free = rules.anyOf(movable::get);
    int[] cellRules = new int[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      cellRules[cell] = pins.get(cell) ? tiles[cell] : free;
    }
    return new PatternModel(alphabet, patterns, rules, original, cellRules);
  }

  @Override
  public Level run(Rng rng) {
    Canvas canvas = new Canvas(model, group.original());
    if (whole.undecided() == 0) {
      return canvas.kept;
    }
    Solver solver = new Solver(model.rules());
    SlotMeter slot = new SlotMeter(group, relocate);
    Rect room = group.original().bounds();
    int attempts = Math.max(1, CELLS_TO_ATTEMPT / group.original().cells());
    for (int attempt = 0; attempt < attempts; attempt++) {
      DraftedArea change = canvas.write(room, solver.solve(whole, rng, DEAD_ENDS, Bias.NONE));
      if (change != null) {
        if (safe(canvas.draft, change.area()) && slot.fits(canvas.draft)) {
          return canvas.draft;
        }
        canvas.discard(change);
      }
    }
    for (Rect window : Windows.covering(room, rng)) {
      solveWindow(canvas, solver, slot, window, rng);
    }
    return canvas.finish(slot::fits);
  }

  private void solveWindow(Canvas canvas, Solver solver, SlotMeter slot, Rect window, Rng rng) {
    Puzzle puzzle = canvas.open(solver, window);
    for (int attempt = 0; attempt < WINDOW_ATTEMPTS; attempt++) {
      DraftedArea change =
          canvas.write(window, solver.solve(puzzle, rng, DEAD_ENDS / 10, Bias.NONE));
      if (change != null) {
        if (safe(canvas.draft, change.area()) && slot.admits(canvas.draft, change.cells())) {
          canvas.keep(change);
          return;
        }
        canvas.discard(change);
      }
    }
  }

  private boolean safe(Level level, Rect changed) {
    for (int index = 0; index < safety.size(); index++) {
      if (safety.get(index).first(group.version(index, level), changed) != null) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String whyUnchanged() {
    return whole.undecided() == 0
        ? "its pins and patterns allow only the original"
        : "every safe result that fitted was the original";
  }
}
