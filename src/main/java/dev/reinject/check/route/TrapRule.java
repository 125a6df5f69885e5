package dev.reinject.check.route;

import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.FindingText;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.LeastItems;
import dev.reinject.movement.route.Reach;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * No floor that Samus might get to and can't surely leave the room from. Beside an original, a trap
 * is excused where the nearest floor of the original was one too, or where all the floors of its
 * {@link TrapSquares square} were.
 */
public final class TrapRule implements RouteRule {
  /** Trapped floors this close together are reported as one. */
  private static final int CLUSTER = 8;

  /** Blocks over an unexplained trap, and round that, in which its way out is taken to start. */
  private static final int HIGHEST_JUMP = 11;

  private static final int BESIDE_TRAP = 4;

  /** What can let her into a place without also letting her out. */
  private static final List<Inventory> OPENERS =
      List.of(
          Inventory.NONE,
          Inventory.of(Item.MORPH),
          Inventory.of(Item.MORPH, Item.BOMBS),
          Inventory.of(Item.MORPH, Item.POWER_BOMBS),
          Inventory.of(Item.SUPERS),
          Inventory.of(Item.MORPH, Item.SUPERS),
          Inventory.of(Item.SCREW_ATTACK),
          Inventory.of(Item.MORPH, Item.SCREW_ATTACK));

  /** The kind of player who must be able to get out. */
  private final PlayerModel player;

  private final TrapZones excused;

  /** Null if nothing is excused. */
  private final @Nullable TrapSquares oldSquares;

  private TrapRule(PlayerModel player, TrapZones excused, @Nullable TrapSquares oldSquares) {
    this.oldSquares = oldSquares;
    this.player = player;
    this.excused = excused;
  }

  public static TrapRule alone(PlayerModel player) {
    return new TrapRule(player, TrapZones.NONE, null);
  }

  static TrapRule beside(ReachCache before, PlayerModel player) {
    long[] entered = entered(before);
    long[] trapped = trapped(before, entered, player);
    TrapZones zones = TrapZones.of(before.map, entered, trapped);
    TrapSquares oldSquares =
        zones == TrapZones.NONE ? null : new TrapSquares(before.map, entered, trapped);
    return new TrapRule(player, zones, oldSquares);
  }

  /** By place, the loadouts that might get there and that the strict player model can't get out. */
  private static long[] traps(ReachCache reaches) {
    PlayerModel strict = reaches.players.strict();
    return trapped(reaches, alone(strict).enteredWhereItMatters(reaches), strict);
  }

  /** Whether an expert gets out of some floor that is a trap to the strict player model. */
  static boolean anExpertEscapes(ReachCache reaches) {
    long[] trapped = traps(reaches);
    return !Arrays.equals(trapped, trapped(reaches, trapped, reaches.players.expert()));
  }

  /**
   * The surroundings of each floor that she surely gets to with every item, and then can't leave.
   * The game has a way out there that the model lacks, and no rule would see it being cut.
   */
  static List<Rect> unexplained(ReachCache reaches) {
    PlayerModel strict = reaches.players.strict();
    long[] entered = restingPlaces(reaches, strict, -1);
    long everyItem = reaches.map.holding(Inventory.ALL);
    long[] trapped = trapped(reaches, entered, strict);
    List<Rect> around = new ArrayList<>();
    for (int id = 0; id < trapped.length; id++) {
      if ((trapped[id] & everyItem) != 0) {
        Rect floor = reaches.map.places().get(id).blocks();
        around.add(floor.union(floor.shift(0, -HIGHEST_JUMP)).grow(BESIDE_TRAP));
      }
    }
    return around;
  }

  /** The loadouts, beyond those at the gates, that can show up a trap in a room. */
  static Set<Inventory> loadouts(ItemRequirements required) {
    Inventory relevant = LeastItems.relevant(required.map());
    Set<Inventory> loadouts = new LinkedHashSet<>();
    OPENERS.forEach(items -> loadouts.add(items.within(relevant)));
    // Out of liquids, higher jumps only help her out, so they matter only where there are traps.
    Set<Inventory> low = new LinkedHashSet<>(loadouts);
    low.addAll(progress(relevant.without(Item.HI_JUMP).without(Item.SPACE_JUMP)));
    RoomMap map = required.map().withLoadouts(List.copyOf(low));
    ReachCache reaches = new ReachCache(map, required.players(), map.goals());
    boolean hasTraps = Arrays.stream(traps(reaches)).anyMatch(who -> who != 0);
    loadouts.addAll(low);
    if (hasTraps || relevant.has(Item.GRAVITY)) {
      loadouts.add(Inventory.of(Item.HI_JUMP));
      loadouts.addAll(progress(hasTraps ? relevant : relevant.without(Item.SPACE_JUMP)));
    }
    if (hasTraps) {
      // A frozen enemy or a shinespark may be the only way out.
      loadouts.addAll(progress(relevant.with(LeastItems.aids(map, required.players().strict()))));
    }
    Inventory morph = Inventory.of(Item.MORPH);
    for (ItemRequirements.ItemTrip trip : required.least(required.players().strict())) {
      loadouts.add(trip.items().with(morph));
    }
    return loadouts;
  }

  /** What a player has as she finds, in the usual order, those of the items that are counted. */
  private static List<Inventory> progress(Inventory counted) {
    Inventory first = Inventory.of(Item.MORPH, Item.BOMBS);
    Inventory later = counted.without(Inventory.upTo(Item.BOMBS));
    return Item.FOUND_IN_ORDER.stream()
        .map(item -> Inventory.upTo(item).within(later).with(first))
        .distinct()
        .toList();
  }

  /** By place, the loadouts that might come to rest there. */
  private static long[] entered(ReachCache reaches) {
    return restingPlaces(reaches, reaches.players.generous(), -1);
  }

