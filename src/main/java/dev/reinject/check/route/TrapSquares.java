package dev.reinject.check.route;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.route.RoomMap;
import org.jspecify.annotations.Nullable;

/**
 * The squares of a room in which every floor is a trap, for each loadout. A square is a screen, or
 * a quarter of a larger square, down to one block. Immutable.
 *
 * <p>The search may not add to these squares. {@link TrapZones} move with the floors, so by them
 * alone an old trap could creep across the room when the generator is run on its own output.
 * Squares stay put.
 */
final class TrapSquares {
  private final int width;

  /** By block, the loadouts for which some square round it has a trap and no other floor. */
  private final long[] allTrap;

  /** Both arrays hold loadouts by place: those that get there, and those that are stuck there. */
  TrapSquares(RoomMap map, long[] entered, long[] stuck) {
    Rect bounds = map.terrain().bounds();
    width = bounds.width();
    long[] trap = new long[width * bounds.height()];
    long[] safe = new long[trap.length];
    for (int id = 0; id < entered.length; id++) {
      if (entered[id] != 0) {
        Rect blocks = map.places().get(id).blocks();
        for (int x = blocks.x(); x < blocks.endX(); x++) {
          Point feet = over(map.places().get(id), x);
          if (bounds.contains(feet.blockX(), feet.blockY())) {
            trap[cell(feet)] |= stuck[id];
            safe[cell(feet)] |= entered[id] & ~stuck[id];
          }
        }
      }
    }
    allTrap = squares(trap, safe, width, 1);
  }

  /**
   * For each square of one size, the loadouts for which it, or a larger one round it, is all trap.
   */
  private static long[] squares(long[] trap, long[] safe, int across, int size) {
    long[] allTrap = new long[trap.length];
    int down = trap.length / across;
    int half = (across + 1) / 2;
    long[] largerTrap = new long[half * ((down + 1) / 2)];
    long[] largerSafe = new long[largerTrap.length];
    for (int y = 0, i = 0; y < down; y++) {
      for (int x = 0; x < across; x++, i++) {
        allTrap[i] = size == 1 ? trap[i] : trap[i] & ~safe[i];
        largerTrap[y / 2 * half + x / 2] |= trap[i];
        largerSafe[y / 2 * half + x / 2] |= safe[i];
      }
    }
    if (size < Level.SCREEN) {
      long[] larger = squares(largerTrap, largerSafe, half, 2 * size);
      for (int y = 0, i = 0; y < down; y++) {
        for (int x = 0; x < across; x++, i++) {
          allTrap[i] |= larger[y / 2 * half + x / 2];
        }
      }
    }
    return allTrap;
  }

  private static Point over(Place floor, int blockX) {
    return floor.nearestTo(blockX * Level.BLOCK + Level.BLOCK / 2);
  }

  private int cell(Point feet) {
    return feet.blockY() * width + feet.blockX();
  }

  /** The loadouts for which a floor is in such a square. */
  long at(Place floor) {
    Point feet = over(floor, floor.middle().blockX());
    return cell(feet) >= 0 && cell(feet) < allTrap.length ? allTrap[cell(feet)] : 0;
  }

  /** A point in these squares that is in none of another version's, or null. */
  @Nullable Point beyond(TrapSquares other) {
    for (int cell = 0; cell < allTrap.length; cell++) {
      if ((allTrap[cell] & ~other.allTrap[cell]) != 0) {
        return new Point(cell % width * Level.BLOCK, (cell / width + 1) * Level.BLOCK);
      }
    }
    return null;
  }
}
