package dev.reinject.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import dev.reinject.check.trip.RoomLinkCache;
import dev.reinject.check.world.Leg;
import dev.reinject.check.world.Playthrough;
import dev.reinject.check.world.Regression;
import dev.reinject.check.world.TripSource;
import dev.reinject.check.world.WorldProof;
import dev.reinject.game.Area;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Goal;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.sample.SampleImage;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class WorldProofTest {
  private static final Game SAMPLE = SampleImage.game();
  private static final RoomLinkCache ATLAS = new RoomLinkCache(SAMPLE, PlayerModel.STRICT);
  private static final WorldProof PROOF = new WorldProof(ATLAS);

  /** The only way to Hi-Jump, and back. Door 0 is on the side of the start. */
  private static final Room CINDER_RUN = SAMPLE.find("Cinder Run");

  /** A survey in which one method of a room's trips gives other answers. */
  private static TripSource altered(
      RoomLinkCache linkCache, Room room, String method, BiFunction<Goal, Object, Object> answer) {
    return new TripSource() {
      @Override
      public Game game() {
        return linkCache.game();
      }

      @Override
      public Room startRoom() {
        return linkCache.startRoom();
      }

      @Override
      public List<Trip> trips(Room asked, RoomState state, Door door) {
        List<Trip> trips = linkCache.trips(asked, state, door);
        return asked.address() == room.address() ? trips.stream().map(this::alter).toList() : trips;
      }

      private Trip alter(Trip trip) {
        return (Trip)
            Proxy.newProxyInstance(
                Trip.class.getClassLoader(),
                new Class<?>[] {Trip.class},
                (Object self, Method called, Object[] arguments) -> {
                  Object was = called.invoke(trip, arguments);
                  return called.getName().equals(method) ? answer.apply(trip.goal(), was) : was;
                });
      }
    };
  }

  private static TripSource wayBackTakes(List<Inventory> least) {
    return altered(ATLAS, CINDER_RUN, "least", (goal, was) -> goal.index() == 0 ? least : was);
  }

  private static void assertEachLegStartsWhereTheLastEnded(Playthrough play) {
    for (int i = 1; i < play.legs().size(); i++) {
      Leg last = play.legs().get(i - 1);
      Leg leg = play.legs().get(i);
      Door door = last.exit() == null ? last.from().door() : last.room().doors().get(last.exit());
      assertThat(leg.from().door()).isEqualTo(door);
      assertThat(leg.progress().facts().containsAll(last.progress().facts())).isTrue();
      assertThat(leg.energy()).isPositive();
    }
  }

  private static List<Leg> legsIn(Playthrough play, String room) {
    List<Leg> legs = play.legs().stream().filter(leg -> leg.room().name().equals(room)).toList();
    assertThat(legs).isNotEmpty();
    return legs;
  }

  @Test
  void theSampleIsPlayedThroughItsLockedDoors() {
    Playthrough play = PROOF.playthrough();
    assertThat(play.finishes()).isTrue();
    assertEachLegStartsWhereTheLastEnded(play);
    Area area = SAMPLE.find("Warden Den").area();
    assertThat(legsIn(play, "Reliquary")).allMatch(leg -> leg.progress().facts().bosses(area) == 1);
    assertThat(legsIn(play, "Warden Den")).allMatch(l -> l.progress().facts().events().contains(0));
    assertThat(legsIn(play, "Drowned Grotto"))
        .allMatch(leg -> leg.progress().missilePacks() + leg.progress().superPacks() > 0);
  }

  @Test
  void aGameHasNoFaultBesideItself() {
    WorldProof.Comparison same = PROOF.compare(ATLAS, room -> true);
    assertThat(same.regressions()).isEmpty();
    assertThat(same.softlocks()).isEmpty();
    assertThat(PROOF.roomsAtFault(ATLAS, Set.of(CINDER_RUN.address()))).isEmpty();
  }

  @Test
  void aWayBackThatTakesAnItemSheMayHavePassedByIsASoftlock() {
    TripSource variant = wayBackTakes(List.of(Inventory.of(Item.SUPERS)));
    WorldProof.Comparison now = PROOF.compare(variant, room -> true);
    assertThat(now.playthrough().finishes()).isTrue();
    assertThat(now.softlocks()).hasSize(1);
    assertThat(now.softlocks().get(0).at().room()).isEqualTo(CINDER_RUN);
    assertThat(now.softlocks().get(0).facts().items().has(Item.SUPERS)).isFalse();
    Set<Integer> changed = Set.of(CINDER_RUN.address(), SAMPLE.find("The Hive").address());
    assertThat(PROOF.roomsAtFault(variant, changed)).containsOnlyKeys(CINDER_RUN.address());
  }

  @Test
  void aWayBackThatTakesAnItemFromBeyondItIsNone() {
    TripSource variant =
        wayBackTakes(List.of(Inventory.of(Item.HI_JUMP), Inventory.of(Item.X_RAY)));
    assertThat(PROOF.compare(variant, room -> true).softlocks()).isEmpty();
  }

  @Test
  void aWayThatTheModelCannotExplainIsTrustedOnlyWhileItsRoomsStay() {
    TripSource unexplained = wayBackTakes(List.of());
    WorldProof proof = new WorldProof(unexplained);
    assertThat(proof.playthrough().finishes()).isTrue();
    assertThat(proof.unexplainedRooms().about(CINDER_RUN)).isNotNull();
    assertThat(proof.unexplainedRooms().about(SAMPLE.find("The Hive"))).isNull();
    assertThat(proof.compare(unexplained, room -> true).playthrough().finishes()).isTrue();
    assertThat(
            proof.compare(unexplained, room -> !room.equals(CINDER_RUN)).playthrough().finishes())
        .isFalse();
  }

  @Test
  void afterAnItemSheGoesOnlyWhereSheCanFromThere() {
    Leg fetch =
        PROOF.playthrough().legs().stream()
            .filter(leg -> leg.what().equals("morph"))
            .findFirst()
            .orElseThrow();
    TripSource deadEnd = altered(ATLAS, fetch.room(), "leadsOnTo", (goal, was) -> false);
    List<Leg> legs = new WorldProof(deadEnd).playthrough().legs();
    assertThat(legs.get(legs.size() - 1).what()).isEqualTo("morph");
  }

  @Test
  void aRouteMustLeaveHerEnergyToSpare() {
    // She has no tank on the way there.
    TripSource mild = altered(ATLAS, CINDER_RUN, "energy", (goal, was) -> 70);
    assertThat(PROOF.compare(mild, room -> true).regressions()).isEmpty();
    TripSource harsh = altered(ATLAS, CINDER_RUN, "energy", (goal, was) -> 90);
    WorldProof.Comparison now = PROOF.compare(harsh, room -> true);
    assertThat(now.regressions()).extracting(Regression::kind).contains(Regression.Shortage.ENERGY);
    assertThat(now.playthrough().finishes()).isFalse();
  }

  @Test
  void theRealGameIsFinishedWithEveryItemAndInTime() {
    Game game = Game.read(Corpus.rom());
    RoomLinkCache linkCache = new RoomLinkCache(game, PlayerModel.STRICT);
    WorldProof proof = new WorldProof(linkCache);
    Playthrough play = proof.playthrough();
    assertThat(play.finishes()).isTrue();
    assertThat(play.collectibles())
        .filteredOn(collectible -> collectible.item() != null)
        .hasSize(100);
    assertEachLegStartsWhereTheLastEnded(play);
    assertThat(play.legs().stream().map(Leg::what))
        .containsSubsequence("beat Kraid", "varia", "beat Ridley", "beat Mother Brain", "ship");
    assertThat(legsIn(play, "Cathedral")).allMatch(leg -> leg.progress().items().has(Item.VARIA));
    assertThat(legsIn(play, "Tourian First Room"))
        .allMatch(leg -> leg.progress().facts().bosses(Area.MARIDIA) % 2 == 1);
    assertThat(play.legs().get(play.legs().size() - 1).state().argument()).isEqualTo(0x0E);

    // Both have a one-way drop to their items. The engine has no way back from either.
    assertThat(legsIn(play, "Mission Impossible Room"))
        .extracting(Leg::exit)
        .containsExactly(null, 1);
    assertThat(legsIn(play, "Green Pirates Shaft"))
        .filteredOn(leg -> leg.door() == 3)
        .extracting(Leg::what)
        .containsExactly("missiles", "exit", "missiles", "exit");

    Room climb = game.find("8F96BA");
    TripSource slow = altered(linkCache, climb, "frames", (goal, was) -> (Integer) was + 90 * 60);
    assertThat(proof.roomsAtFault(slow, Set.of(climb.address())).get(climb.address()))
        .contains("escape");

    // The Spazer's room can then be entered, but not left without the Plasma Beam.
    Room spazer = game.find("Spazer Room");
    List<Inventory> plasma = List.of(Inventory.of(Item.PLASMA));
    TripSource trap =
        altered(linkCache, spazer, "least", (goal, was) -> goal.isExit() ? plasma : was);
    assertThat(proof.compare(trap, room -> true).softlocks())
        .anyMatch(softlock -> softlock.at().room().equals(spazer));
  }
}
