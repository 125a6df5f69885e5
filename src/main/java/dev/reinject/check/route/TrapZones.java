package dev.reinject.check.route;

import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.FloodFill;
import dev.reinject.movement.terrain.Loadouts;
import dev.reinject.movement.terrain.Terrain;
import java.util.Arrays;

/** For each block of an original, the loadouts for which the nearest floor is a trap. Immutable. */
final class TrapZones {
  static final TrapZones NONE = new TrapZones(new Rect(0, 0, 0, 0));

  private final Rect bounds;
  private final long[] trapped;

  private TrapZones(Rect bounds) {
    this.bounds = bounds;
    trapped = new long[bounds.width() * bounds.height()];
  }

  /** Both arrays hold loadouts by place: those that get there, and those that are stuck there. */
  static TrapZones of(RoomMap map, long[] entered, long[] stuck) {
    long victims = Arrays.stream(stuck).reduce(0, (a, b) -> a | b);
    if (victims == 0) {
      return NONE;
    }
    TrapZones zones = new TrapZones(map.terrain().bounds());
    long[] claimed = new long[zones.trapped.length];
    for (int id = 0; id < entered.length; id++) {
      for (int cell : zones.bounds.cellsIn(map.places().get(id).blocks()).toArray()) {
        claimed[cell] |= entered[id] & victims;
        zones.trapped[cell] |= stuck[id];
      }
    }
    for (long rest = victims; rest != 0; ) {
      // Loadouts that get to the same floors share out the room alike.
      long alike = rest;
      for (long who : entered) {
        alike &= Loadouts.agreeing(who, rest & -rest);
      }
      // The air is shared out first, so that a floor behind a wall claims none of it.
      zones.spread(claimed, alike, map.terrain(), false);
      zones.spread(claimed, alike, map.terrain(), true);
      rest &= ~alike;
    }

    return zones;
  }

  /** Gives each cell that no floor has claimed for some loadouts to the nearest floor. */
  private void spread(long[] claimed, long loadouts, Terrain terrain, boolean throughRock) {
    int width = bounds.width();
    FloodFill flood = new FloodFill(bounds);
    for (int cell = 0; cell < claimed.length; cell++) {
      if ((claimed[cell] & loadouts) != 0) {
        flood.add(cell);
      }
    }
    flood.spread(
        (from, to, way) -> {
          boolean enters =
              (claimed[to] & loadouts) == 0
                  && (throughRock || !terrain.block(to % width, to / width).isSolid());
          claimed[to] |= enters ? loadouts : 0;
          trapped[to] |= enters ? loadouts & trapped[from] : 0;
          return enters;
        });
  }

  long at(Point feet) {
    return bounds.contains(feet.blockX(), feet.blockY())
        ? trapped[feet.blockY() * bounds.width() + feet.blockX()]
        : 0;
  }
}
