package dev.reinject.game;

import dev.reinject.game.program.BlockReactions;
import dev.reinject.game.program.Physics;
import dev.reinject.game.program.RoomHeader;
import dev.reinject.io.BadInputException;
import dev.reinject.io.NotSupportedException;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Says why a room that can be read can't be judged, and so must not be changed. Thread-safe. */
final class SupportCheck {
  /** A room's states follow its header, and no room has more than about this many bytes of them. */
  private static final int STATE_BYTES = 0x200;

  private final RoomWalk walk;
  private final boolean usualPhysics;
  private final BlockReactions reactions;
  private final Set<Integer> levelsOfUnreadRooms = new HashSet<>();

  SupportCheck(Rom rom, RoomWalk walk) {
    this.walk = walk;
    usualPhysics = Physics.isTheCartridges(rom);
    reactions = new BlockReactions(rom);
    for (int room : walk.unsupported.keySet()) {
      // Where its states start is not known, so any three bytes may be the address of a level.
      SortedMap<Integer, ?> later = walk.doors.tailMap(room + 1);
      int end =
          Math.min(room + STATE_BYTES, later.isEmpty() ? Integer.MAX_VALUE : later.firstKey());
      for (int at = room + RoomHeader.SIZE; at < end && rom.contains(at, 3); at++) {
        if (LoRom.isRom(rom.u24(at))) {
          levelsOfUnreadRooms.add(rom.u24(at) | 0x800000);
        }
      }
    }
  }

  /** A clause, or null if there is no such reason. Rooms that share level data change as one. */
  @Nullable String obstacle(Game game, Room room) {
    String own = ownObstacle(game, room);
    if (own != null) {
      return own;
    }
    boolean shares =
        room.blobs().stream().anyMatch(levelsOfUnreadRooms::contains)
            || game.roomsSharingWith(room).stream().anyMatch(r -> ownObstacle(game, r) != null);
    return shares ? "level data is shared with a room that is not supported" : null;
  }

  private @Nullable String ownObstacle(Game game, Room room) {
    if (!usualPhysics) {
      return "Samus does not jump, fall or run as on the cartridge";
    }
    if (hasHeatOfItsOwn(game, room)) {
      return "a room is heated by other means than on the cartridge";
    }
    try {
      game.tilesetAddresses(room, room.midGameState());
      if (reactions.anyChanged() && hasChangedBlock(game, room)) {
        return "some blocks do not act as on the cartridge";
      }
    } catch (NotSupportedException e) {
      return e.reason();
    } catch (BadInputException damaged) {
      // Damage is reported as that, by whatever needs the damaged part.
    }
    return walk.strangeObjects.get(room.address());
  }

  private static boolean hasHeatOfItsOwn(Game game, Room room) {
    Area area = room.area();
    return room.states().stream()
        .flatMap(state -> state.fx().stream())
        .anyMatch(
            fx -> !fx.heated(area) && game.layout().heats(area.ordinal(), fx.paletteEffects()));
  }

  private boolean hasChangedBlock(Game game, Room room) {
    for (RoomState state : room.states()) {
      Level level = Plms.load(game.level(room, state), state.plms());
      for (int cell = 0; cell < level.cells(); cell++) {
        if (reactions.isChanged(
            level.type(cell).ordinal(), level.bts(cell), room.area().ordinal())) {
          return true;
        }
      }
    }
    return false;
  }
}
