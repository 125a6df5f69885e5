package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.Canvas.Change;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.Puzzle;
import dev.reinject.wfc.Rng;
import dev.reinject.wfc.Solver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of the default method: a hill climb over windows, with the cheapest tests first. */
final class Remodel {
  /** Windows tried round a piece of floor before it is given up. */
  private static final int PATIENCE = 6;

  // Work is counted, never timed. A unit is one pattern in one cell of a window, about 1 ns.
  private static final long ROUND_PER_FLOOR_BLOCK = 1_700_000;
  private static final long ROUTES_PER_CELL = 500;

  private static final int SKETCHES_PER_WINDOW = 5;
  private static final int DEAD_ENDS = 10;

  /** The dearest seam allowed, and what seams cost the score from the point where they show. */
  private static final int WORST_SEAM = 50;

  private static final int SHOWING_SEAM = 25;
  private static final double SEAM_PRICE = 0.025;

  /** What a surface tile inside rock costs the score, or an inner one on the surface. */
  private static final double MISPLACED = 0.3;

  private final Study study;
  private final Referee referee;
  private final @Nullable Backdrop backdrop;
  private final Rng rng;
  private final Canvas canvas;
  private final SlotMeter slot;
  private final Taste taste;
  private final Debris originalDebris;
  private Survey present;
  private OpenSpace keptOpen;
  private long spent;

  Remodel(Study study, Repertoire first, Referee referee, @Nullable Backdrop backdrop, Rng rng) {
    this.study = study;
    this.referee = referee;
    this.backdrop = backdrop;
    this.rng = rng;
    Level original = study.site().original();
    canvas = new Canvas(first.model, original, false);
    slot = new SlotMeter(study.site(), study.settings().relocate());
    present = first.surveyor.ofOriginal(original.bounds());
    keptOpen = study.open();
    taste = new Taste(present, study.settings());
    originalDebris = Debris.of(canvas.keptTiles, original.width(), first.traits);
  }

  double newFloor() {
    return present.newFloorShare();
  }

  /** The work done so far. */
  long spent() {
    return spent;
  }

  /** Changes the level until it has a share of new floor, or nothing more gives. */
  void work(Repertoire repertoire, double goal, int giveUp, boolean walls) {
    canvas.use(repertoire.model, repertoire.kinds::of);
    Solver solver = new Solver(repertoire.model.rules());
    Targets targets = new Targets(study, walls, rng);
    long limit = spent + ROUND_PER_FLOOR_BLOCK * (30 + present.floor());
    for (int barren = 0; barren < giveUp && newFloor() < goal && spent < limit; ) {
      int focus = targets.next(canvas.kept, PATIENCE, rng);
      if (focus < 0) {
        return;
      }
      Rect window = Windows.around(canvas.kept, focus, targets.tried(focus), rng);
      barren = improve(repertoire, solver, focus, window) ? 0 : barren + 1;
    }
  }

  /** Goes on towards the user's aims for spikes and open space, wherever in the room that helps. */
  void steer(Repertoire repertoire, int giveUp) {
    canvas.use(repertoire.model, repertoire.kinds::of);
    Solver solver = new Solver(repertoire.model.rules());
    for (int barren = 0; barren < giveUp && !onTarget(); ) {
      int focus =
          Targets.forSteering(study, canvas.kept, keptOpen, taste.hazardsWanted(present), rng);
      if (focus < 0) {
        return;
      }
      Rect window = Windows.around(canvas.kept, focus, barren / 8, rng);
      barren = improve(repertoire, solver, focus, window) ? 0 : barren + 1;
    }
  }

  boolean onTarget() {
    return taste.hazardsWanted(present) == 0 && taste.openWanted(present) == 0;
  }

  Level finish() {
    return canvas.finish(slot::fits);
  }

