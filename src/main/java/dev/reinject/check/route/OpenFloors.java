package dev.reinject.check.route;

import dev.reinject.game.Rect;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.FloodFill;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;

/** A quick bound on where anyone could come to rest: the floors that are not sealed in rock. */
final class OpenFloors {
  private OpenFloors() {}

  /** Whether she can stop at a place. She does not inside a wall that she is breaking through. */
  static boolean isRestingPlace(Place place) {
    return place.kind() == Place.PlaceKind.FLOOR && !place.insideBlocks();
  }

  /** By place, every loadout if it is such a floor, and else none. */
  static long[] of(RoomMap map) {
    Terrain terrain = map.terrain();
    Rect bounds = terrain.bounds();
    int width = bounds.width();
    boolean[] open = new boolean[width * bounds.height()];
    FloodFill flood = new FloodFill(bounds);
    for (Entrance entrance : map.entrances()) {
      int cell = bounds.nearestCell(entrance.feet().blockX(), entrance.feet().blockY());
      open[cell] = true;
      flood.add(cell);
    }
    flood.spread(
        (from, to, way) -> {
          boolean enters = !open[to] && terrain.block(to % width, to / width) != Block.SOLID;
          open[to] |= enters;
          return enters;
        });
    List<Place> places = map.places();
    long everyone = map.holding(Inventory.NONE);
    long[] floors = new long[places.size()];
    for (int id = 0; id < floors.length; id++) {
      Place place = places.get(id);
      if (isRestingPlace(place)
          && place.blocks().clip(bounds).anyMatch((x, y) -> open[y * width + x])) {
        floors[id] = everyone;
      }
    }
    return floors;
  }
}
