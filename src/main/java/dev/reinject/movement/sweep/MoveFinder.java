package dev.reinject.movement.sweep;

import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Skill;
import dev.reinject.movement.place.Footholds;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.SweepCache.KnownSweep;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Goals;
import dev.reinject.movement.terrain.Loadouts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the moves from a place, plainest first. A move is swept for one loadout; the result then
 * serves every loadout that agrees with it on the items that the sweep turned out to depend on. Not
 * thread-safe.
 */
public final class MoveFinder {
  private final Places places;
  private final Cells cells;
  private final Loadouts loadouts;
  private final PlayerModel player;
  private final Abilities able;

  private final SweepCache cache;
  private final Launcher launcher;
  private final MoveList list;
  private final EndFinder endFinder;
  private final FloorMoves floorMoves;

  private final Tunnels tunnels;
  private final GrappleAim grappleAim;
  private final FastJumps fastJumps;

  /**
   * Whether fast jumps and shinesparks are tried. A player model that flies has no need of them.
   */
  private final boolean speedMoves;

  public MoveFinder(
      Places places, Goals goals, Loadouts loadouts, PlayerModel player, SweepCache cache) {
    this.places = places;
    this.loadouts = loadouts;
    this.player = player;
    this.cache = cache;
    cells = places.cells;
    able = new Abilities(loadouts, player, cells.gates);
    Sweep sweep = new Sweep(places, player);
    launcher = new Launcher(places, loadouts, player, sweep, cache);
    list = new MoveList(places, goals, sweep, player.has(Skill.ENEMY_STEPS), able.with(Item.ICE));
    endFinder = new EndFinder(places, goals, player);
    tunnels = new Tunnels(places, list);
    grappleAim = new GrappleAim(places, list, endFinder, cache, player);
    floorMoves = new FloorMoves(places, able, list, player);
    fastJumps = new FastJumps(places, able, list, player.margin());

    speedMoves = player.has(Skill.SPEED_MOVES) && !player.flight() && places.body.boostSpeed() > 0;
  }

  /**
   * The moves from a place, or from an entrance if its number is -1.
   *
   * @param charge the items with which she has a shinespark stored at that entrance, or null
   * @param who the loadouts whose moves are wanted
   */
  public Moves from(Place place, int id, @Nullable Inventory charge, long who) {
    list.begin(place, id);
    able.at(place);
    tunnels.clear();
    if (id < 0) {
      fromEntrance(place, who);
      Shinesparks.fromDoor(
          places,
          able,
          list,
          player.margin(),
          place,
          speedMoves ? who & loadouts.holding(charge) : 0);
    } else {
      switch (place.kind()) {
        case FLOOR -> fromFloor(place, who);
        case AIR -> fromAir(place, who);
        case GRAPPLE -> swing(place, who & able.with(Item.GRAPPLE));
        case ENEMY -> fromEnemy(place, id, who);
      }
    }
    return list.finish();
  }

  /** The way of the move that one loadout makes to a place or goal. */
  public MoveList.MovePath path(
      Place place, int id, @Nullable Inventory charge, long loadout, int target) {
    list.watch(target);
    from(place, id, charge, loadout);
    MoveList.MovePath path = list.path();
    list.watch(-1);
    return path;
  }

  private void fromEntrance(Place place, long who) {
    boolean upright = RestPoint.room(place.traits()) == RestPoint.STAND;
    if (upright || player.has(Skill.SQUEEZE)) {
      explore(Move.FALL, place, who);
    }
    if (!upright || player.flight()) {
      explore(Move.ROLL_OFF, place, who & able.with(Item.MORPH));
    }
    if (player.flight()) {
      fromAir(place, who);
    }
  }

  private void swing(Place hook, long who) {
    for (int side = -1; side <= 1; side += 2) {
      launcher.side = side;
      explore(Move.SWING, hook, who);
    }
  }

  private void fromEnemy(Place place, int id, long who) {
    Footholds.Foothold foothold = places.foothold(id);
    Place ride = foothold == null ? null : foothold.ride();
    if (ride != null) {
      list.addRide(who, place, ride);
    }
    fromFloor(place, who);
  }

