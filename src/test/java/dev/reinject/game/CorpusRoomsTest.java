package dev.reinject.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.reinject.Corpus;
import dev.reinject.generate.paper.PatternCensus;
import dev.reinject.io.Hex;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class CorpusRoomsTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Test
  void everyFigureOfEveryReachableRoomIsReproduced() throws Exception {
    Game game = Corpus.game();
    int compared = 0;
    for (JsonNode expected : JSON.readTree(Corpus.file("rooms.json").toFile())) {
      if (expected.get("reachable").asBoolean()) {
        assertThat(describe(game, game.find(expected.get("address").asText()))).isEqualTo(expected);
        compared++;
      }
    }
    assertThat(game.rooms()).hasSize(compared).hasSize(261);
    assertThat(game.unreadable()).isEmpty();
  }

  @Test
  void gauntletEntranceHasThePapersFigures() {
    Game game = Corpus.game();
    Room room = game.find("Gauntlet Entrance");
    assertThat(PatternCensus.of(game.level(room, room.defaultState())))
        .isEqualTo(new PatternCensus(71, 319, 329));
    assertThat(room.midGameState().fx(null).liquid()).isEqualTo(Liquid.ACID);
  }

  @Test
  void everyNameFindsItsOwnRoom() {
    Game game = Corpus.game();
    assertThat(game.rooms()).allSatisfy(room -> assertThat(game.find(room.name())).isSameAs(room));
  }

  private static ObjectNode describe(Game game, Room room) throws NoSuchAlgorithmException {
    ObjectNode node =
        JSON.createObjectNode()
            .put("address", room.id())
            .put("name", room.name())
            .put("area", room.area().title())
            .put("area_index", room.area().ordinal())
            .put("index", room.index())
            .put("width", room.width())
            .put("height", room.height())
            .put("reachable", true)
            .put("doors", room.doors().size());
    ArrayNode states = node.putArray("states");
    for (RoomState state : room.states()) {
      Blob blob = game.blob(state.level());
      PatternCensus census = PatternCensus.of(game.level(room, state));
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(blob.data());
      states
          .addObject()
          .put("address", Hex.of(state.address(), 6))
          .put("condition", Hex.of(state.condition().routine(), 4))
          .put("argument", state.condition().argumentBytes() == 0 ? null : state.argument())
          .put("tileset", state.tileset())
          .put("level", Hex.of(state.level(), 6))
          .put("slot_size", blob.slotSize())
          .put("decompressed_size", blob.data().length)
          .put("size_word", blob.sizeWord())
          .put("layer2", blob.hasLayer2())
          .put("sha256", HexFormat.of().formatHex(hash))
          .put("enemies", state.enemies().size())
          .put("plms", state.plms().size())
          .put("tiles", census.tiles())
          .put("patterns", census.patterns())
          .put("patterns_wrapped", census.patternsWrapped());
    }
    return node;
  }
}
