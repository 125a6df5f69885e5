package dev.reinject.check.block;

import static dev.reinject.check.Workshop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import dev.reinject.check.SafetyCheck;
import dev.reinject.check.Workshop;
import dev.reinject.check.finding.Fault;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockRulesTest {
  private static List<Finding> alone(Workshop room) {
    return BlockRules.alone().findings(room.snapshot());
  }

  /** Each sketch stands on the corridor's floor, under open space. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          5:01 5:FF                   | H1
          D:01 / D:FF                 | H1
          D:7F                        | H2
          D:80                        | H2
          5:00                        |
          9:20                        | H3
          3:46                        | H4
          B:46                        | H4
          3:45                        | H5
          B:45                        | H5
          4:45                        | H5
          C:45                        | H5
          2:10                        | H6
          A:10                        | H6
          F:10                        | H6
          7:10                        | H6
          3:50                        | H6
          B:10                        | H6
          C:FF                        | H6
          E:04                        | H6
          A:0F 3:8F C:87 E:03 B:0F    |
          92 93 / . . / . .           | T1
          93 / 93 / .                 | T1
          92 93 / . . / . . / . .     |
          '# # / . . / . . / 12 13'   | T2
          '# / . / . / . / 13'        |
          92 93 / . . / . . / 12 13   |
          12 / .                      | T3
          12 / 13                     |
          13 5:FF 5:FE                | T4
          F:07 5:FF / D:FF D:FF       |
          C:07 # / # #                | T7
          F:00 5:FF                   | T7
          . 5:FF                      | T7
          9:01                        | stray-door
          C:40 / D:FF / D:FE / D:FD   | stray-cap
          """)
  void judgesTheMeasuredArrangements(String sketch, String code) {
    int rows = sketch.split(" / ", -1).length;
    Workshop room = new Workshop().fill(18, 1, 30, 9, ".").draw(20, 10 - rows, sketch);
    assertThat(codes(alone(room))).isEqualTo(code == null ? List.of() : List.of(code));
  }

  @Test
  void roomObjectsMakeTheirOwnBlocksSafe() {
    Workshop room = new Workshop().plm(0xB703, 20, 9, Workshop.OPENS_SCREEN_4);
    assertThat(alone(room.plm(0xEED7, 24, 9, 0).plm(0xB6DF, 30, 9, 0))).isEmpty();
  }

  @Test
  void aRoomObjectCanCloseALoopWithAStoredNeighbour() {
    Workshop room = new Workshop().draw(20, 10, "5:01");
    assertThat(alone(room)).isEmpty();
    assertThat(codes(alone(room.plm(0xB63B, 21, 10, 0)))).containsExactly("H1");
  }

  @ParameterizedTest
  @CsvSource({
    "DCFF, 9, ",
    "DCFF, 12, enemy-in-rock",
    "DCFF, 7, enemy-without-floor",
    "D93F, 6, ",
    "DB7F, 6, ",
    "DB7F, 9, enemy-without-floor"
  })
  void enemiesNeedTheirFooting(String id, int row, String code) {
    Workshop room = new Workshop().enemy(Integer.parseInt(id, 16), 20, row);
    assertThat(codes(alone(room))).isEqualTo(code == null ? List.of() : List.of(code));
  }

  @Test
  void anAlcoonWithNoFloorInItsColumnIsFatal() {
    Workshop room = new Workshop().enemy(0xE9BF, 20, 6).fill(20, 10, 20, 31, ".");
    assertThat(alone(room)).singleElement().matches(finding -> finding.fault().fatal());
  }

  @Test
  void anOriginalExcusesOnlyTheSameFaultInTheSamePlace() {
    Workshop original = new Workshop().draw(20, 7, "93");
    BlockRules rules = BlockRules.beside(original.snapshot());
    assertThat(rules.findings(original.snapshot())).isEmpty();
    assertThat(codes(rules.findings(original.copy().draw(21, 7, "93").snapshot())))
        .containsExactly("T1");
    assertThat(codes(rules.findings(original.copy().draw(20, 8, "#").snapshot())))
        .containsExactly("T1");
  }

  /** The original has the block over a deep shaft. The depths are those measured on the engine. */
  @ParameterizedTest
  @CsvSource({
    "B:00, #, 1, true",
    "B:00, #, 2, true",
    "B:00, #, 3, true",
    "B:00, #, 4, false",
    "B:00, 12 / #, 3, true",
    "B:00, B:04, 3, false",
    "B:04, #, 2, false",
    "B:01 5:FF, . #, 3, true",
    "C:00, #, 1, false",
    "C:00, #, 3, true",
    "C:04, #, 3, false",
    "C:08, #, 2, true",
    "F:00, #, 2, true",
    "F:04, #, 2, false"
  })
  void noNewFloorLetsABlockGrowBackRoundHer(String block, String floor, int depth, boolean fault) {
    Workshop original = new Workshop().fill(18, 1, 30, 9, ".").draw(20, 2, block);
    RoomSnapshot changed = original.copy().draw(20, 2 + depth, floor).snapshot();
    assertThat(codes(BlockRules.beside(original.snapshot()).findings(changed)))
        .filteredOn("regrows-round-her"::equals)
        .hasSize(fault ? 1 : 0);
    assertThat(BlockRules.beside(changed).findings(changed)).isEmpty();
  }

  @Test
  void besideAnOriginalEvenADoorOnAScreenEdgeIsStray() {
    Workshop changed = new Workshop().draw(31, 9, "9:01");
    assertThat(codes(BlockRules.beside(new Workshop().snapshot()).findings(changed.snapshot())))
        .containsExactly("stray-door");
  }

  @Test
  void theNeighbourhoodOfAChangeShowsAllThatAFullScanDoes() {
    Random random = new Random(3);
    RoomSnapshot original = new Workshop().snapshot();
    BlockRules rules = BlockRules.beside(original);
    Level accepted = new Workshop().level;
    int[] btsValues = {0, 0, 1, 3, 9, 0x12, 0x93, 0xF4, 0xFF, 0x46};
    int refused = 0;
    for (int step = 0; step < 4000; step++) {
      Rect spot = Workshop.at(10 + random.nextInt(24), 4 + random.nextInt(16));
      Level level = accepted.copy();
      level.setType(
          level.cell(spot.x(), spot.y()),
          BlockType.values()[random.nextInt(16)],
          btsValues[random.nextInt(btsValues.length)]);
      RoomSnapshot snapshot = original.with(level);
      boolean clean = rules.findings(snapshot).isEmpty();
      assertThat(rules.first(snapshot, snapshot.near(spot), finding -> true) == null)
          .isEqualTo(clean);
      accepted = clean ? level : accepted;
      refused += clean ? 0 : 1;
    }
    assertThat(refused).isBetween(1000, 3000);
  }

  @Test
  void safetyObjectsToHangsAndStrayDoorsOnly() {
    Room room = Workshop.ROOM;
    SafetyCheck safety = SafetyCheck.of(Workshop.GAME, room, room.defaultState().level());
    Level level = Workshop.GAME.level(room, room.defaultState());
    level.setType(level.cell(20, 0), BlockType.SLOPE, 0x93);
    assertThat(safety.findings(level)).isEmpty();
    level.setType(level.cell(20, 0), BlockType.DOOR, 0);
    level.setType(level.cell(30, 0), BlockType.SPIKE, 0x10);
    assertThat(codes(safety.findings(level))).containsExactly("stray-door", "H6");
    assertThat(safety.first(level, Workshop.at(30, 0)).fault()).isEqualTo(Fault.BTS_OUTSIDE_TABLE);
  }

  @Test
  void theGameItselfHasNoHangOrStrayDoor() {
    Game game = Corpus.game();
    for (Room room : game.rooms()) {
      for (RoomState state : room.states()) {
        assertThat(BlockRules.alone().findings(RoomSnapshot.of(game, room, state)))
            .as(room.label())
            .noneMatch(f -> f.fault().fatal() || f.fault().code().startsWith("stray"));
      }
    }
  }
}