  private void fromAir(Place place, long who) {
    long flying = who & able.unhindered() & (player.flight() ? -1 : able.with(Item.SPACE_JUMP));
    explore(Move.SPACE_JUMP, place, flying);
    long balls = tunnels.unreached(flying & able.with(Item.MORPH));
    if (player.flight()) {
      flyAsBall(place, balls, -1);
    } else if (player.has(Skill.MID_AIR_MORPH)) {
      explore(Move.ROLL_OFF, place, balls);
      explore(Move.MID_AIR_MORPH, place, tunnels.unreached(balls));
    }
  }

  private void fromFloor(Place place, long who) {
    long standing = who & able.standing();
    long balls = who & able.with(Item.MORPH);
    floorMoves.walk(place, standing, balls);
    long jumping = standing & able.jumping();
    boolean givesWay = (RestPoint.floor(place.traits()) & Cells.GIVING_WAY) != 0;
    explore(Move.FALL, place, givesWay ? standing : 0);
    if (player.flight()) {
      explore(Move.SPACE_JUMP, place, jumping);
    } else {
      explore(Move.JUMP, place, jumping);
      run(place, place.kind() == Place.PlaceKind.FLOOR ? jumping : 0);
      explore(Move.SPACE_JUMP, place, jumping & able.with(Item.SPACE_JUMP));
    }
    fromFloorAsBall(place, balls, jumping);
    if (player.has(Skill.BOMB_CHAIN) && !player.flight()) {
      explore(
          Move.BOMB_CHAIN,
          place,
          balls & able.supported() & able.unhindered() & able.with(Item.BOMBS));
    }
    if (player.has(Skill.WALL_JUMP) && !player.flight()) {
      explore(Move.WALL_JUMP, place, jumping);
    }
    boost(place, jumping & able.unhindered() & able.with(Item.SPEED_BOOSTER));
  }

  private void boost(Place place, long running) {
    if (!speedMoves || running == 0 || !Run.isPlain(place.traits())) {
      return;
    }
    for (int direction = -1; direction <= 1; direction += 2) {
      int column = place.end(-direction);
      if (Run.startsAt(places, place.spot(column), column, direction)) {
        List<Run.Stride> run =
            Run.from(places.cells, places::spot, column, place.spot(column), direction);
        for (Run.Stride stride : run) {
          // The run depends on the hole after its end too, where an enemy might be frozen.
          list.dependOn(stride.column() + 4 * direction, RestPoint.row(stride.spot()));
        }
        if (!run.isEmpty()) {
          fastJumps.from(run, direction, running);
          Shinesparks.from(places, able, list, player.margin(), run, running);
        }
      }
    }
  }

  private void run(Place place, long jumping) {
    for (int direction = -1; direction <= 1 && places.body.runSpeed() > 0; direction += 2) {
      long running = jumping & able.unhindered();
      if (running != 0 && Run.isPlain(place.traits())) {
        launcher.runway = Runway.to(places, place, direction, list);
        explore(Move.RUNNING_JUMP, place, launcher.runway == null ? 0 : running);
        FloorMoves.Drop drop = floorMoves.run(place, direction, running);
        if (drop != null) {
          launcher.runway = drop.floor();
          explore(Move.BOOST, place, drop.who());
        }
      }
    }
  }

  private void fromFloorAsBall(Place place, long balls, long jumping) {
    // Unless it enters a tunnel or sinks through the floor, a ball gets nowhere that a jump does
    // not.
    long anyway = RestPoint.floor(place.traits()) == 0 ? ~jumping : -1;
    explore(Move.ROLL_OFF, place, (balls & anyway) | tunnels.unreached(balls));
    long lifted = balls & able.supported();
    long springs = lifted & able.with(Item.SPRING_BALL);
    if (player.flight()) {
      long useful = ~jumping | tunnels.unreached(lifted);
      explore(Move.SPRING_JUMP, place, springs & useful & ~able.unhindered());
      flyAsBall(place, lifted & useful, able.armed() ? -1 : 0);
      return;
    }
    long bombs = lifted & able.unhindered() & able.with(Item.BOMBS);
    explore(Move.BOMB_JUMP, place, (bombs & ~jumping) | tunnels.unreached(bombs));
    explore(Move.SPRING_JUMP, place, (springs & ~jumping) | tunnels.unreached(springs));
    if (player.has(Skill.MID_AIR_MORPH)) {
      explore(Move.MID_AIR_MORPH, place, tunnels.unreached(lifted & jumping));
    }
  }

