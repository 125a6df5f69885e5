package dev.reinject.movement.terrain;

import dev.reinject.game.Item;
import dev.reinject.movement.Inventory;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Up to 64 inventories, so that a set of them is a long with one bit for each. */
public final class Loadouts {
  public final List<Inventory> inventories;
  public final long all;

  private final long[] users = new long[Item.values().length];

  public Loadouts(List<Inventory> inventories) {
    if (inventories.isEmpty() || inventories.size() > Long.SIZE) {
      throw new IllegalArgumentException("A map takes 1 to 64 loadouts, not " + inventories.size());
    }
    this.inventories = List.copyOf(inventories);
    all = -1L >>> (Long.SIZE - inventories.size());
    for (Item item : Item.values()) {
      for (int i = 0; i < inventories.size(); i++) {
        users[item.ordinal()] |= inventories.get(i).canUse(item) ? 1L << i : 0;
      }
    }
  }

  /** Cuts a list of inventories into pieces that each fit one map. */
  public static List<List<Inventory>> batches(List<Inventory> all) {
    return IntStream.iterate(0, first -> first < all.size(), first -> first + Long.SIZE)
        .mapToObj(first -> all.subList(first, Math.min(all.size(), first + Long.SIZE)))
        .toList();
  }

  /** Those that can use an item. */
  public long with(Item item) {
    return users[item.ordinal()];
  }

  /** Those that hold some items; none for null. */
  public long holding(@Nullable Inventory items) {
    return matching(inventory -> items != null && inventory.containsAll(items));
  }

  long matching(Predicate<Inventory> test) {
    long matching = 0;
    for (int i = 0; i < inventories.size(); i++) {
      matching |= test.test(inventories.get(i)) ? 1L << i : 0;
    }
    return matching;
  }

  public long opening(Gate gate, boolean fromSwitchSide) {
    return matching(inventory -> gate.opensWith(inventory, fromSwitchSide));
  }

  /** Those that are on the same side of a set as one loadout. */
  public static long agreeing(long set, long one) {
    return (set & one) != 0 ? set : ~set;
  }
}
