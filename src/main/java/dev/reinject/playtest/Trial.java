package dev.reinject.playtest;

import dev.reinject.game.Room;
import dev.reinject.movement.Goal;
import dev.reinject.movement.route.Entrance;
import dev.reinject.quickstart.Loadout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run to play. The same trial on the same ROM always goes the same way.
 *
 * @param rooms in order, each with a door to the next
 * @param entrance where she starts in the first
 * @param goal where she ends in the last; null if there is nowhere to go in it
 */
public record Trial(
    List<Room> rooms,
    Entrance entrance,
    @Nullable Goal goal,
    Loadout loadout,
    Rules rules,
    long seed) {
  /** One room, from an entrance to a goal, with enemies. */
  public static Trial of(Room room, Entrance entrance, Goal goal, Loadout loadout, long seed) {
    return new Trial(List.of(room), entrance, goal, loadout, Rules.DEFAULT, seed);
  }
}
