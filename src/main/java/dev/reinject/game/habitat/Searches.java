package dev.reinject.game.habitat;

import dev.reinject.game.Enemy;
import dev.reinject.game.Level;
import dev.reinject.game.PixelBox;
import dev.reinject.game.tile.Slopes;
import java.util.ArrayList;
import java.util.List;

/** The habitats of species whose way ends at a wall, floor or ceiling of the level. */
record Searches(Level level, Slopes slopes) {
  private static final int UNLIMITED = 1 << 16;

  /** From wall to wall. */
  PixelBox lane(PixelBox body) {
    return slide(body, -1, 0, UNLIMITED).union(slide(body, 1, 0, UNLIMITED));
  }

  /** It also turns at the two x positions that its parameters give. She may hang on it. */
  Habitat gripper(Enemy enemy) {
    PixelBox body = PixelBox.of(enemy);
    return Habitat.through(
        slide(body, -1, 0, enemy.x() - enemy.parameter1())
            .union(slide(body, 1, 0, enemy.parameter2() - enemy.x())));
  }

  /** It glides from wall to wall and sinks under her, each only if it has a speed for that. */
  Habitat glider(Enemy enemy) {
    PixelBox body = PixelBox.of(enemy);
    boolean glides = Tracks.low(enemy.parameter2()) != 0;
    PixelBox lane = glides ? lane(body) : body;
    PixelBox track = Tracks.high(enemy.parameter2()) == 0 ? lane : slide(lane, 0, 1, UNLIMITED);
    // It stops on any floor, so only a lane is worth keeping.
    return new Habitat(
        List.of(track),
        Tracks.ridden(lane).clear(),
        glides ? List.of(lane.widen(1, 0)) : List.of());
  }

  /** It rises 64 pixels by itself, and as far as its parameter says with her hanging on it. */
  Habitat powamp(Enemy enemy) {
    PixelBox rise = slide(PixelBox.of(enemy), 0, -1, Math.max(64, enemy.parameter2()));
    // It wiggles, and its balloon floats above it.
    return new Habitat(List.of(rise), List.of(rise.widen(3, 0).stretch(0, -32)), List.of());
  }

  /**
   * It jumps 150 pixels through anything, and lands on the first floor on the way down. It comes
   * out only when she is about level with that spot, so a little floor beside it stays too.
   */
  Habitat alcoon(Enemy enemy) {
    PixelBox body = PixelBox.of(enemy);
    PixelBox fall = slide(body.shift(0, -150), 0, 1, UNLIMITED);
    PixelBox landed = body.shift(0, fall.bottom() - body.bottom()).widen(Level.BLOCK, 0);
    List<PixelBox> sweep = List.of(fall.union(body), landed);
    return new Habitat(sweep, sweep, List.of(landed.floor()));
  }

  /**
   * It climbs until something is above or below it, and never looks for its wall. From any height
   * it may jump a fixed width, and climbs on from there. So both climbs stay, with their walls and
   * ends. It passes through ledges as it jumps, in the original too; to keep every arc clear would
   * keep the whole shaft, so only the one from its starting height is.
   */
  Habitat wallPirate(Enemy enemy) {
    int way = (enemy.parameter1() & 1) == 0 ? 1 : -1;
    int x = snap(enemy.x());
    PixelBox home = PixelBox.of(enemy).shift(x - enemy.x(), 0);
    PixelBox away = home.shift(snap(x + way * enemy.parameter2()) - x, 0);
    PixelBox near = climb(home);
    PixelBox far = away;
    for (PixelBox before = home; ; ) {
      far = climb(new PixelBox(far.left(), near.top(), far.right(), near.bottom()));
      near = climb(new PixelBox(near.left(), far.top(), near.right(), far.bottom()));
      if (near.equals(before)) {
        break;
      }
      before = near;
    }
    int radius = Math.min(enemy.parameter2(), 1024) / 2;
    List<PixelBox> clear = new ArrayList<>(List.of(near, far));
    clear.addAll(Tracks.arc(home.shift(way * radius, 0), radius, radius / 2, 0, 180));
    return new Habitat(
        List.of(near, far),
        clear,
        List.of(
            near.stretch(-way * Level.BLOCK / 2, 0).widen(0, 1),
            far.stretch(way * Level.BLOCK / 2, 0).widen(0, 1)));
  }

