package dev.reinject.movement.sweep;

import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;

/**
 * The floors too low to stand on that the upright sweeps from a place came near. The costly sweeps
 * as a ball are made only while one of these has no move to it yet.
 */
final class Tunnels {
  /**
   * Cells from an upright sweep within which a ball might get further. More finds a few more
   * tunnels, at the cost of many more sweeps.
   */
  static final int NEAR = 2;

  private final Places places;

  private final MoveList list;

  /** By place, the loadouts that came near it. */
  private final long[] near;

  // The places that any came near, each with the loadouts that could enter it.
  private final int[] ids;
  private final long[] entering;
  private int count;

  Tunnels(Places places, MoveList list) {
    this.places = places;

    this.list = list;
    near = new long[places.all.length];
    ids = new int[near.length];
    entering = new long[near.length];
  }

  void clear() {
    while (count > 0) {
      near[ids[--count]] = 0;
    }
  }

  /** Notes those near a sweep that some loadouts make. */
  void note(SweepEnds low, long who, Abilities able) {
    for (int i = 0; i < low.ends.length; i += SweepEnds.STRIDE) {
      int id = low.ends[i];
      if (near[id] == 0) {
        ids[count] = id;
        entering[count++] = able.opening(RestPoint.ballNeeds(places.all[id].traits()), true, true);
      }
      near[id] |= who;
    }
  }

  /** Those of some loadouts that came near one and have no move to it yet. */
  long unreached(long who) {
    long unreached = 0;
    for (int i = 0; i < count && unreached != who; i++) {
      unreached |= who & near[ids[i]] & entering[i] & list.lacking(ids[i]);
    }
    return unreached;
  }
}
