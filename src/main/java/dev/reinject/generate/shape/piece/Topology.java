package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.generate.shape.grid.Outline;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Holds a shape to the way that the original hangs together. Its chambers stay apart, so a bomb
 * wall is still a wall across the way; none is cut in two; and whatever floats is a ledge within a
 * jump of other floor. For one thread.
 */
public final class Topology {
  private static final int NONE = -1;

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

  private final Blueprint blueprint;
  private final int width;

  /** By cell: the body of air that it is in, in the original. */
  private final int[] chambers;

  private final int chamberCount;
  private final int[] labels;
  private final boolean[] air;
  private final int[] queue;
  private final int allowedIslands;
  private final BitSet floated = new BitSet();
  private int islands;
  private int largestIsland = ISLAND_BLOCKS;

  public Topology(Blueprint blueprint) {
    this.blueprint = blueprint;
    Level level = blueprint.level;
    width = level.width();
    labels = new int[level.cells()];
    queue = new int[level.cells()];
    air = new boolean[level.cells()];
    read(level);
    int count = 0;
    for (int cell = 0; cell < labels.length; cell++) {
      if (labels[cell] == NONE) {
        int size = flood(cell, count);
        if (level.type(cell).isAir()) {
          count++;
        } else {
          largestIsland = touchesBorder(size) ? largestIsland : Math.max(largestIsland, size);
          if (!touchesBorder(size)) {
            islands++;
            Arrays.stream(queue, 0, size).forEach(floated::set);
          }
        }
      }
    }
    chambers = labels.clone();
    chamberCount = count;
    allowedIslands = islands + islands / 3 + 1 + blueprint.open.size() / SPACE_PER_ISLAND;
  }

  /** Whether a draft keeps all this. */
  public boolean holds(Level draft) {
    read(draft);
    boolean[] met = new boolean[chamberCount];
    islands = 0;
    for (int cell = 0; cell < labels.length; cell++) {
      if (labels[cell] != NONE) {
        continue;
      }
      int size = flood(cell, 0);
      if (draft.type(cell).isAir()) {
        int chamber = onlyChamber(size);
        if (chamber == NONE || met[chamber]) {
          return false;
        }
        met[chamber] = true;
      } else if (!touchesBorder(size)) {
        islands++;
        if (isNew(draft, size) && !isLedge(draft, size)) {
          return false;
        }
      }
    }
    return islands <= allowedIslands;
  }

  private void read(Level level) {
    Arrays.fill(labels, NONE);
    for (int cell = 0; cell < air.length; cell++) {
      air[cell] = level.type(cell).isAir();
    }
  }

  /** Fills the queue with a body of air, or of anything else, and returns its size. */
  private int flood(int start, int label) {
    boolean ofAir = air[start];
    labels[start] = label;
    queue[0] = start;
    int size = 1;
    for (int next = 0; next < size; next++) {
      int cell = queue[next];
      int x = cell % width;
      size = x > 0 ? visit(cell - 1, ofAir, label, size) : size;
      size = x < width - 1 ? visit(cell + 1, ofAir, label, size) : size;
      size = cell >= width ? visit(cell - width, ofAir, label, size) : size;
      size = cell + width < labels.length ? visit(cell + width, ofAir, label, size) : size;
    }
    return size;
  }

  private int visit(int cell, boolean ofAir, int label, int size) {
    if (labels[cell] != NONE || air[cell] != ofAir) {
      return size;
    }
    labels[cell] = label;
    queue[size] = cell;
    return size + 1;
  }

  /** The one chamber of the original that the air in the queue has cells of, or NONE. */
  private int onlyChamber(int size) {
    int chamber = NONE;
    for (int i = 0; i < size; i++) {
      int cell = queue[i];
      if (blueprint.level.type(cell).isAir()) {
        if (chamber != NONE && chamber != chambers[cell]) {
          return NONE;
        }
        chamber = chambers[cell];
      }
    }
    return chamber;
  }

  private boolean touchesBorder(int size) {
    Rect inside = blueprint.level.bounds().grow(-1);
    for (int i = 0; i < size; i++) {
      if (!inside.contains(queue[i] % width, queue[i] / width)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the rock in the queue is not just as the original has it, with air all round. */
  private boolean isNew(Level draft, int size) {
    for (int i = 0; i < size; i++) {
      for (int step : new int[] {0, -1, 1, -width, width}) {
        int cell = queue[i] + step;
        if (draft.type(cell).isAir() != blueprint.level.type(cell).isAir()) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isLedge(Level draft, int size) {
    int standing = 0;
    boolean reached = false;
    for (int i = 0; i < size; i++) {
      int cell = queue[i];
      // A breakable block that was part of a wall must not be left hanging in the air.
      if (!Outline.isPlain(draft, cell) && !floated.get(cell)) {
        return false;
      }
      if (canStandOn(draft, cell)) {
        standing++;
        reached = reached || hasFloorWithinAJump(draft, cell, size);
      }
    }
    return standing >= LEDGE_WIDTH && reached && size <= 1.25 * largestIsland;
  }

  private boolean canStandOn(Level draft, int cell) {
    boolean stands =
        cell >= HEADROOM * width
            && !draft.type(cell).isAir()
            && draft.type(cell) != BlockType.SPIKE;
    for (int up = 1; up <= HEADROOM && stands; up++) {
      stands = draft.type(cell - up * width).isAir();
    }
    return stands;
  }

  private boolean hasFloorWithinAJump(Level draft, int from, int size) {
    int fromX = from % width;
    int fromY = from / width;
    Rect near =
        Rect.between(fromX - JUMP_ACROSS, fromY - JUMP_DOWN, fromX + JUMP_ACROSS, fromY + JUMP_UP)
            .clip(draft.bounds());
    for (int y = near.y(); y < near.endY(); y++) {
      for (int x = near.x(); x < near.endX(); x++) {
        int cell = draft.cell(x, y);
        if (canStandOn(draft, cell) && Arrays.stream(queue, 0, size).noneMatch(c -> c == cell)) {
          return true;
        }
      }
    }
    return false;
  }
}
