package dev.reinject.movement.sweep;

import dev.reinject.game.Rect;
import dev.reinject.movement.Move;
import org.jspecify.annotations.Nullable;

/**
 * The moves from one place, for all loadouts. For each loadout and target, only the plainest move
 * is listed. Immutable.
 */
public final class Moves {

  private static final Move[] MOVES = Move.values();

  private final long[] edges;
  private final int[] targets;
  private final int work;

  // The moves depend on these sweeps, on the positions in this box, and on their targets.
  final SweptArea[] sweeps;
  private final Rect box;

  // Round the sweeps and the box, both corners included. Each edit tests these for every place,
  // and would spend most of that time fetching them if they were an object.
  private final int left;
  private final int top;
  private final int right;
  private final int bottom;

  Moves(long[] edges, int[] targets, Rect box, SweptArea[] sweeps, int work) {
    this.work = work;
    this.edges = edges;
    this.targets = targets;
    this.box = box;
    this.sweeps = sweeps;
    int left = box.x();
    int right = box.endX() - 1;
    int top = box.y();
    int bottom = box.endY() - 1;
    for (SweptArea sweep : sweeps) {
      left = Math.min(left, sweep.firstColumn);
      right = Math.max(right, sweep.lastColumn);
      top = Math.min(top, sweep.firstRow);
      bottom = Math.max(bottom, sweep.lastRow);
    }
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  private Moves(Moves old, int[] targets) {
    edges = old.edges;
    work = old.work;
    this.targets = targets;
    box = old.box;
    sweeps = old.sweeps;
    left = old.left;
    top = old.top;
    right = old.right;
    bottom = old.bottom;
  }

  /** Two longs for each: the loadouts that can make it, then its {@link #describe details}. */
  public long[] edges() {
    return edges;
  }

  /** For each edge, the number of a place, or the count of places plus the number of a goal. */
  public int[] targets() {
    return targets;
  }

  /**
   * These moves with their targets as an edit has numbered them, or null if they may have changed.
   */
  public @Nullable Moves after(MapEdit edit) {
    if (areTouchedBy(edit)) {
      return null;
    }
    int[] numbers = edit.numbers(targets);
    return numbers == null ? null : numbers == targets ? this : new Moves(this, numbers);
  }

  /** Whether an edit comes near anything that these moves depend on, other than their targets. */
  public boolean areTouchedBy(MapEdit edit) {
    if (!edit.keepsMoves || !edit.isNear(left, top, right, bottom)) {
      return !edit.keepsMoves;
    }
    for (SweptArea sweep : sweeps) {
      if (edit.touches(sweep)) {
        return true;
      }
    }
    return edit.isStale(box);
  }

  /** The work of finding them from nothing. The unit is one row of a sweep. */
  public int work() {
    return work;
  }

  /**
   * Packs an edge's details.
   *
   * @param key where it ends
   * @param breaks whether it opens blocks on the way
   */
  static long describe(Move move, int key, boolean breaks) {
    return key | move.ordinal() << 24 | (breaks ? 1 << 30 : 0);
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
}
