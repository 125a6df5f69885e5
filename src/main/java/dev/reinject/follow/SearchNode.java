package dev.reinject.follow;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A saved state of a search.
 *
 * @param opened which of the room's breakable blocks are gone
 * @param left the frames to the target, by the movement model's count
 * @param cleared the obstacles that were opened on the way here
 * @param credit what opening those took off the cost
 */
record SearchNode(
    Avatar.SavePoint saved,
    SamusState samus,
    BitSet opened,
    int left,
    Set<Rect> cleared,
    double credit,
    double cost) {

  /** States that are alike, by a grid of some size. */
  record StateKey(int column, int row, boolean ball, boolean grounded, BitSet opened, int other) {
    /** {@code other} tells apart states that differ in anything else. */
    static StateKey of(SamusState samus, BitSet opened, int grid, int other) {
      Point at = Objects.requireNonNullElse(samus.hook(), samus.feet());
      int row = at.y() / Math.min(grid, 2 * BLOCK);
      boolean ball = samus.isBall() && grid < BLOCK;
      return new StateKey(at.x() / grid, row, ball, samus.grounded(), opened, other);
    }
  }

  /** The same state, with another distance to the target. */
  SearchNode withLeft(int frames) {
    return new SearchNode(saved, samus, opened, frames, cleared, credit, cost - left + frames);
  }

  /** The part of the room that it is in. */
  StateKey region() {
    return StateKey.of(samus, opened, 3 * BLOCK, 0);
  }

  /** Those of some obstacles that have been opened since. */
  List<Rect> newlyCleared(Avatar avatar, List<Rect> obstacles) {
    return obstacles.stream()
        .filter(blocks -> !cleared.contains(blocks) && OpenBlocks.isOpen(blocks, avatar.terrain()))
        .toList();
  }
}
