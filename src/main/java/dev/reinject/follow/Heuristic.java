package dev.reinject.follow;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.game.Liquid;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Step;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Place.PlaceKind;
import dev.reinject.movement.route.Distances;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.route.Routes;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Gate;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks the movement model how far a target is, and which way, as blocks open and close. */
final class Heuristic {
  /** Each holds the moves of a whole room. */
  private static final int MOST_KEPT = 24;

  /** Added where only the room as it was has a way on, since its blocks may yet grow back. */
  private static final int OUTDATED = 150;

  /**
   * Added under blocks that she should have shot before, which the model takes for granted. It is
   * more than any headway is worth, since she may never get out again.
   */
  private static final int STUCK_UNDER_BLOCKS = 5000;

  /** Frames that it takes to hop up through a pixel of quicksand. */
  private static final int PER_PIXEL_OF_SAND = 12;

  static final int UNKNOWN = Distances.UNKNOWN;

  private final RoomMap map;
  private final PlayerModel model;
  private final RouteTarget target;
  private final List<Point> breakable = new ArrayList<>();
  private final Map<BitSet, Distances> known = new HashMap<>();
  private final List<Point> avoided = new ArrayList<>();
  private RoomMap latest;

  Heuristic(RoomMap map, PlayerModel model, RouteTarget target) {
    this.map = map;
    this.model = model;
    this.target = target;
    latest = map;
    Rect bounds = map.terrain().bounds();
    for (int y = 0; y < bounds.height(); y++) {
      for (int x = 0; x < bounds.width(); x++) {
        boolean crumbles = map.terrain().block(x, y) == Block.CRUMBLE;
        if (map.terrain().opens(x, y) || (crumbles && map.terrain().regrowth(x, y) == 0)) {
          breakable.add(new Point(x, y));
        }
      }
    }
  }

  RouteTarget target() {
    return target;
  }

  /** Which of the room's breakable blocks are gone. */
  BitSet opened(Terrain now) {
    BitSet opened = new BitSet();
    for (int i = 0; i < breakable.size(); i++) {
      opened.set(i, !now.block(breakable.get(i).x(), breakable.get(i).y()).isSolid());
    }
    return opened;
  }

  /**
   * About the frames that are left from where she is, with some blocks gone; or {@link #UNKNOWN}.
   */
  int left(Avatar avatar, BitSet opened) {
    int left = distances(opened).left(position(avatar));
    int doubt = 0;
    if (left == UNKNOWN && !opened.isEmpty()) {
      left = distances(new BitSet()).left(position(avatar));
      doubt = OUTDATED;
    }
    return left == UNKNOWN
        ? left
        : left + doubt + sunk(avatar) + (isStuckUnderBlocks(avatar) ? STUCK_UNDER_BLOCKS : 0);
  }

  /** The frames that it takes to hop back up through quicksand, unless her way may lead down. */
  private int sunk(Avatar avatar) {
    SamusState samus = avatar.samus();
    int depth = 0;
    while (target.point().y() < samus.y()
        && avatar.terrain().blockAtPixel(samus.x(), samus.y() - depth - 8) == Block.QUICKSAND) {
      depth += 8;
    }
    return depth * PER_PIXEL_OF_SAND;
  }

  private static boolean isStuckUnderBlocks(Avatar avatar) {
    SamusState samus = avatar.samus();
    if (samus.isBall()) {
      return avatar.terrain().blockAtPixel(samus.x(), samus.y() - BLOCK - 8) == Block.SHOT
          && !avatar.has(Weapon.BOMB)
          && !avatar.has(Weapon.POWER_BOMB);
    }
    return samus.pose() == Pose.CROUCHING
        && !avatar.items().has(Item.MORPH)
        && !Walk.hasHeadroom(avatar);
  }

  /** The first steps of that way. There are none if it is unknown. */
  Distances.Ahead way(Avatar avatar, BitSet opened) {
    Distances.Position here = position(avatar);
    return distances(distances(opened).left(here) == UNKNOWN ? new BitSet() : opened).ahead(here);
  }

  /** Makes the first jump or swing of a way look longer, so that another way may be preferred. */
  void avoid(Distances.Ahead way) {
    List<Step> moves = way.steps().stream().filter(step -> !step.move().onGround()).toList();
    if (!moves.isEmpty()) {
      Point landing = moves.get(0).to();
      avoided.add(moves.size() > 1 ? way.hooks().getOrDefault(moves.get(1), landing) : landing);
      known.clear();
    }
  }

  /** The model has a solid creature where it starts. If she is there instead, she is on top. */
  private Point feet(SamusState samus) {
    for (Gate gate : map.terrain().surroundings().obstacles()) {
      Rect box = LineOfFire.pixels(gate.bars());
      if (gate.creature() && box.contains(samus.x(), samus.y() - 1)) {
        return new Point(samus.x(), box.y());
      }
    }
    return samus.feet();
  }

  private Distances.Position position(Avatar avatar) {
    SamusState samus = avatar.samus();
    Point hook = samus.hook();
    PlaceKind kind =
        hook != null
            ? PlaceKind.GRAPPLE
            : samus.grounded() ? PlaceKind.FLOOR : isFlying(avatar) ? PlaceKind.AIR : null;
    return new Distances.Position(hook != null ? hook : feet(samus), kind, samus.charge() > 0);
  }

  /** Whether she is in a Space Jump, and so can stay up. */
  static boolean isFlying(Avatar avatar) {
    SamusState samus = avatar.samus();
    return samus.pose() == Pose.SPINNING
        && avatar.items().has(Item.SPACE_JUMP)
        && samus.speedY() < Body.SAMUS.fallSpeed()
        && liquid(avatar) == Liquid.NONE;
  }

  /** The liquid that holds her back. */
  static Liquid liquid(Avatar avatar) {
    return avatar.items().has(Item.GRAVITY)
        ? Liquid.NONE
        : avatar.terrain().surroundings().liquidAt(avatar.samus().y());
  }

  private Distances distances(BitSet opened) {
    if (known.size() > MOST_KEPT) {
      known.clear();
    }
    return known.computeIfAbsent(opened, this::measure);
  }

  private Distances measure(BitSet opened) {
    Terrain terrain = map.terrain().copy();
    opened.stream()
        .mapToObj(breakable::get)
        .forEach(block -> terrain.set(new Rect(block.x(), block.y(), 1, 1), Block.AIR));
    latest = opened.isEmpty() ? map : latest.edited(terrain);
    Routes routes = latest.routes(model);
    Goal goal = target.goal();
    if (goal == null) {
      return Distances.near(routes, target.point(), avoided);
    }
    return target.charged()
        ? Distances.chargingFrom(routes, target.point(), RouteTarget.of(goal).point().x())
        : Distances.to(routes, goal, avoided);
  }
}
