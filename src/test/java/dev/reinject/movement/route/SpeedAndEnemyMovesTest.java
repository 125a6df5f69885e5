package dev.reinject.movement.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.BlockType;
import dev.reinject.game.Enemy;
import dev.reinject.game.Liquid;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Route;
import dev.reinject.movement.Skill;
import dev.reinject.movement.Step;
import dev.reinject.movement.physics.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Fast jumps, shinesparks, swings and enemies as steps, against figures from the game's engine.
 * Where timing makes the engine's limit a range, an ordinary player gets no more than its low end.
 */
class SpeedAndEnemyMovesTest {
  private static final int RIPPER = 0xD47F;
  private static final int BOYON = 0xCEBF;
  private static final int YARD = 0xDBBF;
  private static final int KAMER = 0xD5FF;
  private static final int GLIDING_KAMER = 0xD83F;
  private static final int POWAMP = 0xE8BF;

  /** The largest size that works; each smaller one from {@code least} must work too. */
  private static int limit(int least, IntPredicate works) {
    int size = least;
    while (size < 120 && works.test(size)) {
      size++;
    }
    return size - 1;
  }

  /** A run-up, a deep pit, and a ledge some blocks higher. A roof at the start bars sparks. */
  private static Drawing leap(int runUp, int width, int higher) {
    List<String> rows = new ArrayList<>();
    for (int above = 34; above > -30; above--) {
      String near =
          above == 1 ? "S" + ".".repeat(runUp - 1) : (above > 0 ? "." : "#").repeat(runUp);
      String far = above == higher + 1 ? "G" : above > higher ? "." : "#";
      rows.add(near + ".".repeat(width) + far);
    }
    return Drawing.of(rows.toArray(String[]::new));
  }

  /** The ledge is a block lower than the run-up, so that a sideways spark is of no use. */
  @ParameterizedTest
  @CsvSource({
    "speed-booster, 24, 43, 49",
    "'speed-booster,hi-jump', 24, 61, 68",
    "speed-booster, 30, 49, 59",
    "'speed-booster,hi-jump', 30, 70, 81"
  })
  void widestFastJump(String items, int runUp, int worst, int best) {
    int strict = limit(20, width -> leap(runUp, width, 0).leads(PlayerModel.STRICT, items));
    assertThat(strict).isBetween(worst * 3 / 4, worst);
    assertThat(leap(runUp, best + 1, 0).leads(PlayerModel.STRICT, items)).isFalse();
    assertThat(leap(runUp, strict, 0).leads(PlayerModel.STRICT, "hi-jump")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "speed-booster, 24, 20, 12, 14",
    "'speed-booster,hi-jump', 24, 28, 21, 23",
    "speed-booster, 48, 36, 18, 18",
    "'speed-booster,hi-jump', 48, 42, 23, 28"
  })
  void highestFastJump(String items, int runUp, int width, int worst, int best) {
    int strict = limit(1, higher -> leap(runUp, width, higher).leads(PlayerModel.STRICT, items));
    int exact = limit(1, higher -> leap(runUp, width, higher).leads(PlayerModel.EXACT, items));
    assertThat(strict).isBetween(worst - 3, worst);
    assertThat(exact).isBetween(worst, best + 1);
  }

  @Test
  void aRunGoesOverBlocksThatAPowerBombHasCleared() {
    Drawing room = leap(26, 30, 0);
    Drawing.put(room.level(), 13, 33, 'p');
    assertThat(room.leads(PlayerModel.STRICT, "speed-booster,morph,power-bombs")).isTrue();
    assertThat(room.leads(PlayerModel.STRICT, "speed-booster,morph,bombs")).isFalse();
  }

  /**
   * On the engine she keeps her speed up a slope of 45 degrees, and never up one twice as steep.
   */
  @ParameterizedTest
  @CsvSource({"false, 1", "true, 0"})
  void aSteepSlopeEndsARun(boolean steep, int runs) {
    String side = ".".repeat(20);
    String rock = "#".repeat(20);
    Drawing hall =
        Drawing.of(
            (side + ".." + side + "\n").repeat(5)
                + (side + "./=" + rock.substring(1) + "\n")
                + ("S" + side.substring(1) + "/=" + rock + "\n")
                + (rock + "##" + rock));
    if (steep) {
      Drawing.put(hall.level(), 20, 6, '.');
      hall.level().setType(hall.level().cell(21, 5), BlockType.SLOPE, 0x1B);
      hall.level().setType(hall.level().cell(21, 6), BlockType.SLOPE, 0x1C);
    }
    RoomMap map = hall.map(Inventory.ALL);
    long[] reached = map.routes(PlayerModel.STRICT).from(map.entrances().get(0)).places();
    assertThat(RunUps.within(map, reached)).hasSize(runs);
  }

