package dev.reinject.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.io.BadInputException;
import dev.reinject.rom.LoRom;
import dev.reinject.rom.Rom;
import dev.reinject.sample.SampleImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

/** Images with as many rooms and doors as the limits allow, and with one more. */
class CountLimitsTest {
  private static final int DOORS = 128;

  /** Copies of a room's header fill most of bank 8F. The other destinations are unreadable. */
  private static final int COPIES = 620;

  private static final int HEADER_SIZE = 39;
  private static final int HEADERS = 0x8F8600;
  private static final int DOOR_LISTS = 0x8FE800;
  private static final int NO_ROOMS = 0x8FF800;
  private static final int DOOR_RECORDS = 0x838800;

  /** The sample, with doors from its first room on to this many rooms, in lists of one length. */
  static byte[] crowded(int destinations, int listLength) {
    Game sample = SampleImage.game();
    ByteBuffer image = ByteBuffer.wrap(SampleImage.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    byte[] header = sample.rom().bytes(sample.find("Quiet Nook").address(), HEADER_SIZE);
    int listSize = 2 * listLength + 2;
    int lists = (destinations + listLength - 1) / listLength;
    for (int i = 0; i < destinations; i++) {
      int room = i < COPIES ? HEADERS + i * HEADER_SIZE : NO_ROOMS + i;
      if (i < COPIES) {
        image.put(LoRom.offset(room), header);
        image.putShort(LoRom.offset(room + 9), (short) (DOOR_LISTS + i % lists * listSize));
      }
      int door = DOOR_RECORDS + 12 * i;
      image.putShort(LoRom.offset(door), (short) room);
      int entry = DOOR_LISTS + i / listLength * listSize + 2 * (i % listLength);
      image.putShort(LoRom.offset(entry), (short) door);
    }
    image.putShort(LoRom.offset(sample.loadStations().get(0).room() + 9), (short) DOOR_LISTS);
    return image.array();
  }

  @Test
  void theMostRoomsWithTheMostDoorsAreRead() {
    Game game = Game.read(Rom.wrap(crowded(Game.MAX_ROOMS - 1, DOORS)));
    assertThat(game.rooms()).hasSize(COPIES + 1);
    assertThat(game.unreadable()).hasSize(Game.MAX_ROOMS - COPIES - 1);
    assertThat(game.rooms().get(0).doors()).hasSize(DOORS);
  }

  @Test
  void oneRoomMoreIsRefused() {
    Rom rom = Rom.wrap(crowded(Game.MAX_ROOMS, DOORS));
    assertThatThrownBy(() -> Game.read(rom))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("more than 1024 rooms");
  }

  @Test
  void aDoorThatNoBlockCouldNameIsNotRead() {
    Game game = Game.read(Rom.wrap(crowded(DOORS + 1, DOORS + 1)));
    assertThat(game.rooms()).hasSize(DOORS + 1).allMatch(room -> room.doors().size() == DOORS);
  }
}
