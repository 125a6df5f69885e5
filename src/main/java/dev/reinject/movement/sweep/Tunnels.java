package dev.reinject.movement.sweep;

import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.terrain.BitPlane;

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

  /** By place, the loadouts that came near it and could enter it. */
  private final long[] near;

  private final int[] ids;
  private int count;

  Tunnels(Places places, MoveList list) {
    this.places = places;

    this.list = list;
    near = new long[places.all.length];
    ids = new int[near.length];
  }

  void clear() {
    while (count > 0) {
      near[ids[--count]] = 0;
    }
  }

  /** Notes those near a sweep that some loadouts make. */
  void note(SweptArea area, long who, Abilities able) {
    int window = area.left;
    for (int i = 0; who != 0 && i < area.lowFloors.length; i += 2) {
      int row = (int) area.lowFloors[i];
      for (long low = area.lowFloors[i + 1]; low != 0; low &= low - 1) {
        int id = places.id(Place.PlaceKind.FLOOR, window + Long.numberOfTrailingZeros(low), row);
        Place place = places.all[id];
        if ((who & ~near[id]) != 0) {
          add(id, who & able.opening(RestPoint.ballNeeds(place.traits()), true, true));
        }
        if (place.top == place.bottom) {
          // The rest of a level floor would only say the same.
          low &= (low & -low) | ~BitPlane.span(0, place.right - window);
        }
      }
    }
  }

  private void add(int id, long who) {
    if (near[id] == 0 && who != 0) {
      ids[count++] = id;
    }
    near[id] |= who;
  }

  /** Those of some loadouts that came near one and have no move to it yet. */
  long unreached(long who) {
    long unreached = 0;
    for (int i = 0; i < count && unreached != who; i++) {
      unreached |= who & near[ids[i]] & list.lacking(ids[i]);
    }
    return unreached;
  }
}
