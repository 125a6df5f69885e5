package dev.reinject.quickstart;

import dev.reinject.game.Area;
import dev.reinject.game.Condition;
import dev.reinject.game.Plm;
import dev.reinject.game.PlmKind;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.program.Ram;
import java.util.Arrays;
import java.util.BitSet;

/** The game's record of what has happened: the bits from {@code Ram.PROGRESS} on. */
final class ProgressBits {
  static final int LENGTH = 0xD0;

  // Where each kind starts, in bits. Events come first; bosses have a byte for each area.
  static final int EVENTS = 0x08 * 8;
  static final int ITEMS_OR_CAPS = Ram.ITEMS_TAKEN_LENGTH * 8;
  private static final int BOSSES = EVENTS;
  private static final int ITEMS = (Ram.ITEMS_TAKEN - Ram.PROGRESS) * 8;
  private static final int CAPS = 0x90 * 8;

  private final BitSet bits = new BitSet();

  /**
   * The middle of the game, changed as far as it takes for a room to load in one state. Its
   * coloured and grey caps are open, which is what the movement model assumes.
   */
  static ProgressBits selecting(Room room, RoomState wanted) {
    ProgressBits progress = new ProgressBits();
    progress.bits.set(Condition.EVENT_PLANET_AWAKE);
    progress.setBosses(Area.WRECKED_SHIP, 1, true);
    // The game takes the first state whose condition holds.
    for (RoomState earlier : room.states().subList(0, room.states().indexOf(wanted))) {
      progress.set(room, earlier, false);
    }
    progress.set(room, wanted, true);
    for (RoomState state : room.states()) {
      state.plms().forEach(progress::open);
    }
    return progress;
  }

  static ProgressBits of(SaveData saved) {
    ProgressBits progress = new ProgressBits();
    saved.events().forEach(progress.bits::set);
    for (int area = 0; area < saved.bosses().size(); area++) {
      progress.setBosses(Area.values()[area], saved.bosses().get(area), true);
    }
    saved.itemsTaken().forEach(item -> progress.bits.set(ITEMS + item));
    saved.capsOpened().forEach(cap -> progress.bits.set(CAPS + cap));
    return progress;
  }

  /** Marks every item as taken, so that she keeps exactly the items that she starts with. */
  void takeItems() {
    bits.set(ITEMS, ITEMS + ITEMS_OR_CAPS);
  }

  byte[] bytes() {
    return Arrays.copyOf(bits.toByteArray(), LENGTH);
  }

  private void set(Room room, RoomState state, boolean holds) {
    switch (state.condition()) {
      case EVENT -> bits.set(state.argument(), holds);
      case BOSS_DEAD -> setBosses(room.area(), state.argument(), holds);
      case AREA_BOSS_DEAD -> setBosses(room.area(), 1, holds);
      // These depend on her items or her door. None of the game's changes a room's level data.
      case ALWAYS, OWN, ENTERED_BY, MORPH_BALL, MORPH_AND_MISSILES, POWER_BOMBS, SPEED_BOOSTER -> {}
    }
  }

  @SuppressWarnings("EnumOrdinal") // Areas are declared in the game's order.
  private void setBosses(Area area, int mask, boolean dead) {
    for (int bit = 0; bit < 8; bit++) {
      if ((mask >> bit & 1) != 0) {
        bits.set(BOSSES + 8 * area.ordinal() + bit, dead);
      }
    }
  }

  private void open(Plm plm) {
    if (plm.kind().isCap() || plm.kind() == PlmKind.EYE_DOOR) {
      SaveData.numberOf(plm).ifPresent(cap -> bits.set(CAPS + cap));
    }
  }
}