  private void flyAsBall(Place place, long balls, long unmorphing) {
    long lifts = able.with(Item.BOMBS) | able.with(Item.SPRING_BALL) | able.with(Item.POWER_BOMBS);
    long rising = balls & lifts & able.unhindered();
    explore(Move.BOMB_CHAIN, place, rising);
    explore(Move.MID_AIR_MORPH, place, balls & ~rising & unmorphing);
  }

  /**
   * Sweeps a move with every block intact, so that she can land on any of them. Then sweeps it
   * again, with the blocks open, for those who can open some that were in the way.
   */
  private void explore(Move move, Place place, long who) {
    if (who == 0) {
      return;
    }
    long opening = player.flight() ? who : sweepAll(move, place, who, false);
    sweepAll(move, place, opening, true);
  }

  /** Returns the loadouts that can open something that was in the way. */
  private long sweepAll(Move move, Place place, long who, boolean opens) {
    boolean ball = move.pose() == Pose.BALL;
    boolean bombsFirst = move == Move.JUMP && place.kind() == Place.PlaceKind.FLOOR;
    long bombing = bombsFirst ? able.with(Item.BOMBS) : 0;
    long opening = 0;
    for (long rest = who; rest != 0 && !list.hasPath(); ) {
      long one = rest & -rest;
      int opened = opens ? openedBy(one, ball) : 0;
      KnownSweep known =
          launcher.launch(move, place, list.source(), one, opened, opens && (bombing & one) != 0);
      long same = rest & launcher.sameMotion(known.area);
      int near = known.area.soft | RestPoint.standNeeds(place.traits());
      long openers = 0;
      for (int kinds = near; kinds != 0; kinds &= kinds - 1) {
        int kind = kinds & -kinds;
        long set = able.opening(kind, ball, able.armed());
        if (opens) {
          same &= Loadouts.agreeing(set, one);
          same &= kind == Cells.BOMB && (set & one) == 0 ? Loadouts.agreeing(bombing, one) : -1;
        }
        openers |= kind == Cells.BOMB ? set | bombing : set;
      }
      boolean breaks = opens && (openers & one) != 0;
      int gone = player.flight() || !opens ? 0 : opened | ((bombing & one) != 0 ? Cells.BOMB : 0);
      collect(known, move, place, same, gone, breaks);
      opening |= same & openers;
      rest &= ~same;
    }
    return opening;
  }

  private void collect(
      KnownSweep known, Move move, Place place, long who, int gone, boolean breaks) {
    SweptArea area = known.area;
    list.addSweep(area);
    if (area.columns == 0) {
      return;
    }
    SweepEnds landings = known.landings;
    if (landings == null) {
      int lastAirRow = launcher.flies(move) ? launcher.lastDryRow() : -1;
      landings = endFinder.landings(area, move, place, lastAirRow);
      known.landings = cache.ifRoomFor(landings);
    }
    list.addFlights(landings, move, who, gone, breaks);
    if (move.pose() == Pose.BALL) {
      return;
    }
    grappleAim.addCatches(known, move, who & able.with(Item.GRAPPLE), breaks);
    long balls = who & able.with(Item.MORPH);
    if (balls != 0 && area.lowFloors.length > 0) {
      SweepEnds low = known.tunnels;
      if (low == null) {
        low = endFinder.tunnels(area);
        known.tunnels = cache.ifRoomFor(low);
      }
      tunnels.note(low, balls, able);
    }
  }

  private int openedBy(long loadout, boolean ball) {
    int opened = 0;
    for (int kinds = cells.present() & Cells.SOFT; kinds != 0; kinds &= kinds - 1) {
      int kind = kinds & -kinds;
      opened |= (able.opening(kind, ball, able.armed()) & loadout) != 0 ? kind : 0;
    }
    return opened;
  }
}
