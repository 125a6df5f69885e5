package dev.reinject.movement.route;

import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.LeastItems.Threshold;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds which subsets of some items are enough for each trip through a room, plainest first. One
 * that holds a set that is known to be enough can't change that trip's answer, so most rooms need
 * only a few of them. Nor can one that moves as a larger set does and opens less, once that has
 * failed. Sets of subsets are bits, by index.
 */
final class SubsetSearch {
  /** The items that call for sweeps or paths of their own. */
  private static final Inventory MOTION =
      Inventory.of(Item.HI_JUMP, Item.GRAVITY, Item.SPACE_JUMP, Item.SPEED_BOOSTER);

  private static final Comparator<Inventory> SMALLEST_FIRST =
      Comparator.comparingInt(Inventory::size).thenComparingInt(Inventory::bits);

  private final RoomMap map;
  private final PlayerModel player;
  private final Inventory items;
  private final List<Inventory> subsets;

  // By entrance and goal: the subsets that hold one that gets there, and those still in question.
  private final BitSet[][] enough;
  private final BitSet[][] open;

  /** For each set that has been asked about, the subsets that hold it. */
  private final Map<Inventory, BitSet> holding = new HashMap<>();

  /** By subset, once asked for: those within it that have the same items of {@link #MOTION}. */
  private final @Nullable BitSet[] poorer;

  SubsetSearch(RoomMap map, PlayerModel player, Inventory items) {
    this.map = map;
    this.player = player;
    this.items = items;
    subsets = subsets(items);
    poorer = new BitSet[subsets.size()];
    enough = new BitSet[map.entrances().size()][map.goals().size()];
    open = new BitSet[enough.length][map.goals().size()];
    for (int entrance = 0; entrance < enough.length; entrance++) {
      Arrays.setAll(enough[entrance], goal -> new BitSet());
      Arrays.setAll(open[entrance], goal -> (BitSet) holding(Inventory.NONE).clone());
    }
  }

  /** Takes it that what is enough in another table is enough here. */
  void atLeast(LeastItems weaker) {
    for (int entrance = 0; entrance < enough.length; entrance++) {
      for (int goal = 0; goal < enough[entrance].length; goal++) {
        for (Inventory set : weaker.least(entrance, goal)) {
          suffices(set, entrance, goal);
        }
      }
    }
  }

  /** Takes it that what is too little in another table is too little here. */
  void atMost(LeastItems stronger) {
    for (int entrance = 0; entrance < open.length; entrance++) {
      for (int goal = 0; goal < open[entrance].length; goal++) {
        BitSet possible = new BitSet();
        stronger.least(entrance, goal).forEach(set -> possible.or(holding(set)));
        open[entrance][goal].and(possible);
      }
    }
  }

  /** Takes over a table of the same player model for fewer items. */
  void goOnFrom(LeastItems fewer) {
    atLeast(fewer);
    BitSet tried = matching(fewer.items()::containsAll);
    Arrays.stream(open).flatMap(Arrays::stream).forEach(sets -> sets.andNot(tried));
  }

  LeastItems finish() {
    for (BitSet left = inQuestion(); !left.isEmpty(); left = inQuestion()) {
      tryAtOnce(nextBatch(left));
    }

    // Many trips have the same answer.
    Map<BitSet, Threshold> known = new HashMap<>();
    Function<BitSet, Threshold> threshold =
        sets -> known.computeIfAbsent(sets, unused -> threshold(subsets, sets));
    return new LeastItems(
        items,
        Arrays.stream(enough).map(from -> Arrays.stream(from).map(threshold).toList()).toList());
  }

  private void tryAtOnce(int[] batch) {
    Routes routes =
        map.withLoadouts(Arrays.stream(batch).mapToObj(subsets::get).toList()).routes(player);
    for (int entrance = 0; entrance < enough.length; entrance++) {
      long[] wanted = new long[open[entrance].length];
      for (int goal = 0; goal < wanted.length; goal++) {
        for (int loadout = 0; loadout < batch.length; loadout++) {
          wanted[goal] |= open[entrance][goal].get(batch[loadout]) ? 1L << loadout : 0;
        }
      }
      Reach reach = routes.towards(map.entrances().get(entrance), wanted);
      for (int goal = 0; goal < wanted.length; goal++) {
        for (long rest = wanted[goal]; rest != 0; rest &= rest - 1) {
          int index = batch[Long.numberOfTrailingZeros(rest)];
          if ((reach.goal(goal) & rest & -rest) == 0) {
            open[entrance][goal].andNot(poorer(index));
          } else if (!enough[entrance][goal].get(index)) {
            suffices(subsets.get(index), entrance, goal);
          }
        }
      }
    }
  }

  private void suffices(Inventory set, int entrance, int goal) {
    enough[entrance][goal].or(holding(set));
    open[entrance][goal].andNot(holding(set));
  }

  /** The subsets that are in question for any trip. */
  private BitSet inQuestion() {
    BitSet any = new BitSet();
    Arrays.stream(open).flatMap(Arrays::stream).forEach(any::or);
    return any;
  }

  private BitSet holding(Inventory set) {
    return holding.computeIfAbsent(set, unused -> matching(subset -> subset.containsAll(set)));
  }

  private BitSet poorer(int index) {
    BitSet known = poorer[index];
    if (known == null) {
      Inventory set = subsets.get(index);
      known = new BitSet();
      // In the order of the subsets, they all come just before it.
      for (int other = index; other >= 0 && motion(subsets.get(other)) == motion(set); other--) {
        known.set(other, set.containsAll(subsets.get(other)));
      }
      poorer[index] = known;
    }
    return known;
  }

  private BitSet matching(Predicate<Inventory> test) {
    BitSet matching = new BitSet();
    for (int index = 0; index < subsets.size(); index++) {
      matching.set(index, test.test(subsets.get(index)));
    }
    return matching;
  }

  /**
   * The next sets to try at once. Those with no item of {@link #MOTION} go first and alone, as they
   * settle most trips. The richest that any trip has in question are always among them.
   */
  private int[] nextBatch(BitSet undecided) {
    boolean plain = motion(subsets.get(undecided.nextSetBit(0))) == 0;
    return IntStream.concat(richest().stream(), undecided.stream())
        .filter(index -> !plain || motion(subsets.get(index)) == 0)
        .distinct()
        .limit(Long.SIZE)
        .sorted()
        .toArray();
  }

  /** The subsets in question for some trip that are not {@link #poorer} than another such. */
  private BitSet richest() {
    BitSet richest = new BitSet();
    for (BitSet[] from : open) {
      for (BitSet sets : from) {
        for (BitSet left = (BitSet) sets.clone(); !left.isEmpty(); ) {
          richest.set(left.length() - 1);
          left.andNot(poorer(left.length() - 1));
        }
      }
    }
    return richest;
  }

  private static int motion(Inventory items) {
    return items.bits() & MOTION.bits();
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
    subsets.sort(Comparator.comparingInt(SubsetSearch::motion));
    return subsets;
  }
}
