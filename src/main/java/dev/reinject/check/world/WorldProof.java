package dev.reinject.check.world;

import dev.reinject.check.world.logic.Bdd;
import dev.reinject.game.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A game's playthrough, worked out once, and the tests of other versions against it. Thread-safe.
 */
public final class WorldProof {
  /**
   * How another version fares.
   *
   * @param playthrough its own, which assumes only the trips that the original's did, in unchanged
   *     rooms
   * @param regressions where the original's playthrough fails in it
   * @param softlocks those that the original lacks, or null if there are too many states to tell
   */
  public record Comparison(
      Playthrough playthrough, List<Regression> regressions, @Nullable List<Softlock> softlocks) {}

  private final WorldMap map;
  private final Playthrough playthrough;
  private final UnexplainedRooms unexplained;

  public WorldProof(TripSource source) {
    map = new WorldMap(source);
    playthrough = Playthrough.of(map);
    unexplained = new UnexplainedRooms(map, playthrough);
  }

  public Playthrough playthrough() {
    return playthrough;
  }

  public UnexplainedRooms unexplainedRooms() {
    return unexplained;
  }

  /**
   * Compares any other version with this game.
   *
   * @param unchanged whether a room of this game is the same there
   */
  public Comparison compare(TripSource version, Predicate<Room> unchanged) {
    WorldMap other = new WorldMap(version);
    List<AssumedTrip> trusted =
        playthrough.assumedTrips().stream()
            .filter(assumed -> assumed.rooms(map.game).stream().allMatch(unchanged))
            .toList();
    boolean same =
        trusted.size() == playthrough.assumedTrips().size()
            && other.entries.size() == map.entries.size()
            && differing(other, room -> true).isEmpty();
    return new Comparison(
        Playthrough.trusting(other, trusted),
        Regression.replay(playthrough, map, other, room -> true),
        same ? List.of() : softlocks(other, trusted));
  }

  /**
   * The rooms that make a variant worse than this game, by address, each with the reason. If there
   * are none, the playthrough holds there and no softlock is new.
   *
   * @param variant differs from this game only in the level data of some rooms, none of them {@link
   *     UnexplainedRooms unexplained}
   * @param changed the addresses of those rooms
   */
  public Map<Integer, String> roomsAtFault(TripSource variant, Set<Integer> changed) {
    WorldMap other = new WorldMap(variant);
    Set<Integer> touched =
        map.game.rooms().stream()
            .filter(room -> touches(room, changed))
            .map(Room::address)
            .collect(Collectors.toSet());
    Predicate<Room> differs = room -> touched.contains(room.address());
    Map<Integer, String> faults = new TreeMap<>();
    for (Regression regression : Regression.replay(playthrough, map, other, differs)) {
      blame(regression.rooms(), changed, WorldText.regression(regression), faults);
    }
    if (faults.isEmpty()) {
      // Softlocks depend on the links alone, so where those are all as they were, none is new.
      List<Room> suspects = new ArrayList<>();
      differing(other, differs)
          .forEach(room -> suspects.addAll(UnexplainedRooms.withRunUps(map.game, room)));
      List<Softlock> added =
          suspects.isEmpty() ? List.of() : softlocks(other, playthrough.assumedTrips());
      if (added == null) {
        blame(suspects, changed, WorldText.UNPROVEN, faults);
      } else if (!added.isEmpty()) {
        blame(suspects, changed, WorldText.softlock(added.get(0)), faults);
      }
    }
    return faults;
  }

  private boolean touches(Room room, Set<Integer> changed) {
    return UnexplainedRooms.withRunUps(map.game, room).stream()
        .anyMatch(r -> changed.contains(r.address()));
  }

  /** If no suspect has changed, the cause is unknown and so every change is at fault. */
  private static void blame(
      List<Room> suspects, Set<Integer> changed, String reason, Map<Integer, String> faults) {
    List<Integer> guilty = suspects.stream().map(Room::address).filter(changed::contains).toList();
    (guilty.isEmpty() ? changed : guilty).forEach(room -> faults.putIfAbsent(room, reason));
  }

  /** Of some of this game's rooms, those whose links are not the same on another map. */
  private List<Room> differing(WorldMap other, Predicate<Room> among) {
    return map.entries.stream()
        .filter(entry -> among.test(entry.room()) && !map.sameLinks(entry, other))
        .map(EntryNode::room)
        .toList();
  }

  private @Nullable List<Softlock> softlocks(WorldMap other, List<AssumedTrip> trusted) {
    try {
      return Softlock.added(map, playthrough, other, trusted);
    } catch (Bdd.TooIntricateException e) {
      return null;
    }
  }
}
