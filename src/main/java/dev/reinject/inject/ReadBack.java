package dev.reinject.inject;

import dev.reinject.game.Blob;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.io.BadInputException;
import dev.reinject.io.JobFailedException;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import java.util.Arrays;
import java.util.Map;

/** Reads a new image as the game would, before anything is saved. */
final class ReadBack {
  private ReadBack() {}

  /**
   * Confirms that each room loads its new level and that only the planned bytes changed.
   *
   * @throws JobFailedException if not
   */
  static void confirm(Game before, byte[] source, Map<Integer, Level> levels, Injection after) {
    confirmBytes(source, after);
    Rom rom = after.rom();
    levels.forEach(
        (address, level) -> {
          Blob old = before.blob(address);
          for (Room room : before.roomsUsing(address)) {
            for (RoomState state : room.states()) {
              if (state.level() == address && !loads(rom, state, old, level)) {
                throw failed(room.label() + " does not decode to what was made for it");
              }
            }
          }
        });
  }

  private static boolean loads(Rom rom, RoomState state, Blob old, Level level) {
    try {
      Blob loaded = Blob.read(rom, rom.u24(state.address()));
      boolean inPlace = LoRom.offset(loaded.address()) == LoRom.offset(old.address());
      return (!inPlace || loaded.slotSize() <= old.slotSize())
          && Arrays.equals(loaded.data(), old.with(level))
          && loaded.level(level.width(), level.height()).equals(level);
    } catch (BadInputException damaged) {
      return false;
    }
  }

  private static void confirmBytes(byte[] source, Injection after) {
    byte[] image = after.image();
    int at = 0;
    for (Edit edit : after.edits()) {
      confirmUntouched(source, image, at, edit.offset());
      if (!Arrays.equals(image, edit.offset(), edit.end(), edit.bytes(), 0, edit.bytes().length)) {
        throw failed(edit.describe() + " is not what was planned");
      }
      at = edit.end();
    }
    confirmUntouched(source, image, at, image.length);
  }

  private static void confirmUntouched(byte[] source, byte[] image, int from, int to) {
    int old = Math.min(to, source.length);
    int changed = from < old ? Arrays.mismatch(source, from, old, image, from, old) : -1;
    if (changed >= 0) {
      throw unplanned(from + changed);
    }
    for (int at = Math.max(from, source.length); at < to; at++) {
      if (image[at] != FreeSpace.FILL) {
        throw unplanned(at);
      }
    }
  }

  private static JobFailedException unplanned(int offset) {
    return failed("the byte at " + LoRom.format(LoRom.address(offset)) + " changed unplanned");
  }

  private static JobFailedException failed(String what) {
    return new JobFailedException(
        "Nothing was written, because the new image failed its read-back: "
            + what
            + ". Please report this, with the command.");
  }
}
