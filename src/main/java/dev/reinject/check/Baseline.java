package dev.reinject.check;

import dev.reinject.check.block.BlockRules;
import dev.reinject.check.block.KeptBlocksRule;
import dev.reinject.check.block.ProtectedCells;
import dev.reinject.check.block.Protection;
import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.camera.SpaceRules;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.route.RouteRules;
import dev.reinject.check.trip.LeastItemsCache;
import dev.reinject.check.trip.PlayerModels;
import dev.reinject.check.trip.RouteScenario;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.movement.Skill;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a new version of some level data must keep, in every state of every room that
 * uses it. The generator's search and {@code check --against} both ask this class, so what one
 * accepts the other finds clean. Immutable and thread-safe.
 */
public final class Baseline {
  /** The rules that need no route, for one state. */
  private record StateRules(RoomSnapshot original, BlockRules blocks, SpaceRules space) {}

  private final Rect bounds;
  private final BitSet kept;
  private final List<StateRules> states = new ArrayList<>();
  private final List<RouteRules> routes = new ArrayList<>();

  Baseline(List<RoomSnapshot> snapshots, Set<Skill> skills, LeastItemsCache known) {
    bounds = snapshots.get(0).level().bounds();
    ProtectedCells cells = new ProtectedCells(bounds);
    for (RoomSnapshot snapshot : snapshots) {
      SpaceRules space = new SpaceRules(snapshot);
      states.add(new StateRules(snapshot, BlockRules.beside(snapshot), space));
      KeptBlocksRule.mark(snapshot, cells);
      space.porousTriggers().forEach(at -> cells.add(Protection.UNMODELLED, at.grow(2)));
    }
    for (RouteScenario scenario : RouteScenario.of(snapshots)) {
      KeptBlocksRule.markSandfalls(scenario.terrain(), cells);
      routes.addAll(RouteRules.of(scenario, PlayerModels.of(skills), known, cells));
    }
    kept = cells.keeping(Protection.Keeps.BEHAVIOUR);
  }

  /**
   * For the level data at an address, as a room of this size uses it.
   *
   * @param skills those that routes may assume
   */
  public static Baseline of(Game game, Room room, int blob, Set<Skill> skills) {
    return new Baseline(RoomSnapshot.using(game, room, blob), skills, LeastItemsCache.of(game));
  }

  /**
   * The cells that must go on acting as they do, because the original's way may rest on something
   * that the model lacks. Their pictures may change.
   */
  public BitSet kept() {
    return (BitSet) kept.clone();
  }

  /** Starts a search at the original. */
  public Session session() {
    return new Session();
  }

  /** Every fault of a stored level that the original lacks, worked out from nothing. */
  public List<Finding> findings(Level level) {
    return findings(snapshot -> snapshot.with(level), List.of());
  }

  /**
   * The same, but sooner if the level is much like the original, whose moves it takes over. It
   * hands on each map that it searched, so that other work can reuse those moves too.
   */
  public List<Finding> findings(Level level, Consumer<RoomMap> searched) {
    return findings(
        snapshot -> snapshot.with(level), rules -> rules.toEdit().editedAnywhere(level), searched);
  }

  /**
   * Every new fault, where each state and not only its level may have changed.
   *
   * @param known maps of the changed room, whose sweeps need not be made again
   */
  List<Finding> findings(Function<RoomSnapshot, RoomSnapshot> changed, List<RoomMap> known) {
    return findings(changed, rules -> map(rules, changed, known), unused -> {});
  }

  private static RoomMap map(
      RouteRules rules, Function<RoomSnapshot, RoomSnapshot> changed, List<RoomMap> known) {
    Terrain terrain = rules.scenario.terrainOf(changed.apply(rules.scenario.snapshot()));
    RoomMap original = rules.original;
    return known.stream()
        .filter(map -> map.isOf(terrain, original.entrances()))
        .findFirst()
        .map(map -> map.withLoadouts(original.loadouts()))
        .orElseGet(
            () -> RoomMap.of(terrain, Body.SAMUS, original.entrances(), original.loadouts()));
  }

