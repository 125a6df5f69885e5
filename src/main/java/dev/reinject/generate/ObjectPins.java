package dev.reinject.generate;

import dev.reinject.check.block.ProtectedCells;
import dev.reinject.check.block.Protection;
import dev.reinject.game.Enemy;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.Plms;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.enemy.Course;
import dev.reinject.game.enemy.EnemyBehaviour;
import dev.reinject.game.enemy.Species;
import dev.reinject.game.habitat.Habitat;
import java.util.List;

/** Pins what lives at a fixed place whatever the level says: PLMs and enemies. */
final class ObjectPins {
  private static final int UNLIMITED = 256;

  private ObjectPins() {}

  static void mark(Room room, Level level, ProtectedCells pins) {
    for (RoomState state : room.states()) {
      for (Plm plm : state.plms()) {
        if (!plm.footprint().isEmpty()) {
          pins.add(Protection.FIXTURE, surroundings(plm));
        }
      }
      for (Enemy enemy : state.enemies()) {
        markEnemy(enemy, level, pins);
      }
    }
  }

  private static Rect surroundings(Plm plm) {
    Rect footprint = plm.footprint();
    return switch (plm.kind()) {
      // Their picture, the statue that holds them, and standing room.
      case MAP_STATION, REFILL_STATION, SAVE_STATION, ORB_ITEM, UNKNOWN -> footprint.grow(3);
      // A line of fire.
      case GATE_SWITCH, EYE_DOOR -> footprint.grow(4, 1);
      default -> footprint.grow(1);
    };
  }

  private static void markEnemy(Enemy enemy, Level level, ProtectedCells pins) {
    Rect needs = needs(enemy, level);
    pins.add(Protection.FIXTURE, enemy.body());
    pins.add(Protection.NEAR_ENEMY, needs.grow(1));
    // A pipe or a pedestal is part of the enemy's own picture.
    boolean housed =
        enemy.behaviour() == EnemyBehaviour.ATTACHED
            || enemy.behaviour() == EnemyBehaviour.PLATFORM;
    Protection reason = housed ? Protection.FIXTURE : Protection.HABITAT;
    pins.add(reason, needs.grow(1, 0));
    pins.add(reason, needs.grow(0, 1));
  }

  /** Pins the space that each enemy moves through. */
  static void markHabitats(Game game, Room room, Level stored, ProtectedCells pins) {
    for (RoomState state : room.states()) {
      Level level = Plms.load(stored, state.plms());
      for (Enemy enemy : Enemy.creatures(state.enemies())) {
        Habitat habitat = Habitat.of(enemy, level, game.slopes());
        pins.add(Protection.HABITAT, habitat.open(level));
        pins.add(Protection.HABITAT, habitat.footing(level));
      }
    }
  }

  /** Pins the air that each moving platform could cross, since routes depend on those. */
  static void markPlatformLanes(Room room, Level level, ProtectedCells pins) {
    for (RoomState state : room.states()) {
      for (Enemy enemy : state.enemies()) {
        Rect body = enemy.body();
        if (Species.of(enemy.id()).course() == Course.GLIDER) {
          pins.add(Protection.HABITAT, lane(level, body, 1, 0, UNLIMITED).grow(1));
        } else if (enemy.behaviour() == EnemyBehaviour.PLATFORM) {
          // A shutter starts inside the wall that it slides out of.
          pins.add(Protection.HABITAT, lane(level, body.grow(0, 1), 0, 1, UNLIMITED).grow(1));
        }
      }
    }
  }

  /** The enemy's body, and the air that it needs to get going. */
  private static Rect needs(Enemy enemy, Level level) {
    Rect body = enemy.body();
    return switch (enemy.behaviour()) {
      case WALKER, FLOOR_SEEKER -> sweep(level, body, 0, 1, UNLIMITED);
      case DROPPER -> sweep(level, body, 0, 1, 2);
      case PATROLLER -> lane(level, body, 1, 0, 1);
      default -> body;
    };
  }

  private static Rect lane(Level level, Rect body, int dx, int dy, int limit) {
    return sweep(level, sweep(level, body, dx, dy, limit), -dx, -dy, limit);
  }

  /** A rectangle stretched in one direction for as long as it meets nothing but air. */
  private static Rect sweep(Level level, Rect area, int dx, int dy, int limit) {
    Rect swept = area;
    for (int step = 0; step < limit; step++) {
      Rect old = swept;
      List<Rect> front =
          old.shift(dx, dy).clip(level.bounds()).filter((x, y) -> !old.contains(x, y));
      if (front.isEmpty()
          || !front.stream().allMatch(at -> level.type(level.cell(at.x(), at.y())).isAir())) {
        break;
      }
      swept = old.stretch(dx, dy);
    }
    return swept;
  }
}
