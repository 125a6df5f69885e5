package dev.reinject.quickstart;

import dev.reinject.io.BadInputException;
import dev.reinject.movement.Inventory;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the game should begin. Whatever is null is chosen to suit the room.
 *
 * @param quickStart power on and play in a new room, without saves
 * @param skipIntro a normal game whose new files begin at the landed ship
 * @param unstick add the button combination that frees a stuck player
 * @param room the room to start in, if not the first one that changed
 * @param door the door to start at, as an index of the room's door list
 * @param items {@code none}, {@code all} or a list with commas
 */
public record StartSettings(
    boolean quickStart,
    boolean skipIntro,
    boolean unstick,
    @Nullable String room,
    @Nullable Integer door,
    @Nullable String items,
    @Nullable Integer energy,
    @Nullable Integer missiles,
    @Nullable Integer supers,
    @Nullable Integer powerBombs) {
  // The most that the status bar can show.
  public static final int MAX_ENERGY = 1499;
  static final int MAX_MISSILES = 999;
  static final int MAX_SUPERS_OR_POWER_BOMBS = 99;

  /** The game begins as it did. */
  public static final StartSettings NONE =
      new StartSettings(false, false, false, null, null, null, null, null, null, null);

  /** A quick start with every choice left open. */
  public static final StartSettings QUICK =
      new StartSettings(true, false, false, null, null, null, null, null, null, null);

  /** Refuses settings that contradict each other or would have no effect. */
  public StartSettings {
    if (quickStart && skipIntro) {
      throw new BadInputException("--quick-start and --skip-intro are two starts. Choose one.");
    }
    if (!quickStart && (room != null || door != null)) {
      throw new BadInputException(
          "--start-room and --door place a quick start. Add --quick-start.");
    }
    boolean equips =
        Stream.of(items, energy, missiles, supers, powerBombs).anyMatch(Objects::nonNull);
    if (equips && !quickStart && !skipIntro) {
      throw new BadInputException(
          "--items, --energy and ammunition say what Samus starts with. Add --quick-start or"
              + " --skip-intro.");
    }
    requireAmounts(key -> "--" + key.replace('_', '-'), energy, missiles, supers, powerBombs);
  }

  /**
   * Refuses amounts that the game can't hold.
   *
   * @param name what a message calls a key such as {@code power_bombs}
   */
  public static void requireAmounts(
      UnaryOperator<String> name,
      @Nullable Integer energy,
      @Nullable Integer missiles,
      @Nullable Integer supers,
      @Nullable Integer powerBombs) {
    requireWithin(name.apply("energy"), energy, 1, MAX_ENERGY);
    requireWithin(name.apply("missiles"), missiles, 0, MAX_MISSILES);
    requireWithin(name.apply("supers"), supers, 0, MAX_SUPERS_OR_POWER_BOMBS);
    requireWithin(name.apply("power_bombs"), powerBombs, 0, MAX_SUPERS_OR_POWER_BOMBS);
  }

  /** The items that were asked for, or null. */
  public @Nullable Inventory inventory() {
    return items == null ? null : Inventory.parse(items);
  }

  private static void requireWithin(String name, @Nullable Integer value, int least, int most) {
    if (value != null && (value < least || value > most)) {
      throw new BadInputException(
          name + " is " + value + ". Give a number from " + least + " to " + most + ".");
    }
  }
}
