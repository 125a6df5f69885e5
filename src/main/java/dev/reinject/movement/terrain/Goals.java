package dev.reinject.movement.terrain;

import dev.reinject.game.Direction;
import dev.reinject.game.Door;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import java.util.ArrayList;
import java.util.List;

/** The goals of a room, and the cells that a body must enter to get each. */
public final class Goals {
  /**
   * Cells at which a goal is got.
   *
   * @param standing whether she must stand there, rather than pass by
   */
  public record Trigger(int goal, Rect cells, boolean standing) {}

  public final List<Goal> all;
  public final Trigger[] triggers;

  private final List<Goal> goals = new ArrayList<>();
  private final List<Trigger> found = new ArrayList<>();

  public Goals(Terrain terrain) {
    addExits(terrain);
    List<Plm> plms = terrain.surroundings().plms();
    for (int index = 0; index < plms.size(); index++) {
      Plm plm = plms.get(index);
      if (terrain.bounds().contains(plm.x(), plm.y())) {
        add(plm, index);
      }
    }
    all = List.copyOf(goals);
    triggers = found.toArray(new Trigger[0]);
  }

  /** Whether another version of the room has the same goals, got at the same cells. */
  public boolean areLike(Goals other) {
    return all.equals(other.all) && found.equals(other.found);
  }

  private void addExits(Terrain terrain) {
    List<Door> doors = terrain.surroundings().doors();
    List<List<Rect>> strips = new ArrayList<>();
    doors.forEach(door -> strips.add(new ArrayList<>()));
    for (Rect block : terrain.bounds().filter((x, y) -> terrain.block(x, y) == Block.DOOR)) {
      extend(strips.get(terrain.doorIndex(block.x(), block.y())), block);
    }
    for (int index = 0; index < doors.size(); index++) {
      if (!strips.get(index).isEmpty()) {
        addExit(terrain, doors.get(index), strips.get(index));
      }
    }
  }

  /** Adds a block to the straight strip that it continues, or as a new one. */
  private static void extend(List<Rect> strips, Rect block) {
    for (int i = 0; i < strips.size(); i++) {
      Rect strip = strips.get(i);
      Rect longer = strip.union(block);
      if (longer.width() * longer.height() == strip.width() * strip.height() + 1) {
        strips.set(i, longer);
        return;
      }
    }
    strips.add(block);
  }

  private void addExit(Terrain terrain, Door door, List<Rect> strips) {
    Rect blocks = strips.stream().reduce(Rect::union).orElseThrow();
    Rect pad = door.elevator() ? padInLineWith(terrain, blocks) : blocks;
    if (pad.equals(blocks)) {
      strips.forEach(this::touchFromOutside);
    } else {
      found.add(new Trigger(goals.size(), new Rect(pad.x() * 2 + 1, pad.y() * 2 - 1, 2, 1), true));
    }
    boolean sealed = strips.stream().allMatch(strip -> isSealed(terrain, strip));
    goals.add(new Goal(Goal.GoalKind.EXIT, door.index(), pad, sealed));
  }

  private static boolean isSealed(Terrain terrain, Rect door) {
    return terrain.surroundings().plms().stream()
        .anyMatch(plm -> Goal.seals(plm) && covers(terrain, plm, door));
  }

  /** Whether a door is the nearest in line with a cap. Two may stand back to back. */
  private static boolean covers(Terrain terrain, Plm cap, Rect door) {
    for (int distance = 1; distance <= Door.CAP_DISTANCE; distance++) {
      for (Direction way : Direction.values()) {
        int x = cap.x() + distance * way.dx();
        int y = cap.y() + distance * way.dy();
        if (terrain.block(x, y) == Block.DOOR) {
          return door.contains(x, y);
        }
      }
    }
    return false;
  }

  /** The nearest elevator pad above or below a door; the door itself if there is none. */
  public static Rect padInLineWith(Terrain terrain, Rect door) {
    for (int distance = 1; distance < terrain.bounds().height(); distance++) {
      for (int y = door.y() - distance; y <= door.y() + distance; y += 2 * distance) {
        for (int x = door.x(); x < door.endX(); x++) {
          if (terrain.block(x, y) == Block.PAD) {
            return new Rect(x, y, 2, 1);
          }
        }
      }
    }
    return door;
  }

  private void add(Plm plm, int index) {
    Rect block = Rect.at(plm.x(), plm.y());
    PlmKind kind = plm.kind();
    if (kind == PlmKind.ITEM) {
      found.add(new Trigger(goals.size(), cells(block), false));
    } else if (kind.isItem()) {
      touchFromOutside(block);
    } else if (kind == PlmKind.SAVE_STATION) {
      found.add(new Trigger(goals.size(), new Rect(plm.x() * 2 + 1, plm.y() * 2 - 1, 2, 1), true));
    } else if (kind.isStation()) {
      Rect cells = cells(plm.footprint());
      Rect beside = new Rect(cells.x() - 1, plm.y() * 2, cells.width() + 2, 2);
      found.add(new Trigger(goals.size(), beside, true));
    } else {
      return;
    }
    goals.add(
        new Goal(
            kind.isItem() ? Goal.GoalKind.ITEM : Goal.GoalKind.STATION,
            index,
            plm.footprint(),
            false));
  }

  private void touchFromOutside(Rect blocks) {
    Rect cells = cells(blocks);
    found.add(new Trigger(goals.size(), cells.grow(1, 0), false));
    found.add(new Trigger(goals.size(), cells.grow(0, 1), false));
  }

  private static Rect cells(Rect blocks) {
    return new Rect(blocks.x() * 2, blocks.y() * 2, blocks.width() * 2, blocks.height() * 2);
  }
}
