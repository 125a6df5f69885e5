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
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * For each entrance and goal of a room, the least sets of items that lead from one to the other.
 */
public final class LeastItems {
  /** The items that call for sweeps or paths of their own. */
  private static final Inventory MOTION =
      Inventory.of(Item.HI_JUMP, Item.GRAVITY, Item.SPACE_JUMP, Item.SPEED_BOOSTER);

  private static final Comparator<Inventory> SMALLEST_FIRST =
      Comparator.comparingInt(Inventory::size).thenComparingInt(Inventory::bits);

  private final Inventory items;

  /** By entrance and goal. */
  private final List<List<Threshold>> trips;

  /**
   * What one trip takes.
   *
   * @param least as in {@link #least}
   * @param most as in {@link #mostWithout}
   */
  private record Threshold(List<Inventory> least, List<Inventory> most) {}

  private LeastItems(Inventory items, List<List<Threshold>> trips) {
    this.items = items;
    this.trips = trips;
  }

  /** Looks through the sets of the items that matter. The map's own loadouts play no part. */
  public static LeastItems of(RoomMap map, PlayerModel player) {
    Inventory relevant = relevant(map);
    LeastItems table = among(relevant, map, player);
    // Each item doubles the sets to try, and in most rooms the aids open nothing.
    Inventory aids = aids(map, player);
    if (!relevant.containsAll(aids) && table.gainsFrom(aids, map, player)) {
      return among(relevant.with(aids), map, player);
    }
    return table;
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
  private boolean gainsFrom(Inventory aids, RoomMap map, PlayerModel player) {
    Inventory more = aids.without(items);
    Set<Inventory> aided = new LinkedHashSet<>();
    trips.forEach(
        from -> from.forEach(trip -> trip.most.forEach(set -> aided.add(set.with(more)))));
    for (List<Inventory> batch : Loadouts.batches(List.copyOf(aided))) {
      Routes routes = map.withLoadouts(batch).routes(player);
      for (int entrance = 0; entrance < trips.size(); entrance++) {
        Reach reach = null;
        for (int goal = 0; goal < trips.get(entrance).size(); goal++) {
          for (Inventory set : mostWithout(entrance, goal)) {
            int loadout = batch.indexOf(set.with(more));
            reach = reach != null ? reach : routes.from(map.entrances().get(entrance));
            if (loadout >= 0 && (reach.goal(goal) >>> loadout & 1) != 0) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }

  /** The items whose sets were tried. The others change nothing. */
  public Inventory items() {
    return items;
  }

  /**
   * Tries the subsets of some items, plainest first. One that holds a set that is known to be
   * enough for a trip can't change that trip's answer, so most rooms need only a few of them.
   */
  private static LeastItems among(Inventory items, RoomMap map, PlayerModel player) {
    List<Inventory> subsets = subsets(items);
    // By entrance and goal, the indexes of the subsets that hold one that gets there.
    BitSet[][] enough = new BitSet[map.entrances().size()][map.goals().size()];
    for (BitSet[] from : enough) {
      Arrays.setAll(from, goal -> new BitSet());
    }
    BitSet untried = new BitSet();
    untried.set(0, subsets.size());
    while (true) {
      int[] batch =
          nextBatch(
              subsets, undecided(untried, Arrays.stream(enough).flatMap(Arrays::stream).toList()));
      if (batch.length == 0) {
        break;
      }
      BitSet chosen = new BitSet();
      List<Inventory> loadouts = new ArrayList<>();
      for (int index : batch) {
        chosen.set(index);
        loadouts.add(subsets.get(index));
      }
      untried.andNot(chosen);
      Routes routes = map.withLoadouts(loadouts).routes(player);
      for (int entrance = 0; entrance < enough.length; entrance++) {
        if (!undecided(chosen, Arrays.asList(enough[entrance])).isEmpty()) {
          Reach reach = routes.from(map.entrances().get(entrance));
          for (int goal = 0; goal < enough[entrance].length; goal++) {
            for (long rest = reach.goal(goal); rest != 0; rest &= rest - 1) {
              addSupersets(
                  batch[Long.numberOfTrailingZeros(rest)], subsets, enough[entrance][goal]);
            }
          }
        }
      }
    }
    // Many trips have the same answer.
    Map<BitSet, Threshold> known = new HashMap<>();
    List<List<Threshold>> trips = new ArrayList<>();
    for (BitSet[] from : enough) {
      List<Threshold> each = new ArrayList<>();
      for (BitSet sets : from) {
        each.add(known.computeIfAbsent(sets, unused -> threshold(subsets, sets)));
      }
      trips.add(each);
    }
    return new LeastItems(items, trips);
  }

  /** Those of some subsets that are not yet known to be enough for all of some trips. */
  private static BitSet undecided(BitSet subsets, List<BitSet> enough) {
    BitSet decided = (BitSet) subsets.clone();
    enough.forEach(decided::and);
    decided.xor(subsets);
    return decided;
  }

  /**
   * The next sets to try at once. Those with no item of {@link #MOTION} go first and alone, as they
   * settle most trips.
   */
  private static int[] nextBatch(List<Inventory> subsets, BitSet undecided) {
    boolean plain = !undecided.isEmpty() && motion(subsets.get(undecided.nextSetBit(0))) == 0;
    return undecided.stream()
        .filter(index -> !plain || motion(subsets.get(index)) == 0)
        .limit(Long.SIZE)
        .toArray();
  }

  private static int motion(Inventory items) {
    return items.bits() & MOTION.bits();
  }

  private static void addSupersets(int index, List<Inventory> subsets, BitSet sets) {
    if (!sets.get(index)) {
      // A set comes after all its subsets.
      for (int other = index; other < subsets.size(); other++) {
        if (subsets.get(other).containsAll(subsets.get(index))) {
          sets.set(other);
        }
      }
    }
  }

  private static Threshold threshold(List<Inventory> subsets, BitSet enough) {
    List<Inventory> least = new ArrayList<>();
    for (int i = enough.nextSetBit(0); i >= 0; i = enough.nextSetBit(i + 1)) {
      addIfUnrelated(subsets.get(i), least);
    }
    List<Inventory> most = new ArrayList<>();
    for (int i = enough.previousClearBit(subsets.size() - 1);
        i >= 0;
        i = enough.previousClearBit(i - 1)) {
      addIfUnrelated(subsets.get(i), most);
    }
    least.sort(SMALLEST_FIRST);
    most.sort(SMALLEST_FIRST.reversed());
    return new Threshold(List.copyOf(least), List.copyOf(most));
  }

  private static void addIfUnrelated(Inventory set, List<Inventory> sets) {
    for (Inventory other : sets) {
      if (set.containsAll(other) || other.containsAll(set)) {
        return;
      }
    }
    sets.add(set);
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

  /** The subsets that hold no item without its prerequisite. */
  private static List<Inventory> subsets(Inventory items) {
    List<Inventory> subsets = new ArrayList<>();
    int bits = 0;
    do {
      Inventory subset = new Inventory(bits);
      if (subset.canUseAll()) {
        subsets.add(subset);
      }
      bits = bits - items.bits() & items.bits();
    } while (bits != 0);
    // Neighbours in this order mostly move alike, so a batch of them shares its sweeps.
    subsets.sort(Comparator.comparingInt(LeastItems::motion));
    return subsets;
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
