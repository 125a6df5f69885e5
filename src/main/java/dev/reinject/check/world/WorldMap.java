package dev.reinject.check.world;

import dev.reinject.check.world.TripSource.Trip;
import dev.reinject.check.world.logic.GameConditions;
import dev.reinject.check.world.logic.GameFlags;
import dev.reinject.check.world.logic.Requirement;
import dev.reinject.check.world.logic.ScriptedEvents;
import dev.reinject.check.world.logic.ScriptedEvents.Deed;
import dev.reinject.check.world.logic.ScriptedEvents.Passage;
import dev.reinject.check.world.logic.SeedRules;
import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Plm;
import dev.reinject.game.Room;
import dev.reinject.game.RoomFacts;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Goal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game as a graph: the ways into its rooms, and the links between them in each room state. Links
 * are worked out when first needed. Thread-safe.
 */
final class WorldMap {
  final Game game;
  final SeedRules rules;
  final List<EntryNode> entries = new ArrayList<>();

  /** Null if the room where the game begins can't be read. */
  final @Nullable EntryNode start;

  private final TripSource tripSource;
  private final Map<Integer, EntryNode> byKey = new HashMap<>();

  /** By entry, when each state of its room applies. */
  private final List<List<Requirement>> conditions = new ArrayList<>();

  /** By the numbers of an entry and a state. */
  private final Map<Integer, List<Link>> links = new ConcurrentHashMap<>();

  WorldMap(TripSource tripSource) {
    this.tripSource = tripSource;
    game = tripSource.game();
    rules = SeedRules.of(game);
    Room first = tripSource.startRoom();
    start = first == null ? null : add(first, null, null);
    for (Room source : game.rooms()) {
      for (Door door : source.doors()) {
        Room room = game.room(door.destination());
        if (room != null) {
          add(room, source, door);
        }
      }
    }
  }

  private EntryNode add(Room room, @Nullable Room source, @Nullable Door door) {
    EntryNode entry = new EntryNode(entries.size(), room, source, door);
    entries.add(entry);
    byKey.put(entry.key(), entry);
    conditions.add(
        room.states().stream().map(state -> GameConditions.of(room, state, door)).toList());
    return entry;
  }

  /** This map's version of an entry of another, or null. */
  @Nullable EntryNode counterpart(EntryNode other) {
    EntryNode own = byKey.get(other.key());
    return own != null && EntryNode.identity(own.room()) == EntryNode.identity(other.room())
        ? own
        : null;
  }

  /** When each state of an entry's room applies. The game takes the first that does. */
  List<Requirement> conditions(EntryNode entry) {
    return conditions.get(entry.number());
  }

  /** The links of the state that the game would choose. */
  List<Link> links(EntryNode entry, GameFlags flags) {
    List<Requirement> tests = conditions(entry);
    int state = 0;
    while (state < tests.size() - 1 && !tests.get(state).metBy(flags)) {
      state++;
    }
    return links(entry, state);
  }

  List<Link> links(EntryNode entry, int state) {
    int key = entry.number() << 8 | state;
    List<Link> known = links.get(key);
    if (known == null) {
      known = find(entry, entry.room().states().get(state));
      links.put(key, known);
    }
    return known;
  }

  /** Whether an entry has the same links on another map, in every state. */
  boolean sameLinks(EntryNode entry, WorldMap other) {
    EntryNode theirs = other.counterpart(entry);
    if (theirs == null || !conditions(entry).equals(other.conditions(theirs))) {
      return false;
    }
    for (int state = 0; state < conditions(entry).size(); state++) {
      List<Link> own = links(entry, state);
      List<Link> others = other.links(theirs, state);
      if (own.size() != others.size()
          || !IntStream.range(0, own.size()).allMatch(i -> own.get(i).worksLike(others.get(i)))) {
        return false;
      }
    }
    return true;
  }

  /**
   * What ends the game. With Mother Brain and a ship that is the escape. Any other world ends when
   * every boss is beaten and she has one of each kind of item.
   */
  GameFlags ending() {
    if (rules.ending() != null) {
      return rules.ending();
    }
    GameFlags all = GameFlags.NONE;
    boolean ship = false;
    for (Room room : game.rooms()) {
      for (RoomState state : room.states()) {
        ship |= state.enemies().stream().anyMatch(Enemy::isShip);
        for (Deed deed : ScriptedEvents.deeds(room, state)) {
          all = all.with(deed.sets());
        }
      }
    }
    if (ship && all.containsAll(GameFlags.ESCAPE)) {
      return GameFlags.ESCAPE;
    }
    for (Collectible collectible : Collectible.all(game)) {
      Item item = collectible.item();
      all = item == null ? all : all.with(GameFlags.of(item));
    }
    return all;
  }

