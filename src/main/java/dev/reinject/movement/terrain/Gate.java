package dev.reinject.movement.terrain;

import dev.reinject.game.Enemy;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Rect;
import dev.reinject.game.enemy.Course;
import dev.reinject.game.enemy.EnemyBehaviour;
import dev.reinject.movement.Inventory;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A gate that is shut when the room loads, a shutter that only the Speed Booster outruns, or a
 * solid creature that nothing removes.
 *
 * @param bars the blocks that it bars
 * @param side where its switch is: -1 left, 1 right; 0 for a shutter that she outruns either way
 * @param weapon what the switch needs, or null for a blue one, which any shot trips
 * @param creature whether she must climb over it instead
 */
public record Gate(Rect bars, int side, @Nullable Item weapon, boolean creature) {
  /** Blocks that she must have run, to be fast enough, when a shutter starts to close. */
  private static final int RUN_UP = 3;

  /** Solid enemies of other kinds are platforms, which carry her or move aside. */
  private static final Set<EnemyBehaviour> IN_THE_WAY =
      EnumSet.of(EnemyBehaviour.WALKER, EnemyBehaviour.ATTACHED);

  /**
   * The enemies that bar a way: shutters, and then solid creatures where they start.
   *
   * @param doors the blocks of the room's doors, which are asked for only if it has a shutter
   */
  public static List<Gate> obstacles(List<Enemy> enemies, Rect room, Supplier<List<Rect>> doors) {
    Stream<Gate> creatures =
        enemies.stream()
            .filter(enemy -> enemy.solid() && IN_THE_WAY.contains(enemy.behaviour()))
            .map(enemy -> new Gate(enemy.body(), 0, null, true));
    return Stream.concat(shutters(enemies, room, doors).stream(), creatures).toList();
  }

  /** The enemies that close a passage as she comes near. */
  public static List<Gate> shutters(List<Enemy> enemies, Rect room, Supplier<List<Rect>> doors) {
    List<Gate> shutters = new ArrayList<>();
    for (Enemy enemy : enemies) {
      if (enemy.species().course() == Course.GROWING_SHUTTER) {
        Rect bars = new Rect(enemy.x() / Level.BLOCK, enemy.y() / Level.BLOCK, 1, 5);
        // Its first parameter is the pixels from which she sets it off (A2:EAE7).
        int headStart = enemy.parameter1() / Level.BLOCK + RUN_UP;
        int left = bars.x();
        int right = room.width() - bars.x();
        for (Rect door : doors.get()) {
          if (door.intersects(bars.grow(headStart, 0))) {
            left = door.x() < bars.x() ? bars.x() - door.x() : left;
            right = door.x() > bars.x() ? door.endX() - bars.x() : right;
          }
        }
        int side = left < headStart ? 1 : right < headStart ? -1 : 0;
        shutters.add(new Gate(bars, side, Item.SPEED_BOOSTER, false));
      }
    }
    return List.copyOf(shutters);
  }

  /** The shut gates that have a switch. One without is a wall. */
  static List<Gate> among(List<Plm> plms) {
    List<Gate> gates = new ArrayList<>();
    for (Plm gate : plms) {
      if (gate.kind() != PlmKind.SHUT_GATE) {
        continue;
      }
      for (Plm trip : plms) {
        if (trip.kind() == PlmKind.GATE_SWITCH && trip.x() == gate.x() && trip.y() == gate.y()) {
          Rect column = gate.footprint();
          int top = column.y() == gate.y() ? column.y() + 1 : column.y();
          int side = (trip.argument() & 2) == 0 ? -1 : 1;
          gates.add(new Gate(new Rect(gate.x(), top, 1, 4), side, weapon(trip.argument()), false));
          break;
        }
      }
    }
    return List.copyOf(gates);
  }

  private static @Nullable Item weapon(int argument) {
    return switch (argument >> 2 & 3) {
      case 1 -> Item.MISSILES;
      case 2 -> Item.SUPERS;
      case 3 -> Item.POWER_BOMBS;
      default -> null;
    };
  }

  /** Whether she can open it from its switch's side, or else from behind. */
  public boolean opensWith(Inventory inventory, boolean fromSwitchSide) {
    if (weapon == null) {
      return !creature && (fromSwitchSide || inventory.canUse(Item.WAVE));
    }
    boolean armed =
        inventory.canUse(weapon) || (weapon == Item.MISSILES && inventory.canUse(Item.SUPERS));
    return armed && (fromSwitchSide || weapon == Item.POWER_BOMBS);
  }

  /** The block of its switch. */
  public Rect trigger() {
    return new Rect(bars.x() + side, bars.y() - 1, 1, 1);
  }
}
