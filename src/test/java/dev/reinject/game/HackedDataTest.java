package dev.reinject.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reinject.game.enemy.Species;
import dev.reinject.game.program.Layout;
import dev.reinject.game.tile.Tileset;
import dev.reinject.io.NotSupportedException;
import dev.reinject.sample.SampleImage;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data that a hack has moved is found through the instruction that reads it. */
class HackedDataTest {
  private static final Game SAMPLE = SampleImage.game();
  private static final Room ROOM = SAMPLE.find(SampleImage.SHOWCASE);

  private final SampleHack hack = new SampleHack();

  @ParameterizedTest
  @CsvSource({
    // A whole instruction; then only its operand, as a patch leaves it in a data-only image.
    "82DF02, BE 00 F0",
    "82DF03, 00 F0",
    // A hook that covers two instructions.
    "82DF02, 22 00 80 D0 EA EA"
  })
  void theTilesetTable(String address, String code) {
    hack.move(Layout.TILESETS, 0x8FF000, 58).put(Integer.parseInt(address, 16), code);
    assertSameGraphics(hack.put(0xD08000, "BE 00 F0 6B").game());
  }

  @Test
  void theCommonTiles() {
    hack.move(Layout.COMMON_SHEET, 0xD08000, 0x2000).move(Layout.COMMON_TABLE, 0xD19000, 0x800);
    hack.put(0x82E795, "A9 00 D0").put(0x82E79A, "A9 00 80");
    // The table's address comes from a routine, which stores its two halves.
    hack.put(0x82E83B, "22 00 80 D2 80 04").put(0xD28000, "A9 00 D1 85 48 A9 00 90 85 47 6B");
    assertSameGraphics(hack.game());
  }

  @Test
  void enemiesInAnotherBank() {
    hack.move(0xA18000, 0xDF8000, 0x1000).put(0xA08A8C, "BF 00 00 DF");
    assertSameRooms(hack.game());
  }

  @Test
  void aRoutineThatTakesTheFieldFromTheByteAfterItsCall() {
    hack.copy(0x8F8000, 0xDF8000, 0x2000);
    for (Room room : SAMPLE.rooms()) {
      hack.words(0x8F0000 | SAMPLE.rom().u16(room.defaultState().address() + 0x14), 0);
    }
    hack.put(0x848484, "20 00 F0 03").put(0x8484A9, "20 00 F0 00");
    hack.put(
        0x84F000,
        // Step over the byte, add it to X, read from bank DF, and restore X and the flags.
        "08 C2 30 DA 5A A3 06 1A 83 06 A0 00 00 B3 06 29 FF 00 18 63 03 AA BF 00 00 DF 7A FA 28 60");
    assertSameRooms(hack.game());
  }

  @Test
  void doorsAndLiquidsInAnotherBank() {
    hack.move(0x838000, 0xD08000, 0x1000).put(0x82DE12, "F4 00 D0").put(0x89AB86, "F4 00 D0");
    Game game = hack.game();
    assertThat(game.rooms()).hasSameSizeAs(SAMPLE.rooms());
    for (Room room : SAMPLE.rooms()) {
      assertThat(game.find(room.id()).states()).isEqualTo(room.states());
      assertThat(game.find(room.id()).doors().stream().map(Door::destination))
          .containsExactlyElementsOf(room.doors().stream().map(Door::destination).toList());
    }
  }

  @Test
  void theLoadStationTable() {
    hack.move(Layout.STATION_LISTS, 0x80F000, 16).put(0x80C457, "7D 00 F0");
    assertThat(hack.game().loadStations()).isEqualTo(SAMPLE.loadStations());
  }

  @Test
  void theSlopeTables() {
    hack.move(Layout.SLOPE_HEIGHTS, 0x94C000, 512).put(0x94875E, "BD 00 C0");
    hack.move(Layout.SLOPE_QUADRANTS, 0x94D001, 20).put(0x948D5D, "BD 00 D0");
    assertThat(hack.game().slopes()).usingRecursiveComparison().isEqualTo(SAMPLE.slopes());
  }

  @ParameterizedTest
  @CsvSource({
    "A08A8C, 22 00 80 D0, the enemies",
    "848484, 5C 00 80 D0, the room objects",
    "89AB86, 22 00 80 D0, the liquids",
    "94875E, 20 00 F0, the slopes",
    "80B119, 6B, decompressor"
  })
  void codeThatCannotBeFollowedIsNoDamage(String address, String code, String named) {
    Game game = hack.put(Integer.parseInt(address, 16), code).game();
    assertThat(game.unreadable()).isEmpty();
    assertThat(game.rooms()).isEmpty();
    assertThat(game.unsupported()).hasSameSizeAs(SAMPLE.rooms());
    assertThatThrownBy(() -> game.find(ROOM.name()))
        .isInstanceOf(NotSupportedException.class)
        .hasMessageContainingAll("not supported", named);
  }

  @Test
  void loadersThatDisagreeAreNotSupported() {
    Game game = hack.put(0xA08A8C, "BF 00 00 A1").put(0xA08AE1, "BF 00 00 DF").game();
    assertThat(game.unsupported()).hasSameSizeAs(SAMPLE.rooms());
  }