  private List<Link> find(EntryNode entry, RoomState state) {
    Room room = entry.room();
    List<Trip> trips = tripSource.trips(room, state, entry.door());
    if (trips.isEmpty()) {
      return List.of();
    }
    List<Link> found = new ArrayList<>();
    addTrips(found, entry, state, trips, Requirement.ALWAYS, GameFlags.NONE);
    // Finding the door that she came by reads the level, so it is skipped where no script needs it.
    int doorUsed = RoomFacts.script(room) == null ? -1 : doorUsed(entry);
    for (Deed deed : ScriptedEvents.deeds(room, state)) {
      if (deed.door() == ScriptedEvents.ANY_DOOR || deed.door() == doorUsed) {
        found.add(scripted(entry, state, new Link.Do(deed), entry, deed.needs(), deed.sets()));
      }
    }
    for (Passage passage : ScriptedEvents.passages(room, rules)) {
      if (passage.from() == doorUsed && passage.to() < room.doors().size()) {
        addPassage(found, entry, state, passage);
      }
    }
    for (ScriptedEvents.Stash stash : ScriptedEvents.stashes(room)) {
      for (Plm plm : state.plms()) {
        Item item = plm.item();
        if (stash.door() == doorUsed
            && item != null
            && plm.x() == stash.x()
            && plm.y() == stash.y()) {
          Link.Target fetch = new Link.Fetch(plm.x(), plm.y(), item);
          found.add(scripted(entry, state, fetch, entry, stash.needs(), GameFlags.of(item)));
        }
      }
    }
    return List.copyOf(found);
  }

  /** The door of its own room that an entry comes in at, or -1. */
  int doorUsed(EntryNode entry) {
    Door door = entry.door();
    Arrival arrival = door == null ? null : game.arrivalBy(door.address(), entry.room());
    return arrival == null ? -1 : arrival.doorIndex();
  }

  private void addPassage(List<Link> found, EntryNode entry, RoomState state, Passage passage) {
    Room room = entry.room();
    for (Arrival arrival : game.arrivals(room)) {
      if (arrival.doorIndex() == passage.to()) {
        List<Trip> beyond = tripSource.trips(room, state, arrival.door());
        addTrips(found, entry, state, beyond, passage.needs(), passage.sets());
        return;
      }
    }
    // The door has no blocks until the script draws them.
    EntryNode to = byKey.get(EntryNode.key(room, room.doors().get(passage.to())));
    if (to != null) {
      found.add(
          scripted(entry, state, new Link.Exit(passage.to()), to, passage.needs(), passage.sets()));
    }
  }

  private static Link scripted(
      EntryNode from,
      RoomState state,
      Link.Target target,
      EntryNode to,
      Requirement needs,
      GameFlags sets) {
    return new Link(from, state, target, to, null, Requirement.ALWAYS, needs, sets);
  }

  private void addTrips(
      List<Link> found,
      EntryNode from,
      RoomState state,
      List<Trip> trips,
      Requirement needs,
      GameFlags sets) {
    Room room = from.room();
    for (Trip trip : trips) {
      Goal goal = trip.goal();
      Requirement moves = Requirement.any(trip.least());
      if (trip.toShip()) {
        Requirement lock = needs.and(Requirement.of(GameFlags.ESCAPE));
        found.add(new Link(from, state, new Link.Board(), from, trip, moves, lock, sets));
      } else if (goal.isExit()) {
        Door door = room.doors().get(goal.index());
        EntryNode to = byKey.get(EntryNode.key(room, door));
        if (to != null) {
          Requirement lock = needs.and(GameConditions.of(room, state, goal, rules));
          GameFlags all =
              sets.with(GameConditions.setByOpening(state, goal))
                  .with(SeedRules.setByPassing(game.rom(), door));
          found.add(new Link(from, state, new Link.Exit(goal.index()), to, trip, moves, lock, all));
        }
      } else {
        // States with the same routes share one list of goals, so a goal's PLM is found by place,
        // not by index.
        for (Plm plm : state.plms()) {
          if (Collectible.is(plm) && plm.footprint().equals(goal.blocks())) {
            Item item = plm.item();
            Link.Target fetch = new Link.Fetch(plm.x(), plm.y(), item);
            GameFlags all = item == null ? sets : sets.with(GameFlags.of(item));
            found.add(new Link(from, state, fetch, from, trip, moves, needs, all));
          }
        }
      }
    }
  }
}
