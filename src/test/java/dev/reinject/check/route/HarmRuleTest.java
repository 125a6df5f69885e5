package dev.reinject.check.route;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import dev.reinject.check.Checker;
import dev.reinject.check.Workshop;
import dev.reinject.check.block.RoomSnapshot;
import dev.reinject.check.trip.CostAllowance;
import dev.reinject.check.trip.LeastItemsCache;
import dev.reinject.check.trip.RouteScenario;
import dev.reinject.check.trip.TripCost;
import dev.reinject.check.trip.TripMeter;
import dev.reinject.check.trip.Trips;
import dev.reinject.game.Arrival;
import dev.reinject.game.Fx;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.RoomMap;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

public class HarmRuleTest {
  private static final int LAVA = 0x02;
  private static final int ACID = 0x04;

  /** A high corridor, which leaves room for steps. */
  private static Workshop hall() {
    return new Workshop().fill(4, 3, 43, 9, ".");
  }

  private static Workshop withHurdles(Workshop room) {
    for (int x = 10; x < 40; x += 7) {
      room.fill(x, 9, x, 9, "#");
    }
    return room;
  }

  /** Lava that is over the corridor's floor after some frames. */
  public static Workshop flooding(Workshop room, int frames) {
    room.fx.add(new Fx(0, 160 + frames / 2, 16, -128, 1, LAVA, 0, 0));
    return room;
  }

  private static TripCost trip(RoomSnapshot snapshot, String items, int from, int to, double pace) {
    RouteScenario scenario = RouteScenario.of(List.of(snapshot)).get(0);
    RoomMap map = scenario.map(List.of(Inventory.parse(items)));
    int entrance = map.entrances().stream().map(way -> way.doorIndex()).toList().indexOf(from);
    TripMeter meter = new TripMeter(scenario, map, PlayerModel.STRICT, entrance, 0);
    return requireNonNull(meter.to(map.goals().indexOf(map.exit(to)), pace));
  }

  private static TripCost across(Workshop room, String items) {
    return trip(room.snapshot(), items, 0, 1, 1);
  }

  @Test
  void aRunGathersSpeedAndEachStepLosesIt() {
    // 44 blocks at 4.75 pixels a frame, and some frames to get up to that.
    assertThat(across(hall(), "none").frames()).isBetween(150, 215);
    assertThat(across(hall(), "speed-booster").frames())
        .isLessThan(across(hall(), "none").frames() - 30);
    assertThat(across(withHurdles(hall()), "speed-booster").frames())
        .isGreaterThan(across(hall(), "none").frames() + 60);
  }

  @Test
  void stepsLoseARaceThatTheLevelRunWins() {
    assertThat(hall().codesAdded(withHurdles(hall()))).containsExactly("run-up-lost");
    assertThat(flooding(hall(), 290).faultsAdded(withHurdles(hall())))
        .anyMatch(finding -> finding.message().contains("frames in lava or acid instead of 0"));
  }

  @Test
  void aPitIsFloodedBeforeTheFloorIs() {
    Workshop original = flooding(hall(), 400);
    assertThat(original.codesAdded(hall().fill(20, 3, 30, 3, "#"))).isEmpty();
    assertThat(original.faultsAdded(hall().fill(14, 10, 39, 13, ".")))
        .anyMatch(finding -> finding.message().contains("lava or acid"));
  }

  /** A pit that only Space Jump gets her out of, on the far side of a long hall. */
  private static Workshop withChasm(Workshop room) {
    return room.fill(14, 10, 43, 29, ".");
  }

  private static List<String> leastAcross(Workshop room) {
    RouteScenario scenario = RouteScenario.of(List.of(room.snapshot())).get(0);
    Trips trips = new Trips(scenario, PlayerModel.STRICT, new LeastItemsCache());
    int entrance = scenario.entrances().stream().map(way -> way.doorIndex()).toList().indexOf(0);
    return trips.least(entrance, 1).stream().map(Inventory::toString).toList();
  }

  /** Acid that starts under the chasm, and rises to the ceiling at some pixels a second. */
  private static Workshop chasmWithAcid(int speed) {
    Workshop room = withChasm(new Workshop());
    room.fx.add(new Fx(0, 500, 16, -speed * 256 / 60, 1, ACID, 0, 0));
    return room;
  }

  @Test
  void aMoveThatTheLiquidOvertakesTakesTheGravitySuit() {
    assertThat(leastAcross(chasmWithAcid(10))).containsExactly("space-jump");
    assertThat(leastAcross(chasmWithAcid(300))).containsExactly("gravity,space-jump");
    // She can walk and jump in it.
    assertThat(leastAcross(flooding(withHurdles(hall()), 20))).containsExactly("none");
  }

