package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.wfc.Bias;
import dev.reinject.wfc.Patterns;
import dev.reinject.wfc.Puzzle;
import dev.reinject.wfc.Rng;
import dev.reinject.wfc.Solver;
import dev.reinject.wfc.Wish;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A rough plan for a window: a piece of the room, moved or mirrored there. The solver builds as
 * much of it as the patterns allow and invents the rest. Left to chance alone it makes rubble.
 */
final class Sketch implements Bias {
  /** The window's margin that the plan leaves open, for the solver to make the join. */
  private static final int JOIN = 2;

  // Factors for each tile of a pattern that is as planned, as it is now, or of either's material.
  private static final double AS_PLANNED = 3;
  private static final double AS_NOW = 2;
  private static final double SAME_MATERIAL = 3;

  /** Where the plan's tile for (x, y) is taken from. Outside {@code part} all stays. */
  private record Move(int dx, int dy, boolean mirrored, Rect part) {
    /** The cell that (x, y) is planned from: itself if it stays. */
    int source(Level level, int x, int y, int focusX) {
      int fromX = (mirrored ? 2 * focusX - x : x) - dx;
      return part.contains(x, y) && level.contains(fromX, y - dy)
          ? level.cell(fromX, y - dy)
          : level.cell(x, y);
    }
  }

  /** Whether the patterns let a focus become air, and let the cell above it become rock. */
  record Leeway(boolean lower, boolean raise) {}

  private final Repertoire repertoire;
  private final Rect frame;
  private final int[] planned;
  private final int[] now;
  private final List<Wish> wishes = new ArrayList<>();

  /**
   * Plans a change around the cell {@code focus} of a window.
   *
   * @param hazardsWanted above 0 for more spikes, below for fewer
   */
  Sketch(
      Repertoire repertoire,
      Canvas canvas,
      Rect window,
      int focus,
      Leeway leeway,
      int hazardsWanted,
      Rng rng) {
    this.repertoire = repertoire;
    frame = repertoire.model.frame(window);
    planned = new int[frame.width() * frame.height()];
    now = new int[planned.length];
    Level level = canvas.kept;
    int focusX = focus % level.width();
    int focusY = focus / level.width();
    Move move =
        hazardsWanted > 0 && rng.nextInt(2) == 0
            ? spikes(level, focusX, focusY, rng)
            : move(level, focusX, focusY, leeway, rng);
    // Spikes and breakable blocks must stay about as many, which is likelier if they stay put.
    boolean specialsStay = hazardsWanted == 0 && rng.nextDouble() < 0.5;
    Traits traits = repertoire.traits;
    Rect core = window.grow(-JOIN);
    for (int y = frame.y(), i = 0; y < frame.endY(); y++) {
      for (int x = frame.x(); x < frame.endX(); x++, i++) {

        now[i] = canvas.keptTiles[level.cell(x, y)];
        int source = canvas.keptTiles[move.source(level, x, y, focusX)];
        boolean special =
            traits.material[source].isSpecial() || traits.material[now[i]].isSpecial();
        planned[i] =
            traits.movable[source].length == 0 || (special && specialsStay) ? now[i] : source;
        if (core.contains(x, y) && repertoire.model.free(level.cell(x, y))) {
          wishes.add(
              new Wish(x - frame.x(), y - frame.y(), repertoire.rule(traits.material[planned[i]])));
        }
      }
    }
    // From the focus outwards, so that what has to give way is at the edge.
    wishes.sort(
        Comparator.comparingInt(
            wish -> {
              int dx = frame.x() + wish.x() - focusX;
              int dy = frame.y() + wish.y() - focusY;
              return dx * dx + 2 * dy * dy;
            }));
  }

  /** What a freshly opened window allows at its focus. */
  static Leeway leeway(
      Repertoire repertoire, Solver solver, Puzzle puzzle, Canvas canvas, Rect window, int focus) {
    Rect frame = repertoire.model.frame(window);
    int x = focus % canvas.kept.width() - frame.x();
    int y = focus / canvas.kept.width() - frame.y();
    return new Leeway(
        solver.allows(puzzle, new Wish(x, y, repertoire.rule(Material.AIR))),
        solver.allows(puzzle, new Wish(x, y - 1, repertoire.rule(Material.ROCK))));
  }

  private static Move move(Level level, int x, int y, Leeway leeway, Rng rng) {
    Rect all = level.bounds();
    if (level.type(level.cell(x, y)).isAir()) {
      int width = rng.between(3, 9);
      return transplant(
          level, x, y, 0, new Rect(x - rng.nextInt(width), y - 1, width, rng.between(2, 3)), rng);
    }
    int dx = rng.between(-3, 3);
    boolean down = leeway.lower && (!leeway.raise || rng.nextInt(2) == 0);
    int dy = (1 + rng.nextInt(2) + rng.nextInt(2)) * (down ? 1 : -1);
    return switch (rng.nextInt(5)) {
      case 0 -> new Move(dx, rng.between(-1, 1), true, all);
      case 1 ->
          new Move(
              0,
              dy,
              false,
              Rect.between(
                  0, y - 4, all.endX(), all.endY())); // a hill or a hollow under the same ceiling
      case 2 -> transplant(level, x, y, dy, all, rng);
      default -> new Move(dx, dy, false, all);
    };
  }

  /** Brings some of the room's spikes here, with what they stand on. */
  private static Move spikes(Level level, int x, int y, Rng rng) {
    int[] spikes =
        IntStream.range(0, level.cells())
            .filter(c -> Material.at(level, c) == Material.HAZARD)
            .toArray();
    int from = spikes.length == 0 ? level.cell(x, y) : spikes[rng.nextInt(spikes.length)];
    return new Move(
        x - from % level.width(),
        y - from / level.width() + rng.between(-1, 1),
        false,
        new Rect(x, y, 1, 1).grow(rng.between(1, 3)));
  }

  /** Brings some other floor of the neighbourhood here. */
  private static Move transplant(Level level, int x, int y, int dy, Rect all, Rng rng) {
    for (int attempt = 0; attempt < 30; attempt++) {
      int fromX = x + rng.between(-24, 24);
      int fromY = y + rng.between(-12, 12);
      if (level.contains(fromX, fromY) && OpenSpace.hasHeadroom(level, level.cell(fromX, fromY))) {
        return new Move(x - fromX, y - fromY + dy, rng.nextInt(2) == 0, all);
      }
    }
    return new Move(0, dy, true, all);
  }

  List<Wish> wishes() {
    return wishes;
  }

  @Override
  public double factor(int x, int y, int pattern) {
    Patterns patterns = repertoire.model.patterns();
    Material[] material = repertoire.traits.material;
    double factor = repertoire.appeal[pattern];
    for (int row = 0, position = 0; row < patterns.size(); row++) {
      for (int column = 0; column < patterns.size(); column++) {
        int kind = patterns.tile(pattern, position++);
        int i = (y + row) * frame.width() + x + column;
        factor *= kind == planned[i] ? AS_PLANNED : 1;
        factor *= kind == now[i] ? AS_NOW : 1;
        if (material[kind] == material[planned[i]] || material[kind] == material[now[i]]) {
          factor *= SAME_MATERIAL;
        }
      }
    }
    return factor;
  }
}
