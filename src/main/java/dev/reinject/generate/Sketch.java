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
import java.util.stream.IntStream;

/**
 * A rough plan for a window: a piece of the room, moved or mirrored there. The solver builds as
 * much of it as the patterns allow and invents the rest. Left to chance alone it makes rubble.
 */
final class Sketch {
  // Factors for each tile of a pattern that is as planned, as it is now, or of either's material.
  private static final double AS_PLANNED = 3;
  private static final double AS_NOW = 2;
  private static final double SAME_MATERIAL = 3;

  /** Where the plan's tile for (x, y) is taken from. Outside {@code part} all stays. */
  private record Move(int dx, int dy, boolean mirrored, Rect part) {
    /** The cell that (x, y) is planned from: itself if it stays. */
    int source(Level level, int x, int y) {
      int fromX = (mirrored ? -x : x) - dx;
      return part.contains(x, y) && level.contains(fromX, y - dy)
          ? level.cell(fromX, y - dy)
          : level.cell(x, y);
    }
  }

  private final Plot plot;
  private final Move move;
  private final boolean specialsStay;
  private final long[] turns;

  /**
   * Plans a change around a plot's focus.
   *
   * @param hazardsWanted above 0 for more spikes, below for fewer
   */
  Sketch(Plot plot, int hazardsWanted, Rng rng) {
    this.plot = plot;
    Level level = plot.level();
    int focusX = plot.focus() % level.width();
    int focusY = plot.focus() / level.width();
    move =
        hazardsWanted > 0 && rng.nextInt(2) == 0
            ? spikes(level, focusX, focusY, rng)
            : move(level, focusX, focusY, rng);
    // Spikes and breakable blocks must stay about as many, which is likelier if they stay put.
    specialsStay = hazardsWanted == 0 && rng.nextDouble() < 0.5;
    Material[] material = plot.repertoire().traits.material;
    turns = new long[plot.frame().height()];
    for (int y = 0; y < turns.length; y++) {
      for (long rest = plot.planned(y); rest != 0; rest &= rest - 1) {
        int x = Long.numberOfTrailingZeros(rest);
        boolean isAir = plot.material(plot.cell(x, y)) == Material.AIR;
        turns[y] |= isAir == (material[planned(x, y)] == Material.AIR) ? 0 : 1L << x;
      }
    }
  }

  /** The kind that is planned for a position. */
  private int planned(int x, int y) {
    Traits traits = plot.repertoire().traits;
    Rect frame = plot.frame();
    int now = plot.kind(plot.cell(x, y));
    int source = plot.kind(move.source(plot.level(), frame.x() + x, frame.y() + y));
    boolean special = traits.material[source].isSpecial() || traits.material[now].isSpecial();
    return traits.movable[source].length == 0 || (special && specialsStay) ? now : source;
  }

  /** The positions in a row that are to turn from air to something else, or back; a bit each. */
  long turns(int y) {
    return turns[y];
  }

  /**
   * The planned materials, from the focus outwards, so that what has to give way is at the edge.
   */
  List<Wish> wishes() {
    Repertoire repertoire = plot.repertoire();
    Rect frame = plot.frame();
    List<Wish> wishes = new ArrayList<>();
    for (int y = 0; y < frame.height(); y++) {
      for (long rest = plot.planned(y); rest != 0; rest &= rest - 1) {
        int x = Long.numberOfTrailingZeros(rest);
        wishes.add(new Wish(x, y, repertoire.rule(repertoire.traits.material[planned(x, y)])));
      }
    }
    int focusX = plot.focus() % plot.level().width() - frame.x();
    int focusY = plot.focus() / plot.level().width() - frame.y();
    wishes.sort(
        Comparator.comparingInt(
            wish -> {
              int dx = wish.x() - focusX;
              int dy = wish.y() - focusY;
              return dx * dx + 2 * dy * dy;
            }));
    return wishes;
  }

  /** Favours the patterns that are as planned, or as things are now. */
  Bias bias() {
    Repertoire repertoire = plot.repertoire();
    Patterns patterns = repertoire.model.patterns();
    Material[] material = repertoire.traits.material;
    int width = plot.frame().width();
    int[] planned = new int[width * plot.frame().height()];
    int[] now = new int[planned.length];
    for (int i = 0; i < planned.length; i++) {
      planned[i] = planned(i % width, i / width);
      now[i] = plot.kind(plot.cell(i % width, i / width));
    }
    return (x, y, pattern) -> {
      double factor = repertoire.appeal[pattern];
      for (int row = 0, position = 0; row < patterns.size(); row++) {
        for (int column = 0; column < patterns.size(); column++) {
          int kind = patterns.tile(pattern, position++);
          int i = (y + row) * width + x + column;
          factor *= kind == planned[i] ? AS_PLANNED : 1;
          factor *= kind == now[i] ? AS_NOW : 1;
          if (material[kind] == material[planned[i]] || material[kind] == material[now[i]]) {
            factor *= SAME_MATERIAL;
          }
        }
      }
      return factor;
    };
  }

  private static Move move(Level level, int x, int y, Rng rng) {
    Rect all = level.bounds();
    if (level.type(level.cell(x, y)).isAir()) {
      int width = rng.between(3, 9);
      return transplant(
          level, x, y, 0, new Rect(x - rng.nextInt(width), y - 1, width, rng.between(2, 3)), rng);
    }
    int dx = rng.between(-3, 3);
    boolean down = rng.nextInt(2) == 0;
    int dy = (1 + rng.nextInt(2) + rng.nextInt(2)) * (down ? 1 : -1);
    return switch (rng.nextInt(5)) {
      case 0 -> new Move(dx - 2 * x, rng.between(-1, 1), true, all);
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
        boolean mirrored = rng.nextInt(2) == 0;
        return new Move((mirrored ? -x : x) - fromX, y - fromY + dy, mirrored, all);
      }
    }
    return new Move(-2 * x, dy, true, all);
  }
}
