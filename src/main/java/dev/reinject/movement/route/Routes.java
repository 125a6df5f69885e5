package dev.reinject.movement.route;

import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.MoveFinder;
import dev.reinject.movement.sweep.Moves;
import dev.reinject.movement.sweep.SweepCache;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.queue.WorkList;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One {@link PlayerModel} of a {@link RoomMap}: where she can get from where. Thread-safe. */
public final class Routes {
  final RoomMap map;
  final Places places;

  /**
   * The places whose moves a {@link GoalSearch} has taken. It does not go by those that are known,
   * or its work would depend on what an earlier map knew.
   */
  final boolean[] atHand;

  private final PlayerModel player;
  private final long who;

  private final @Nullable Moves[] moves;

  private final KnownMoves found;
  private @Nullable MoveFinder finder;
  private @Nullable SweepCache sweeps;
  private long work;

  Routes(RoomMap map, PlayerModel player, long who, KnownMoves known) {
    this.who = who;
    this.map = map;
    this.player = player;
    places = map.places;
    found = known;
    moves = known.byPlace;
    atHand = new boolean[moves.length];
  }

  /** Where each loadout can get from an entrance. */
  public Reach from(Entrance entrance) {
    return from(entrance, false);
  }

  /**
   * The same, but it may stop following a loadout once that has got to all the goals that it is
   * wanted at. So it is whole only for those goals, and for a loadout that misses one.
   *
   * @param wanted loadouts by goal
   */
  public Reach towards(Entrance entrance, long[] wanted) {
    return new Reach(this, entrance, new GoalSearch(this, wanted, who).from(entrance));
  }

  /**
   * Where each loadout gets with no mid-air morph, speed move or enemy as a step. It reuses the
   * moves that are known, and those hold only one way to each target, so it may miss a plain way.
   */
  public Reach plainlyFrom(Entrance entrance) {
    return from(entrance, true);
  }

  /** Where each loadout can get from wherever it may be, which is given for each place. */
  public Reach from(long[] loadoutsByPlace) {
    long[] reached = Arrays.copyOf(loadoutsByPlace, moves.length + map.goals().size());
    spread(reached, false);
    return new Reach(this, null, reached);
  }

  private Reach from(Entrance entrance, boolean plainly) {
    Moves first = moves(entrance);
    long[] reached = new long[moves.length + map.goals().size()];
    int[] numbers = first.targets();
    for (int i = 0; i < numbers.length; i++) {
      if (!plainly || isPlain(-1, first.edges()[2 * i + 1], numbers[i])) {
        reached[numbers[i]] |= first.edges()[2 * i];
      }
    }
    spread(reached, plainly);
    return new Reach(this, entrance, reached);
  }

  /** Whether the edge from a place, or from an entrance if that is -1, is a plain move. */
  private boolean isPlain(int id, long details, int target) {
    return switch (Moves.move(details)) {
          case MID_AIR_MORPH, FAST_JUMP, CHARGE, SHINESPARK, RIDE -> false;
          // To drop from the air as a ball she has to morph there.
          case ROLL_OFF -> id < 0 || places.all[id].kind() != Place.PlaceKind.AIR;
          default -> true;
        }
        && (target < places.firstFoothold() || target >= moves.length);
  }

  private void spread(long[] reached, boolean plainly) {
    int count = moves.length;
    // The places that have gained loadouts since their moves were last followed.
    WorkList waiting = new WorkList(count);
    for (int id = 0; id < count; id++) {
      if (reached[id] != 0) {
        waiting.add(id);
      }
    }
    while (!waiting.isEmpty()) {
      int id = waiting.remove();
      long here = reached[id];
      Moves from = moves(id);
      long[] edges = from.edges();
      int[] numbers = from.targets();
      for (int i = 0; i < numbers.length; i++) {
        int target = numbers[i];
        long gained = here & edges[2 * i] & ~reached[target];
        if (gained != 0 && (!plainly || isPlain(id, edges[2 * i + 1], target))) {
          reached[target] |= gained;
          if (target < count) {
            waiting.add(target);
          }
        }
      }
    }
  }

