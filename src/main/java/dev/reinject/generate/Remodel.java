package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.wfc.Grid;
import dev.reinject.wfc.Puzzle;
import dev.reinject.wfc.Rng;
import dev.reinject.wfc.Solver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of the default method: a hill climb over windows, each built from a few sketches. */
final class Remodel {
  /** Windows tried round a piece of floor before it is given up. */
  private static final int PATIENCE = 12;

  // Work is counted, never timed. A unit is one pattern in one cell of a window, about 1 ns.
  private static final long ROUND_PER_FLOOR_BLOCK = 1_700_000;
  private static final long ROUTES_PER_CELL = 500;

  private static final int SKETCHES_DRAWN = 24;
  private static final int SKETCHES_SOLVED = 4;
  private static final int DEAD_ENDS = 10;

  private final Study study;
  private final Rng rng;
  private final Canvas canvas;
  private final Critic critic;
  private final Setbacks setbacks;
  private long solving;

  Remodel(Study study, Repertoire first, Referee referee, @Nullable Backdrop backdrop, Rng rng) {
    this.study = study;
    this.rng = rng;
    canvas = new Canvas(first.model, study.site().original(), false);
    critic = new Critic(study, first, canvas, referee, backdrop, rng);
    setbacks = new Setbacks(canvas.kept.cells());
  }

  double newFloor() {
    return critic.present().newFloorShare();
  }

  /** The work done so far. */
  long spent() {
    return solving + ROUTES_PER_CELL * critic.routeChecks() * canvas.kept.cells();
  }

  /** Changes the level until it has a share of new floor, or nothing more gives. */
  void work(Repertoire repertoire, double goal, int giveUp, boolean walls) {
    canvas.use(repertoire.model, repertoire.kinds::of);
    Solver solver = new Solver(repertoire.model.rules());
    Targets targets = new Targets(study, walls, rng);
    setbacks.soften();
    long limit = spent() + ROUND_PER_FLOOR_BLOCK * (30 + critic.present().floor());
    for (int barren = 0; barren < giveUp && newFloor() < goal && spent() < limit; ) {
      int focus = targets.next(canvas.kept, PATIENCE, rng);
      if (focus < 0) {
        return;
      }
      Rect window = Windows.around(canvas.kept, focus, targets.tried(focus), rng);
      Plot plot = new Plot(repertoire, canvas, window, focus);
      Forecast forecast =
          new Forecast(plot, sketches(plot, SKETCHES_DRAWN), study, critic.present(), setbacks);
      if (forecast.worthOpening()) {
        barren = buildBest(plot, solver, forecast) ? 0 : barren + 1;
      }
    }
  }

  /** Goes on towards the user's aims for spikes and open space, wherever in the room that helps. */
  void steer(Repertoire repertoire, int giveUp) {
    canvas.use(repertoire.model, repertoire.kinds::of);
    Solver solver = new Solver(repertoire.model.rules());
    for (int barren = 0; barren < giveUp && !onTarget(); ) {
      int focus =
          Targets.forSteering(study, canvas.kept, critic.open(), critic.hazardsWanted(), rng);
      if (focus < 0) {
        return;
      }
      Plot plot =
          new Plot(repertoire, canvas, Windows.around(canvas.kept, focus, barren / 4, rng), focus);
      barren = buildAny(plot, solver) ? 0 : barren + 1;
    }
  }

  boolean onTarget() {
    return critic.onTarget();
  }

  Level finish() {
    return critic.finish();
  }

  private List<Sketch> sketches(Plot plot, int count) {
    List<Sketch> sketches = new ArrayList<>();
    while (sketches.size() < count) {
      sketches.add(new Sketch(plot, critic.hazardsWanted(), rng));
    }
    return sketches;
  }

  private boolean buildBest(Plot plot, Solver solver, Forecast forecast) {
    Puzzle puzzle = open(plot, solver);
    forecast.learn(solver, puzzle);
    for (int attempt = 0; attempt < SKETCHES_SOLVED; attempt++) {
      Sketch sketch = forecast.takeBest();
      if (sketch == null) {
        return false;
      }
      if (build(plot, solver, puzzle, sketch)) {
        return true;
      }
      forecast.missed(sketch);
    }
    return false;
  }

  /** The forecast knows only floor, so steering takes sketches as they come. */
  private boolean buildAny(Plot plot, Solver solver) {
    Puzzle puzzle = open(plot, solver);
    for (Sketch sketch : sketches(plot, SKETCHES_SOLVED + 1)) {
      if (build(plot, solver, puzzle, sketch)) {
        return true;
      }
    }
    return false;
  }

  private Puzzle open(Plot plot, Solver solver) {
    solving += plot.cost();
    return canvas.open(solver, plot.window());
  }

  private boolean build(Plot plot, Solver solver, Puzzle puzzle, Sketch sketch) {
    solving += plot.cost() / 2;
    Grid solution = solver.solve(puzzle, sketch.wishes(), rng, DEAD_ENDS, sketch.bias());
    if (solution == null) {
      return false;
    }
    boolean improved = false;
    for (Grid piece : Pieces.of(solution, canvas.tilesIn(plot.window()), plot.repertoire())) {
      improved |= critic.offer(plot.repertoire(), canvas.write(plot.window(), piece));
    }
    return improved;
  }
}
