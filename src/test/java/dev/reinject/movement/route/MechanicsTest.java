package dev.reinject.movement.route;

import static dev.reinject.movement.PlayerModel.GENEROUS;
import static dev.reinject.movement.PlayerModel.STRICT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Enemy;
import dev.reinject.game.Liquid;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Route;
import dev.reinject.movement.RouteCost;
import dev.reinject.movement.Step;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Gate;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each kind of block and each item does for a route. */
class MechanicsTest {
  /** A corridor from S to door 0, with some columns in it and a floor under those. */
  private static Drawing corridor(String columns, String floor) {
    String row = "..." + columns + "...0\n";
    return Drawing.of(
        row.repeat(2)
            + "S"
            + row.substring(1)
            + "###"
            + floor
            + "####\n"
            + ("###" + ".".repeat(floor.length()) + "####\n").repeat(14));
  }

  private static List<String> least(Drawing drawing) {
    return LeastItems.of(drawing.map(Inventory.NONE), STRICT).least(0, 0).stream()
        .map(Inventory::toString)
        .toList();
  }

  private static Route route(Drawing drawing, String items) {
    RoomMap map = drawing.map(Inventory.parse(items));
    return map.routes(STRICT).from(map.entrances().get(0)).routes(0).to(map.goals().get(0));
  }

