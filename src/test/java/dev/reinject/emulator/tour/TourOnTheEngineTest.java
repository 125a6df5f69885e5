package dev.reinject.emulator.tour;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.check.Checker;
import dev.reinject.check.trip.LegRoute;
import dev.reinject.emulator.Booter;
import dev.reinject.emulator.Cores;
import dev.reinject.emulator.Ending;
import dev.reinject.emulator.Play;
import dev.reinject.emulator.host.Snes;
import dev.reinject.emulator.tour.LegPlayer.Shown;
import dev.reinject.game.Game;
import dev.reinject.game.program.Ram;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TourOnTheEngineTest {
  private Game game;
  private Booter booter;
  private Snes snes;
  private List<PlannedLeg> plan;

  @BeforeAll
  void plan() {
    game = Cores.game();
    snes = Snes.start(Cores.core());
    booter = new Booter(game);
    plan = TourPlan.of(game, new Checker(game, null, Set.of()).playthrough().legs());
  }

  @AfterAll
  void switchOff() {
    if (snes != null) {
      snes.close();
    }
  }

  private PlannedLeg first(Predicate<PlannedLeg> test) {
    return plan.stream().filter(test).findFirst().orElseThrow();
  }

  private Play boot(PlannedLeg leg) {
    LegStart start = LegStart.of(game, leg, requireNonNull(LegRoute.of(game, leg.leg())));
    return requireNonNull(booter.boot(snes, requireNonNull(start).start()));
  }

  /** How each leg's recording ends when it is replayed. */
  private List<Ending.Fate> replayed(List<PlannedLeg> legs) {
    return new EngineLegPlayer(booter, snes, new TourSettings(20_000, 0, false))
        .play(legs, 0).stream()
            .map(
                attempt ->
                    booter.replay(snes, ((Shown) attempt).recording(), false).ending().kind())
            .toList();
  }

  @Test
  void theEscapeBootsInItsOwnStateWithTheTimerRunning() {
    PlannedLeg climb =
        first(leg -> leg.progress().timer() != null && leg.leg().room().name().equals("Climb"));
    Play play = boot(climb);
    assertThat(play.word(Ram.ROOM_STATE)).isEqualTo(climb.leg().state().address() & 0xFFFF);
    assertThat(play.itemsTaken().cardinality()).isEqualTo(100);
    play.hold(0, 180);
    int shown = Integer.parseInt(Integer.toHexString(play.word(Ram.TIMER_SECONDS)));
    assertThat(requireNonNull(climb.progress().timer()) - (shown / 100 * 60 + shown % 100))
        .isBetween(3, 5);
  }

  @Test
  void sheHasTheEnergyThatEarlierRoomsLeftHer() {
    PlannedLeg hurt = first(leg -> leg.progress().energy() < leg.loadout().energy() - 20);
    assertThat(boot(hurt).word(Ram.ENERGY))
        .isBetween(hurt.leg().energy() - 10, hurt.leg().energy());
  }

  @Test
  void anItemAndTheWayOnFromItReplayFromPowerOn() {
    int fetch = first(leg -> leg.leg().room().name().equals("First Missile Room")).number();
    assertThat(replayed(plan.subList(fetch, fetch + 2)))
        .containsExactly(Ending.Fate.ITEM, Ending.Fate.LEFT);
  }

  @Test
  void theLastLegEndsInTheShip() {
    assertThat(replayed(List.of(first(leg -> leg.leg().boards()))))
        .containsExactly(Ending.Fate.BOARDED);
  }
}
