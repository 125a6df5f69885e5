package dev.reinject.movement.terrain;

import dev.reinject.game.Direction;
import dev.reinject.game.Rect;
import dev.reinject.queue.WorkList;

/**
 * Spreads breadth first over the cells of a grid, from side to side. The caller keeps the marks.
 */
public final class FloodFill {
  /** One step of the flood. */
  public interface Spill {
    /** Marks a neighbour if the flood gets there, and returns whether that changed its mark. */
    boolean enters(int from, int to, Direction way);
  }

  private final int width;
  private final int cells;
  private final WorkList waiting;

  public FloodFill(Rect bounds) {
    width = bounds.width();
    cells = width * bounds.height();
    waiting = new WorkList(cells);
  }

  /** Adds a cell to spread from. */
  public void add(int cell) {
    waiting.add(cell);
  }

  /** Spreads from the cells that were added, until no mark changes. */
  public void spread(Spill spill) {
    while (!waiting.isEmpty()) {
      int from = waiting.remove();
      int x = from % width;
      if (x + 1 < width && spill.enters(from, from + 1, Direction.RIGHT)) {
        waiting.add(from + 1);
      }
      if (x > 0 && spill.enters(from, from - 1, Direction.LEFT)) {
        waiting.add(from - 1);
      }
      if (from + width < cells && spill.enters(from, from + width, Direction.DOWN)) {
        waiting.add(from + width);
      }
      if (from >= width && spill.enters(from, from - width, Direction.UP)) {
        waiting.add(from - width);
      }
    }
  }
}
