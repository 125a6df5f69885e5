package dev.reinject.playtest.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reinject.game.Blob;
import dev.reinject.game.Game;
import dev.reinject.sample.SampleImage;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoomStreamerTest {
  private final Game game = SampleImage.game();

  private List<String> heldAfterWalk(RoomStreamer.Policy policy) {
    try (RoomStreamer streamer = new RoomStreamer(game, policy, false)) {
      Stream.of("Trailhead", "Ledge Hall", "Twin Gate", "The Hive")
          .map(game::find)
          .forEach(streamer::enter);
      return streamer.held().stream().map(address -> game.room(address).name()).toList();
    }
  }

  @Test
  void holdsTheNeighbourhoodAndDropsTheRest() {
    assertThat(heldAfterWalk(RoomStreamer.Policy.NEIGHBOURHOOD))
        .containsExactlyInAnyOrder("Twin Gate", "The Hive", "Warden Den");
    assertThat(heldAfterWalk(RoomStreamer.Policy.KEEP_ALL))
        .containsExactlyInAnyOrder("Trailhead", "Ledge Hall", "Twin Gate", "The Hive");
  }

  @Test
  void aDroppedRoomIsReadAgainAndANeighbourIsNot() {
    try (RoomStreamer streamer = new RoomStreamer(game, RoomStreamer.Policy.NEIGHBOURHOOD, false)) {
      LoadedRoom first = streamer.enter(game.find("Trailhead"));
      streamer.enter(game.find("Ledge Hall"));
      assertThat(streamer.enter(game.find("Trailhead"))).isSameAs(first);
      Blob blob = game.blob(first.state().level());
      streamer.enter(game.find("The Hive"));
      assertThat(game.blob(first.state().level())).isNotSameAs(blob);
      assertThat(streamer.enter(game.find("Trailhead"))).isNotSameAs(first);
    }
  }
}
