package dev.reinject.check;

import dev.reinject.game.Enemy;
import dev.reinject.game.EnemyBehaviour;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.Block;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what the model leaves out but a player can use at a gap: enemies and running floor. */
final class Props {
  /** How far from a gap an enemy can be and still be a step, in blocks. */
  private static final int ENEMY_RANGE = 4;

  /** The Speed Booster needs about this much floor. */
  private static final int RUN_UP = 30;

  /** How far she can carry a charged shinespark. */
  private static final int CHARGE_RANGE = 24;

  /** The balloon that the grapple beam holds on to. */
  private static final int POWAMP = 0xE8BF;

  /** A patroller that she can ride. */
  private static final int TRIPPER = 0xD7FF;

  private final Stage stage;
  private final Terrain terrain;
  private @Nullable List<List<Rect>> floors;

  Props(Stage stage) {
    this.stage = stage;
    this.terrain = stage.terrain();
  }

  /**
   * The blocks of all that could carry her along a path through the air; empty if nothing could.
   *
   * @param hard whether the way may rest on a frozen enemy or a shinespark, too
   */
  List<Rect> along(List<Point> path, boolean hard, Inventory items) {
    List<Rect> bodies = path.stream().map(point -> Keep.body(point, Pose.SPINNING)).toList();
    Rect gap = bodies.stream().reduce(Rect::union).orElseThrow();
    List<Rect> props = new ArrayList<>();
    for (Enemy enemy : stage.enemies()) {
      boolean carries =
          enemy.id() == POWAMP
              || enemy.id() == TRIPPER
              || enemy.behaviour() == EnemyBehaviour.PLATFORM;
      Rect lane = lane(enemy);
      if ((carries || (hard && freezesInPlace(enemy))) && lane.intersects(gap.grow(ENEMY_RANGE))) {
        props.add(lane.union(lane.shift(0, -3)).grow(carries ? 2 : 1));
      }
    }
    if (!props.isEmpty()) {
      // The ledges beside the path lead to those enemies and on from them.
      bodies.forEach(body -> props.add(body.grow(ENEMY_RANGE - 1)));
    }
    if (hard) {
      // A run that breaks blocks may begin in the next room, so then a shorter floor counts too.
      props.addAll(runUp(gap, items.has(Item.SPEED_BOOSTER) ? RUN_UP / 3 : RUN_UP));
    }
    return props;
  }

  /** Whether it can be caught in the open, where it adds a step to those that the terrain has. */
  private static boolean freezesInPlace(Enemy enemy) {
    return switch (enemy.behaviour()) {
      case PATROLLER, ATTACHED, OTHER -> true;
      default -> false;
    };
  }

  private Rect lane(Enemy enemy) {
    Rect body = enemy.body();
    if (enemy.behaviour() != EnemyBehaviour.PATROLLER) {
      return body;
    }
    int y = enemy.y() / Level.BLOCK;
    int left = body.x();
    int right = body.endX() - 1;
    while (!terrain.block(left - 1, y).isSolid()) {
      left--;
    }
    while (!terrain.block(right + 1, y).isSolid()) {
      right++;
    }
    return new Rect(left, body.y(), right - left + 1, body.height());
  }

  /** The near end of the nearest floor that is long enough. */
  private List<Rect> runUp(Rect gap, int length) {
    Comparator<Rect> nearest = Comparator.comparingInt(block -> distance(block, gap));
    List<Rect> best = List.of();
    int bestDistance = CHARGE_RANGE;
    for (List<Rect> floor : floors()) {
      if (floor.size() >= length && distance(Collections.min(floor, nearest), gap) < bestDistance) {
        best = floor;
        bestDistance = distance(Collections.min(floor, nearest), gap);
      }
    }
    return best.stream().sorted(nearest).limit(RUN_UP + 4).toList();
  }

  private List<List<Rect>> floors() {
    if (floors == null) {
      floors = new ArrayList<>();
      BitSet seen = new BitSet();
      for (int x = 0; x < terrain.bounds().width(); x++) {
        for (int y = 0; y < terrain.bounds().height(); y++) {
          if (treads(x, y)) {
            floors.add(floorFrom(x, y, seen));
          }
        }
      }
    }
    return floors;
  }

  private static int distance(Rect one, Rect other) {
    Rect both = one.union(other);
    return Math.max(0, both.width() - one.width() - other.width())
        + Math.max(0, both.height() - one.height() - other.height());
  }

  /** For each block of an unbroken floor that leads right from one, the floor and headroom. */
  private List<Rect> floorFrom(int left, int row, BitSet seen) {
    List<Rect> floor = new ArrayList<>();
    int width = terrain.bounds().width();
    for (int x = left, y = row; treads(x, y) && !seen.get(y * width + x); x++) {
      seen.set(y * width + x);
      floor.add(Rect.between(x, y - 3, x, y + 1));
      if (terrain.block(x + 1, y - 1) == Block.SURFACE) {
        y--;
      } else if (!treads(x + 1, y) && terrain.block(x + 1, y + 1) == Block.SURFACE) {
        y++;
      }
    }
    return floor;
  }

  /** Whether she can run with her feet in a block. */
  private boolean treads(int x, int y) {
    Block below = terrain.block(x, y + 1);
    return runsThrough(x, y)
        && runsThrough(x, y - 1)
        && runsThrough(x, y - 2)
        && (terrain.block(x, y) == Block.SURFACE || below.isSolid() || below == Block.QUARTERS)
        && terrain.block(x, y - 1) != Block.SURFACE;
  }

  private boolean runsThrough(int x, int y) {
    Block block = terrain.block(x, y);
    return !block.isSolid() || block.opens();
  }
}
