package dev.reinject.movement.route;

import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Margin;
import dev.reinject.movement.Point;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.place.Place;
import dev.reinject.movement.place.Places;
import dev.reinject.movement.place.RestPoint;
import dev.reinject.movement.sweep.Run;
import dev.reinject.movement.sweep.Run.Stride;
import dev.reinject.movement.sweep.Shinesparks;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Gate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures the floors on which the Speed Booster can get going. */
public final class RunUps {
  /**
   * An unbroken floor with the room to run.
   *
   * @param pixels its length
   * @param needs what it takes to clear and run enough of it to charge, besides the Speed Booster
   */
  public record RunUp(Point from, Point to, int pixels, Inventory needs) {}

  /** The pixels of a run after which an ordinary player can store a shinespark. */
  public static final int CHARGE = Shinesparks.runUp(Body.SAMUS, Margin.ORDINARY);

  private RunUps() {}

  /** The runs of a room that are long enough to charge, on floors that a reach gets to. */
  public static List<RunUp> within(RoomMap map, long[] loadoutsByPlace) {
    List<RunUp> runs = new ArrayList<>();
    Places places = map.places;
    for (int id = 0; id < places.all.length; id++) {
      Place place = places.all[id];
      long spot = place.traits();
      if (loadoutsByPlace[id] != 0
          && place.kind() == Place.PlaceKind.FLOOR
          && Run.isPlain(spot)
          && Run.startsAt(places, spot, place.left, 1)) {
        RunUp run =
            measure(places.cells, Run.from(places.cells, places::spot, place.left, spot, 1));
        if (run != null && run.pixels >= CHARGE) {
          runs.add(run);
        }
      }
    }
    return runs;
  }

  /** The run from an entrance into the room, or null if that is no side door with a floor. */
  public static @Nullable RunUp from(RoomMap map, Entrance entrance) {
    return inwards(map.places.cells, map.places::spot, entrance);
  }

  static @Nullable RunUp inwards(Cells cells, Run.Floor floor, Entrance entrance) {
    Point feet = entrance.feet();
    int column = feet.x() / Cells.SIZE;
    int row = feet.y() / Cells.SIZE;
    for (int direction = -1; direction <= 1; direction += 2) {
      int behind = feet.blockX() - 2 * direction;
      if (cells.terrain.block(behind, feet.blockY()) == Block.DOOR) {
        // The floor may start to slope just inside the door.
        int below =
            floor.spot(column, row) != 0
                ? row
                : floor.spot(column, row + 1) != 0 ? row + 1 : row - 1;
        return measure(cells, Run.from(cells, floor, column, floor.spot(column, below), direction));
      }
    }
    return null;
  }

  /** The part of a run that she can clear by walking it first, and the items that that takes. */
  private static @Nullable RunUp measure(Cells cells, List<Stride> strides) {
    if (strides.isEmpty()) {
      return null;
    }
    Stride first = strides.get(0);
    Stride last = first;
    Inventory needs = Inventory.NONE;
    for (Stride stride : strides) {
      Inventory more = toPass(cells, stride, first.column());
      if (more == null) {
        break;
      }
      needs = last.pixels() < CHARGE ? needs.with(more) : needs;
      last = stride;
    }
    return new RunUp(first.feet(), last.feet(), last.pixels(), needs);
  }

  /** What it takes to get through a stride from a column behind it, or null if nothing does. */
  private static @Nullable Inventory toPass(Cells cells, Stride stride, int from) {
    Inventory items = RestPoint.wet(stride.spot()) ? Inventory.of(Item.GRAVITY) : Inventory.NONE;
    items = stride.onEnemy() ? items.with(Item.ICE) : items;
    int smashed = stride.pixels() > CHARGE ? Cells.SMASHABLE : 0;
    for (int kinds = RestPoint.standNeeds(stride.spot()) & ~smashed;
        kinds != 0;
        kinds &= kinds - 1) {
      int kind = kinds & -kinds;
      Inventory opener =
          switch (kind) {
            case Cells.SHOT -> Inventory.NONE;
            case Cells.BOMB, Cells.POWER_BOMB -> Inventory.of(Item.MORPH, Item.POWER_BOMBS);
            case Cells.SUPER_MISSILE -> Inventory.of(Item.SUPERS);
            default -> kind < Cells.GATE ? null : toOpen(cells.gate(kind), from);
          };
      if (opener == null) {
        return null;
      }
      items = items.with(opener);
    }
    return items;
  }

  private static @Nullable Inventory toOpen(Gate gate, int fromColumn) {
    Item weapon = gate.weapon();
    Inventory items = weapon == null ? Inventory.NONE : Inventory.of(weapon);
    items = weapon == Item.POWER_BOMBS ? items.with(Item.MORPH) : items;
    boolean switchSide = gate.side() == Integer.signum(fromColumn - 2 * gate.bars().x());
    return weapon != Item.SPEED_BOOSTER && gate.opensWith(items, switchSide) ? items : null;
  }
}
