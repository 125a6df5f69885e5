package dev.reinject.check.world;

import dev.reinject.check.world.PathSearch.Daring;
import dev.reinject.check.world.PathSearch.MapPath;
import dev.reinject.check.world.PathSearch.Proof;
import dev.reinject.check.world.logic.GameFlags;
import dev.reinject.check.world.logic.GameProgress;
import dev.reinject.check.world.logic.SafetyMargins;
import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game through, greedily. An <i>errand</i> is a trip to a new item or event. She runs the
 * nearest errand that she can come back from, and takes more risk only when none is left.
 */
final class PlaythroughSearch {
  final WorldMap map;
  final BiPredicate<Link, Inventory> mayAssume;
  final List<Leg> legs = new ArrayList<>();
  final List<AssumedTrip> assumedTrips = new ArrayList<>();

  /** The addresses of the rooms that were in her reach at some time. */
  final Set<Integer> rooms = new HashSet<>();

  /** The items that she has taken, and the stations that were in her reach at some time. */
  final Set<Collectible> collectibles = new LinkedHashSet<>();

  EntryNode position;
  GameProgress progress;

  /** The trip to the item that she has just taken, or null. */
  TripSource.@Nullable Trip lastFetch;

  /** The energy that she is short of. */
  int lost;

  boolean finished;

  private final GameFlags ending;

  private PlaythroughSearch(
      WorldMap map,
      GameFlags ending,
      BiPredicate<Link, Inventory> mayAssume,
      EntryNode position,
      GameProgress progress) {
    this.map = map;
    this.ending = ending;
    this.mayAssume = mayAssume;
    this.position = position;
    this.progress = progress;
  }

  /**
   * Plays as far as she can get.
   *
   * @param mayAssume the trips that she may assume, with her items
   */
  static Playthrough play(WorldMap map, EntryNode start, BiPredicate<Link, Inventory> mayAssume) {
    GameProgress first = GameProgress.NONE.with(map.rules.atFirst());
    PlaythroughSearch end =
        new PlaythroughSearch(map, map.ending(), mayAssume, start, first).playOn();
    return new Playthrough(
        end.finished,
        List.copyOf(end.legs),
        List.copyOf(end.assumedTrips),
        Set.copyOf(end.rooms),
        Set.copyOf(end.collectibles),
        end.progress);
  }

  private PlaythroughSearch copy() {
    PlaythroughSearch copy = new PlaythroughSearch(map, ending, mayAssume, position, progress);
    copy.legs.addAll(legs);
    copy.assumedTrips.addAll(assumedTrips);
    copy.rooms.addAll(rooms);
    copy.collectibles.addAll(collectibles);
    copy.lost = lost;
    copy.lastFetch = lastFetch;
    return copy;
  }

  private PlaythroughSearch playOn() {
    int home = position.room().address();
    PlaythroughSearch player = this;
    for (PlaythroughSearch next; (next = player.afterAnErrand(home)) != null; ) {
      player = next;
    }
    player.lookAround();
    return player.pastThePointOfNoReturn();
  }

  /** The player after an errand from which she can get back to a room, or null if there is none. */
  private @Nullable PlaythroughSearch afterAnErrand(int home) {
    for (Daring daring : Daring.values()) {
      PlaythroughSearch next =
          firstOutcome(daring, trial -> trial.getsBack(home, daring), new ArrayList<>());
      if (next != null) {
        return next;
      }
    }
    return null;
  }

  /**
   * Sends a copy of the player on each errand in turn, and returns the first that passes a test.
   * The errands that a failed copy ran are in the same dead end, so they are not tried again.
   */
  private @Nullable PlaythroughSearch firstOutcome(
      Daring daring, Predicate<PlaythroughSearch> test, List<PlaythroughSearch> failed) {
    PathSearch search =
        new PathSearch(
            this,
            daring,
            link -> isErrand(link) && failed.stream().allMatch(other -> other.isErrand(link)));
    for (MapPath path; (path = search.next()) != null; ) {
      PlaythroughSearch trial = copy();
      trial.follow(path);
      if (test.test(trial)) {
        return trial;
      }
      failed.add(trial);
    }
    return null;
  }