  private boolean improve(Repertoire repertoire, Solver solver, int focus, Rect window) {
    Puzzle puzzle = canvas.open(solver, window);
    long cost = (long) window.width() * window.height() * repertoire.model.patterns().count();
    spent += cost;
    Sketch.Leeway leeway = Sketch.leeway(repertoire, solver, puzzle, canvas, window, focus);
    if (!leeway.raise() && (!leeway.lower() || canvas.kept.type(focus).isAir())) {
      return false;
    }
    boolean improved = false;
    for (int attempt = 0; attempt < SKETCHES_PER_WINDOW && !improved; attempt++) {
      Sketch sketch =
          new Sketch(repertoire, canvas, window, focus, leeway, taste.hazardsWanted(present), rng);
      Grid solution = solver.solve(puzzle, sketch.wishes(), rng, DEAD_ENDS, sketch);
      spent += cost / 2;
      List<Grid> pieces =
          solution == null ? List.of() : Pieces.of(solution, canvas.tilesIn(window), repertoire);
      for (Grid piece : pieces) {
        improved |= offer(repertoire, canvas.write(window, piece));
      }
    }
    return improved;
  }

  private boolean offer(Repertoire repertoire, @Nullable Change drafted) {
    if (drafted == null) {
      return false;
    }
    // Dressing may redraw the cells next to the change too.
    Change change = new Change(drafted.area().grow(1).clip(canvas.kept.bounds()), drafted.cells());
    Survey survey = judge(repertoire, change);
    if (survey == null) {
      canvas.discard(change);
      return false;
    }
    canvas.keep(change);
    present = survey;
    keptOpen = new OpenSpace(canvas.kept);
    return true;
  }

  /** The draft's survey if it is better and keeps every rule, or else null. */
  private @Nullable Survey judge(Repertoire repertoire, Change change) {
    Level draft = canvas.draft;
    Surveyor surveyor = repertoire.surveyor;
    // Most drafts fail on what their own neighbourhood shows.
    Rect near = change.area().grow(2).clip(draft.bounds());
    Survey part = surveyor.of(draft, canvas.draftTiles, keptOpen.guess(draft, change.area()), near);
    Survey likely =
        present.changed(surveyor.of(canvas.kept, canvas.keptTiles, keptOpen, near), part);
    if (!(gain(likely) > 0
        && taste.accepts(likely)
        && Taste.calm(part, surveyor.ofOriginal(near))
        && referee.allowsBlocks(draft, change.area()))) {
      return null;
    }
    Survey survey = surveyor.of(draft, canvas.draftTiles, new OpenSpace(draft), draft.bounds());
    boolean promising =
        taste.accepts(survey)
            && Debris.of(canvas.draftTiles, draft.width(), repertoire.traits)
                .asTidyAs(originalDebris)
            && dress(repertoire, change.area()) < gain(survey);
    if (!promising) {
      return null;
    }
    if (backdrop != null) {
      backdrop.suit(draft, change.area(), rng);
    }
    spent += ROUTES_PER_CELL * draft.cells();
    return slot.admits(draft, change.cells()) && referee.accepts(draft, change.area())
        ? survey
        : null;
  }

  private double gain(Survey survey) {
    return taste.score(survey) - taste.score(present);
  }

  /** Turns the draft's new kinds into tiles, and returns what their seams cost the score. */
  private double dress(Repertoire repertoire, Rect area) {
    Level draft = canvas.draft;
    Model model = repertoire.model;
    Dresser dresser =
        new Dresser(study.tiles(), study.across(), study.down(), area.grow(1).clip(draft.bounds()));
    for (int i = 0; i < dresser.cells(); i++) {
      int cell = dresser.cell(draft, i);
      int kind = canvas.draftTiles[cell];
      if (model.free(cell) && canvas.nearChange(cell)) {
        int own = kind == model.original().cells()[cell] ? study.own()[cell] : -1;
        dresser.offer(i, repertoire.traits.movable[kind], own, rng);
      } else {
        dresser.fix(i, study.tiles().find(Tiles.blockAt(draft, cell)));
      }
    }
    dresser.settle();
    double price = 0;
    for (int i = 0; i < dresser.cells(); i++) {
      int cell = dresser.cell(draft, i);
      draft.set(cell, dresser.block(i) >> 8, dresser.block(i));
      int seam = dresser.seam(i);
      boolean changed = canvas.draftTiles[cell] != canvas.keptTiles[cell];
      price += changed && !study.exposure().natural(draft, cell) ? MISPLACED : 0;
      price +=
          seam > WORST_SEAM
              ? Double.POSITIVE_INFINITY
              : SEAM_PRICE * Math.max(0, seam - SHOWING_SEAM);
    }
    return price;
  }
}
