package dev.reinject.check;

import dev.reinject.movement.Inventory;
import dev.reinject.movement.LeastItems;
import dev.reinject.movement.Reading;
import dev.reinject.movement.RoomMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** What each trip through an original takes in each reading, and so which loadouts matter there. */
final class Needs {
  /** From an entrance to a goal, both by number, with some items. */
  record Trip(int entrance, int goal, Inventory items) {}

  private final RoomMap map;
  private final Readings readings;
  private final Map<Reading, LeastItems> tables = new HashMap<>();
  private final boolean modelled;

  Needs(RoomMap map, Readings readings) {
    this.map = map;
    this.readings = readings;
    modelled = least(readings.strict()).equals(least(readings.generous()));
  }

  RoomMap map() {
    return map;
  }

  Readings readings() {
    return readings;
  }

  /** Each trip that a reading can make, with each of the least sets of items that it takes. */
  List<Trip> least(Reading reading) {
    return trips(table(reading)::least);
  }

  /** Those of the {@link #least} trips that the strict reading can't make, smallest first. */
  List<Trip> beyondStrict(Reading reading) {
    if (modelled) {
      return List.of();
    }
    LeastItems strict = table(readings.strict());
    return least(reading).stream()
        .filter(t -> strict.least(t.entrance, t.goal).stream().noneMatch(t.items::containsAll))
        .sorted(Comparator.comparingInt(trip -> trip.items.size()))
        .toList();
  }

  /**
   * The loadouts on either side of every gate. More items never hurt, so a level on which these all
   * fare as in the original treats every other loadout the same too.
   */
  Set<Inventory> atGates() {
    Set<Inventory> loadouts = new LinkedHashSet<>();
    least(readings.strict()).forEach(trip -> loadouts.add(trip.items));
    // An edit may bring in a kind of block that the original lacks.
    Inventory rest = new Inventory(Inventory.ALL.bits() & ~LeastItems.relevant(map).bits());
    for (Reading reading :
        modelled
            ? List.of(readings.strict())
            : List.of(readings.strict(), readings.exact(), readings.generous())) {
      trips(table(reading)::mostWithout).forEach(trip -> loadouts.add(trip.items.with(rest)));
    }
    return loadouts;
  }

  private LeastItems table(Reading reading) {
    return tables.computeIfAbsent(reading, unused -> LeastItems.of(map, reading));
  }

  private List<Trip> trips(BiFunction<Integer, Integer, List<Inventory>> sets) {
    List<Trip> trips = new ArrayList<>();
    for (int entrance = 0; entrance < map.entrances().size(); entrance++) {
      for (int goal = 0; goal < map.goals().size(); goal++) {
        for (Inventory items : sets.apply(entrance, goal)) {
          trips.add(new Trip(entrance, goal, items));
        }
      }
    }
    return trips;
  }
}