  private List<Finding> findings(
      Function<RoomSnapshot, RoomSnapshot> changed,
      Function<RouteRules, RoomMap> maps,
      Consumer<RoomMap> searched) {
    Set<Finding> findings = new LinkedHashSet<>();
    for (StateRules state : states) {
      RoomSnapshot snapshot = changed.apply(state.original);
      findings.addAll(state.blocks.findings(snapshot));
      findings.addAll(KeptBlocksRule.check(state.original, kept, snapshot, bounds));
      findings.addAll(state.space.findings(snapshot));
    }
    RoomMap map = null;
    for (int i = 0; i < routes.size(); i++) {
      RouteRules rules = routes.get(i);
      map =
          map != null && sharesPlaces(i)
              ? map.withLoadouts(rules.original.loadouts())
              : maps.apply(rules);
      findings.addAll(rules.findings(map));
      searched.accept(map);
    }

    return List.copyOf(findings);
  }

  /** Whether the route rules with an index have the places of those before. */
  private boolean sharesPlaces(int index) {
    return index > 0 && routes.get(index - 1).original.hasPlacesOf(routes.get(index).original);
  }

  /**
   * A search that moves from one clean level to the next. It keeps no level that it is given, and
   * is for one thread.
   */
  public final class Session {
    private RoomMap[] accepted = routes.stream().map(RouteRules::toEdit).toArray(RoomMap[]::new);
    private RoomMap @Nullable [] candidate;

    private long work;

    /** The cells that have been an extension in any level so far. */
    private final BitSet extensions = new BitSet();

    private Session() {
      states.forEach(state -> state.original.findExtensions(bounds, extensions));
    }

    /**
     * How much work {@link #check} has done so far, for a search's budget. It is counted, not
     * timed, and is the same on every run. The unit is that of {@link RoomMap#work}.
     */
    public long work() {
      return work;
    }

    /**
     * The first fault that needs no route, or null. Takes microseconds.
     *
     * @param level as stored; it differs from the accepted one only within {@code changed}
     */
    public @Nullable Finding checkBlocks(Level level, Rect changed) {
      return checkStates(level, changed, false);
    }

    /** The first fault of any kind, or null if the level may be {@link #accept accepted}. */
    public @Nullable Finding check(Level level, Rect changed) {
      candidate = null;
      work += (long) states.size() * level.cells();
      Finding finding = checkStates(level, changed, true);
      RoomMap[] maps = new RoomMap[accepted.length];
      for (int i = 0; i < maps.length && finding == null; i++) {
        maps[i] = sharesPlaces(i) ? accepted[i].editedLike(maps[i - 1]) : accepted[i].edited(level);
        finding = routes.get(i).first(maps[i]);
        work += maps[i].work();
      }
      candidate = finding == null ? maps : null;
      return finding;
    }

    /** Goes on from the level that has just passed {@link #check}. */
    public void accept() {
      if (candidate == null) {
        throw new IllegalStateException("Only a level that has just passed can be accepted");
      }
      // Only their moves are needed from here on, and the rest is much for the collector to copy.
      accepted = Stream.of(candidate).map(RoomMap::handOverMoves).toArray(RoomMap[]::new);
    }

    private @Nullable Finding checkStates(Level level, Rect changed, boolean withSpace) {
      for (StateRules state : states) {
        RoomSnapshot snapshot = state.original.with(level);
        snapshot.findExtensions(changed.clip(bounds), extensions);
        Rect near = snapshot.near(changed, extensions);
        Finding finding = state.blocks.first(snapshot, near, unused -> true);
        if (finding != null) {
          return finding;
        }
        List<Finding> findings = KeptBlocksRule.check(state.original, kept, snapshot, near);
        if (findings.isEmpty() && withSpace) {
          findings = state.space.findings(snapshot);
        }
        if (!findings.isEmpty()) {
          return findings.get(0);
        }
      }
      return null;
    }
  }
}
