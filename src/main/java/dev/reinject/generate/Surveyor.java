package dev.reinject.generate;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;

/** Takes a {@link Survey} of levels that came from one original. Immutable. */
final class Surveyor {
  private final Level original;
  private final int[] originalKinds;
  private final OpenSpace originalOpen;
  private final Traits traits;
  private final int width;

  Surveyor(Study study, int[] originalKinds, Traits traits) {
    original = study.site().original();
    originalOpen = study.open();
    this.originalKinds = originalKinds;
    this.traits = traits;
    width = original.width();
  }

  Survey ofOriginal(Rect area) {
    return of(original, originalKinds, originalOpen, area);
  }

  Survey of(Level level, int[] kinds, OpenSpace open, Rect area) {
    Count count = new Count(level, kinds, open);
    for (int y = area.y(); y < area.endY(); y++) {
      for (int x = area.x(); x < area.endX(); x++) {
        count.add(y * width + x);
      }
    }
    return new Survey(
        count.space,
        count.floor,
        count.newFloor,
        count.outline,
        count.ragged,
        count.slopes,
        count.scenery,
        count.amounts,
        count.moved,
        count.blemishes);
  }

  /** One survey under way. */
  private final class Count {
    final Level level;
    final int[] kinds;
    final OpenSpace open;
    final int[] amounts = new int[Material.ALL.length];
    int space;
    int floor;
    int newFloor;
    int outline;
    int ragged;
    int slopes;
    int scenery;
    int moved;
    int blemishes;

    Count(Level level, int[] kinds, OpenSpace open) {
      this.level = level;
      this.kinds = kinds;
      this.open = open;
    }

    void add(int cell) {
      boolean isOpen = open.contains(cell);
      boolean wasOpen = originalOpen.contains(cell);
      if (isOpen != wasOpen || kinds[cell] != originalKinds[cell]) {
        boolean sealed = !isOpen && !OpenSpace.bounds(level.type(cell));
        boolean wasSealed = !wasOpen && !OpenSpace.bounds(original.type(cell));
        blemishes +=
            (sealed && !wasSealed) || (isOpen && wasSealed && traits.visible[kinds[cell]]) ? 1 : 0;
        moved += isOpen != wasOpen ? 1 : 0;
      }
      space += isOpen ? 1 : 0;
      if (!isAir(cell)) {
        addBlock(cell);
      } else if (isOpen) {
        scenery += traits.isScenery(kinds[cell]) ? 1 : 0;
        addAir(cell);
      }
    }

    /** Notches and slits. Slopes smooth a corner, so they make none. */
    private void addAir(int cell) {
      int across = square(beside(cell, -1)) + square(beside(cell, 1));
      int upright = square(beside(cell, -width)) + square(beside(cell, width));
      ragged += across * upright + across / 2 + upright / 2;
    }

    private void addBlock(int cell) {
      int across = exposure(cell, beside(cell, -1)) + exposure(cell, beside(cell, 1));
      int upright = exposure(cell, beside(cell, -width)) + exposure(cell, beside(cell, width));
      outline += across + upright;
      slopes += across + upright > 0 ? 1 - square(cell) : 0;
      ragged += square(cell) * (across * upright + across / 2);
      if (across + upright > 0 || open.contains(cell)) {
        amounts[traits.material[kinds[cell]].ordinal()]++;
      }
      if (open.isFloor(cell)) {
        floor++;
        newFloor += originalOpen.isFloor(cell) ? 0 : 1;
      }
    }

    /** 1 if a block meets open air on this side. Notes a new invisible wall too. */
    private int exposure(int block, int side) {
      if (!open.contains(side) || !isAir(side)) {
        return 0;
      }
      if (traits.unseen[kinds[block]]) {
        boolean old =
            traits.unseen[originalKinds[block]]
                && traits.material[originalKinds[side]] == Material.AIR;
        blemishes += old ? 0 : 1;
      }
      return 1;
    }

    /**
     * A neighbour; past the top or bottom, a corner of the level. Clamped rather than tested,
     * because OpenJDK 17's optimiser moved the read above such a test here and crashed.
     */
    private int beside(int cell, int step) {
      return Math.min(Math.max(cell + step, 0), kinds.length - 1);
    }

    private boolean isAir(int cell) {
      return traits.material[kinds[cell]] == Material.AIR;
    }

    private int square(int cell) {
      return !isAir(cell) && level.type(cell) != BlockType.SLOPE ? 1 : 0;
    }
  }
}
