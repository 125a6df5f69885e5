package dev.reinject.generate;

import dev.reinject.wfc.Puzzle;
import dev.reinject.wfc.Solver;
import dev.reinject.wfc.Wish;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the sketches for a plot that are worth solving. A sketch's <i>promise</i> is the logarithm
 * of the floor that it should win, guessed from its outline at a hundredth of the cost of a solve.
 * The weights come from a Poisson regression over sketches for the game's rooms.
 */
final class Forecast {
  // On the logarithms of the old floor removed, the floor made, and the misses of a turned cell.
  private static final double REMOVED = 0.65;
  private static final double MADE = 0.6;
  private static final double MISSES = -1;

  /**
   * Logarithms of such counts of floor. More than the last gains nothing, since it seldom holds.
   */
  private static final double[] LOG =
      IntStream.rangeClosed(0, 6).mapToDouble(count -> StrictMath.log(0.3 + count)).toArray();

  // For each cell turned, cell that can't turn, and corner added; and for any floor too low to
  // stand on.
  private static final double TURNED = -0.065;
  private static final double REFUSED = -0.05;
  private static final double CORNER = -0.075;
  private static final double CRAMPED = -1;

  // The least promise that repays a solve, by what the focus is. Walls and ceilings win no floor,
  // but should change with it.
  private static final double LEAST_FOR_FLOOR = -2;
  private static final double LEAST_FOR_AIR = -1.7;
  private static final double LEAST_FOR_WALL = -2.7;

  /** What it takes on top of that to repay opening the window. */
  private static final double OPENING = 0.5;

  /** A cell that this many windows in a row have refused to turn is not counted on. */
  private static final int HOPELESS = 2;

  private record Shape(int oldFloor, int newFloor, int cramped, int corners) {}

  private final Plot plot;
  private final List<Sketch> sketches;
  private final Setbacks setbacks;
  private final double least;

  // By row of the frame, a bit for each column.
  private final long[] air;
  private final long[] oldFloor;
  private final long[] turnable;

  private final Shape now;

  Forecast(Plot plot, List<Sketch> sketches, Study study, Survey present, Setbacks setbacks) {
    this.plot = plot;
    this.sketches = new ArrayList<>(sketches);
    this.setbacks = setbacks;
    air = new long[plot.frame().height()];
    oldFloor = new long[air.length];
    turnable = new long[air.length];
    for (int y = 0; y < air.length; y++) {
      for (int x = 0; x < plot.frame().width(); x++) {
        int cell = plot.cell(x, y);
        air[y] |= plot.material(cell) == Material.AIR ? 1L << x : 0;
        oldFloor[y] |= study.open().isFloor(cell) ? 1L << x : 0;
        turnable[y] |= study.malleable(cell) && setbacks.refusals[cell] < HOPELESS ? 1L << x : 0;
      }
    }
    now = shape(air);
    double forFocus =
        plot.material(plot.focus()) == Material.AIR
            ? LEAST_FOR_AIR
            : study.open().isFloor(plot.focus()) ? LEAST_FOR_FLOOR : LEAST_FOR_WALL;
    // Loose look-alikes get what is left over, and a block counts for more in a small room.
    least =
        forFocus
            + 0.5 * plot.repertoire().kinds.tolerance()
            + 0.5 * StrictMath.log((20 + present.floor()) / 100.0);
  }

  boolean worthOpening() {
    return sketches.stream().anyMatch(sketch -> promise(sketch) >= least + OPENING);
  }

  /** Replaces the guess at which cells can turn by what the opened window allows. */
  void learn(Solver solver, Puzzle puzzle) {
    for (int y = 0; y < air.length; y++) {
      turnable[y] = 0;
      for (long rest = plot.planned(y); rest != 0; rest &= rest - 1) {
        int x = Long.numberOfTrailingZeros(rest);
        Material other = (air[y] >> x & 1) == 0 ? Material.AIR : Material.ROCK;
        boolean allowed = solver.allows(puzzle, new Wish(x, y, plot.repertoire().rule(other)));
        turnable[y] |= allowed ? 1L << x : 0;
        int cell = plot.cell(x, y);
        setbacks.refusals[cell] = allowed ? 0 : setbacks.refusals[cell] + 1;
      }
    }
  }

  /** The most promising of the sketches that are left, or null if none is worth solving. */
  @Nullable Sketch takeBest() {
    double[] promises = sketches.stream().mapToDouble(this::promise).toArray();
    Sketch best = null;
    double most = least;
    for (int i = 0; i < promises.length; i++) {
      if (promises[i] > most) {
        most = promises[i];
        best = sketches.get(i);
      }
    }
    // Those with the very same promise have the same outline.
    for (int i = promises.length - 1; i >= 0; i--) {
      if (promises[i] == most || promises[i] < least) {
        sketches.remove(i);
      }
    }
    return best;
  }

  /** Holds a failed sketch against the cells that it would have turned. */
  void missed(Sketch sketch) {
    for (int y = 0; y < air.length; y++) {
      for (long rest = sketch.turns(y) & turnable[y]; rest != 0; rest &= rest - 1) {
        setbacks.misses[plot.cell(Long.numberOfTrailingZeros(rest), y)]++;
      }
    }
  }

  private double promise(Sketch sketch) {
    long[] rows = new long[air.length];
    int turned = 0;
    int refused = 0;
    int misses = 0;
    for (int y = 0; y < air.length; y++) {
      long turns = sketch.turns(y) & turnable[y];
      rows[y] = air[y] ^ turns;
      turned += Long.bitCount(turns);
      refused += Long.bitCount(sketch.turns(y) & ~turns);
      for (; turns != 0; turns &= turns - 1) {
        misses += setbacks.misses[plot.cell(Long.numberOfTrailingZeros(turns), y)];
      }
    }
    if (turned == 0) {
      return Double.NEGATIVE_INFINITY;
    }
    Shape then = shape(rows);
    return REMOVED * log(now.oldFloor - then.oldFloor)
        + MADE * log(then.newFloor - now.newFloor)
        + MISSES * StrictMath.log(1 + (double) misses / turned)
        + TURNED * turned
        + REFUSED * refused
        + CORNER * (then.corners - now.corners)
        + (then.cramped > now.cramped ? CRAMPED : 0);
  }

  private static double log(int count) {
    return LOG[Math.max(0, Math.min(LOG.length - 1, count))];
  }

  private Shape shape(long[] rows) {
    int old = 0;
    int fresh = 0;
    int cramped = 0;
    int corners = 0;
    for (int y = 2; y < rows.length; y++) {
      long floor = ~rows[y] & rows[y - 1] & rows[y - 2];
      old += Long.bitCount(floor & oldFloor[y]);
      fresh += Long.bitCount(floor & ~oldFloor[y]);
      cramped += y == 2 ? 0 : Long.bitCount(floor & ~rows[y - 3]);
      long edges = rows[y] ^ rows[y - 1];
      corners += Long.bitCount(edges ^ (edges << 1));
    }
    return new Shape(old, fresh, cramped, corners);
  }
}
