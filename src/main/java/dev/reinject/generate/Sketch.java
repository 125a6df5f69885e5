package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.wfc.Bias;
import dev.reinject.wfc.Patterns;
import dev.reinject.wfc.Rng;
import dev.reinject.wfc.Wish;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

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

  /** Where the plan's tile for (x, y) is taken from. Rows above {@code top} stay. */
  private record Move(int dx, int dy, boolean mirrored, int top) {}

  private final Repertoire repertoire;
  private final Rect frame;
  private final int[] planned;
  private final int[] now;
  private final List<Wish> wishes = new ArrayList<>();

  /** Plans a change around the cell {@code focus} of a window. */
  Sketch(Repertoire repertoire, Canvas canvas, Rect window, int focus, Rng rng) {
    this.repertoire = repertoire;
    frame = repertoire.model.frame(window);
    planned = new int[frame.width() * frame.height()];
    now = new int[planned.length];
    Level level = canvas.kept;
    int focusX = focus % level.width();
    int focusY = focus / level.width();
    Move move = move(level, focusX, focusY, rng);
    Rect core = window.grow(-JOIN);
    for (int y = frame.y(), i = 0; y < frame.endY(); y++) {
      for (int x = frame.x(); x < frame.endX(); x++, i++) {
        int fromX = (move.mirrored ? 2 * focusX - x : x) - move.dx;
        int fromY = y - move.dy;
        now[i] = canvas.keptTiles[level.cell(x, y)];
        int source =
            y >= move.top && level.contains(fromX, fromY)
                ? canvas.keptTiles[level.cell(fromX, fromY)]
                : now[i];
        planned[i] = repertoire.traits.movable[source].length > 0 ? source : now[i];
        if (core.contains(x, y) && repertoire.model.free(level.cell(x, y))) {
          wishes.add(new Wish(x - frame.x(), y - frame.y(), repertoire.ruleLike(planned[i])));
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

  private static Move move(Level level, int x, int y, Rng rng) {
    int dx = rng.between(-3, 3);
    int dy = (1 + rng.nextInt(2) + rng.nextInt(2)) * (2 * rng.nextInt(2) - 1);
    return switch (rng.nextInt(5)) {
      case 0 -> new Move(dx, rng.between(-1, 1), true, 0);
      case 1 -> new Move(0, dy, false, y - 4); // a hill or a hollow under the same ceiling
      case 2 -> transplant(level, x, y, dy, rng);
      default -> new Move(dx, dy, false, 0);
    };
  }

  /** Brings some other floor of the neighbourhood here. */
  private static Move transplant(Level level, int x, int y, int dy, Rng rng) {
    for (int attempt = 0; attempt < 30; attempt++) {
      int fromX = x + rng.between(-24, 24);
      int fromY = y + rng.between(-12, 12);
      if (level.contains(fromX, fromY) && OpenSpace.hasHeadroom(level, level.cell(fromX, fromY))) {
        return new Move(x - fromX, y - fromY + dy, rng.nextInt(2) == 0, 0);
      }
    }
    return new Move(0, dy, true, 0);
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