  private static List<Move> moves(Drawing drawing, String items) {
    return route(drawing, items).steps().stream().map(Step::move).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "s, none",
    "b, 'screw-attack power-bombs,morph bombs,morph'",
    "p, 'power-bombs,morph'",
    "m, supers",
    "v, ''",
    "c, ''",
    "g, ''"
  })
  void eachWallHasItsWeapons(String block, String sets) {
    assertThat(String.join(" ", least(corridor(block, "#")))).isEqualTo(sets);
  }

  @ParameterizedTest
  @CsvSource({"., none", "#, ''", "p, 'power-bombs,morph'"})
  void aJumpDoesNotReachADoorThroughTheBlockBeforeIt(String block, String sets) {
    Drawing room = Drawing.of("#####", "..." + block + "0", "....#", "....#", "S...#", "#####");
    assertThat(String.join(" ", least(room))).isEqualTo(sets);
  }

  @Test
  void underWaterTheGenerousPlayerGetsToEveryDoorThatAPerfectJumpDoes() {
    int reached = 0;
    for (int height = 3; height < 9; height++) {
      for (String floor : List.of("####", "#__#")) {
        Drawing room =
            Drawing.of("####", "#..0", "#..#\n".repeat(height - 2) + "#S.#", floor, "####")
                .flooded(Liquid.WATER, 0);
        RoomMap map = room.map(Inventory.NONE);
        Entrance start = map.entrances().get(0);
        long exact = map.routes(PlayerModel.EXACT).from(start).goal(0);
        assertThat(map.routes(PlayerModel.GENEROUS).from(start).goal(0) & exact).isEqualTo(exact);
        reached += (int) exact;
      }
    }
    assertThat(reached).isBetween(1, 11);
  }

  @Test
  void aRouteNamesTheBlocksThatItBreaks() {
    Route route = route(corridor("b", "#"), "morph,bombs");
    assertThat(route.steps().stream().flatMap(step -> step.breaks().stream()))
        .containsExactly(new Rect(3, 2, 1, 1));
  }

  @Test
  void theSpeedBoosterNeedsThirtyBlocks() {
    assertThat(least(corridor(".".repeat(29) + "vv", "#".repeat(31))))
        .containsExactly("speed-booster");
    assertThat(least(corridor(".".repeat(26) + "vv", "#".repeat(28)))).isEmpty();
  }

  @Test
  void spikesEndTheRunToABoost() {
    String floor = "#".repeat(10) + "^^^" + "#".repeat(22);
    assertThat(least(corridor(".".repeat(33) + "vv", floor))).isEmpty();
    assertThat(least(corridor(".".repeat(45) + "vv", floor + "#".repeat(12))))
        .containsExactly("speed-booster");
  }

  @Test
  void aBoostBreaksAFloorOfSpeedBlocks() {
    String sky = (".".repeat(40) + "\n").repeat(2) + "S" + ".".repeat(39);
    String shaft = "#".repeat(35) + "..###\n";
    Drawing drawing =
        Drawing.of(sky, "#".repeat(35) + "vv###", shaft.repeat(4) + shaft.replace('.', '0'));
    assertThat(least(drawing)).containsExactly("speed-booster");
  }

  @Test
  void aRunCrossesCrumbleBlocksAndAWalkFallsThrough() {
    String bridge = "c".repeat(12);
    Drawing runUp = corridor(".".repeat(18), "######" + bridge);
    assertThat(moves(runUp, "none")).contains(Move.RUN);
    assertThat(route(corridor(".".repeat(12), bridge), "none")).isNull();
    assertThat(
            Drawing.of("...", "...", ".S.", "#c#", "...", "...", ".G.", "###")
                .leads(STRICT, "none"))
        .isTrue();
    assertThat(
            Drawing.of("...", "...", ".G.", "#c#", "...", "...", ".S.", "###")
                .leads(GENEROUS, "all"))
        .isFalse();
  }

  @Test
  void aShotBlockDeepInATunnelNeedsABomb() {
    Drawing straight = Drawing.of("..####0", "..####0", "S...s.0", "#######");
    String roof = ".." + "#".repeat(16);
    Drawing deep = Drawing.of(roof, roof, "S" + ".".repeat(14) + "s.0", "#".repeat(18));
    assertThat(least(straight)).containsExactly("morph");
    assertThat(least(deep)).containsExactly("power-bombs,morph", "bombs,morph");
  }

  @Test
  void sheDoesNotClimbOnBlocksThatSheHasShotAway() {
    Drawing shaft = Drawing.of("#0#\n" + "#s#\n".repeat(16) + "...\n...\n.S.\n###");
    assertThat(least(shaft)).containsExactly("space-jump");
  }

  @ParameterizedTest
  @CsvSource({"0, none", "2, wave", "4, 'missiles supers'", "6, ''", "8, supers", "10, ''"})
  void aGateOpensFromTheSideOfItsSwitch(int argument, String sets) {
    Drawing drawing =
        Drawing.of("#######", "......0", "......0", "......0", "S.....0", "#######")
            .with(new Plm(0xC82A, 3, 0, 0), new Plm(0xC836, 3, 0, argument));
    assertThat(String.join(" ", least(drawing))).isEqualTo(sets);
  }

  @Test
  void aGateThatHasBeenOpenedIsOpenFromBehindToo() {
    Drawing drawing =
        Drawing.of("#######", "......0", "......0", "......0", "S.....0", "#######")
            .with(new Plm(0xC82A, 3, 0, 0), new Plm(0xC836, 3, 0, 2));
    RoomMap shut = drawing.map(Inventory.NONE);
    Terrain terrain = shut.terrain().copy();
    terrain.set(terrain.gates().get(0).bars(), Block.AIR);
    assertThat(shut.routes(STRICT).from(shut.entrances().get(0)).exit(0)).isZero();
    assertThat(shut.edited(terrain).routes(STRICT).from(shut.entrances().get(0)).exit(0)).isOne();
  }

  @ParameterizedTest
  @ValueSource(ints = {24, 25, 26, 27, 28, 29, 30, 31})
  void aSpaceJumpListsTheWallThatItShootsThrough(int column) {
    String air = ".".repeat(column) + "s" + ".".repeat(50 - column) + "0\n";
    Drawing hall = Drawing.of(air.repeat(5) + "S" + air.substring(1) + "#" + "^".repeat(51));
    assertThat(route(hall, "space-jump").steps().stream().flatMap(step -> step.breaks().stream()))
        .extracting(Rect::x)
        .contains(column);
  }

  @ParameterizedTest
  @CsvSource({"20, speed-booster", "6, ''"})
  void aClosingShutterIsOutrunOnlyWithAHeadStart(int column, String sets) {
    Drawing hall =
        corridor(".".repeat(30), "#".repeat(30))
            .with(new Enemy(0xD4FF, column * 16 + 8, 8, 1, 0xA800, 0x90, 0x10, 0, 0, 8, 8, 0, 0));
    assertThat(String.join(" ", least(hall))).isEqualTo(sets);
  }

  @ParameterizedTest
  @CsvSource({"0xF0, 1", "0x68, 0"})
  void aShutterThatSheSetsOffFromTheDoorIsNotOutrunFromThere(int trigger, int side) {
    Enemy shutter = new Enemy(0xD4FF, 64 * 16 + 8, 8, 1, 0xA800, trigger, 0x10, 0, 0, 8, 8, 0, 0);
    List<Rect> doors = List.of(new Rect(48, 1, 1, 4), new Rect(60, 20, 1, 4));
    assertThat(Gate.obstacles(List.of(shutter), new Rect(0, 0, 112, 32), () -> doors))
        .extracting(Gate::side)
        .containsExactly(side);
  }

  @Test
  void aSolidCreatureIsClimbedOverAndALowRoofTakesABall() {
    Enemy oum = new Enemy(0xD37F, 96, 48, 0, 0xA800, 0, 0, 300, 100, 16, 16, 0, 0);
    String air = "..........0\n";
    String floor = "S.........0\n###########";
    Drawing low = Drawing.of("###########\n" + air.repeat(2) + floor).with(oum);
    assertThat(least(low)).containsExactlyInAnyOrder("bombs,morph", "spring-ball,morph");
    RoomMap bare = low.map(Inventory.NONE);
    assertThat(bare.routes(GENEROUS).from(bare.entrances().get(0)).exit(0)).isNotZero();

    Enemy lower = new Enemy(0xD37F, 96, 96, 0, 0xA800, 0, 0, 300, 100, 16, 16, 0, 0);
    assertThat(moves(Drawing.of(air.repeat(6) + floor).with(lower), "none")).contains(Move.JUMP);
  }

  /** On the engine she stands on a face block, and so can't pass one under a low ceiling. */
  @ParameterizedTest
  @CsvSource({"3, morph", "4, none"})
  void aSolidEnemyThatStaysPutTakesUpRoom(int height, String sets) {
    Drawing hall =
        Drawing.of("#########\n" + "........0\n".repeat(height - 1) + "S.......0\n#########")
            .with(
                new Enemy(0xEA7F, 4 * 16 + 8, height * 16 + 8, 0, 0xA000, 0, 0, 0, 0, 8, 8, 0, 0));
    assertThat(least(hall)).isNotEmpty().allMatch(set -> set.contains(sets));
  }

  @Test
  void aCapThatNeverOpensSealsOnlyItsOwnDoor() {
    Drawing backToBack = Drawing.of("...01...\n".repeat(3) + "S..01...\n########");
    RoomMap map =
        backToBack
            .with(new Plm(0xC842, 2, 0, 0x9024), new Plm(0xC848, 5, 0, 0x0C25))
            .map(Inventory.NONE);
    assertThat(map.goals()).extracting(Goal::isWayOut).containsExactly(false, true);
  }

  @Test
  void aWideGapTakesGrappleOrSpaceJump() {
    String air = ".".repeat(22) + "0\n";
    Drawing drawing =
        Drawing.of(
            "#######gggggggg########\n"
                + air.repeat(6)
                + "S"
                + air.substring(1)
                + ("#" + ".".repeat(20) + "##\n").repeat(16));
    assertThat(least(drawing)).containsExactly("grapple", "space-jump");
    assertThat(moves(drawing, "grapple")).contains(Move.SWING);
  }

  @Test
  void spaceJumpWorksUnderWaterOnlyWithTheGravitySuit() {
    Drawing shaft = Drawing.of("000\n" + "...\n".repeat(30) + ".S.\n###");
    assertThat(least(shaft)).containsExactly("space-jump");
    assertThat(least(shaft.flooded(Liquid.WATER, 0))).containsExactly("gravity,space-jump");
  }

  @Test
  void rampsAreWalked() {
    Drawing hill =
        Drawing.of(
            ".........0", ".........0", ".........0", ".../==\\..0", "S./=##=\\.0", "##########");
    assertThat(moves(hill, "none")).containsExactly(Move.WALK);
  }

  @Test
  void sheWalksOffALedgeRatherThanJump() {
    Drawing ledge =
        Drawing.of(".......0\n".repeat(8).replace('0', '#') + "S......#", "###....0", "########");
    assertThat(moves(ledge, "none")).containsExactly(Move.WALK, Move.FALL, Move.WALK);
  }

  @Test
  void sheSinksThroughSandAndFallingSandHoldsHerDown() {
    assertThat(least(Drawing.of("...", "...", ".S.", "qqq", "qqq", "000"))).containsExactly("none");
    String shaft = "000\n" + "...\n".repeat(7) + ".S.\n###";
    assertThat(least(Drawing.of(shaft))).containsExactly("none");
    assertThat(least(Drawing.of(shaft.replace('.', 'f')))).doesNotContain("none");
  }

  /** On the engine she gets 11 pixels aside in such a fall, and the sand at its foot holds her. */
  @Test
  void underWaterSheCannotSteerOutOfFallingSand() {
    String rows =
        "..ffff\n".repeat(3)
            + "..ffSf\n"
            + "..ffff\n".repeat(5)
            + ".Gffff\n"
            + "##ffff\n".repeat(4);
    Drawing sandy = Drawing.of(rows).flooded(Liquid.WATER, 0);
    assertThat(Drawing.of(rows.replace('f', '.')).flooded(Liquid.WATER, 0).leads(STRICT, "none"))
        .isTrue();
    assertThat(sandy.leads(STRICT, "none")).isFalse();
  }

  /** On the engine, a plain jump under water does not get through four blocks of falling sand. */
  @Test
  void fallingSandPullsAJumpShort() {
    String gap = "...ffff...\n".repeat(8) + ".S.ffff.G.\n" + "###ffff###\n".repeat(5);
    Drawing clear = Drawing.of(gap.replace('f', '.')).flooded(Liquid.WATER, 0);
    Drawing sandy = Drawing.of(gap).flooded(Liquid.WATER, 0);
    assertThat(clear.leads(PlayerModel.STRICT, "none")).isTrue();
    assertThat(sandy.leads(PlayerModel.STRICT, "none")).isFalse();
    assertThat(sandy.leads(PlayerModel.STRICT, "hi-jump")).isTrue();
  }

  @Test
  void aRouteAvoidsSpikesAndCountsThoseThatItCannot() {
    assertThat(route(corridor(".", "^"), "none").cost().spikes()).isZero();
    assertThat(route(corridor(".".repeat(12), "^".repeat(12)), "none").cost().spikes())
        .isGreaterThan(30);
  }

  @Test
  void framesInLavaAreCounted() {
    Drawing hall = corridor(".".repeat(20), "#".repeat(20));
    RouteCost dry = route(hall, "none").cost();
    RouteCost wet = route(hall.flooded(Liquid.LAVA, 0), "none").cost();
    assertThat(dry.frames()).isBetween(90, 110);
    assertThat(dry.liquid()).isZero();
    assertThat(wet.frames()).isBetween(220, 250);
    assertThat(wet.liquid()).isEqualTo(wet.frames());
  }

  @Test
  void aLowNookIsATrapWithoutMorphBall() {
    Drawing nook = Drawing.of("0...##", "0....#", "0...G#", "0...##", "0S..##", "######");
    RoomMap map = nook.map(Inventory.NONE, Inventory.parse("morph"));
    long[] gettingIn = map.routes(GENEROUS).from(map.entrances().get(0)).places();
    long[] gettingOut = map.routes(STRICT).leadingTo(Goal::isExit, gettingIn);
    int place = map.floorBelow(nook.goal());
    assertThat(gettingIn[place]).isEqualTo(0b11);
    assertThat(gettingOut[place]).isEqualTo(0b10);
  }

  @Test
  void anotherBodyHasItsOwnLimits() {
    Drawing drawing = Drawing.of("......", "...#..", "...#..", "......", "S..#.G", "######");
    for (Body body :
        List.of(
            Body.simple(12, 12, 1, 32), Body.simple(12, 12, 1, 8), Body.simple(12, 30, 1, 32))) {
      RoomMap map = RoomMap.of(drawing.terrain(), body, List.of(), List.of(Inventory.NONE));
      Reach reach = map.routes(STRICT).from(Entrance.at(drawing.start()));
      assertThat(reach.place(map.floorBelow(drawing.goal())) != 0)
          .isEqualTo(body.equals(Body.simple(12, 12, 1, 32)));
    }
  }
}
