package dev.reinject.movement.route;

import dev.reinject.game.Arrival;
import dev.reinject.game.Direction;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Goals;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a route starts. She falls from there if it is in the air, and is a ball if nothing else
 * fits.
 *
 * @param doorIndex the door of this room that she came in at, or -1
 * @param charge the items with which she can bring a shinespark from the room before, or null
 */
public record Entrance(int doorIndex, Point feet, @Nullable Inventory charge) {
  /** How far from a side door's outer edge she comes to rest. */
  public static final int PUSHED_SIDEWAYS = 40;

  /** How far her feet get from the inner edge of a door in the ceiling or floor. */
  private static final int PUSHED_DOWN = 72;

  private static final int PUSHED_UP = 56;

  /** A start anywhere, such as at a load station. */
  public static Entrance at(Point feet) {
    return new Entrance(-1, feet, null);
  }

  /** Where an arrival leaves her, and what the room before lets her bring. */
  public static Entrance of(Game game, Room room, Arrival arrival, Terrain terrain) {
    Entrance plain = of(arrival, terrain);
    return new Entrance(plain.doorIndex, plain.feet, DoorCharges.before(game, room, arrival));
  }

  /** Where an arrival leaves her. */
  public static Entrance of(Arrival arrival, Terrain terrain) {
    Door door = arrival.door();
    Rect mouth = arrival.mouth();
    Rect pad = door.elevator() ? Goals.padInLineWith(terrain, mouth) : mouth;
    if (!pad.equals(mouth)) {
      return new Entrance(arrival.doorIndex(), new Point(middle(pad), pad.y() * Level.BLOCK), null);
    }
    Direction way = door.direction();
    int floor = mouth.endY() * Level.BLOCK;
    Point pushed =
        switch (way) {
          case RIGHT -> new Point(mouth.x() * Level.BLOCK + PUSHED_SIDEWAYS, floor);
          case LEFT -> new Point(mouth.endX() * Level.BLOCK - PUSHED_SIDEWAYS, floor);
          case DOWN -> new Point(middle(mouth), floor + PUSHED_DOWN);
          case UP -> new Point(middle(mouth), mouth.y() * Level.BLOCK - PUSHED_UP);
        };
    return new Entrance(arrival.doorIndex(), inTheOpen(terrain, pushed, way, mouth), null);
  }

  /** Which of some entrances an arrival leads to, or -1. */
  public static int indexOf(List<Entrance> entrances, Arrival arrival, Terrain terrain) {
    Entrance plain = of(arrival, terrain);
    return entrances.stream()
        .map(e -> new Entrance(e.doorIndex, e.feet, null))
        .toList()
        .indexOf(plain);
  }

  private static int middle(Rect blocks) {
    return (blocks.x() + blocks.endX()) * Level.BLOCK / 2;
  }

  /**
   * The nearest point that is not in rock: first across the doorway, then back towards the door.
   */
  private static Point inTheOpen(Terrain terrain, Point pushed, Direction way, Rect mouth) {
    int across = (way.sideways() ? mouth.height() : mouth.width()) * Level.BLOCK;
    for (int back = 0; back <= PUSHED_DOWN; back += Cells.SIZE) {
      for (int aside = 0; aside < across; aside += Cells.SIZE) {
        int zigzag = (aside / Cells.SIZE + 1) / 2 * (aside / Cells.SIZE % 2 == 0 ? 8 : -8);
        int x = pushed.x() - way.dx() * back + (way.sideways() ? 0 : zigzag);
        int y = pushed.y() - way.dy() * back - (way.sideways() ? aside : 0);
        if (isOpen(terrain, x, y - 1) && isOpen(terrain, x, y - Body.SAMUS.ball())) {
          return new Point(x, y);
        }
      }
    }
    return pushed;
  }

  private static boolean isOpen(Terrain terrain, int x, int y) {
    for (int side = x - 1; side <= x; side++) {
      Block block = terrain.blockAtPixel(side, y);
      if (block == Block.DOOR || (block != Block.CAP && terrain.filledAt(side, y))) {
        return false;
      }
    }
    return true;
  }
}
