package dev.reinject.generate.shape.piece;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import dev.reinject.generate.space.Bodies;
import java.util.Arrays;

/**
 * Holds a shape to the way that the original hangs together. Its chambers stay apart, so a bomb
 * wall is still a wall across the way; none is cut in two; and whatever floats is a ledge within a
 * jump of other floor. Immutable.
 */
public final class Topology {
  /** The least that is worth landing on, and how far off other floor may be, across and down. */
  private static final int LEDGE_WIDTH = 2;

  static final int JUMP_ACROSS = 5;
  static final int JUMP_UP = 6;
  static final int JUMP_DOWN = 2;

  /** The air that a ledge needs above it. */
  static final int HEADROOM = 4;

  /** An island may be this large, or a little larger than the original's largest. */
  private static final int ISLAND_BLOCKS = 40;

  /** Blocks of open space for each island that a room may gain. */
  private static final int SPACE_PER_ISLAND = 300;

  /** The original's chambers, and its bodies of anything but air. */
  private final Bodies original;

  private final int allowedIslands;
  private final int largestIsland;

  public Topology(Blueprint blueprint) {
    original = new Bodies(blueprint.outline.air);
    int islands = 0;
    int largest = ISLAND_BLOCKS;
    for (int body = 0; body < original.count(); body++) {
      if (isIsland(original, body)) {
        islands++;
        largest = Math.max(largest, original.size(body));
      }
    }
    largestIsland = largest;
    allowedIslands = islands + islands / 3 + 1 + blueprint.open.size() / SPACE_PER_ISLAND;
  }

  private static boolean isIsland(Bodies bodies, int body) {
    return !bodies.isSet(body) && !bodies.touchesBorder(body);
  }

  /** Whether a draft, which has an outline, keeps all this. */
  public boolean holds(Level draft, Outline outline) {
    Bodies bodies = new Bodies(outline.air);
    Bodies.Origins origins = bodies.origins(original);
    boolean[] met = new boolean[original.count()];
    int islands = 0;
    for (int body = 0; body < bodies.count(); body++) {
      int origin = origins.bodies()[body];
      if (bodies.isSet(body)) {
        if (origin == Bodies.NONE || origin == Bodies.SEVERAL || met[origin]) {
          return false;
        }
        met[origin] = true;
      } else if (isIsland(bodies, body)) {
        islands++;
        int size = bodies.size(body);
        boolean unchanged = origins.shared()[body] == size && original.size(origin) == size;
        if (!unchanged
            && (size > 1.25 * largestIsland || !isLedge(draft, outline, bodies.cells(body)))) {
          return false;
        }
      }
    }
    return islands <= allowedIslands;
  }

  private boolean isLedge(Level draft, Outline outline, int[] island) {
    int standing = 0;
    boolean reached = false;
    for (int cell : island) {
      // A breakable block that was part of a wall must not be left hanging in the air.
      if (!Outline.isPlain(draft, cell) && !isIsland(original, original.at(cell))) {
        return false;
      }
      if (standing < LEDGE_WIDTH || !reached) {
        int x = cell % draft.width();
        int y = cell / draft.width();
        if ((footing(outline, x, y) & 1) != 0) {
          standing++;
          reached = reached || hasFloorWithinAJump(draft, outline, x, y, island);
        }
      }
    }
    return standing >= LEDGE_WIDTH && reached;
  }

  /** The blocks from (x, y) rightwards that can be stood on. The row must be in the room. */
  private static long footing(Outline outline, int x, int y) {
    long floor = ~outline.air.row(x, y) & ~outline.spikes.row(x, y);
    for (int up = 1; up <= HEADROOM; up++) {
      floor &= outline.air.row(x, y - up);
    }
    return floor;
  }

  private static boolean hasFloorWithinAJump(
      Level draft, Outline outline, int x, int y, int[] island) {
    Rect near =
        Rect.between(x - JUMP_ACROSS, y - JUMP_DOWN, x + JUMP_ACROSS, y + JUMP_UP)
            .clip(draft.bounds());
    for (int row = near.y(); row < near.endY(); row++) {
      long floor = footing(outline, near.x(), row) & -1L >>> -near.width();
      for (long rest = floor; rest != 0; rest &= rest - 1) {
        int cell = draft.cell(near.x() + Long.numberOfTrailingZeros(rest), row);
        if (Arrays.binarySearch(island, cell) < 0) {
          return true;
        }
      }
    }
    return false;
  }
}
