package dev.reinject.playtest.bot;

import dev.reinject.follow.RouteTarget;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.Skill;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.route.Entrance;
import dev.reinject.movement.route.Reach;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.playtest.enemy.Population;
import dev.reinject.playtest.engine.Behaviour;
import dev.reinject.playtest.engine.Foe;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.locomotion.Buttons;
import dev.reinject.playtest.map.Wayfinder;
import java.util.Comparator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a hero through one visit to a room. */
public final class Bot implements Behaviour<Hero> {
  /** What it is there to do. */
  public enum Role {
    /** The player: gets to the goal, fetching items and killing enemies if that takes them. */
    CROSS,
    /** Keeps near the player, fights, and holds plates for her. */
    FOLLOW,
    /** Shows the way to the goal, and waits when the player falls behind. */
    LEAD
  }

  /** The player whose routes it takes. It stands on enemies only where that one has no way. */
  public static final PlayerModel PLAYER = PlayerModel.STRICT.without(Skill.ENEMY_STEPS);

  /** Pixels within which a follower is content, and a moving target counts as where it was. */
  private static final int NEAR = 40;

  /** Pixels apart at which two heroes wait for each other. More would take one off the screen. */
  private static final int BEHIND = 112;

  /** Frames at each place round a hunted enemy. Fewer would leave no time to get there. */
  private static final int CIRCLING = 90;

  /** Frames that a leader holds a plate for a follower that does not come. */
  private static final int PATIENCE = 900;

  private final Role role;
  private final Supplier<@Nullable Goal> goal;
  private final Population population;
  private final Navigator navigator;
  private final Gunner gunner;
  private @Nullable RouteTarget destination;
  private @Nullable Inventory plannedWith;
  private @Nullable Goal fetching;
  private boolean hunting;
  private int waited;

  /** The goal is asked for only when needed. With {@code realTime} it searches less. */
  public Bot(
      Role role,
      Supplier<@Nullable Goal> goal,
      Hero hero,
      LiveRoom live,
      Population population,
      boolean realTime) {
    this.role = role;
    this.goal = goal;
    this.population = population;
    navigator = new Navigator(hero, live, !realTime);
    gunner = new Gunner(hero, live);
  }

  /** Why it can't go on, or null. */
  public @Nullable String stuck() {
    return navigator.stuck();
  }

  /** Whether it is after enemies, because its door opens only on their death. */
  public boolean hunting() {
    return hunting;
  }

  /** How many frames its plans have tried. */
  public long effort() {
    return navigator.effort();
  }

  @Override
  public void act(Hero self, LiveRoom live) {
    if (self.motion().onGround() || destination == null) {
      destination = role == Role.FOLLOW ? follow(self, live) : lead(self, live);
      navigator.head(destination);
    }
    gunner.look();
    if (!navigator.isBoosting() && gunner.standsGround(hunting)) {
      navigator.interrupt();
      self.press(gunner.fire(true));
      return;
    }
    int buttons = navigator.steer();
    Goal heading = destination == null ? null : destination.goal();
    if (heading != null
        && live.isElevator(heading)
        && self.locomotion().standsOn(heading.blocks())) {
      buttons |= Buttons.RIDE;
    }
    boolean free = !navigator.needsGun() && (buttons & Motion.DOWN) == 0;
    self.press(buttons | (free ? gunner.fire(false) : 0));
  }

  private @Nullable RouteTarget follow(Hero self, LiveRoom live) {
    Hero leader = live.player();
    Point plate = Plates.forLeader(self, leader, live);
    if (plate != null) {
      return RouteTarget.near(plate);
    }
    Foe threat =
        live.all(Foe.class)
            .filter(foe -> leader.gap(foe) <= BEHIND && self.sees(foe, live.terrain()))
            .min(Comparator.comparingInt(self::gap))
            .orElse(null);
    if (threat != null && self.gap(threat) > NEAR && self.gap(leader) <= BEHIND) {
      return chase(threat.motion().feet());
    }
    boolean parted =
        live.barriers().stream().anyMatch(wall -> wall.side(self) != wall.side(leader));
    if (self.gap(leader) <= NEAR && !parted) {
      return null;
    }
    return leader.motion().onGround() ? chase(leader.motion().feet()) : destination;
  }

  private @Nullable RouteTarget lead(Hero self, LiveRoom live) {
    Goal target = goal.get();
    Hero other = live.heroes().stream().filter(hero -> !hero.equals(self)).findFirst().orElse(null);
    Point plate = other == null ? null : Plates.forFollower(self, other, live);
    if (plate != null && (role == Role.LEAD || waited++ < PATIENCE)) {
      return RouteTarget.near(plate);
    }
    if (target == null || (role == Role.LEAD && self.gap(live.player()) > BEHIND)) {
      return null;
    }
    boolean locked = target.isExit() && live.blocks().locks().awaitsKills(capOf(target));
    Point quarry = locked ? population.quarry(self.motion().feet()) : null;
    hunting = quarry != null;
    if (quarry == null) {
      return RouteTarget.of(nextGoal(target, self, live));
    }
    // Moving from side to side brings an enemy that she can't get to into some line of fire.
    int aside = (live.frame() / CIRCLING % 5 - 2) * NEAR;
    return chase(new Point(quarry.x() + aside, quarry.y()));
  }

  /** A cap is at most this far from its door. */
  private static Rect capOf(Goal exit) {
    return exit.blocks().grow(3);
  }

  private RouteTarget chase(Point moving) {
    return destination != null
            && destination.goal() == null
            && Wayfinder.squaredDistance(destination.point(), moving) <= NEAR * NEAR / 4
        ? destination
        : RouteTarget.near(moving);
  }

  /** The goal; or, while that is out of reach or locked, an item that is not. */
  private Goal nextGoal(Goal target, Hero self, LiveRoom live) {
    boolean fetched =
        fetching != null && live.progress().isDone(live.room().room(), fetching.index());
    if (!self.kit().items().equals(plannedWith) || fetched) {
      plannedWith = self.kit().items();
      RoomMap map = navigator.map();
      Reach reach = map.routes(PLAYER).from(Entrance.at(self.motion().feet()));
      Item asked = target.isExit() ? live.blocks().locks().asks(capOf(target)) : null;
      boolean armed =
          Stream.of(Weapon.values())
              .anyMatch(weapon -> weapon.counts(asked) && self.kit().usable(weapon));
      fetching =
          armed && reach.goal(target) != 0
              ? null
              : map.goals().stream()
                  .filter(item -> item.kind() == Goal.GoalKind.ITEM && reach.goal(item) != 0)
                  .filter(item -> !live.progress().isDone(live.room().room(), item.index()))
                  .findFirst()
                  .orElse(null);
    }
    return fetching == null ? target : fetching;
  }
}
