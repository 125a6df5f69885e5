package dev.reinject.check.world;

import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Skill;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the movement model says of a game's rooms. Thread-safe. */
public interface TripSource {
  /** From one way into a room to one goal. */
  interface Trip {
    Goal goal();

    /** Whether the goal is the ship, rather than one of the room's own. */
    boolean toShip();

    /** The smallest sets of items with which an ordinary player surely makes it. */
    List<Inventory> least();

    /**
     * Wall jumps, bomb jumps or both: the first of these with which she surely makes it. Empty if
     * none do.
     */
    Set<Skill> skillsToMake(Inventory items);

    /** Whether anyone might make it with some items. */
    boolean mightBeMade(Inventory items);

    /**
     * Whether, from the item at its end, she can go on to another goal of the room. That is assumed
     * where the model finds no way out at all, since the blocks round such a place are kept.
     */
    boolean leadsOnTo(Goal next, Inventory items);

    /** Whether its room drains her energy all the time. */
    boolean drains(Inventory items);

    /** The energy that its best route costs. */
    int energy(Inventory items);

    int frames(Inventory items);
  }

  Game game();

  /** The room where a new game begins, or null if that can't be read. */
  @Nullable Room startRoom();

  /**
   * The trips from a door of another room, or from the ship for null. There are none if the room is
   * damaged.
   */
  List<Trip> trips(Room room, RoomState state, @Nullable Door door);
}
