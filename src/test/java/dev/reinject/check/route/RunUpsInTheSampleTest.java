package dev.reinject.check.route;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.check.Baseline;
import dev.reinject.check.Checker;
import dev.reinject.check.Workshop;
import dev.reinject.check.trip.RoomLinkCache;
import dev.reinject.exchange.Recipe;
import dev.reinject.game.BlockType;
import dev.reinject.game.Game;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.inject.Injector;
import dev.reinject.inject.Placement;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.route.Entrance;
import dev.reinject.sample.SampleImage;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The sample's rooms that take a long run, and what a single block in the wrong place does. */
class RunUpsInTheSampleTest {
  private static final Game GAME = SampleImage.game();

  private static List<Inventory> leastForItem(String name) {
    Room room = GAME.find(name);
    return new Checker(GAME, null, Set.of())
        .trips(room, room.defaultState()).stream()
            .filter(trip -> !trip.goal().isExit() && trip.entrance().doorIndex() == 0)
            .flatMap(trip -> trip.least().stream())
            .toList();
  }

  private static List<String> withRockAt(String name, int x, int y) {
    Room room = GAME.find(name);
    Level level = GAME.level(room, room.defaultState()).copy();
    level.setType(level.cell(x, y), BlockType.SOLID, 0);
    return Workshop.codes(
        Baseline.of(GAME, room, room.defaultState().level(), Set.of()).findings(level));
  }

  @Test
  void aStepInTheRunBeforeAFastJumpLosesItsItem() {
    assertThat(leastForItem("Long Leap"))
        .contains(Inventory.parse("speed-booster,hi-jump,morph,power-bombs"));
    assertThat(withRockAt("Long Leap", 58, 25)).contains("gate-added", "run-up-lost");
    assertThat(withRockAt("Long Leap", 20, 27)).doesNotContain("gate-added");
  }

  @Test
  void aShinesparkNeedsTheFloorNextDoorAndAClearLine() {
    assertThat(leastForItem("Spark Well")).contains(Inventory.parse("speed-booster,ice"));
    assertThat(leastForItem("Spark Well")).doesNotContain(Inventory.parse("speed-booster"));
    assertThat(withRockAt("Spark Runway", 12, 9)).contains("run-up-lost");
    assertThat(withRockAt("Spark Runway", 12, 3)).isEmpty();
  }

  @Test
  void anUnchangedRoomLosesItsShinesparkWithTheFloorNextDoor() {
    Room runway = GAME.find("Spark Runway");
    Level level = GAME.level(runway, runway.defaultState()).copy();
    level.setType(level.cell(12, 9), BlockType.SOLID, 0);
    Map<Integer, Level> levels = Map.of(runway.defaultState().level(), level);
    Placement anywhere = new Recipe().relocate(true).placement();
    Game cut = Game.read(new Injector(GAME).inject(levels, anywhere, List.of()).rom());
    Room well = GAME.find("Spark Well");

    RoomLinkCache original = new RoomLinkCache(GAME, PlayerModel.STRICT);
    RoomLinkCache twin = original.twin(cut, room -> room.address() != runway.address());
    assertThat(doorsWithCharge(original, well)).containsExactly(0, 1);
    assertThat(doorsWithCharge(twin, well)).containsExactly(1);
  }

  private static List<Integer> doorsWithCharge(RoomLinkCache links, Room room) {
    return links.of(room, room.defaultState()).scenario.entrances().stream()
        .filter(entrance -> entrance.charge() != null)
        .map(Entrance::doorIndex)
        .toList();
  }
}
