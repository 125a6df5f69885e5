package dev.reinject.movement;

import dev.reinject.game.Item;
import dev.reinject.game.name.Names;
import dev.reinject.io.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The items that Samus carries. Ammunition is not counted.
 *
 * @param bits one for each {@link Item}, by ordinal
 */
public record Inventory(int bits) {
  private static final Item[] ITEMS = Item.values();

  public static final Inventory NONE = new Inventory(0);
  public static final Inventory ALL = of(Item.values());

  public static Inventory of(Item... items) {
    Inventory inventory = NONE;
    for (Item item : items) {
      inventory = inventory.with(item);
    }
    return inventory;
  }

  /** What a player usually has once she has found an item of {@link Item#FOUND_IN_ORDER}. */
  public static Inventory upTo(Item last) {
    return of(
        Item.FOUND_IN_ORDER.subList(0, Item.FOUND_IN_ORDER.indexOf(last) + 1).toArray(Item[]::new));
  }

  /**
   * Reads {@code none}, {@code all} or a list of items with commas between them.
   *
   * @throws BadInputException if there is no such item
   */
  public static Inventory parse(String text) {
    return switch (Names.key(text)) {
      case "none" -> NONE;
      case "all" -> ALL;
      case "" ->
          throw new BadInputException(
              "The item list is empty. Give none, all, or a list such as morph,bombs.");
      default ->
          of(
              Arrays.stream(text.split(",", -1))
                  .filter(word -> !word.isBlank())
                  .map(word -> Item.parse(word.strip()))
                  .toArray(Item[]::new));
    };
  }

  /** The item without which this one is of no use, or null. */
  public static @Nullable Item prerequisite(Item item) {
    return switch (item) {
      case BOMBS, POWER_BOMBS, SPRING_BALL -> Item.MORPH;
      default -> null;
    };
  }

  /** Whether she carries an item, of use or not. */
  public boolean has(Item item) {
    return (bits >> item.ordinal() & 1) != 0;
  }

  /** Whether she carries an item and its {@link #prerequisite}. */
  public boolean canUse(Item item) {
    Item prerequisite = prerequisite(item);
    return has(item) && (prerequisite == null || has(prerequisite));
  }

  /** Whether she has the {@link #prerequisite} of each of her items. */
  public boolean canUseAll() {
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      if (!canUse(ITEMS[Integer.numberOfTrailingZeros(rest)])) {
        return false;
      }
    }
    return true;
  }

  public boolean containsAll(Inventory other) {
    return (other.bits & ~bits) == 0;
  }

  public Inventory with(Item item) {
    return new Inventory(bits | 1 << item.ordinal());
  }

  public Inventory with(Inventory other) {
    return new Inventory(bits | other.bits);
  }

  public Inventory without(Item item) {
    return new Inventory(bits & ~(1 << item.ordinal()));
  }

  public Inventory without(Inventory other) {
    return new Inventory(bits & ~other.bits);
  }

  /** Those of its items that are also in another. */
  public Inventory within(Inventory other) {
    return new Inventory(bits & other.bits);
  }

  public int size() {
    return Integer.bitCount(bits);
  }

  public List<Item> items() {
    return Arrays.stream(Item.values()).filter(this::has).toList();
  }

  /** The text that {@link #parse} reads. */
  @Override
  public String toString() {
    if (equals(NONE) || equals(ALL)) {
      return bits == 0 ? "none" : "all";
    }
    return items().stream().map(Item::word).collect(Collectors.joining(","));
  }
}