  /** A floor under a roof, and at one column a shaft through speed blocks to a ledge. */
  private static Drawing shaft(String floor, int at) {
    List<String> rows = new ArrayList<>();
    int width = floor.length();
    String rock = "#".repeat(width);
    rows.add(rock);
    for (int y = 1; y <= 40; y++) {
      String part = y < 5 ? "..." : y == 5 ? "..G" : y == 20 ? "vv#" : "..#";
      rows.add(rock.substring(0, at) + part + rock.substring(at + 3));
    }
    for (int y = 0; y < 5; y++) {
      rows.add(y < 4 ? ".".repeat(width) : "S" + ".".repeat(width - 1));
    }
    rows.add(floor);
    rows.add(floor);
    rows.add(rock);
    return Drawing.of(rows.toArray(String[]::new));
  }

  /** The engine takes 30.5 blocks with no time to react. */
  @Test
  void shortestRunForAShinespark() {
    assertThat(shaft("#".repeat(32), 10).leads(PlayerModel.STRICT, "speed-booster")).isTrue();
    assertThat(shaft("#".repeat(31), 10).leads(PlayerModel.EXACT, "speed-booster")).isTrue();
    assertThat(shaft("#".repeat(30), 10).leads(PlayerModel.EXACT, "speed-booster")).isFalse();
    assertThat(shaft("#".repeat(32), 10).leads(PlayerModel.STRICT, "hi-jump,space-jump")).isFalse();
  }

  @Test
  void noChargeUnderWaterWithoutTheSuit() {
    Drawing room = shaft("#".repeat(34), 10).flooded(Liquid.WATER, 0);
    assertThat(room.leads(PlayerModel.STRICT, "speed-booster,gravity")).isTrue();
    assertThat(room.leads(PlayerModel.STRICT, "speed-booster,hi-jump")).isFalse();
  }

  /** In 180 frames she runs about 48 blocks on the engine, and less with a jump on the way. */
  @Test
  void aChargeLastsForOneJumpAndAShortRun() {
    String floor = "#".repeat(33) + "..." + "#".repeat(29) + "..." + "#".repeat(29);
    assertThat(shaft(floor, 50).leads(PlayerModel.STRICT, "speed-booster")).isTrue();
    assertThat(shaft(floor, 85).leads(PlayerModel.EXACT, "speed-booster")).isFalse();
  }

  @Test
  void aChargeComesThroughADoor() {
    Drawing room = shaft("#".repeat(20), 15);
    Inventory booster = Inventory.parse("speed-booster");
    Entrance charged = new Entrance(0, room.start(), booster);
    RoomMap map =
        RoomMap.of(room.terrain(), Body.SAMUS, List.of(charged), List.of(Inventory.NONE, booster));
    int ledge = map.floorBelow(room.goal());
    assertThat(map.routes(PlayerModel.STRICT).from(charged).place(ledge)).isEqualTo(0b10);
    assertThat(map.routes(PlayerModel.STRICT).from(Entrance.at(room.start())).place(ledge))
        .isZero();
    Route route = map.routes(PlayerModel.STRICT).from(charged).routes(1).toPlace(ledge);
    assertThat(route.steps())
        .extracting(Step::move)
        .contains(Move.SHINESPARK)
        .doesNotContain(Move.CHARGE);
  }

  private static Enemy enemy(int id, int x, int y, int radiusY, int parameter1, int parameter2) {
    return new Enemy(id, 16 * x + 8, y, 0, 0, parameter1, parameter2, 200, 5, 8, radiusY, 0, 0);
  }

  @Test
  void aFrozenEnemyFillsAHoleInTheRun() {
    Drawing room = shaft("#".repeat(16) + "." + "#".repeat(18), 30);
    assertThat(room.leads(PlayerModel.STRICT, "speed-booster,ice")).isFalse();
    room.with(enemy(BOYON, 16, 46 * 16 + 8, 8, 0, 0));
    assertThat(room.leads(PlayerModel.STRICT, "speed-booster,ice")).isTrue();
    assertThat(room.leads(PlayerModel.STRICT, "speed-booster")).isFalse();
  }

  /** A well six blocks wide, with its floor at pixel row 512 and a ledge some blocks up. */
  private static Drawing well(int height) {
    List<String> rows = new ArrayList<>();
    for (int above = 32; above >= 1; above--) {
      String ledge = above == height + 1 ? "G" : above > height ? "." : "#";
      rows.add((above == 1 ? "#S....." : "#......") + ledge);
    }
    rows.add("########");
    return Drawing.of(rows.toArray(String[]::new));
  }

