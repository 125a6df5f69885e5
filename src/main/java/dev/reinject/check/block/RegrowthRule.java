package dev.reinject.check.block;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.movement.terrain.Block;
import org.jspecify.annotations.Nullable;

/**
 * A broken block grows back even if Samus is in it, and she can't walk out of it. So no floor may
 * let her stand with her head in one. The game's own rooms have such places, and so the rule
 * applies only beside an original.
 */
final class RegrowthRule {
  private RegrowthRule() {}

  static @Nullable Finding check(RoomSnapshot snapshot, int x, int y) {
    Block block = snapshot.facts(x, y).block();
    if (block.regrowth(snapshot.bts(x, y)) == 0) {
      return null;
    }
    int depth = 1;
    while (depth <= SlopeRules.CLEARANCE && !holdsHer(snapshot, x, y + depth)) {
      depth++;
    }
    // A block that stands on the floor is a wall like any other, which she can break again.
    if (depth > SlopeRules.CLEARANCE || (depth == 1 && block != Block.CRUMBLE)) {
      return null;
    }
    String message = "This block can grow back round Samus as she stands on the floor %s below it.";
    return Fault.REGROWS_ROUND_HER.at(x, y, message, depth);
  }

  private static boolean holdsHer(RoomSnapshot snapshot, int x, int y) {
    return snapshot.ground(x, y) && snapshot.facts(x, y).block() != Block.CRUMBLE;
  }
}
