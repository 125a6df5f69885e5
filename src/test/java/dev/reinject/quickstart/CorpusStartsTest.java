package dev.reinject.quickstart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.Corpus;
import dev.reinject.game.Arrival;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Room;
import dev.reinject.game.RoomState;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.quickstart.hook.PatchSlot;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CorpusStartsTest {
  private static Start best(String name) {
    Game game = Corpus.game();
    Room room = game.find(name);
    RoomState state = room.midGameState();
    return new StartChooser(game, room, state, StartSettings.QUICK).best(game.level(room, state));
  }

  @Test
  void sheStartsWhereWalkingInLeavesHer() {
    Game game = Corpus.game();
    Room room = game.find("Gauntlet Entrance");
    RoomState state = room.midGameState();
    StartChooser entrances = new StartChooser(game, room, state, StartSettings.QUICK);
    Terrain terrain = Terrain.of(game, room, state, game.level(room, state));
    List<SpawnPoint> spots =
        game.arrivals(room).stream()
            .map((Arrival arrival) -> entrances.at(arrival, terrain, Inventory.NONE, 99))
            .map(start -> start.orElseThrow().spot())
            .toList();
    assertThat(spots)
        .containsExactlyInAnyOrder(
            new SpawnPoint(1240, 139, 1024, 0, true, false),
            new SpawnPoint(40, 139, 0, 0, false, false));
  }

  @Test
  void underALowCeilingSheStartsLowerOverAFloorDoor() {
    Game game = Corpus.game();
    Room room = game.find("Metroid Room 4");
    RoomState state = room.midGameState();
    StartSettings below = StartSettings.QUICK.atDoor(1).withItems("none");
    SpawnPoint spot =
        new StartChooser(game, room, state, below).best(game.level(room, state)).spot();
    assertThat(spot.y() - 21).as("her head").isGreaterThanOrEqualTo(26 * 16);
    assertThat(spot.y() + 21).as("her feet").isLessThanOrEqualTo(30 * 16);
  }

  @Test
  void heatGetsASuitAndPlainRoomsNothing() {
    assertThat(best("Cathedral").loadout().items().has(Item.VARIA)).isTrue();
    assertThat(best("Terminator Room").loadout().items()).isEqualTo(Inventory.NONE);
  }

  @Test
  void sheHasTheItemsThatSelectAStateWithOtherDoors() {
    assertThat(best("Pit Room").loadout().items())
        .isEqualTo(Inventory.of(Item.MORPH, Item.MISSILES));
  }

  @Test
  void theEventsSelectTheStateWhoseLevelChanged() {
    Game game = Cartridge.game(Cartridge.image(Corpus.game().rom()));
    Room attic = game.find("CA52");
    for (RoomState state : attic.states()) {
      Level level = game.level(attic, state);
      level.set(0, level.word(0) ^ 1, level.bts(0));
      byte[] events =
          new Starter(game, StartSettings.QUICK)
              .plan(List.of(attic), Map.of(state.level(), level)).edits().stream()
                  .filter(edit -> edit.purpose().contains("hooks"))
                  .findFirst()
                  .orElseThrow()
                  .bytes();
      assertThat(events[PatchSlot.LABEL_SIZE + 0x0B])
          .as("Phantoon dead")
          .isEqualTo((byte) (state.level() == 0xC4A2E7 ? 1 : 0));
    }
  }
}
