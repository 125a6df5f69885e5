package dev.reinject.check;

import dev.reinject.check.block.BlockRules;
import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.camera.SpaceRules;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.finding.FindingText;
import dev.reinject.check.route.KillQuotaRule;
import dev.reinject.check.route.ReachCache;
import dev.reinject.check.route.TrapRule;
import dev.reinject.check.trip.PlayerModels;
import dev.reinject.check.trip.RoomLinkCache;
import dev.reinject.check.trip.Trips;
import dev.reinject.check.world.Playthrough;
import dev.reinject.check.world.WorldProof;
import dev.reinject.game.Arrival;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.route.RouteTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the rooms and the map of a game, by themselves or beside an original. Thread-safe. */
public final class Checker {
  /**
   * What one goal takes from one arrival.
   *
   * @param least the smallest sets of items that lead there; empty if none do
   */
  public record CheckedTrip(Arrival arrival, Entrance entrance, Goal goal, List<Inventory> least) {
    public boolean madeWith(Inventory items) {
      return least.stream().anyMatch(items::containsAll);
    }
  }

  private final Game game;
  private final Set<Skill> skills;
  private final PlayerModels players;
  private final RoomLinkCache linkCache;
  private final @Nullable RoomLinkCache original;
  private @Nullable WorldProof originalProof;

  /**
   * A checker for one game.
   *
   * @param original what it was made from, or null
   * @param skills those that routes may assume
   */
  public Checker(Game game, @Nullable Game original, Set<Skill> skills) {
    this.game = game;
    this.skills = Set.copyOf(skills);
    players = PlayerModels.of(skills);
    linkCache = new RoomLinkCache(game, players.strict());
    this.original =
        original == null
            ? null
            : linkCache.twin(
                original, room -> EditCheck.none(/* original= */ game, /* game= */ original, room));
  }

  /** Every pair of an arrival and a goal, by door. Throws if the level data is damaged. */
  public List<CheckedTrip> trips(Room room, RoomState state) {
    Trips trips = linkCache.of(room, state);
    List<CheckedTrip> all = new ArrayList<>();
    for (Arrival arrival : game.arrivals(room)) {
      int entrance = trips.entrance(arrival.door());
      for (int goal = 0; goal < trips.goals.size(); goal++) {
        all.add(
            new CheckedTrip(
                arrival,
                trips.scenario.entrances().get(entrance),
                trips.goals.get(goal),
                trips.least(entrance, goal)));
      }
    }
    all.sort(Comparator.comparingInt(trip -> trip.arrival.doorIndex()));
    return all;
  }

  /** The best routes from an entrance with some items. One search serves all its goals. */
  public RouteTree routes(Room room, RoomState state, Entrance entrance, Inventory items) {
    RoomMap map = linkCache.of(room, state).mapOf(items);
    return new RouteTree(map.routes(players.strict()), entrance, 0, null);
  }

  /**
   * A room's faults; beside an original, only those that are new, whatever the items and state.
   * Throws if the level data is damaged.
   *
   * @param state the one in which to look for traps; other faults are sought in all
   * @param items those with which to look for traps
   */
  public List<Finding> findings(Room room, RoomState state, Inventory items) {
    if (original == null) {
      return alone(room, state, items);
    }
    if (EditCheck.none(original.game, game, room)) {
      return List.of();
    }
    Room was = original.game.counterpart(room);
    if (was != null && was.bounds().equals(room.bounds()) && original.game.isReadable(was)) {
      return EditCheck.findings(original.game, was, game, room, skills, linkCache.swept(room));
    }
    // With nothing to compare with, every fault is new.
    return alone(room, state, items);
  }

  private List<Finding> alone(Room room, RoomState state, Inventory items) {
    Set<Finding> findings = new LinkedHashSet<>();
    for (RoomState each : room.states()) {
      RoomSnapshot snapshot = RoomSnapshot.of(game, room, each);
      findings.addAll(BlockRules.alone().findings(snapshot));
      findings.addAll(SpaceRules.alone(snapshot));
    }
    Trips trips = linkCache.of(room, state);
    RoomMap map = trips.map(List.of(items));
    ReachCache reaches = new ReachCache(map, players, map.goals());
    findings.addAll(TrapRule.alone(players.strict()).check(reaches, true));
    for (Enemy enemy : KillQuotaRule.outOfReach(reaches, trips.scenario.quota())) {
      findings.add(KillQuotaRule.finding(enemy, FindingText.items(items)));
    }
    return List.copyOf(findings);
  }

  /** A way through the whole game. Beside an original, it trusts only what the original's does. */
  public Playthrough playthrough() {
    return original == null ? new WorldProof(linkCache).playthrough() : comparison().playthrough();
  }

  /** The original's playthrough and unexplained rooms. There must be an original. */
  public synchronized WorldProof originalProof() {
    if (originalProof == null) {
      originalProof = new WorldProof(Objects.requireNonNull(original));
    }
    return originalProof;
  }

  /** How the whole game compares with the original. There must be one. */
  public WorldProof.Comparison comparison() {
    return originalProof().compare(linkCache, this::keeps);
  }

  /** Whether a room of the original is here, exactly as it was. */
  public boolean keeps(Room ofOriginal) {
    Room room = game.counterpart(ofOriginal);
    return original != null && room != null && EditCheck.noneWithin(original.game, game, room);
  }
}