  /** By place, those of some loadouts that a player model brings to rest there. */
  private static long[] restingPlaces(ReachCache reaches, PlayerModel player, long who) {
    List<Place> places = reaches.map.places();
    long[] resting = new long[places.size()];
    for (int entrance = 0; entrance < reaches.entrances(); entrance++) {
      Reach reach = reaches.from(entrance, player, who);
      for (int id = 0; id < resting.length; id++) {
        resting[id] |= OpenFloors.isRestingPlace(places.get(id)) ? reach.place(id) : 0;
      }
    }
    return resting;
  }

  /**
   * As {@link #entered} wherever there could be a new trap; any other floor may be taken as
   * entered. The generous search is slow, so it is run only for the loadouts that leave a doubt.
   */
  private long[] enteredWhereItMatters(ReachCache now) {
    long[] surely = restingPlaces(now, player, -1);
    long[] possibly = OpenFloors.of(now.map);
    Arrays.setAll(possibly, id -> possibly[id] | surely[id]);
    long[] doubts = trapped(now, possibly, player);
    long doubtful = 0;
    for (int id = 0; id < doubts.length; id++) {
      doubts[id] = unexcused(now.map.places().get(id), doubts[id] & ~surely[id], true);
      doubtful |= doubts[id];
    }
    if (doubtful != 0) {
      long[] generously = restingPlaces(now, now.players.generous(), doubtful);
      Arrays.setAll(possibly, id -> possibly[id] & (~doubts[id] | generously[id]));
    }
    return possibly;
  }

  /** Those of the loadouts trapped at a place for which the original is no excuse. */
  private long unexcused(Place place, long trapped, boolean thorough) {
    long who = trapped == 0 ? 0 : trapped & ~excused.at(place.middle());
    // Several runs of the search may have moved an old trap anywhere in its square.
    return who != 0 && thorough && oldSquares != null ? who & ~oldSquares.at(place) : who;
  }

  private static long[] trapped(ReachCache reaches, long[] entered, PlayerModel player) {
    long[] trapped = reaches.map.routes(player).leadingTo(Goal::isWayOut, entered);
    Arrays.setAll(trapped, id -> entered[id] & ~trapped[id]);
    return trapped;
  }

  @Override
  public List<Finding> check(ReachCache now, boolean thorough) {
    // A search keeps the generous moves from step to step, so there they cost little.
    long[] entered = thorough ? enteredWhereItMatters(now) : entered(now);
    long[] trapped = trapped(now, entered, player);
    List<Finding> findings = new ArrayList<>();
    List<Rect> reported = new ArrayList<>();
    // From the bottom up, so that a pit is named by its floor.
    for (int id = trapped.length - 1; id >= 0 && (thorough || findings.isEmpty()); id--) {
      Place place = now.map.places().get(id);
      long who = unexcused(place, trapped[id], thorough);
      if (who == 0) {
        continue;
      }
      if (reported.stream().noneMatch(place.blocks().grow(CLUSTER)::intersects)) {
        int depth = thorough ? depth(now, place, now.smallest(who), entered, trapped) : 0;
        findings.add(explain(now, place, who, thorough).withDistance(depth));
      }
      reported.add(place.blocks());
    }
    if (!thorough && findings.isEmpty() && oldSquares != null) {
      Point spread = new TrapSquares(now.map, entered, trapped).beyond(oldSquares);
      if (spread != null) {
        findings.add(
            new Finding(Fault.TRAP, spread.blockX(), spread.blockY(), "An old trap has spread."));
      }
    }
    return findings;
  }

  /** The blocks, across and down, to the nearest floor that a loadout can leave from; else 0. */
  private static int depth(
      ReachCache now, Place trap, int loadout, long[] entered, long[] trapped) {
    Point from = trap.middle();
    return IntStream.range(0, entered.length)
        .filter(id -> ((entered[id] & ~trapped[id]) >> loadout & 1) != 0)
        .mapToObj(id -> now.map.places().get(id).nearestTo(from.x()))
        .mapToInt(
            to -> Math.abs(to.blockX() - from.blockX()) + Math.abs(to.blockY() - from.blockY()))
        .min()
        .orElse(0);
  }

  private static Finding explain(ReachCache now, Place place, long who, boolean thorough) {
    Inventory items = now.map.loadouts().get(now.smallest(who));
    Fault fault = Fault.TRAP;
    String why = "but not surely out again";
    if (place.pose() == Pose.CROUCHING && !items.has(Item.MORPH)) {
      fault = Fault.CROUCH_TRAP;
      why = "where she can only crouch, and can't move without Morph Ball";
    } else if (thorough && leavesIfBlocksStayOpen(now, place, items)) {
      fault = Fault.REGROWTH_TRAP;
      why = "but blocks that come back then shut her in";
    }
    return new Finding(
        fault,
        place.middle().blockX(),
        place.middle().blockY(),
        "With " + FindingText.items(items) + ", Samus can get here, " + why + ".");
  }

  private static boolean leavesIfBlocksStayOpen(ReachCache now, Place place, Inventory items) {
    Terrain open = now.map.terrain().copy();
    List<Rect> regrowing =
        open.bounds().filter((x, y) -> open.block(x, y).opens() && open.regrowth(x, y) > 0);
    if (regrowing.isEmpty()) {
      return false;
    }
    regrowing.forEach(block -> open.set(block, Block.AIR));
    RoomMap map = now.map.withLoadouts(List.of(items)).edited(open);
    Reach reach = map.routes(now.players.strict()).from(Entrance.at(place.middle()));
    return map.goals().stream().anyMatch(goal -> goal.isWayOut() && reach.goal(goal) != 0);
  }
}
