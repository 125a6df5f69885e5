package dev.reinject.playtest.bot;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.Follower;
import dev.reinject.follow.Follower.SearchResult;
import dev.reinject.follow.RouteTarget;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.playtest.engine.Barrier;
import dev.reinject.playtest.engine.Bomb;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.locomotion.Buttons;
import dev.reinject.wfc.Rng;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes a hero to a destination. A {@link Follower} finds the presses for the next stretch in a
 * {@link ForwardModel}, and is asked again whenever something knocks her off it.
 */
final class Navigator {
  /** Frames of the way that are planned at once. More avoids dead ends, and is wasted on a blow. */
  private static final int STRETCH = 150;

  /** Frames that the tries of a first attempt may take. Each later one gets three times as many. */
  private static final int BUDGET = 8000;

  /** Each one more triples the time that a hopeless way takes. */
  private static final int ATTEMPTS = 4;

  /** Tactics compared for each try. More make her quicker in the room, and planning slower. */
  private static final int REHEARSALS = 6;

  /** Frames after a failed plan. Fewer would plan again before anything has changed. */
  private static final int PAUSE = 12;

  /** Pixels short of a shut barrier at which she waits. */
  private static final int WAITING_DISTANCE = 20;

  private static final int WEAPONS = Buttons.LIGHT | Buttons.HEAVY | Buttons.SUPER;

  private final Hero hero;
  private final LiveRoom live;
  private final boolean thorough;
  private final Rng rng = new Rng(0, 0);
  private @Nullable RoomMap map;
  private @Nullable RouteTarget destination;
  private @Nullable Follower follower;
  private Deque<ForwardModel.Press> script = new ArrayDeque<>();
  private boolean onEnemies;
  private boolean shoots;
  private boolean boosts;
  private boolean waitsForGun;
  private int pausedUntil;
  private int failures;
  private long effort;
  private @Nullable String trouble;

  /** One that is not {@code thorough} gives up early rather than hold up a frame. */
  Navigator(Hero hero, LiveRoom live, boolean thorough) {
    this.hero = hero;
    this.live = live;
    this.thorough = thorough;
  }

  void head(@Nullable RouteTarget to) {
    if (!Objects.equals(to, destination)) {
      destination = to;
      follower = null;
      onEnemies = false;
      failures = 0;
      interrupt();
    }
  }

  /** Forgets the plan, since something else has moved her. */
  void interrupt() {
    script.clear();
  }

  /** Whether the gun is needed for a block. */
  boolean needsGun() {
    return shoots && !script.isEmpty();
  }

  /** Whether she is on a run for a boost, which any stop would spoil. */
  boolean isBoosting() {
    return boosts && !script.isEmpty();
  }

  /** Why she can't go on, once every attempt has failed; else null. */
  @Nullable String stuck() {
    return failures >= ATTEMPTS ? trouble : null;
  }

  /** How many frames her plans have tried. */
  long effort() {
    return effort;
  }

  /** The buttons for this frame. */
  int steer() {
    if (!script.isEmpty() && !script.element().from().equals(hero.motion().feet())) {
      interrupt();
    }
    if (script.isEmpty() && destination != null && !mustWait()) {
      plan(destination);
    }
    if (script.isEmpty() || isBarred()) {
      interrupt();
      return 0;
    }
    // A shot that follows another is a link of a combo, with other timing.
    waitsForGun &= hero.motion().onGround() && hero.fighter().move() != null;
    return waitsForGun ? 0 : script.remove().buttons();
  }

  private boolean mustWait() {
    boolean bombs = live.all(Bomb.class).anyMatch(bomb -> !bomb.exploded());
    return live.frame() < pausedUntil || (hero.motion().onGround() && bombs);
  }

  /** Whether she has come to a shut barrier that her plan goes through. */
  private boolean isBarred() {
    for (Barrier barrier : live.barriers()) {
      if (!barrier.open()
          && hero.gap(barrier) <= WAITING_DISTANCE
          && script.stream()
              .anyMatch(
                  press ->
                      barrier
                          .box()
                          .grow(BLOCK / 4)
                          .contains(press.from().x(), press.from().y() - 1))) {
        pausedUntil = live.frame() + PAUSE / 2;
        return true;
      }
    }
    return false;
  }

  private void plan(RouteTarget to) {
    RoomMap now = map();
    ForwardModel future = ForwardModel.of(hero, live);
    if (follower == null) {
      follower = new Follower(now, Bot.PLAYER, to, REHEARSALS, rng);
    }
    if (!onEnemies
        && hero.motion().onGround()
        && !future.enemies().isEmpty()
        && !follower.hasWay(future)) {
      follower = new Follower(now, PlayerModel.STRICT, to, REHEARSALS, rng);
      onEnemies = true;
    }
    long budget =
        thorough && to.goal() != null
            ? BUDGET * (long) Math.pow(3, Math.min(failures, ATTEMPTS))
            : BUDGET / 4;
    SearchResult result = follower.advance(future, STRETCH, budget);
    effort += result.frames();
    // A point may be out of reach, and then any way towards it is welcome.
    if (result.arrived() || to.goal() == null) {
      script = future.presses();
      shoots = script.stream().anyMatch(press -> (press.buttons() & WEAPONS) != 0);
      boosts = script.stream().anyMatch(ForwardModel.Press::boosting);
      waitsForGun = shoots;
      failures = 0;
    }
    boolean grounded = hero.motion().onGround();

    if (script.isEmpty()) {
      // Only a failure at rest counts, with no block about to grow back and change the picture.
      boolean counts =
          !result.arrived() && to.goal() != null && grounded && live.blocks().gaps().isEmpty();
      failures += counts ? 1 : 0;
      trouble = "got no further than the " + result.stopped();
      pausedUntil = live.frame() + (result.arrived() || counts || !grounded ? PAUSE : 5 * PAUSE);
    }
  }

  /** Samus's map of the room as it loads, with her items. */
  RoomMap map() {
    Inventory items = hero.kit().items();
    if (map == null || !map.loadouts().get(0).equals(items)) {
      map = live.room().map().withLoadouts(List.of(items));
      follower = null;
      onEnemies = false;
    }
    return map;
  }
}
