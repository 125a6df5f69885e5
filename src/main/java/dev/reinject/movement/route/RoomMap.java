package dev.reinject.movement.route;

import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.route.MoveMemory.Travellers;
import dev.reinject.movement.sweep.MapEdit;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Goals;
import dev.reinject.movement.terrain.Loadouts;
import dev.reinject.movement.terrain.Terrain;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The places of a room and the ways between them, for up to 64 loadouts at once. Wherever a {@code
 * long} stands for loadouts, bit <i>n</i> is entry <i>n</i> of {@link #loadouts}.
 *
 * <p>A map never changes, and threads may share it. Moves are worked out when first needed, and an
 * {@link #edited} map keeps those that the edit is too far away to affect.
 */
public final class RoomMap {
  /** What searching a place costs when its moves are known, as measured. */
  private static final long WORK_PER_PLACE = 10;

  final Places places;
  final Goals goals;
  final Loadouts loadouts;
  final MoveMemory memory;

  private final List<Entrance> entrances;
  private final Map<Travellers, Routes> routes = new ConcurrentHashMap<>();

  private RoomMap(
      Places places, Goals goals, Loadouts loadouts, List<Entrance> entrances, MoveMemory memory) {
    this.places = places;
    this.goals = goals;
    this.loadouts = loadouts;
    this.entrances = entrances;
    this.memory = memory;
  }

  /** Samus's map of a level as it is stored. It has an entrance for each {@link Game#arrivals}. */
  public static RoomMap of(
      Game game, Room room, RoomState state, Level stored, List<Inventory> loadouts) {
    Terrain terrain = Terrain.of(game, room, state, stored);
    List<Entrance> entrances =
        game.arrivals(room).stream()
            .map(arrival -> Entrance.of(game, room, arrival, terrain))
            .toList();
    return of(terrain, Body.SAMUS, entrances, loadouts);
  }

  /** The map of any body. Later changes to the terrain do not affect it. */
  public static RoomMap of(
      Terrain terrain, Body body, List<Entrance> entrances, List<Inventory> loadouts) {
    Places places = new Places(new Cells(terrain.copy()), body);
    return new RoomMap(
        places,
        new Goals(terrain),
        new Loadouts(loadouts),
        List.copyOf(entrances),
        new MoveMemory(places.all.length));
  }

  /** The map of another version of the level, whose doors and PLMs are where they were. */
  public RoomMap edited(Level stored) {
    return derive(Terrain.of(terrain().surroundings(), stored));
  }

  /** The same for a version whose doors may differ. If they do, it takes over no moves. */
  public RoomMap editedAnywhere(Level stored) {
    Terrain terrain = Terrain.of(terrain().surroundings(), stored);
    return new Goals(terrain).areLike(goals)
        ? derive(terrain)
        : of(terrain, places.body, entrances, loadouts());
  }

  /** The map of a changed {@link Terrain#copy}, with the same entrances and goals. */
  public RoomMap edited(Terrain terrain) {
    return derive(terrain.copy());
  }

  /**
   * This map after the same edit that made {@code other}, which spares working the edit out twice.
   * Before that edit the two maps must have had the same places.
   */
  public RoomMap editedLike(RoomMap other) {
    return new RoomMap(other.places, goals, loadouts, entrances, memory.afterEditOf(other.memory));
  }

  private RoomMap derive(Terrain terrain) {
    List<Rect> changed = terrain.differences(terrain());
    Places after = new Places(places, new Cells(places.cells, terrain, changed), changed);
    MapEdit edit = MapEdit.of(places, after, changed);
    return new RoomMap(after, goals, loadouts, entrances, memory.after(edit, after.all.length));
  }

  /** The same places with other loadouts. The two maps share their sweeps. */
  public RoomMap withLoadouts(List<Inventory> others) {
    return new RoomMap(places, goals, new Loadouts(others), entrances, memory.forOtherLoadouts());
  }

  /** A copy that knows no moves yet. Those that are found in it take no memory in this one. */
  public RoomMap unswept() {
    return new RoomMap(places, goals, loadouts, entrances, new MoveMemory(places.all.length));
  }

  /** Whether this is a map of a terrain with some entrances. */
  public boolean isOf(Terrain other, List<Entrance> ways) {
    return entrances.equals(ways)
        && terrain().surroundings().equals(other.surroundings())
        && terrain().loaded().equals(other.loaded())
        && terrain().differences(other).isEmpty();
  }

  /** Whether another map differs from this one only in its loadouts. */
  public boolean hasPlacesOf(RoomMap other) {
    return places.equals(other.places);
  }

  /** The terrain that this is a map of. Change only a copy. */
  public Terrain terrain() {
    return places.cells.terrain;
  }

  public List<Inventory> loadouts() {
    return loadouts.inventories;
  }

  /** The loadouts that hold some items. */
  public long holding(Inventory items) {
    return loadouts.holding(items);
  }

  public List<Entrance> entrances() {
    return entrances;
  }

  /** The exits by door index, then items and stations. A goal's number is its index here. */
  public List<Goal> goals() {
    return goals.all;
  }

  /** The exit with an index in the room's door list, or null if that door has no blocks. */
  public @Nullable Goal exit(int doorIndex) {
    for (Goal goal : goals.all) {
      if (goal.isExit() && goal.index() == doorIndex) {
        return goal;
      }
    }
    return null;
  }

  /** A place's number is its index here, in every player model of this map. */
  public List<Place> places() {
    return Collections.unmodifiableList(Arrays.asList(places.all));
  }

  /** The number of the floor place at or nearest below a point, or -1 if there is none. */
  public int floorBelow(Point feet) {
    int column = (feet.x() + Cells.SIZE / 2) / Cells.SIZE;
    // Between two columns, the floor may be under either, and on a slope a row higher.
    int other = column + Integer.signum(feet.x() - column * Cells.SIZE);
    int first = feet.y() / Cells.SIZE - (other == column ? 0 : 1);
    for (int row = Math.max(0, first); row < places.cells.rows; row++) {
      int at = places.spot(column, row) != 0 ? column : other;
      if (places.spot(at, row) != 0) {
        return places.id(Places.key(Place.PlaceKind.FLOOR, at, row));
      }
    }
    return -1;
  }

  public Routes routes(PlayerModel player) {
    return routes(player, loadouts.all);
  }

  /** The routes of only some loadouts, which take less work. The others get nowhere. */
  public Routes routes(PlayerModel player, long who) {
    return routes.computeIfAbsent(
        new Travellers(loadouts, player, who & loadouts.all),
        key -> new Routes(this, player, key.who(), memory.moves(key)));
  }

  /**
   * Gives the moves that are known to a copy of this map, and forgets them. That changes no answer,
   * but lets the copy's owner decide whether they are worth their memory.
   */
  public RoomMap handOverMoves() {
    routes.clear();
    return new RoomMap(places, goals, loadouts, entrances, memory.handOver());
  }

  /** Lets go of the sweeps that maps with other loadouts might have used. */
  public void forgetSweeps() {
    memory.forgetSweeps();
  }

  /**
   * The work that the answers so far have taken, in the unit of {@link Moves#work}. For an edited
   * map it counts the moves that the edit touches, so it does not depend on what the parent knew.
   */
  public long work() {
    long work = 0;
    for (Routes known : routes.values()) {
      work += known.work() + WORK_PER_PLACE * places.all.length;
    }
    return work;
  }
}