  /** A wall pirate lines itself up with half a block. */
  private static int snap(int x) {
    return (x & 15) < 11 ? x & ~7 : (x & ~15) + Level.BLOCK;
  }

  private PixelBox climb(PixelBox body) {
    return slide(slide(body, 0, -1, UNLIMITED), 0, 1, UNLIMITED);
  }

  /** It paces about its place, turns at walls and never falls. */
  Habitat miniKraid(Enemy enemy) {
    PixelBox body = PixelBox.of(enemy);
    return Habitat.along(slide(body, -1, 0, 48).union(slide(body, 1, 0, 48)));
  }

  /** It hovers from wall to wall, and from anywhere lifts her to a fixed height in the room. */
  Habitat turtle(Enemy enemy) {
    PixelBox lane = lane(PixelBox.of(enemy).shift(0, -2 * Level.BLOCK));
    return Tracks.ridden(lane.stretch(0, Math.min(0, 488 - enemy.radiusY() - lane.top())));
  }

  /**
   * It runs to the wall on its right, wall-jumps up a shaft four blocks wide, and at the top runs
   * between fixed x positions. Any other shape would spoil the lesson.
   */
  Habitat etecoon(Enemy enemy) {
    PixelBox lane = lane(PixelBox.of(enemy));
    int wall = lane.right();
    int top =
        slide(new PixelBox(wall - 1, lane.top(), wall, lane.bottom()), 0, -1, UNLIMITED).top();
    PixelBox shaft = new PixelBox(wall - 4 * Level.BLOCK, top, wall, lane.bottom());
    PixelBox gallery = new PixelBox(528, top, 848, top + 5 * Level.BLOCK);
    return Habitat.frozen(
        lane, List.of(lane.stretch(0, -64).widen(1, 1), shaft.widen(1, 1), gallery.widen(1, 1)));
  }

  /** It runs to a fixed x position, and shinesparks from there to the ceiling. */
  Habitat dachora(Enemy enemy) {
    PixelBox body = PixelBox.of(enemy);
    PixelBox there = body.shift(1152 - enemy.x(), 0);
    List<PixelBox> sweep = List.of(body.union(there), slide(there, 0, -1, UNLIMITED));
    return new Habitat(sweep, sweep, List.of(sweep.get(0).floor()));
  }

  /** What a box sweeps in one direction. As in the game, only its leading edge meets blocks. */
  private PixelBox slide(PixelBox from, int dx, int dy, int limit) {
    int gone = 0;
    while (gone < limit && !stopped(from.shift(dx * (gone + 1), dy * (gone + 1)), dx, dy)) {
      gone++;
    }
    return from.stretch(dx * gone, dy * gone);
  }

  private boolean stopped(PixelBox box, int dx, int dy) {
    int length = dx == 0 ? box.width() : box.height();
    // The smallest thing in the way is a quarter of a block.
    for (int i = 0; i < length + 7; i += 8) {
      int along = Math.min(i, length - 1);
      int x = dx == 0 ? box.left() + along : dx < 0 ? box.left() : box.right() - 1;
      int y = dy == 0 ? box.top() + along : dy < 0 ? box.top() : box.bottom() - 1;
      if (filled(x, y, false)) {
        return true;
      }
    }
    // A slope that is a mere surface stops only a fall or a rise, and only at the centre.
    return dx == 0
        && filled(box.left() + box.width() / 2, dy < 0 ? box.top() : box.bottom() - 1, true);
  }

  private boolean filled(int x, int y, boolean surfacesToo) {
    Solidity block = Solidity.at(level, x >> 4, y >> 4);
    if (block.isAir() || block.isRock()) {
      return block.isRock();
    }
    return (surfacesToo || Slopes.isSquare(block.code()))
        && slopes.filled(block.code(), x & 15, y & 15);
  }
}
