package dev.reinject.movement.terrain;

import dev.reinject.game.Area;
import dev.reinject.game.Arrival;
import dev.reinject.game.Door;
import dev.reinject.game.Enemy;
import dev.reinject.game.Fx;
import dev.reinject.game.Game;
import dev.reinject.game.Liquid;
import dev.reinject.game.Plm;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.enemy.Trait;
import dev.reinject.game.tile.Slopes;
import java.util.List;

/**
 * All that decides how a room's blocks act, other than the blocks.
 *
 * @param liquid none if it is only scenery
 * @param surface the liquid's height in pixels from the top; {@link #DRY} without one
 * @param heated whether the room drains energy without a suit
 * @param obstacles the enemies that bar a way
 * @param footholds the enemies that she can stand on or hang from
 */
public record Surroundings(
    Slopes slopes,
    Area area,
    List<Door> doors,
    List<Plm> plms,
    Liquid liquid,
    int surface,
    boolean heated,
    List<Gate> obstacles,
    List<Enemy> footholds) {
  /** A surface below any room. */
  public static final int DRY = 1 << 20;

  /** Without enemies. */
  public Surroundings(
      Slopes slopes,
      Area area,
      List<Door> doors,
      List<Plm> plms,
      Liquid liquid,
      int surface,
      boolean heated) {
    this(slopes, area, doors, plms, liquid, surface, heated, List.of(), List.of());
  }

  /** The liquid is where it starts, and is that of no door in particular. */
  public static Surroundings of(Game game, Room room, RoomState state) {
    Fx fx = state.fx(null);
    Liquid liquid = Liquid.NONE;
    int surface = DRY;
    if (fx != null && fx.affectsMovement()) {
      liquid = fx.liquid();
      surface = fx.surface();
    }
    boolean heated = state.fx().stream().anyMatch(each -> each.heated(room.area()));
    return new Surroundings(
        game.slopes(),
        room.area(),
        room.doors(),
        state.plms(),
        liquid,
        surface,
        heated,
        Gate.obstacles(
            state.enemies(),
            room.bounds(),
            () -> game.arrivals(room).stream().map(Arrival::mouth).toList()),
        footholdsAmong(state.enemies()));
  }

  /** The same with the liquid at another height. */
  public Surroundings withSurface(int other) {
    return new Surroundings(slopes, area, doors, plms, liquid, other, heated, obstacles, footholds);
  }

  /** What feet are in when they rest on the pixel row {@code y}. */
  public Liquid liquidAt(double y) {
    return y - 1 > surface ? liquid : Liquid.NONE;
  }

  /** The lowest row of positions at which feet are out of the liquid. */
  public int lastDryRow() {
    return (surface + 1) / Cells.SIZE;
  }

  /** Whether the liquid hurts. */
  public boolean burns() {
    return liquid == Liquid.LAVA || liquid == Liquid.ACID;
  }

  /** The creatures of a population that can give a place. */
  public static List<Enemy> footholdsAmong(List<Enemy> records) {
    return Enemy.creatures(records).stream()
        .filter(
            enemy ->
                enemy.species().has(Trait.CARRIES)
                    || enemy.species().has(Trait.FREEZES_UNHARMED)
                    || enemy.species().has(Trait.HOLDS_GRAPPLE))
        .toList();
  }
}
