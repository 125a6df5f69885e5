package dev.reinject.movement.sweep;

import dev.reinject.game.Rect;
import dev.reinject.movement.Move;

/**
 * The moves from one place, for all loadouts. For each loadout and target, only the plainest move
 * is listed.
 *
 * @param edges two longs for each: the loadouts that can make it, then its {@link #describe
 *     details}
 * @param targets for each, the number of a place, or the count of places plus that of a goal
 * @param box the positions that all this depends on
 */
public record Moves(long[] edges, int[] targets, Rect box) {
  private static final Move[] MOVES = Move.values();

  /**
   * Packs an edge's details.
   *
   * @param key where it ends
   * @param goal the goal that it gets there, or -1 if it leads to the place that holds the key
   * @param breaks whether it opens blocks on the way
   */
  static long describe(Move move, int key, int goal, boolean breaks) {
    return key | move.ordinal() << 24 | (breaks ? 1 << 30 : 0) | (long) goal << 32;
  }

  public static int key(long details) {
    return (int) details & 0xFFFFFF;
  }

  public static Move move(long details) {
    return MOVES[(int) details >> 24 & 0x3F];
  }

  public static boolean breaks(long details) {
    return (details & 1 << 30) != 0;
  }

  public static int goal(long details) {
    return (int) (details >> 32);
  }
}