  /** She stands on its top, and jumps 7 blocks from there as from any floor. */
  @Test
  void aFrozenRipperIsAStep() {
    Enemy sixUp = enemy(RIPPER, 3, 512 - 6 * 16 + 4, 4, 0, 0);
    assertThat(well(13).with(sixUp).leads(PlayerModel.STRICT, "ice")).isTrue();
    assertThat(well(14).with(sixUp).leads(PlayerModel.EXACT, "ice")).isFalse();
    assertThat(well(13).with(sixUp).leads(PlayerModel.STRICT, "hi-jump")).isFalse();
    assertThat(well(13).with(sixUp).leads(PlayerModel.STRICT.without(Skill.ENEMY_STEPS), "ice"))
        .isFalse();
    Enemy eightUp = enemy(RIPPER, 3, 512 - 8 * 16 + 4, 4, 0, 0);
    assertThat(well(13).with(eightUp).leads(PlayerModel.EXACT, "ice")).isFalse();
  }

  @Test
  void aSnailAddsOneBlock() {
    Enemy snail = enemy(YARD, 3, 512 - 8, 8, 0, 0);
    assertThat(well(4).flooded(Liquid.WATER, 0).leads(PlayerModel.EXACT, "none")).isFalse();
    assertThat(well(4).flooded(Liquid.WATER, 0).with(snail).leads(PlayerModel.STRICT, "none"))
        .isTrue();
    assertThat(well(5).flooded(Liquid.WATER, 0).with(snail).leads(PlayerModel.EXACT, "none"))
        .isFalse();
  }

  @Test
  void aPlatformCarriesHerToTheEndOfItsTrackIfThereIsRoom() {
    Enemy rising = enemy(KAMER, 3, 512 - 8, 8, 160 << 8, 0);
    assertThat(well(18).with(rising).leads(PlayerModel.STRICT, "none")).isTrue();
    assertThat(well(19).with(rising).leads(PlayerModel.EXACT, "none")).isFalse();
    Drawing blocked = well(18).with(rising);
    Drawing.put(blocked.level(), 3, 20, '#');
    assertThat(blocked.leads(PlayerModel.STRICT, "none")).isFalse();
  }

  @Test
  void aFloatingPlatformSplitsAGap() {
    Enemy floating = enemy(GLIDING_KAMER, 7, 34 * 16 + 8, 8, 0, 0);
    assertThat(leap(1, 13, 0).leads(PlayerModel.EXACT, "none")).isFalse();
    assertThat(leap(1, 13, 0).with(floating).leads(PlayerModel.STRICT, "none")).isTrue();
  }

  /** A hook in the open that she can catch from her start, and a ledge some blocks past it. */
  private static Drawing swing(int past, int below) {
    List<String> rows = new ArrayList<>();
    for (int y = -12; y <= 50; y++) {
      String near = y == 6 ? "S" : y == 7 ? "#" : ".";
      String far = y == below - 1 ? "G" : y < below ? "." : "#";
      rows.add(near + ".".repeat(8) + (y == 0 ? "g" : ".") + ".".repeat(past) + far);
    }
    return Drawing.of(rows.toArray(String[]::new));
  }

  /** Pixels on the engine: the worst and best release of a pumped swing, and its fastest swing. */
  @ParameterizedTest
  @CsvSource({"2, 169, 217, 395", "4, 178, 228, 403", "8, 194, 244, 420", "12, 210, 261, 435"})
  void widestSwing(int below, int worst, int best, int bound) {
    int strict = limit(4, past -> swing(past, below).leads(PlayerModel.STRICT, "grapple"));
    int exact = limit(4, past -> swing(past, below).leads(PlayerModel.EXACT, "grapple"));
    assertThat(16 * strict).isBetween(worst - 32, (worst + best) / 2);
    assertThat(16 * exact).isBetween(best - 16, bound);
  }

  /** On the engine the beam pulls her onto such a ledge, and never through the gap beside it. */
  @ParameterizedTest
  @CsvSource({"'.', true", "'#', false"})
  void aLedgeBesideAHookStopsHerSwing(char ledge, boolean passes) {
    Drawing room =
        Drawing.of(
            """
            ######............
            ######............
            ######............
            .....g............
            ......LLL.........
            ......LLL.......S.
            ........#^^^^^^^##
            ........##########
            ........##########
            ........##########
            ...G....##########
            ##################
            """
                .replace('L', ledge));
    assertThat(room.leads(PlayerModel.STRICT, "grapple")).isEqualTo(passes);
  }

  @Test
  void theBeamHoldsOnToAPowamp() {
    Drawing room = swing(9, 4);
    Drawing.put(room.level(), 9, 12, '.');
    assertThat(room.leads(PlayerModel.STRICT, "grapple")).isFalse();
    room.with(enemy(POWAMP, 9, 12 * 16 + 8, 8, 0, 0));
    assertThat(room.leads(PlayerModel.STRICT, "grapple")).isTrue();
  }
}