  @Test
  void aConditionOfTheHacksOwnIsReadWhateverItsWidth() {
    // If a word in RAM equals the argument, use the state after it and a spare byte; else skip
    // five.
    hack.put(0x8FF200, "AD 00 1D DD 00 00 D0 07 BD 03 00 AA 4C E6 E5 8A 18 69 05 00 AA 60");
    hack.copy(ROOM.defaultState().address(), 0x8FF100, 26).put(0x8FF103, "01");
    Game game = hack.rehouse(ROOM, 0x8FF000, "00 F2 34 12 00 00 F1").game();
    List<RoomState> states = game.find(ROOM.name()).states();
    assertThat(states).extracting(RoomState::address).containsExactly(0x8FF100, 0x8FF014);
    assertThat(states).extracting(RoomState::routine).containsExactly(0xF200, 0xE5E6);
    assertThat(game.whyUnsupported(game.find(ROOM.name()))).isNull();
  }

  @Test
  void theNeighboursOfAnUnsupportedRoomKeepTheirEntrances() {
    Game game = hack.words(ROOM.address() + 11, 0xF200).game();
    assertThat(game.unsupported()).extracting(UnsupportedRoom::name).containsExactly(ROOM.name());
    for (Room room : game.rooms()) {
      assertThat(game.arrivals(room)).isEqualTo(SAMPLE.arrivals(room));
    }
  }

  @Test
  void aRoomThatSharesItsLevelWithAnUnsupportedOneIsLeftAloneToo() {
    Room other = SAMPLE.find("Cinder Run");
    hack.copy(other.defaultState().address(), ROOM.defaultState().address(), 3);
    Game game = hack.words(ROOM.address() + 11, 0xF200).game();
    assertThat(game.rooms().stream().filter(room -> game.whyUnsupported(room) != null))
        .extracting(Room::name)
        .containsExactly(other.name());
  }

  @Test
  void aChangedBlockReactionConcernsOnlyTheRoomsWithThatBlock() {
    // What a shot does to the blue cap that faces left.
    Game game = hack.words(0x949EA6 + 2 * 0x40, 0xF000).game();
    for (Room room : game.rooms()) {
      Level level = Plms.load(game.level(room, room.defaultState()), room.defaultState().plms());
      boolean has = false;
      for (int cell = 0; cell < level.cells(); cell++) {
        has |= level.type(cell) == BlockType.SHOOTABLE && level.bts(cell) == 0x40;
      }
      assertThat(game.whyUnsupported(room) != null).as(room.name()).isEqualTo(has);
    }
    assertThat(Selection.everyRoom().unsupported(game)).hasSizeBetween(1, game.rooms().size() - 1);
  }

  @Test
  void anEnemyIsKnownByItsCode() {
    Room room =
        SAMPLE.rooms().stream()
            .filter(r -> !r.defaultState().enemies().isEmpty())
            .findFirst()
            .orElseThrow();
    int header = 0xA00000 | room.defaultState().enemies().get(0).id();
    // The bank and routines of the elevator.
    hack.put(header + 0x0C, "A3").words(header + 0x12, 0x94E6).words(header + 0x18, 0x952A);
    assertThat(hack.game().find(room.id()).defaultState().enemies().get(0).id())
        .isEqualTo(Species.named("Elevator").id());
    Game own = hack.words(header + 0x12, 0xF400).words(header + 0x18, 0xF500).game();
    assertThat(own.whyUnsupported(own.find(room.id()))).contains("enemy");
  }

  @Test
  void blocksThatAHacksCodeChangesAreFixed() {
    int width = ROOM.bounds().width();
    // Only if a word in RAM is set: clear the block of cell 200, and make a PLM at (20, 9).
    hack.put(0x8FF300, "AD 00 1D F0 0F A9 FF 00 8F 92 01 7F 22 D7 83 84 14 09 00 F0 60");
    Game game = hack.words(ROOM.defaultState().address() + 0x18, 0xF300).game();
    assertThat(game.fixedBlocks(game.find(ROOM.id())))
        .containsExactly(new Rect(17, 6, 7, 7), new Rect(200 % width, 200 / width, 1, 1));
  }

  @Test
  void heatInAnotherAreaIsNotSupported() {
    Room wet = SAMPLE.find("Drowned Grotto");
    int fx = 0x830000 | SAMPLE.rom().u16(wet.defaultState().address() + 6);
    hack.put(fx + 13, "04").words(0x83AC46 + 2 * wet.area().ordinal(), 0xF000);
    assertThat(Selection.everyRoom().unsupported(hack.game())).isEmpty();
    assertThat(Selection.everyRoom().unsupported(hack.words(0x83F004, 0xF761).game()))
        .extracting(UnsupportedRoom::name)
        .containsExactly(wet.name());
  }

  private static void assertSameRooms(Game game) {
    assertThat(game.rooms()).isEqualTo(SAMPLE.rooms());
  }

  private static void assertSameGraphics(Game game) {
    Tileset expected = SAMPLE.tileset(ROOM, ROOM.defaultState());
    Tileset found = game.tileset(ROOM, ROOM.defaultState());
    for (int block = 0; block < Tileset.BLOCKS; block++) {
      assertThat(found.pixels(block)).isEqualTo(expected.pixels(block));
    }
  }
}
