package dev.reinject.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.check.Checker;
import dev.reinject.check.world.Collectible;
import dev.reinject.check.world.Playthrough;
import dev.reinject.game.Arrival;
import dev.reinject.game.Blob;
import dev.reinject.game.BlockType;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.LoadStation;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.game.tile.Tileset;
import dev.reinject.lz5.Lz5Encoder;
import dev.reinject.rom.Edition;
import dev.reinject.rom.Rom;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The packed image, read by the code that reads any ROM, against its source. */
class SampleImageTest {
  private static final Game GAME = Game.read(Rom.wrap(SampleImage.bytes()));

  @Test
  void theDoorsLeadToEveryRoomOfTheSource() {
    assertThat(GAME.rom().checksumValid()).isTrue();
    assertThat(Edition.of(GAME.rom())).isEqualTo(Edition.SAMPLE);
    assertThat(GAME.unreadable()).isEmpty();
    assertThat(GAME.rooms()).hasSameSizeAs(RoomSource.readAll()).hasSizeGreaterThanOrEqualTo(9);
    assertThat(GAME.rooms()).extracting(Room::name).doesNotHaveDuplicates();
  }

  @Test
  void eachDoorComesOutAtACappedDoorThatLeadsBack() {
    for (Room room : GAME.rooms()) {
      Level level = GAME.level(room, room.defaultState());
      assertThat(GAME.arrivals(room)).hasSameSizeAs(room.doors());
      for (Arrival arrival : GAME.arrivals(room)) {
        Door door = arrival.door();
        assertThat(room.doors().get(arrival.doorIndex()).destination()).isEqualTo(arrival.source());
        assertThat(door.cap()).isEqualTo(arrival.mouth().shift(door.direction().dx(), 0));
        assertThat(level.bts(level.cell(door.capX(), door.capY()))).isBetween(0x40, 0x41);
      }
    }
  }

  @Test
  void whatLooksSolidIsSolidAndTheOtherWayRound() {
    for (RoomSource source : RoomSource.readAll()) {
      Room room = GAME.find(source.key());
      RoomState state = room.defaultState();
      Level level = GAME.level(room, state);
      Tileset tileset = GAME.tileset(room, state);
      String map = String.join("", source.map().grid());
      for (int cell = 0; cell < level.cells(); cell++) {
        int opacity = tileset.opacity(level.word(cell));
        if (map.charAt(cell) == '#') {
          assertThat(level.type(cell)).isIn(BlockType.SOLID, BlockType.SLOPE);
          assertThat(opacity).as("%s, cell %d", room.name(), cell).isGreaterThan(128);
        } else if (level.type(cell) == BlockType.AIR) {
          assertThat(opacity).as("%s, cell %d", room.name(), cell).isLessThan(200);
        }
      }
    }
  }

  @Test
  void noSlopeIsDrawnOutsideItsShape() {
    Room room = GAME.find(SampleImage.SHOWCASE);
    Level level = GAME.level(room, room.defaultState());
    int slopes = 0;
    for (int cell = 0; cell < level.cells(); cell++) {
      if (level.type(cell) == BlockType.SLOPE) {
        slopes++;
        int[] pixels = GAME.tileset(room, room.defaultState()).pixels(level.word(cell));
        for (int i = 0; i < pixels.length; i++) {
          assertThat(pixels[i] == 0 || GAME.slopes().filled(level.bts(cell), i % 16, i / 16))
              .isTrue();
        }
      }
    }
    assertThat(slopes).isGreaterThan(20);
  }

  @Test
  void everySlotHasSpaceForALargerLevel() {
    for (Room room : GAME.rooms()) {
      Blob blob = GAME.blob(room.defaultState().level());
      assertThat(blob.slotSize()).isGreaterThan(Lz5Encoder.size(blob.data()) * 3 / 2);
    }
  }

  @Test
  void itsItemsLeadFromTheStartToEveryRoomAndItem() {
    Playthrough walk = new Checker(GAME, null, Set.of()).playthrough();
    assertThat(walk.finishes()).isTrue();
    assertThat(walk.assumedTrips()).isEmpty();
    assertThat(walk.rooms()).hasSameSizeAs(GAME.rooms());
    assertThat(walk.collectibles()).containsExactlyInAnyOrderElementsOf(Collectible.all(GAME));
  }

  @Test
  void theGameStartsOnTheTrailheadsFloor() {
    LoadStation start = GAME.loadStations().get(0);
    Room room = GAME.room(start.room());
    Level level = GAME.level(room, room.defaultState());
    assertThat(room.name()).isEqualTo("Trailhead");
    assertThat(level.type(level.cell(start.x() / 16, start.y() / 16))).isEqualTo(BlockType.AIR);
    assertThat(level.type(level.cell(start.x() / 16, (start.y() + 24) / 16)).isAir()).isFalse();
  }

  @Test
  void aMistakeInTheSourceIsNamedByFileAndLine() {
    RoomSource room = RoomSource.readAll().get(0);
    Statement stray = new Statement("a.room, line 7", List.of("item", "?", "morph"), List.of());
    assertThatThrownBy(() -> room.places(stray)).hasMessage("a.room, line 7: the map has no ?");
  }
}
