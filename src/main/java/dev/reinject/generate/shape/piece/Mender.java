package dev.reinject.generate.shape.piece;

import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.tile.Slopes;
import dev.reinject.generate.shape.grid.Blueprint;
import dev.reinject.wfc.Rng;

/**
 * Finishes the outline of a pasted piece. It nudges the joins, a block at a time, towards what the
 * room's art can draw, which mostly completes or removes a slope that was cut through. Then it
 * rounds the new corners.
 */
public final class Mender {
  /** More nudges mend more of a piece that fits badly, and such a piece is seldom kept. */
  private static final int MAX_NUDGES = 20;

  /** The shape of the slope that goes from corner to corner of its block. */
  private static final int DIAGONAL = 0x12;

  private final Blueprint blueprint;

  /** What a block may turn into, as a layer 1 word above a BTS byte. Slopes win a tie. */
  private final int[] choices;

  public Mender(Blueprint blueprint) {
    this.blueprint = blueprint;
    choices = new int[blueprint.slopes.length + 2];
    for (int i = 0; i < blueprint.slopes.length; i++) {
      choices[i] = Piece.blank(BlockType.SLOPE) << 8 | blueprint.slopes[i];
    }
    choices[choices.length - 2] = Piece.blank(BlockType.SOLID) << 8;
    choices[choices.length - 1] = Piece.blank(BlockType.AIR) << 8;
  }

  /** Mends what is new in a draft. The area's rim stays. */
  public void mend(Level draft, Level kept, Rect area) {
    int nudges = 0;
    for (int before = -1; before < nudges; ) {
      before = nudges;
      for (int y = area.y(); y < area.endY() - 1; y++) {
        for (int x = area.x(); x < area.endX() - 1 && nudges < MAX_NUDGES; x++) {
          if (isWrong(draft, kept, x, y) && nudge(draft, kept, x, y, area)) {
            nudges++;
          }
        }
      }
    }
  }

  /** Turns some of the square corners that a draft has gained into slopes, as the room has them. */
  public void bevel(Level draft, Level kept, Rect area, Rng rng) {
    for (int y = area.y() + 1; y < area.endY() - 1; y++) {
      for (int x = area.x() + 1; x < area.endX() - 1; x++) {
        int cell = draft.cell(x, y);
        if (isCorner(draft, cell)
            && !isCorner(kept, cell)
            && !blueprint.fixed.get(x, y)
            && rng.nextDouble() < blueprint.roundness) {
          long tile = draft.tile(cell);
          int across = draft.type(cell + 1).isAir() ? Slopes.FLIP_X : 0;
          int down = draft.type(cell + draft.width()).isAir() ? Slopes.FLIP_Y : 0;
          draft.set(cell, Piece.blank(BlockType.SLOPE), DIAGONAL | across | down);
          if (wrongRound(draft, kept, x, y, 0, 1) > 0) {
            draft.setTile(cell, tile);
          }
        }
      }
    }
  }

  /** Rock with air on one side, and above or below. */
  private static boolean isCorner(Level level, int cell) {
    int width = level.width();
    return level.type(cell) == BlockType.SOLID
        && level.type(cell - 1).isAir() != level.type(cell + 1).isAir()
        && level.type(cell - width).isAir() != level.type(cell + width).isAir();
  }

  private boolean isWrong(Level draft, Level kept, int x, int y) {
    int cell = draft.cell(x, y);
    int below = cell + draft.width();
    boolean same =
        actsAlike(draft, kept, cell)
            && actsAlike(draft, kept, cell + 1)
            && actsAlike(draft, kept, below)
            && actsAlike(draft, kept, below + 1);
    return !same && !blueprint.dresser.drawable(draft, x, y);
  }

  private static boolean actsAlike(Level one, Level other, int cell) {
    return one.type(cell) == other.type(cell) && one.bts(cell) == other.bts(cell);
  }

  /**
   * Makes the change that helps most to a block of a wrong group, within an area's rim. False if
   * none helps.
   */
  private boolean nudge(Level draft, Level kept, int left, int top, Rect area) {
    Rect blocks = new Rect(left, top, 2, 2).clip(area.grow(-1));
    int bestCell = -1;
    int bestBlock = 0;
    int bestGain = 0;
    for (int y = blocks.y(); y < blocks.endY(); y++) {
      for (int x = blocks.x(); x < blocks.endX(); x++) {
        if (blueprint.fixed.get(x, y)) {
          continue;
        }
        int cell = draft.cell(x, y);
        long tile = draft.tile(cell);
        // Most choices leave this group wrong, so starting with it mostly ends the count at once.
        int first = x - left + 2 * (y - top);
        int wrong = wrongRound(draft, kept, x, y, first, Integer.MAX_VALUE);
        for (int block : choices) {
          draft.set(cell, block >> 8, block);
          int gain = wrong - wrongRound(draft, kept, x, y, first, wrong - bestGain);
          if (gain > bestGain) {
            bestGain = gain;
            bestCell = cell;
            bestBlock = block;
          }
        }
        draft.setTile(cell, tile);
      }
    }
    if (bestCell >= 0) {
      draft.set(bestCell, bestBlock >> 8, bestBlock);
    }
    return bestCell >= 0;
  }

  /** How many of the four groups that a block is in are wrong, counted from one up to a limit. */
  private int wrongRound(Level draft, Level kept, int x, int y, int first, int limit) {
    int wrong = 0;
    for (int i = 0; i < 4 && wrong < limit; i++) {
      int corner = first ^ i;
      wrong += isWrong(draft, kept, x - corner % 2, y - corner / 2) ? 1 : 0;
    }
    return wrong;
  }
}
