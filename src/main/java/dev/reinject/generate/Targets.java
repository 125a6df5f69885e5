package dev.reinject.generate;

import dev.reinject.game.Level;
import dev.reinject.wfc.Rng;
import java.util.stream.IntStream;

/**
 * The places where the room is still as it was, and how often each has resisted. Effort goes where
 * there is something left to win, and ends when every such place has had its share.
 */
final class Targets {
  /** One wall or ceiling block in this many is a target too, so that they change with the floor. */
  private static final int OTHER_SURFACES = 8;

  /** So is one cell in this many of open air, for a ledge. */
  private static final int MID_AIR = 8;

  /** A failed window counts against the targets this near its focus. */
  private static final int SHARED = 2;

  private final Level original;
  private final OpenSpace open;
  private final int[] cells;
  private final int[] failures;
  private int count;

  /** The original's floor that may change, and with {@code walls} some of its other surfaces. */
  Targets(Study study, boolean walls, Rng rng) {
    original = study.site().original();
    open = study.open();
    int width = original.width();
    cells = new int[original.cells()];
    failures = new int[original.cells()];
    for (int cell = width; cell < cells.length; cell++) {
      boolean target =
          open.isFloor(cell)
              ? study.malleable(cell) || study.malleable(cell - width)
              : walls
                  && study.malleable(cell)
                  && open.borders(cell)
                  && rng.nextInt(OTHER_SURFACES) == 0;
      if (target || (study.malleable(cell) && isRoomy(cell) && rng.nextInt(MID_AIR) == 0)) {
        cells[count++] = cell;
      }
    }
  }

  /** Whether there is room for a ledge here, with a way over it and under it. */
  private boolean isRoomy(int cell) {
    int width = original.width();
    for (int at = cell - 3 * width; at <= cell + 3 * width; at += width) {
      if (at < 0 || at >= cells.length || !open.contains(at) || !original.type(at).isAir()) {
        return false;
      }
    }
    return true;
  }

  /** Any surface of a level as it is now, or a spike if fewer are wanted; -1 if there is none. */
  static int forSteering(Study study, Level level, OpenSpace open, int hazardsWanted, Rng rng) {
    boolean spikes = hazardsWanted < 0 && rng.nextInt(4) > 0;
    int[] choice =
        IntStream.range(0, level.cells())
            .filter(study::malleable)
            .filter(open::borders)
            .filter(cell -> !spikes || Material.at(level, cell) == Material.HAZARD)
            .toArray();
    return choice.length > 0
        ? choice[rng.nextInt(choice.length)]
        : spikes ? forSteering(study, level, open, 0, rng) : -1;
  }

  /** A target that is unchanged in a level and has failed fewer times than allowed, or -1. */
  int next(Level level, int patience, Rng rng) {
    while (count > 0) {
      // The better of two draws, so that hopeless places wait for the promising ones.
      int index = rng.nextInt(count);
      int other = rng.nextInt(count);
      index = failures[cells[other]] < failures[cells[index]] ? other : index;
      int cell = cells[index];
      boolean unchanged =
          open.isFloor(cell)
              ? OpenSpace.hasHeadroom(level, cell)
              : level.tile(cell) == original.tile(cell);
      if (unchanged && failures[cell] < (open.isFloor(cell) ? patience : 2)) {
        return cell;
      }
      cells[index] = cells[--count];
    }
    return -1;
  }

  /** Records a try at a target, and returns how many it had before. */
  int tried(int cell) {
    for (int near = cell - SHARED; near <= Math.min(cell + SHARED, failures.length - 1); near++) {
      failures[near]++;
    }
    return failures[cell] - 1;
  }
}
