package dev.reinject.pipeline.job;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.io.BadInputException;
import dev.reinject.io.NotSupportedException;
import dev.reinject.rom.Rom;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a patch did to the rooms of its base. A room that no door leads to any more does not count.
 *
 * @param broken the rooms that could be read before and no longer can
 * @param editsLevels whether it changed the level data of a room that can still be read
 */
record PatchDamage(List<Room> broken, boolean editsLevels) {
  private static final PatchDamage NONE = new PatchDamage(List.of(), false);

  /** Some compressors add this much after the last plane, as in VARIA's own rooms. */
  private static final int SPARE_BYTES = 1;

  static PatchDamage of(byte[] base, byte[] result) {
    Game before = gameIn(base);
    if (before == null) {
      return NONE;
    }
    List<Room> readable = before.rooms().stream().filter(before::isReadable).toList();
    Game after = gameIn(result);
    if (after == null) {
      return new PatchDamage(readable, false);
    }
    List<Room> broken = readable.stream().filter(room -> isBroken(before, room, after)).toList();
    return new PatchDamage(
        broken,
        readable.stream()
            .anyMatch(room -> !broken.contains(room) && isEdited(before, room, after)));
  }

  private static @Nullable Game gameIn(byte[] image) {
    try {
      return image.length < Rom.MIN_SIZE ? null : Game.read(Rom.wrap(image));
    } catch (BadInputException | NotSupportedException e) {
      return null;
    }
  }

  private static boolean isBroken(Game before, Room old, Game after) {
    Room room = after.room(old.address());
    if (room == null) {
      return after.unreadable().containsKey(old.address());
    }
    return !after.isReadable(room)
        || (room.blobs().equals(old.blobs())
            && room.bounds().equals(old.bounds())
            && hasWholePlanes(before, old)
            && !hasWholePlanes(after, room))
        || (canDraw(before, old) && !canDraw(after, room));
  }

  private static boolean isEdited(Game before, Room old, Game after) {
    Room room = after.room(old.address());
    return room != null
        && !Arrays.equals(
            before.blob(old.blobs().get(0)).data(), after.blob(room.blobs().get(0)).data());
  }

  /**
   * Whether the level data has the right length. A stream that a patch has half overwritten often
   * still decodes, but hardly ever to that length.
   */
  private static boolean hasWholePlanes(Game game, Room room) {
    return room.blobs().stream()
        .map(game::blob)
        .allMatch(blob -> blob.data().length <= blob.planesEnd() + SPARE_BYTES);
  }

  private static boolean canDraw(Game game, Room room) {
    try {
      game.tileset(room, room.midGameState());
      return true;
    } catch (BadInputException | NotSupportedException e) {
      return false;
    }
  }
}
