package dev.reinject.check;

import static dev.reinject.check.Workshop.codes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.reinject.Corpus;
import dev.reinject.check.block.KeptBlocksRule;
import dev.reinject.check.block.ProtectedCells;
import dev.reinject.check.block.Protection;
import dev.reinject.check.finding.Finding;
import dev.reinject.check.trip.LeastItemsCache;
import dev.reinject.check.trip.RouteScenario;
import dev.reinject.game.Enemy;
import dev.reinject.game.Fx;
import dev.reinject.game.Game;
import dev.reinject.game.Rect;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Skill;
import dev.reinject.movement.route.Drawing;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  private static final int RIPPER = 0xD47F;

  private static Baseline baseline(Workshop original, Skill... skills) {
    return new Baseline(List.of(original.snapshot()), Set.of(skills), new LeastItemsCache());
  }

  /** Nearly any change cuts the workshop's long corridor, so that fault is left out. */
  private static List<String> added(Workshop original, Workshop changed, Skill... skills) {
    return allAdded(original, changed, skills).stream()
        .filter(code -> !code.equals("run-up-lost"))
        .toList();
  }

  /** The faults that a change adds, after making sure that a session agrees. */
  private static List<String> allAdded(Workshop original, Workshop changed, Skill... skills) {
    Baseline baseline = baseline(original, skills);
    assertThat(baseline.findings(original.level)).isEmpty();
    List<Finding> findings = baseline.findings(changed.level);
    assertThat(baseline.session().check(changed.level, changed.level.bounds()) == null)
        .isEqualTo(findings.isEmpty());
    return codes(findings);
  }

  /** The corridor dips into a hall whose right side is a cliff of some height. */
  private static Workshop cliff(int height) {
    Workshop room = new Workshop().fill(10, 2, 40, 9, ".").fill(10, 10, 30, 9 + height, ".");
    for (int step = 3; step < height; step += 3) {
      room.fill(10, 10 + step, 9 + step / 3, 9 + height, "#");
    }
    return room;
  }

  @Test
  void harmlessReshapingPasses() {
    Workshop hilly = new Workshop().fill(8, 2, 38, 12, ".").fill(15, 9, 19, 12, "#");
    assertThat(added(new Workshop(), hilly.draw(28, 12, "12 13 13 52"))).isEmpty();
  }

  @Test
  void theRunToAClosingShutterStaysClear() {
    Workshop original = new Workshop().enemy(0xD4FF, 20, 5);
    assertThat(added(original, original.copy().fill(28, 9, 28, 9, "#")))
        .contains("stretch-changed");
    assertThat(added(original, original.copy().fill(39, 10, 42, 10, "."))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0xD37F, 0xE7FF})
  void theWayOverASolidCreatureStaysOpen(int id) {
    Workshop original = new Workshop();
    original.enemies.add(new Enemy(id, 328, 152, 0, 0x8000, 0, 0, 20, 5, 8, 8, 0, 0));
    assertThat(added(original, original.copy().fill(19, 6, 21, 7, "#")))
        .contains("stretch-changed");
    assertThat(added(original, original.copy().fill(30, 5, 32, 5, "."))).isEmpty();
  }

  @Test
  void theLedgesBesideFallingSandAreKept() {
    Terrain terrain = Drawing.of("....ff....", "....ff....", "####qq####", "##########").terrain();
    ProtectedCells kept = new ProtectedCells(terrain.bounds());
    KeptBlocksRule.markSandfalls(terrain, kept);
    assertThat(
            IntStream.range(0, 10)
                .filter(
                    x -> kept.withAny(Protection.UNMODELLED).get(2 * terrain.bounds().width() + x)))
        .containsExactly(2, 3, 4, 5, 6, 7);
  }

  @Test
  void anItemMayNotComeToLiePastAOneWayDrop() {
    // The item is on a ledge of a shaft, which drops from the corridor to door 2.
    Workshop original = new Workshop().fill(10, 2, 14, 13, ".").plm(0xEED7, 13, 13, 0);
    original.fill(10, 14, 12, 25, ".").fill(2, 22, 12, 25, ".");
    Workshop deeper = original.copy().fill(13, 14, 14, 25, ".");
    assertThat(original.faultsAdded(deeper))
        .anyMatch(finding -> finding.message().startsWith("From the item at (13, 13), door 0 can"));
    assertThat(original.faultsAdded(original.copy().fill(13, 14, 14, 14, ".")))
        .noneMatch(finding -> finding.message().startsWith("From the item"));
  }

  @Test
  void aWallLosesTheRoute() {
    assertThat(added(new Workshop(), new Workshop().fill(20, 6, 20, 9, "#")))
        .containsExactly("route-lost");
  }

  @Test
  void everyLoadoutThatIsLostIsNamed() {
    Workshop bombWall = new Workshop().fill(20, 6, 20, 9, "F:04");
    assertThat(bombWall.faultsAdded(new Workshop().fill(20, 6, 20, 9, "#")).get(0).message())
        .contains("with screw-attack;", "with bombs, morph", "with power-bombs, morph");
  }

  @Test
  void aTunnelOrBombWallAddsAGate() {
    Workshop tunnel = new Workshop().fill(20, 6, 24, 8, "#");
    Workshop wall = new Workshop().fill(20, 6, 20, 9, "F:04");
    assertThat(added(new Workshop(), tunnel)).containsExactly("gate-added");
    assertThat(added(new Workshop(), wall)).containsExactly("gate-added");
    assertThat(added(tunnel, new Workshop())).containsExactly("gate-lost");
    assertThat(added(wall, new Workshop())).containsExactly("gate-lost");
    assertThat(added(wall, new Workshop().fill(30, 6, 31, 9, "F:04"))).isEmpty();
  }

  @Test
  void aKindOfBlockThatTheOriginalLacksCanOpenAGate() {
    Workshop wall = new Workshop().fill(20, 6, 20, 9, "F:04");
    assertThat(added(wall, new Workshop().fill(20, 6, 20, 9, "C:0B"))).contains("gate-lost");
  }

  @Test
  void aLedgeThatComesWithinAPerfectJumpNoLongerGates() {
    Workshop original = new Workshop().fill(10, 1, 40, 9, ".").fill(10, 10, 30, 18, ".");
    original.fill(10, 14, 10, 18, "#").fill(11, 18, 14, 18, "#");
    Workshop lower = original.copy().fill(28, 17, 30, 18, "#");
    assertThat(added(original, lower)).contains("gate-lost");
    assertThat(added(original, original.copy().fill(28, 18, 30, 18, "#"))).isEmpty();
  }

  @Test
  void aTunnelMayNotBeRaisedOutOfABombsReach() {
    Workshop hall = new Workshop().fill(10, 2, 40, 9, ".").fill(20, 2, 24, 9, "#");
    Workshop low = hall.copy().fill(20, 9, 24, 9, ".");
    assertThat(added(low, hall.copy().fill(20, 5, 24, 5, "."))).contains("harder");
  }

  @Test
  void partsThatWereApartStayApart() {
    Workshop joined = new Workshop().fill(4, 10, 4, 21, ".");
    assertThat(added(new Workshop(), joined)).contains("one-way-opened");
  }

  @Test
  void aPitIsATrapUnlessSkillsGetHerOut() {
    Workshop hall = new Workshop().fill(10, 2, 40, 9, ".");
    assertThat(added(hall, hall.copy().fill(20, 10, 22, 13, "."))).isEmpty();
    Workshop deep = hall.copy().fill(20, 10, 22, 20, ".");
    assertThat(added(hall, deep)).containsExactly("trap");
    assertThat(added(hall, deep, Skill.WALL_JUMP)).isEmpty();
  }

  @Test
  void aDoorThatNeverOpensIsNoWayOutOfAPit() {
    Workshop pit = new Workshop().fill(5, 2, 12, 25, ".");
    Workshop stairs = pit.copy().fill(10, 20, 12, 20, "#").fill(5, 15, 6, 15, "#");
    assertThat(added(stairs, pit)).containsExactly("gate-added");
    assertThat(added(stairs.plm(0xC848, 1, 22, 0x9000), pit)).contains("trap");
  }

  @Test
  void anOldTrapMayBeReshapedButNotDeepened() {
    Workshop pit = new Workshop().fill(10, 2, 40, 9, ".").fill(20, 10, 23, 18, ".");
    assertThat(added(pit, pit.copy().fill(24, 15, 27, 18, "."))).isEmpty();
    assertThat(added(pit, pit.copy().fill(20, 19, 23, 24, "."))).containsExactly("trap");
    assertThat(added(pit, pit.copy().fill(32, 10, 34, 18, "."))).containsExactly("trap");
  }

  @Test
  void aFloorThatTheModelFindsNoWayOutOfStaysAsItIs() {
    Workshop cellar = new Workshop().fill(18, 11, 24, 15, ".").draw(21, 10, "B:00");
    assertThat(added(cellar, cellar.copy().fill(18, 15, 19, 15, "#"))).contains("stretch-changed");
    assertThat(added(cellar, cellar.copy().fill(36, 4, 40, 5, "."))).isEmpty();
  }

  @Test
  void aLowNookTrapsWhoeverHasNoMorphBall() {
    Workshop hall = new Workshop().fill(10, 2, 40, 9, ".");
    assertThat(added(hall, hall.copy().fill(41, 2, 43, 3, "."))).containsExactly("T5");
  }

  @Test
  void blocksThatComeBackCanShutHerIn() {
    // Only a ball opens the lid, and from below she can't get a bomb up to it.
    Workshop cellar = new Workshop().fill(20, 11, 22, 15, ".").draw(21, 10, "F:00");
    assertThat(added(new Workshop(), cellar)).containsExactly("T6");
  }

  @Test
  void quotaEnemiesStayInReach() {
    Workshop original = new Workshop().fill(20, 2, 24, 5, ".").enemy(0xD1BF, 22, 2);
    Workshop walledIn = original.copy().fill(20, 4, 24, 5, "#");
    assertThat(added(original, walledIn)).isEmpty();
    assertThat(added(original.plm(0xC842, 46, 6, 0x0C00), walledIn))
        .containsExactly("enemy-out-of-reach");
  }

  @Test
  void theWayMayNotCostMuchMore() {
    Workshop dry = new Workshop();
    dry.fx.add(new Fx(0, 11 * 16, Fx.NO_SURFACE, 0, 0, 0x02, 0, 0));
    assertThat(added(dry, dry.copy().fill(20, 10, 21, 11, "."))).isEmpty();
    assertThat(added(dry, dry.copy().fill(12, 10, 36, 11, "."))).containsExactly("costlier");
    assertThat(added(new Workshop(), new Workshop().fill(12, 10, 36, 10, "A:01")))
        .containsExactly("costlier");
  }

  @Test
  void aRoomThatTheModelExplainsKeepsOnlyItsDoors() {
    assertThat(baseline(cliff(5)).kept().cardinality()).isEqualTo(12);
    assertThat(baseline(cliff(9)).kept().cardinality()).isEqualTo(12);
  }

  @Test
  void aJumpBeyondTheMarginStaysPossible() {
    Workshop original = cliff(8).fill(27, 17, 30, 17, "00"); // 120 pixels, her very limit
    assertThat(added(original, original.copy().fill(31, 9, 32, 9, "#"))).contains("gate-added");
    assertThat(added(original, original.copy().fill(16, 17, 17, 17, "#"))).isEmpty();
  }

  @Test
  void aClimbOnFrozenEnemiesStaysPossible() {
    Workshop shaft = cliff(15).enemy(RIPPER, 25, 19).enemy(RIPPER, 25, 14);
    shaft.fill(10, 2, 21, 19, "#").fill(8, 6, 9, 24, ".").fill(8, 20, 21, 24, ".");
    assertThat(added(shaft, shaft.copy().fill(31, 6, 33, 9, "#").fill(31, 2, 33, 2, ".")))
        .contains("gate-added");
    assertThat(added(shaft, shaft.copy().fill(36, 2, 40, 3, "#"))).isEmpty();
  }

  @Test
  void aShaftThatIsBuiltForWallJumpsKeepsItsWalls() {
    Workshop pit = new Workshop().fill(20, 10, 22, 27, ".");
    assertThat(added(pit, pit.copy().fill(12, 13, 30, 27, "."))).contains("trap");
  }

  @Test
  void aRunThatChargesTheSpeedBoosterMayChangeItsShapeButNotItsLength() {
    Workshop hall = new Workshop().fill(8, 2, 40, 9, ".");
    assertThat(allAdded(hall, hall.copy().draw(20, 9, "12 13 13 52"))).isEmpty();
    assertThat(allAdded(hall, hall.copy().fill(20, 9, 21, 9, "#"))).containsExactly("run-up-lost");
    assertThat(allAdded(hall, hall.copy().fill(20, 10, 21, 10, ".")))
        .containsExactly("run-up-lost");
  }

  @Test
  void aRunFromADoorStaysIfItCouldJoinOneInTheNextRoom() {
    Workshop hall = new Workshop().fill(8, 2, 40, 9, ".").fill(20, 9, 35, 9, "#");
    assertThat(allAdded(hall, hall.copy().fill(15, 9, 19, 9, "#"))).containsExactly("run-up-lost");
    assertThat(allAdded(hall, hall.copy().fill(25, 8, 28, 8, "#"))).isEmpty();
    assertThat(allAdded(hall, hall.copy().fill(20, 9, 35, 9, "."))).contains("gate-lost");
  }

  @Test
  void takingOverTheOriginalsMovesFindsWhatStartingFromNothingDoes() {
    Workshop original = cliff(9).fill(36, 2, 36, 9, "F:00");
    Baseline baseline = baseline(original);
    Random random = new Random(6);
    String[] blocks = {"#", "#", "#", ".", ".", "13", "F:00", "A:01", "9:01"};
    int faulty = 0;
    for (int candidate = 0; candidate < 60; candidate++) {
      Workshop draft = original.copy();
      for (int flip = random.nextInt(12); flip >= 0; flip--) {
        draft.draw(
            random.nextInt(48), 2 + random.nextInt(20), blocks[random.nextInt(blocks.length)]);
      }
      List<Finding> expected = baseline.findings(draft.level);
      assertThat(baseline.findings(draft.level, map -> {})).isEqualTo(expected);
      faulty += expected.isEmpty() ? 0 : 1;
    }
    assertThat(faulty).isBetween(10, 58);
  }

  @Test
  void workGrowsWithClutterAndDoesNotDependOnWhatWasKnown() {
    Workshop open = new Workshop().fill(6, 2, 41, 9, ".");
    Workshop cluttered = open.copy();
    for (int x = 8; x < 40; x += 3) {
      cluttered.draw(x, 2 + x % 4, "E:00");
    }
    RoomMap known = RouteScenario.of(List.of(open.snapshot())).get(0).map(List.of(Inventory.ALL));
    RoomMap unknown = known.unswept();
    known.routes(PlayerModel.STRICT).from(known.entrances().get(0));

    assertThat(workOfEditing(known, open)).isPositive().isEqualTo(workOfEditing(unknown, open));
    assertThat(workOfStep(cluttered)).isGreaterThan(2 * workOfStep(open));
  }

  private static long workOfEditing(RoomMap map, Workshop room) {
    RoomMap edited = map.edited(room.copy().draw(12, 9, "#").level);
    edited.routes(PlayerModel.STRICT).from(edited.entrances().get(0));
    return edited.work();
  }

  private static long workOfStep(Workshop room) {
    Baseline.Session session = room.baseline().session();
    session.check(room.copy().draw(20, 10, "F:00").level, Workshop.at(20, 10));
    return session.work();
  }

  @Test
  void aSessionAgreesWithAFullCheckAtEveryStep() {
    Workshop original = cliff(9).fill(36, 2, 36, 9, "F:00");
    Baseline baseline = baseline(original);
    Baseline.Session session = baseline.session();
    Random random = new Random(5);
    String[] blocks = {"#", "#", ".", ".", "13", "F:00", "A:01", "B:00"};
    Workshop accepted = original;
    int passed = 0;
    for (int step = 0; step < 300; step++) {
      Rect area =
          new Rect(
              6 + random.nextInt(32),
              2 + random.nextInt(20),
              1 + random.nextInt(5),
              1 + random.nextInt(3));
      Workshop draft = accepted.copy();
      draft.fill(area.x(), area.y(), area.endX() - 1, area.endY() - 1, blocks[random.nextInt(8)]);
      Finding first = session.check(draft.level, area);
      assertThat(first == null)
          .as("step %d", step)
          .isEqualTo(baseline.session().check(draft.level, draft.level.bounds()) == null);
      assertThat(first != null || baseline.findings(draft.level).isEmpty()).isTrue();
      if (first == null) {
        session.accept();
        accepted = draft;
        passed++;
      } else {
        assertThatIllegalStateException().isThrownBy(session::accept);
      }
    }
    assertThat(passed).isBetween(60, 270);
  }

  @Test
  void realRoomsAreCleanAgainstThemselves() {
    Game game = Corpus.game();
    for (int i = 0; i < game.rooms().size(); i += 7) {
      Room room = game.rooms().get(i);
      RoomState state = room.midGameState();
      Baseline baseline = Baseline.of(game, room, state.level(), Set.of());
      assertThat(baseline.findings(game.level(room, state))).as(room.label()).isEmpty();
    }
  }
}
