package dev.reinject.movement.sweep;

/**
 * Some places and goals that a sweep comes to in one map, in the order in which their moves are
 * listed. They are the same for every loadout. Immutable.
 */
final class SweepEnds {
  static final SweepEnds NONE = new SweepEnds(new int[0], 0);

  /** Marks the key of an end that not everyone who gets there can use. */
  static final int DOUBTFUL = 1 << 31;

  /** The ints for each end: its number, the key of its edge, and a key for where the path ends. */
  static final int STRIDE = 3;

  final int[] ends;

  /** That of finding them, in the unit of {@link Moves#work}. */
  final int work;

  SweepEnds(int[] ends, int work) {
    this.ends = ends;
    this.work = work;
  }
}
