package dev.reinject.check.world;

import dev.reinject.check.world.TripSource.Trip;
import dev.reinject.check.world.logic.GameFlags;
import dev.reinject.check.world.logic.GameProgress;
import dev.reinject.check.world.logic.SafetyMargins;
import dev.reinject.movement.Inventory;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's algorithm over the map, for one state of progress. An entry is settled again if she
 * gets there later but with more energy left.
 */
final class PathSearch {
  /** What she will risk to get on. Each allows all that the one before does. */
  enum Daring {
    /** No heat without a suit. */
    CAREFUL,
    /** All that she has the energy for. */
    BOLD,
    /** Also trips that take wall jumps or bomb jumps. */
    SKILLED,
    /** Also trips that only might work. */
    TRUSTING
  }

  /** On what grounds a path takes its last link. */
  enum Proof {
    MODELLED,
    ASSUMED_BEFORE,
    NEWLY_ASSUMED
  }

  /**
   * A path, as its last link and the path before that.
   *
   * @param lost the energy that she is short of at its end
   * @param priced whether its cost and loss include those of the last link yet
   * @param order when it was found, which breaks ties
   */
  record MapPath(
      @Nullable MapPath before,
      Link link,
      Proof proof,
      long cost,
      int lost,
      boolean priced,
      int order)
      implements Comparable<MapPath> {
    @Override
    public int compareTo(MapPath other) {
      return cost != other.cost ? Long.compare(cost, other.cost) : order - other.order;
    }

    List<MapPath> steps() {
      Deque<MapPath> steps = new ArrayDeque<>();
      for (MapPath step = this; step != null; step = step.before) {
        steps.addFirst(step);
      }
      return List.copyOf(steps);
    }
  }

  /**
   * The energy that she will spend to save one room of detour. More gives shorter, riskier paths.
   */
  private static final int ROOM_COST = 20;

  /** So large that any path with no newly assumed trip is better than any with one. */
  private static final long ASSUMPTION_COST = 1L << 32;

  /** Larger again: wall and bomb jumps are better than a trip that the model can't explain. */
  private static final long TRUST_COST = 1L << 44;

  private final WorldMap map;
  private final GameProgress progress;
  private final Inventory items;
  private final Daring daring;
  private final List<AssumedTrip> trusted;
  private final Predicate<Link> mayAssume;
  private final Predicate<Link> wanted;
  private final int lostAtFirst;
  private final @Nullable Trip lastFetch;

  /** By entry, the least that she has lost on any path settled so far. */
  private final int[] leastLost;

  private final PriorityQueue<MapPath> queue = new PriorityQueue<>();
  private int pushed;

  /**
   * A search from where a player is.
   *
   * @param wanted the links that end a path
   */
  PathSearch(PlaythroughSearch player, Daring daring, Predicate<Link> wanted) {
    map = player.map;
    progress = player.progress;
    items = progress.items();
    trusted = player.assumedTrips;
    mayAssume = link -> player.mayAssume.test(link, items);
    lostAtFirst = player.lost;
    lastFetch = player.lastFetch;
    this.daring = daring;
    this.wanted = wanted;
    leastLost = new int[map.entries.size()];
    Arrays.fill(leastLost, Integer.MAX_VALUE);
    settle(player.position, null);
    if (lastFetch != null) {
      // She is at the item, and may have to go round to get back to where she came in.
      leastLost[player.position.number()] = Integer.MAX_VALUE;
    }
  }

  /** The next cheapest path that ends in a wanted link, or null. */
  @Nullable MapPath next() {
    for (MapPath path; (path = queue.poll()) != null; ) {
      Link link = path.link;
      boolean ends = wanted.test(link);
      int least = leastLost[link.to().number()];
      // A trip is never assumed just to save energy.
      int lost = path.proof == Proof.NEWLY_ASSUMED ? Integer.MAX_VALUE - 1 : path.lost;
      boolean leadsOn = link.target() instanceof Link.Exit && lost < least;
      if (!ends && !leadsOn) {
        continue;
      }
      if (!path.priced) {
        price(path);
        continue;
      }
      if (leadsOn) {
        settle(link.to(), path);
      }
      if (ends) {
        return path;
      }
    }
    return null;
  }

  private void settle(EntryNode entry, @Nullable MapPath path) {
    leastLost[entry.number()] = path == null ? lostAtFirst : path.lost;
    long cost = (path == null ? 0 : path.cost) + ROOM_COST;
    for (Link link : map.links(entry, progress.facts())) {
      Proof proof = link.unlocked(progress) ? proof(link) : null;
      if (proof != null && (daring != Daring.CAREFUL || !link.drains(items))) {
        long total = cost + (proof == Proof.NEWLY_ASSUMED ? ASSUMPTION_COST : 0);
        queue.add(new MapPath(path, link, proof, total, 0, false, pushed++));
      }
    }
  }

  private @Nullable Proof proof(Link link) {
    if (link.moves().metBy(progress.facts())) {
      return Proof.MODELLED;
    }
    for (AssumedTrip assumed : trusted) {
      if (assumed.covers(link)) {
        return Proof.ASSUMED_BEFORE;
      }
    }
    return daring.compareTo(Daring.SKILLED) >= 0 && mayAssume.test(link)
        ? Proof.NEWLY_ASSUMED
        : null;
  }

  /** Asks the movement model about a link, which is slow, only once the link would be of use. */
  private void price(MapPath path) {
    Link link = path.link;
    Trip trip = link.trip();
    if (path.before == null
        && lastFetch != null
        && trip != null
        && !lastFetch.leadsOnTo(trip.goal(), items)) {
      return;
    }
    if (path.proof == Proof.NEWLY_ASSUMED && (trip == null || !trip.mightBeMade(items))) {
      return;
    }
    boolean unexplained =
        path.proof == Proof.NEWLY_ASSUMED && trip != null && trip.skillsToMake(items).isEmpty();
    if (unexplained && daring != Daring.TRUSTING) {
      return;
    }
    int energy = link.energy(items);
    int lost =
        SafetyMargins.lostAfter(path.before == null ? lostAtFirst : path.before.lost, energy);
    if (SafetyMargins.survives(lost, progress)) {
      long cost =
          path.cost
              + (unexplained ? TRUST_COST : 0)
              + (progress.facts().containsAll(GameFlags.ESCAPE) ? link.frames(items) : energy);
      queue.add(new MapPath(path.before, link, path.proof, cost, lost, true, path.order));
    }
  }
}
