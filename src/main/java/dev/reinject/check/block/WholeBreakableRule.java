package dev.reinject.check.block;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.BlockType;
import dev.reinject.game.Level;
import dev.reinject.game.Plms;
import dev.reinject.game.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Large breakable blocks and blue caps are whole. Breaking the first block clears the whole
 * footprint, whatever is there, and nothing else.
 */
final class WholeBreakableRule {
  private WholeBreakableRule() {}

  static @Nullable Finding check(RoomSnapshot snapshot, int x, int y) {
    Level level = snapshot.level();
    int owner = level.resolve(x, y);
    if (owner < 0) {
      return null;
    }
    Rect footprint = footprint(level, owner);
    if (owner != level.cell(x, y)) {
      boolean loose =
          snapshot.type(x, y) == BlockType.AIR || (footprint != null && !footprint.contains(x, y));
      String message = "This piece of a large block has no first block that covers it.";
      return loose ? Fault.BROKEN_BREAKABLE.at(x, y, message) : null;
    }
    if (footprint == null || !footprint.anyMatch((atX, atY) -> level.resolve(atX, atY) != owner)) {
      return null;
    }
    String message =
        "Block %s clears %sx%s blocks when it breaks, but not all of them belong to it.";
    return Fault.BROKEN_BREAKABLE.at(
        x, y, message, snapshot.describe(owner), footprint.width(), footprint.height());
  }

  /** What breaking a cell clears, or null if its BTS names no size. */
  private static @Nullable Rect footprint(Level level, int cell) {
    Rect first = level.block(cell);
    int bts = level.bts(cell);
    if (Plms.isBlueCap(level.type(cell), bts)) {
      return (bts & 2) == 0 ? first.stretch(0, 3) : first.stretch(3, 0);
    }
    return level.type(cell).isBreakable() && bts < 8 ? first.stretch(bts & 1, bts >> 1 & 1) : null;
  }
}
