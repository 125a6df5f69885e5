package dev.reinject.game;

import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import dev.reinject.io.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room's header, states and doors.
 *
 * @param address the header, in bank 8F
 * @param home its address on the cartridge, which differs if a hack moved it; 0 for a room that the
 *     game does not have
 * @param name the community's name, or the address if there is none
 * @param width in screens, like {@code height}
 * @param states in the order that the game tests them; the last is the default
 */
public record Room(
    int address,
    int home,
    String name,
    int index,
    Area area,
    int mapX,
    int mapY,
    int width,
    int height,
    List<RoomState> states,
    List<Door> doors) {

  /** The address as reports show it: {@code 8F92B3}. */
  public String id() {
    return Hex.of(address, 6);
  }

  /** The name and address, for messages. */
  public String label() {
    return label(name, address);
  }

  static String label(String name, int address) {
    String id = Hex.of(address, 6);
    return name.equals(id) ? "Room " + id : name + " (" + id + ")";
  }

  public int screens() {
    return width * height;
  }

  /** The whole room, in blocks. */
  public Rect bounds() {
    return new Rect(0, 0, width * Level.SCREEN, height * Level.SCREEN);
  }

  public RoomState defaultState() {
    return states.get(states.size() - 1);
  }

  /**
   * The state of ordinary mid-game play: the planet is awake and the Wrecked Ship has its power,
   * but no other boss is dead and no escape has begun.
   */
  public RoomState midGameState() {
    for (RoomState state : states) {
      boolean holds =
          switch (state.condition()) {
            case ALWAYS, MORPH_BALL, MORPH_AND_MISSILES, POWER_BOMBS, SPEED_BOOSTER -> true;
            case EVENT -> state.argument() == Condition.EVENT_PLANET_AWAKE;
            case BOSS_DEAD -> area == Area.WRECKED_SHIP && home != RoomFacts.PHANTOON;
            case AREA_BOSS_DEAD, ENTERED_BY, OWN -> false;
          };
      if (holds) {
        return state;
      }
    }
    return defaultState();
  }

  /**
   * The state that a user chose by its index, or that of mid-game play for null.
   *
   * @throws BadInputException if there is no such state
   */
  public RoomState state(@Nullable Integer chosen) {
    if (chosen != null && (chosen < 0 || chosen >= states.size())) {
      throw new BadInputException(
          Text.format(
              "%s has no state %s. Its states are 0 to %s.", label(), chosen, states.size() - 1));
    }
    return chosen == null ? midGameState() : states.get(chosen);
  }

  /** The addresses of the level data that its states use, the mid-game one first. */
  public List<Integer> blobs() {
    List<Integer> blobs = new ArrayList<>(List.of(midGameState().level()));
    for (RoomState state : states) {
      if (!blobs.contains(state.level())) {
        blobs.add(state.level());
      }
    }
    return List.copyOf(blobs);
  }
}
