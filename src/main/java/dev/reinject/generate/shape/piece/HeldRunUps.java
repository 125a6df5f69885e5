package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.space.BitGrid;
import dev.reinject.generate.space.OpenSpace;
import java.util.ArrayList;
import java.util.List;

/** The floors that a search has found to be run-ups, by having a step refused for cutting one. */
public final class HeldRunUps {
  /** A floor this long may be a run-up. One is followed this far each way. */
  private static final int RUN = 14;

  private static final int FOLLOWED = 20;

  /** The rows over and under a run-up in which a ramp could take its place. */
  private static final int RAMP = 5;

  /** What no pasted piece may change: the fixed blocks, and run-ups with their headroom. */
  final BitGrid held;

  /** Where a floor must stay smooth. */
  final BitGrid runs;

  private final Level level;

  public HeldRunUps(Blueprint blueprint) {
    level = blueprint.level;
    held = blueprint.fixed.copy();
    runs = new BitGrid(level.bounds());
  }

  /** Takes the long floors that a draft has broken for run-ups. False if that is nothing new. */
  public boolean learn(Level kept, Level draft, Rect area) {
    OpenSpace before = new OpenSpace(kept);
    OpenSpace after = new OpenSpace(draft);
    boolean learnt = false;
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        int cell = kept.cell(x, y);
        if (before.isFloor(cell) && !after.isFloor(cell) && !runs.get(x, y)) {
          List<Integer> run = new ArrayList<>(List.of(cell));
          follow(kept, before, cell, -1, run);
          follow(kept, before, cell, 1, run);
          if (run.size() >= RUN) {
            run.forEach(this::hold);
            learnt = true;
          }
        }
      }
    }
    return learnt;
  }

  private void hold(int floor) {
    int x = floor % level.width();
    int y = floor / level.width();
    held.fill(Rect.between(x, y - 3, x, y).clip(level.bounds()));
    runs.fill(Rect.between(x, y - RAMP, x, y + RAMP).clip(level.bounds()));
  }

  /** Adds the floor that goes on from a cell one way, level or by slopes. */
  private static void follow(Level kept, OpenSpace open, int from, int way, List<Integer> run) {
    int width = kept.width();
    Rect inside = kept.bounds().grow(-1);
    int at = from;
    for (int steps = 0; steps < FOLLOWED && inside.contains(at % width, at / width); steps++) {
      int next = at + way;
      if (open.isFloor(next - width) && kept.type(next - width) == BlockType.SLOPE) {
        next -= width;
      } else if (open.isFloor(next + width) && kept.type(at) == BlockType.SLOPE) {
        next += width;
      } else if (!open.isFloor(next)) {
        return;
      }
      at = next;
      run.add(at);
    }
  }
}