  @Test
  void aLiquidIsAsHighAsHerDoorHasIt() {
    Workshop room = withChasm(new Workshop());
    Fx low = new Fx(0, 500, Fx.NO_SURFACE, 0, 0, ACID, 0, 0);
    room.fx.add(low);
    assertThat(leastAcross(room)).containsExactly("space-jump");
    for (Arrival arrival : Workshop.GAME.arrivals(Workshop.ROOM)) {
      if (arrival.doorIndex() == 0) {
        room.fx.add(
            0, new Fx(arrival.door().address() & 0xFFFF, 16, Fx.NO_SURFACE, 0, 0, ACID, 0, 0));
      }
    }
    assertThat(leastAcross(room)).containsExactly("gravity,space-jump");
    assertThat(across(room, "gravity,space-jump").liquidFrames()).isPositive();
    assertThat(trip(room.snapshot(), "space-jump", 1, 0, 1).liquidFrames()).isZero();
  }

  @Test
  void noNewJumpIsOneThatTheLiquidSpoils() {
    Workshop plain = flooding(hall(), 20).fill(20, 10, 23, 29, ".");
    Workshop running = flooding(hall(), 20).fill(20, 10, 27, 29, ".");
    assertThat(plain.faultsAdded(running))
        .anyMatch(finding -> finding.message().contains("since the rising liquid spoils a move"));
    assertThat(running.faultsAdded(plain))
        .anyMatch(finding -> finding.message().contains("before the rising liquid spoils a move"));
  }

  @Test
  void theAmphitheatreIsFullOfAcidFromItsUpperDoor() {
    Game game = Corpus.game();
    Room room = game.find("Amphitheatre");
    assertThat(new Checker(game, null, Set.of()).trips(room, room.defaultState()))
        .filteredOn(trip -> trip.entrance().doorIndex() != trip.goal().index())
        .extracting(trip -> trip.least().toString())
        .containsExactly("[hi-jump, space-jump]", "[gravity,space-jump]");
  }

  @Test
  void suitsCutWhatALiquidCosts() {
    Workshop lava = hall();
    lava.fx.add(new Fx(0, 16, Fx.NO_SURFACE, 0, 0, LAVA, 0, 0));
    TripCost cost = across(lava, "none");
    assertThat(cost.liquidFrames()).isEqualTo(cost.frames());
    assertThat(cost.energy(Inventory.NONE)).isEqualTo((cost.frames() + 1) / 2);
    assertThat(cost.energy(Inventory.parse("varia"))).isEqualTo((cost.frames() + 3) / 4);
    assertThat(cost.energy(Inventory.parse("gravity"))).isZero();
    Workshop acid = hall();
    acid.fx.add(new Fx(0, 16, Fx.NO_SURFACE, 0, 0, ACID, 0, 0));
    assertThat(across(acid, "none").energy(Inventory.parse("gravity")))
        .isEqualTo((3 * cost.frames() + 7) / 8);
  }

  @Test
  void spikesMayNotBecomeWorseOnes() {
    Workshop mild = new Workshop().fill(12, 10, 36, 10, "A:01");
    Workshop harsh = new Workshop().fill(12, 10, 36, 10, "A:00");
    assertThat(mild.codesAdded(harsh)).containsExactly("costlier");
    assertThat(harsh.codesAdded(mild)).isEmpty();
  }

  @Test
  void aJumpMayNotLeadIntoSpikesOverhead() {
    Workshop original = new Workshop().fill(18, 4, 26, 9, ".").fill(22, 8, 22, 9, "#");
    original.fill(8, 5, 10, 5, "A:00");
    assertThat(original.codesAdded(original.copy().fill(18, 5, 26, 5, "2:02")))
        .containsExactly("costlier");
  }

  @Test
  void theLadderStaysWithinWhatACheckToleratesAndCannotBeClimbed() {
    for (int spare : new int[] {0, 10, 60, 200}) {
      CostAllowance allowance = new CostAllowance(spare);
      for (int was = 0; was < 3000; was++) {
        int rung = allowance.nextRung(was);
        assertThat(rung).isBetween(was, allowance.tolerated(was));
        assertThat(allowance.nextRung(rung)).isEqualTo(rung);
      }
    }
  }

  @Test
  void speedBoosterHallTakesWhatItDoesOnTheEngineAndOnlyASlowPlayerIsCaught() {
    Game game = Corpus.game();
    Room room = game.find("Speed Booster Hall");
    RoomSnapshot snapshot = RoomSnapshot.of(game, room, room.defaultState());
    assertThat(trip(snapshot, "speed-booster", 1, 0, 1).frames()).isBetween(343, 363);
    assertThat(trip(snapshot, "speed-booster", 1, 0, 1.25).liquidFrames()).isZero();
    assertThat(trip(snapshot, "speed-booster", 1, 0, 2).liquidFrames()).isPositive();
    assertThat(trip(snapshot, "none", 1, 0, 2).liquidFrames()).isZero();
  }
}