  /**
   * For each place, those of some loadouts that can go on from there to a wanted goal. If the goals
   * are the exits, the remaining loadouts are trapped.
   *
   * @param loadoutsByPlace the loadouts to ask about at each place
   */
  public long[] leadingTo(Predicate<Goal> wanted, long[] loadoutsByPlace) {
    int count = moves.length;
    long[] reached = from(loadoutsByPlace).reached;
    long[] leading = new long[reached.length];
    for (int goal = 0; goal < map.goals().size(); goal++) {
      leading[count + goal] = wanted.test(map.goals().get(goal)) ? -1 : 0;
    }
    // Places are numbered by position, so passes in turn each way settle in a few rounds.
    for (int round = 0, gains = 1; gains > 0; round++) {
      gains = 0;
      for (int i = 0; i < count; i++) {
        int id = round % 2 == 0 ? i : count - 1 - i;
        long missing = reached[id] & ~leading[id];
        if (missing != 0) {
          Moves from = moves(id);
          long[] edges = from.edges();
          int[] numbers = from.targets();
          long onward = 0;
          for (int edge = 0; edge < numbers.length; edge++) {
            onward |= edges[2 * edge] & leading[numbers[edge]];
          }
          leading[id] |= missing & onward;
          gains += (missing & onward) != 0 ? 1 : 0;
        }
      }
    }
    for (int id = 0; id < count; id++) {
      leading[id] &= loadoutsByPlace[id];
    }
    return Arrays.copyOf(leading, count);
  }

  Moves moves(int id) {
    Moves known = moves[id];
    if (known == null) {
      known = find(places.all[id], id, null);
      moves[id] = known;
    }
    return known;
  }

  Moves moves(Entrance entrance) {
    return found.byEntrance.computeIfAbsent(
        entrance, unused -> find(place(entrance), -1, entrance.charge()));
  }

  /** An entrance as a place of one position, which is in no map. */
  Place place(Entrance entrance) {
    Cells cells = places.cells;
    int column = Math.max(0, Math.min(cells.columns - 1, (entrance.feet().x() + 4) / Cells.SIZE));
    int row = Math.max(0, Math.min(cells.rows - 1, entrance.feet().y() / Cells.SIZE));
    long spot = places.spot(column, row);
    // At the very edge of a ledge, the floor is under the next column.
    int other = column * Cells.SIZE > entrance.feet().x() ? column - 1 : column + 1;
    if (spot == 0 && entrance.feet().x() % Cells.SIZE != 0 && places.spot(other, row) != 0) {
      column = other;
      spot = places.spot(other, row);
    }
    spot = spot != 0 ? spot : places.footing.inAir(column, row);
    int room = spot == 0 ? RestPoint.BALL : RestPoint.room(spot);
    int y = row * Cells.SIZE;
    int needs = RestPoint.ballNeeds(spot);
    boolean wet = row > cells.terrain.surroundings().lastDryRow();
    return new Place(
        Place.PlaceKind.AIR,
        column,
        new long[] {RestPoint.of(y, room, false, wet, needs, needs, needs & Cells.GIVING_WAY)});
  }

  private synchronized Moves find(Place place, int id, @Nullable Inventory charge) {
    if (finder == null || sweeps == null) {
      sweeps = map.memory.sweeps(player);
      finder = newFinder();
    }
    if (id >= 0) {
      found.salvage(id, sweeps);
    }
    Moves fresh = finder.from(place, id, charge, who);
    work += map.memory.areNew(fresh) ? fresh.work() : 0;
    return fresh;
  }

  synchronized long work() {
    return work;
  }

  MoveFinder newFinder() {
    return new MoveFinder(places, map.goals, map.loadouts, player, map.memory.sweeps(player));
  }
}