  /** Runs further errands until there is a way back to a room. Returns whether there is one. */
  private boolean getsBack(int home, Daring most) {
    Predicate<Link> arrives = link -> link.to().room().address() == home;
    List<Daring> levels =
        Stream.of(Daring.values())
            .filter(each -> each == most || (each != Daring.CAREFUL && each.compareTo(most) < 0))
            .toList();
    for (int level = 0; level < levels.size(); level++) {
      MapPath back = new PathSearch(this, levels.get(level), arrives).next();
      if (back != null) {
        back.steps().forEach(this::noteAssumption);
        return true;
      }
      MapPath errand = new PathSearch(this, levels.get(level), this::isErrand).next();
      if (errand != null) {
        follow(errand);
        level = -1;
      }
    }
    return false;
  }

  /** Tries each errand that has no way back, and also the ending, and returns the best outcome. */
  private PlaythroughSearch pastThePointOfNoReturn() {
    List<PlaythroughSearch> outcomes = new ArrayList<>();
    firstOutcome(
        Daring.TRUSTING,
        trial -> {
          PlaythroughSearch outcome = trial.copy().playOn();
          outcomes.add(outcome);
          // This makes the search pass over the errands that the outcome has run.
          trial.collectibles.addAll(outcome.collectibles);
          trial.progress = outcome.progress;
          return outcome.finished;
        },
        new ArrayList<>());
    return outcomes.stream().reduce(end(), (best, next) -> next.isBetterThan(best) ? next : best);
  }

  private boolean isBetterThan(PlaythroughSearch other) {
    return finished != other.finished ? finished : collectibles.size() > other.collectibles.size();
  }

  /** Beats Mother Brain and runs for the ship, in a game that ends so. */
  private PlaythroughSearch end() {
    if (!ending.equals(GameFlags.ESCAPE)) {
      finished = progress.facts().containsAll(ending);
      return this;
    }
    if (go(link -> link.sets().containsAll(GameFlags.ESCAPE))) {
      lookAround();
      finished =
          go(link -> link.target() instanceof Link.Board)
              && SafetyMargins.escapes(Playthrough.escapeFrames(legs), map.rules);
    }
    return this;
  }

  /** Goes to the nearest wanted link and takes it. Returns whether there is one. */
  private boolean go(Predicate<Link> wanted) {
    for (MapPath path; (path = new PathSearch(this, Daring.TRUSTING, wanted).next()) != null; ) {
      if (follow(path)) {
        return true;
      }
    }
    return false;
  }

  private boolean isErrand(Link link) {
    if (link.target() instanceof Link.Fetch fetch) {
      return fetch.item() != null && !collectibles.contains(link.collectible());
    }
    boolean ends = ending.equals(GameFlags.ESCAPE) && link.sets().containsAll(GameFlags.ESCAPE);
    return !ends && !progress.facts().containsAll(link.sets());
  }

  /**
   * Takes a path, as far as its first event, which may change the rooms after it. Returns whether
   * that was all of it.
   */
  private boolean follow(MapPath path) {
    List<MapPath> steps = path.steps();
    for (int i = 0; i < steps.size(); i++) {
      MapPath step = steps.get(i);
      Link link = step.link();
      noteAssumption(step);
      legs.add(
          new Leg(link, map.doorUsed(position), progress, lost, step.proof() != Proof.MODELLED));
      rooms.add(position.room().address());
      boolean event = !progress.facts().containsAll(link.sets());
      position = link.to();
      lastFetch = link.target() instanceof Link.Fetch ? link.trip() : null;
      lost = step.lost();
      progress = progress.with(link.sets());
      Collectible collectible = link.collectible();
      Item item = collectible == null ? null : collectible.item();
      if (collectible != null && item != null && collectibles.add(collectible)) {
        progress = progress.with(item);
      }
      if (event && i < steps.size() - 1) {
        return false;
      }
    }
    return true;
  }

  private void noteAssumption(MapPath step) {
    if (step.proof() == Proof.NEWLY_ASSUMED) {
      TripSource.Trip trip = Objects.requireNonNull(step.link().trip());
      assumedTrips.add(
          new AssumedTrip(
              step.link().from(), trip.goal(), progress, trip.skillsToMake(progress.items())));
    }
  }

  /** Notes the rooms and stations that are in reach, which no errand may lead to. */
  private void lookAround() {
    PathSearch search = new PathSearch(this, Daring.BOLD, this::isUnseen);
    for (MapPath path; (path = search.next()) != null; ) {
      Link link = path.link();
      rooms.add(link.from().room().address());
      Collectible collectible = link.collectible();
      if (collectible != null && collectible.item() == null) {
        collectibles.add(collectible);
      }
    }
  }

  private boolean isUnseen(Link link) {
    return !rooms.contains(link.from().room().address())
        || (link.target() instanceof Link.Fetch fetch
            && fetch.item() == null
            && !collectibles.contains(link.collectible()));
  }
}
