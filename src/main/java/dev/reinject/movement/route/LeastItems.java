package dev.reinject.movement.route;

import dev.reinject.game.Item;
import dev.reinject.game.Liquid;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Skill;
import dev.reinject.movement.place.Footholds;
import dev.reinject.movement.terrain.Cells;
import dev.reinject.movement.terrain.Gate;
import dev.reinject.movement.terrain.Loadouts;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * For each entrance and goal of a room, the least sets of items that lead from one to the other.
 */
public final class LeastItems {
  private final Inventory items;

  /** By entrance and goal. */
  private final List<List<Threshold>> trips;

  /**
   * What one trip takes.
   *
   * @param least as in {@link #least}
   * @param most as in {@link #mostWithout}
   */
  record Threshold(List<Inventory> least, List<Inventory> most) {}

  LeastItems(Inventory items, List<List<Threshold>> trips) {
    this.items = items;
    this.trips = trips;
  }

  /** Looks through the sets of the items that matter. The map's own loadouts play no part. */
  public static LeastItems of(RoomMap map, PlayerModel player) {
    return between(null, null, map, player);
  }

  /**
   * The same, but sooner, given the tables of other player models for the same map.
   *
   * @param weaker of one whose every trip this one makes too, or null
   * @param stronger of one that makes every trip that this one does, or null
   */
  public static LeastItems between(
      @Nullable LeastItems weaker, @Nullable LeastItems stronger, RoomMap map, PlayerModel player) {
    Function<Inventory, SubsetSearch> among =
        items -> {
          SubsetSearch search = new SubsetSearch(map, player, items);
          Optional.ofNullable(weaker).ifPresent(search::atLeast);
          Optional.ofNullable(stronger).ifPresent(search::atMost);
          return search;
        };
    Inventory relevant = relevant(map);
    LeastItems table = among.apply(relevant).finish();

    // Each item doubles the sets to try, and in most rooms the aids open nothing.
    Inventory aids = aids(map, player);
    if (relevant.containsAll(aids) || !table.gainsFrom(aids, stronger, map, player)) {
      return table;
    }
    SubsetSearch aided = among.apply(relevant.with(aids));
    aided.goOnFrom(table);
    return aided.finish();
  }

  /** The items that are of use only through a long run or an enemy, if the room has those. */
  public static Inventory aids(RoomMap map, PlayerModel player) {
    Inventory aids = Inventory.NONE;
    if (player.has(Skill.SPEED_MOVES) && !player.flight()) {
      aids = aids.with(Item.SPEED_BOOSTER);
      for (Entrance entrance : map.entrances()) {
        aids = aids.with(Objects.requireNonNullElse(entrance.charge(), Inventory.NONE));
      }
    }
    boolean freezes = map.places.footholds.all.stream().anyMatch(Footholds.Foothold::frozen);
    return freezes && player.has(Skill.ENEMY_STEPS) ? aids.with(Item.ICE) : aids;
  }

  /** Whether adding the aids lets any of the largest sets that miss a goal reach it. */
  private boolean gainsFrom(
      Inventory aids, @Nullable LeastItems stronger, RoomMap map, PlayerModel player) {
    record AidedTrip(int entrance, int goal, Inventory items) {}
    List<AidedTrip> questions = new ArrayList<>();
    for (int entrance = 0; entrance < trips.size(); entrance++) {
      for (int goal = 0; goal < trips.get(entrance).size(); goal++) {
        for (Inventory set : mostWithout(entrance, goal)) {
          Inventory aided = set.with(aids.without(items));
          if (stronger == null || stronger.isEnough(aided, entrance, goal)) {
            questions.add(new AidedTrip(entrance, goal, aided));
          }
        }
      }
    }

    for (List<Inventory> batch :
        Loadouts.batches(questions.stream().map(AidedTrip::items).distinct().toList())) {
      Routes routes = map.withLoadouts(batch).routes(player);
      long[][] wanted = new long[trips.size()][map.goals().size()];
      for (AidedTrip question : questions) {
        int loadout = batch.indexOf(question.items);
        wanted[question.entrance][question.goal] |= loadout < 0 ? 0 : 1L << loadout;
      }
      for (int entrance = 0; entrance < wanted.length; entrance++) {
        Reach reach = routes.towards(map.entrances().get(entrance), wanted[entrance]);
        for (int goal = 0; goal < wanted[entrance].length; goal++) {
          if ((reach.goal(goal) & wanted[entrance][goal]) != 0) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether some items lead from an entrance to a goal, both by number. */
  public boolean isEnough(Inventory carried, int entrance, int goal) {
    return least(entrance, goal).stream().anyMatch(carried::containsAll);
  }

  /** The items whose sets were tried. The others change nothing. */
  public Inventory items() {
    return items;
  }

  /** The items that can change where she gets in a room with these kinds of block. */
  public static Inventory relevant(RoomMap map) {
    int kinds = map.places.cells.present();
    List<Item> items =
        new ArrayList<>(
            List.of(Item.MORPH, Item.BOMBS, Item.SPRING_BALL, Item.HI_JUMP, Item.SPACE_JUMP));
    if (map.terrain().surroundings().liquid() != Liquid.NONE || (kinds & Cells.SAND) != 0) {
      items.add(Item.GRAVITY);
    }
    if ((kinds & (Cells.SHOT | Cells.BOMB | Cells.POWER_BOMB)) != 0) {
      items.add(Item.POWER_BOMBS);
    }
    if ((kinds & Cells.BOMB) != 0) {
      items.add(Item.SCREW_ATTACK);
    }
    if ((kinds & Cells.SMASHABLE) != 0) {
      items.add(Item.SPEED_BOOSTER);
    }
    if ((kinds & Cells.SUPER_MISSILE) != 0) {
      items.add(Item.SUPERS);
    }
    if (!map.places.grappleBlocks.isEmpty()) {
      items.add(Item.GRAPPLE);
    }
    for (Gate gate : map.places.cells.gates) {
      Item weapon = gate.weapon();
      if (!gate.creature()) {
        items.add(weapon == null ? Item.WAVE : weapon);
      }
      if (weapon == Item.MISSILES) {
        items.add(Item.SUPERS);
      }
    }
    return Inventory.of(items.toArray(new Item[0]));
  }

  /**
   * The sets that lead from an entrance to a goal, both by number, and hold no smaller one that
   * does. Smallest first; empty if nothing leads there.
   */
  public List<Inventory> least(int entrance, int goal) {
    return trips.get(entrance).get(goal).least;
  }

  /**
   * The largest sets of {@link #items} that hold none of the {@link #least}: the ones that an item
   * gate must keep out. Largest first.
   */
  public List<Inventory> mostWithout(int entrance, int goal) {
    return trips.get(entrance).get(goal).most;
  }
}
