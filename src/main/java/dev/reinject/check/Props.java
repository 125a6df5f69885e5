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
import java.util.Comparator;
import java.util.List;

/** Keeps what the model leaves out but a player can use at a gap: enemies and running floor. */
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
  private final Keep keep;

  Props(Stage stage, Keep keep) {
    this.stage = stage;
    this.terrain = stage.terrain();
    this.keep = keep;
  }

  /**
   * Keeps what can carry her over a gap.
   *
   * @param hard whether the way may rest on a frozen enemy or a shinespark, too
   */
  void keep(List<Point> path, Rect gap, boolean hard, Inventory items) {
    boolean helped = false;
    for (Enemy enemy : stage.enemies()) {
      boolean carries =
          enemy.id() == POWAMP
              || enemy.id() == TRIPPER
              || enemy.behaviour() == EnemyBehaviour.PLATFORM;
      if (carries || (hard && enemy.behaviour() != EnemyBehaviour.CRAWLER)) {
        helped |= keepStep(enemy, gap, carries ? 2 : 1);
      }
    }
    if (helped) {
      // The ledges beside the path lead to those enemies and on from them.
      path.forEach(point -> keep.add(point, Pose.SPINNING, ENEMY_RANGE - 1));
    }
    if (hard) {
      // A run that breaks blocks may begin in the next room, so then a shorter floor counts too.
      keepRunUp(gap, items.has(Item.SPEED_BOOSTER) ? RUN_UP / 3 : RUN_UP);
    }
  }

  /** Keeps an enemy's lane, and room to stand on it, if it is near the gap. */
  private boolean keepStep(Enemy enemy, Rect gap, int margin) {
    Rect lane = enemy.body();
    if (enemy.behaviour() == EnemyBehaviour.PATROLLER) {
      int y = enemy.y() / Level.BLOCK;
      int left = lane.x();
      int right = lane.endX() - 1;
      while (!terrain.block(left - 1, y).isSolid()) {
        left--;
      }
      while (!terrain.block(right + 1, y).isSolid()) {
        right++;
      }
      lane = new Rect(left, lane.y(), right - left + 1, lane.height());
    }
    boolean near = lane.intersects(gap.grow(ENEMY_RANGE));
    if (near) {
      keep.add(lane.union(lane.shift(0, -3)).grow(margin));
    }
    return near;
  }

  /** Keeps the near end of the nearest floor that is long enough. */
  private void keepRunUp(Rect gap, int length) {
    Comparator<Rect> nearest = Comparator.comparingInt(block -> distance(block, gap));
    List<Rect> best = List.of();
    int bestDistance = CHARGE_RANGE;
    BitSet seen = new BitSet();
    for (int x = 0; x < terrain.bounds().width(); x++) {
      for (int y = 0; y < terrain.bounds().height(); y++) {
        List<Rect> floor = floorFrom(x, y, seen);
        floor.sort(nearest);
        if (floor.size() >= length && distance(floor.get(0), gap) < bestDistance) {
          best = floor;
          bestDistance = distance(floor.get(0), gap);
        }
      }
    }
    best.stream().limit(RUN_UP + 4).forEach(keep::add);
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
