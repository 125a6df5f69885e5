package dev.reinject.check.trip;

import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.world.TripSource;
import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The trips of a game's rooms, each state's worked out when it is first needed. Thread-safe. */
public final class RoomLinkCache implements TripSource {
  public final Game game;
  private final LeastItemsCache leastItems;

  private final PlayerModel player;
  private final @Nullable RoomLinkCache twin;
  private final Predicate<Room> sameInTwin;
  private final Map<Integer, Boolean> shared = new ConcurrentHashMap<>();

  /** By the address of the room and the index of the state. */
  private final Map<Long, StateTrips> states = new ConcurrentHashMap<>();

  public RoomLinkCache(Game game, PlayerModel player) {
    this(game, player, null, room -> false);
  }

  private RoomLinkCache(
      Game game, PlayerModel player, @Nullable RoomLinkCache twin, Predicate<Room> sameInTwin) {
    this.game = game;
    this.player = player;
    leastItems = LeastItemsCache.of(game);
    this.twin = twin;
    this.sameInTwin = sameInTwin;
  }

  /**
   * The cache of a similar game, which takes the trips of the rooms that are the same from this
   * one.
   */
  public RoomLinkCache twin(Game similar, Predicate<Room> same) {
    return new RoomLinkCache(similar, player, this, same);
  }

  @Override
  public Game game() {
    return game;
  }

  @Override
  public @Nullable Room startRoom() {
    return game.room(GameStart.ofNewFile(game).room());
  }

  @Override
  public List<Trip> trips(Room room, RoomState state, @Nullable Door door) {
    try {
      return tripsIn(room, state).from(door);
    } catch (BadInputException damaged) {
      return List.of(); // The room's own report has the cause.
    }
  }

  /** The trips of a state, with its own enemies. Throws if the level data is damaged. */
  public Trips of(Room room, RoomState state) {
    return state.equals(room.midGameState())
        ? tripsIn(room, state).tides.get(0)
        : new Trips(scenarios(room, state).get(0), player, leastItems);
  }

  /** The {@link Trips#swept} maps of a room's mid-game state, if its trips have just been found. */
  public List<RoomMap> swept(Room room) {
    StateTrips known = states.get(key(room, room.midGameState()));
    return known == null
        ? List.of()
        : known.tides.stream().flatMap(tide -> Stream.ofNullable(tide.swept())).toList();
  }

  private static long key(Room room, RoomState state) {
    return (long) room.address() << 32 | room.states().indexOf(state);
  }

  private StateTrips tripsIn(Room room, RoomState state) {
    long key = key(room, state);
    StateTrips known = states.get(key);
    if (known == null) {
      known = find(room, state);
      states.put(key, known);
    }
    return known;
  }

  private StateTrips find(Room room, RoomState state) {
    if (twin != null && isShared(room)) {
      StateTrips theirs = twin.tripsIn(room, state);
      if (entersAlike(room, theirs.tides.get(0))) {
        return theirs;
      }
    }
    List<RouteScenario> scenarios = scenarios(room, state);
    for (RoomState earlier : inOrder(room)) {
      if (earlier.equals(state)) {
        break;
      }
      if (earlier.fx().equals(state.fx())
          && scenarios(room, earlier, state).size() == scenarios.size()) {
        return tripsIn(room, earlier);
      }
    }
    return new StateTrips(scenarios, player, leastItems);
  }

  /**
   * Whether she comes into a shared room as she does in the twin. What she can bring in by a side
   * door depends on the room behind it.
   */
  private boolean entersAlike(Room room, Trips theirs) {
    for (Arrival arrival : game.arrivals(room)) {
      Room source = game.room(arrival.source());
      if (source != null && !isShared(source)) {
        Entrance own = Entrance.of(game, room, arrival, theirs.scenario.terrain());
        int number = theirs.entrance(arrival.door());
        if (number < 0 || !theirs.scenario.entrances().get(number).equals(own)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether a room, of either game, is the same in both. */
  private boolean isShared(Room like) {
    Room room = game.room(like.address());
    return room != null && shared.computeIfAbsent(room.address(), unused -> sameInTwin.test(room));
  }

  private static List<RoomState> inOrder(Room room) {
    return Stream.concat(Stream.of(room.midGameState()), room.states().stream()).toList();
  }

  private List<RouteScenario> scenarios(Room room, RoomState... some) {
    return RouteScenario.of(
        Stream.of(some).map(state -> RoomSnapshot.of(game, room, state)).toList());
  }
}
