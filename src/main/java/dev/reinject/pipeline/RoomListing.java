package dev.reinject.pipeline;

import dev.reinject.game.Blob;
import dev.reinject.game.Condition;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.game.RoomFacts;
import dev.reinject.game.RoomState;
import dev.reinject.game.Selection;
import dev.reinject.game.UnsupportedRoom;
import dev.reinject.generate.paper.PatternCensus;
import dev.reinject.io.BadInputException;
import dev.reinject.io.Hex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code rooms} shows.
 *
 * @param unreadable the rooms that are damaged, which are not in {@code rooms}
 * @param unsupported the rooms of a hack that we can't follow; those that can be read are in {@code
 *     rooms} too
 */
public record RoomListing(
    List<Entry> rooms, List<Damage> unreadable, List<Unsupported> unsupported) {
  /**
   * A room. Its own figures are those of its default state, which is the last of {@code states}.
   *
   * @param width in screens, like {@code height}
   * @param script what makes it a scripted room, or null
   * @param sharesWith the other rooms that use its level data
   */
  public record Entry(
      String address,
      String name,
      String area,
      int width,
      int height,
      int doors,
      int slotSize,
      int tiles,
      int patterns,
      int patternsWrapped,
      @Nullable String script,
      List<String> sharesWith,
      List<State> states) {}

  /**
   * A state of a room.
   *
   * @param tiles distinct 40-bit tiles
   * @param patterns distinct 2×2 windows; {@code patternsWrapped} adds those across the edges
   */
  public record State(
      String address,
      String condition,
      int argument,
      int tileset,
      String level,
      int slotSize,
      int decompressedSize,
      boolean layer2,
      int enemies,
      int plms,
      int tiles,
      int patterns,
      int patternsWrapped) {}

  /** A room that can't be read, and why. */
  public record Damage(String address, String error) {
    @Override
    public String toString() {
      return "room " + address + ": " + error;
    }
  }

  /** A room that is not supported, and why. */
  public record Unsupported(String address, String name, String reason) {
    public static List<Unsupported> of(List<UnsupportedRoom> rooms) {
      return rooms.stream()
          .map(room -> new Unsupported(room.id(), room.name(), room.reason()))
          .toList();
    }
  }

  /** Lists some rooms of a game. */
  public static RoomListing of(Game game, Selection selection) {
    List<Room> rooms = selection.in(game);
    List<Entry> entries = new ArrayList<>();
    for (Room room : rooms) {
      if (damageTo(game, room) == null) {
        entries.add(entry(game, room));
      }
    }
    return new RoomListing(
        entries, damage(game, rooms), Unsupported.of(selection.unsupported(game)));
  }

  /** The rooms whose headers can't be read, and those of the given ones whose level can't. */
  static List<Damage> damage(Game game, List<Room> rooms) {
    List<Damage> found = new ArrayList<>();
    game.unreadable().forEach((address, why) -> found.add(new Damage(Hex.of(address, 6), why)));
    for (Room room : rooms) {
      String why = damageTo(game, room);
      if (why != null) {
        found.add(new Damage(room.id(), why));
      }
    }
    return found;
  }

  private static @Nullable String damageTo(Game game, Room room) {
    try {
      game.requireReadable(room);
      return null;
    } catch (BadInputException e) {
      return e.getMessage();
    }
  }

  private static Entry entry(Game game, Room room) {
    Map<Integer, PatternCensus> counted = new HashMap<>();
    List<State> states = new ArrayList<>();
    for (RoomState state : room.states()) {
      PatternCensus counts =
          counted.computeIfAbsent(state.level(), at -> PatternCensus.of(game.level(room, state)));
      states.add(state(state, game.blob(state.level()), counts));
    }
    State main = states.get(states.size() - 1);
    return new Entry(
        room.id(),
        room.name(),
        room.area().title(),
        room.width(),
        room.height(),
        room.doors().size(),
        main.slotSize(),
        main.tiles(),
        main.patterns(),
        main.patternsWrapped(),
        RoomFacts.script(room),
        game.roomsSharingWith(room).stream().map(Room::id).toList(),
        states);
  }

  private static State state(RoomState state, Blob blob, PatternCensus counts) {
    return new State(
        Hex.of(state.address(), 6),
        Hex.of(state.routine(), 4),
        state.condition() == Condition.OWN ? 0 : state.argument(),
        state.tileset(),
        Hex.of(blob.address(), 6),
        blob.slotSize(),
        blob.data().length,
        blob.hasLayer2(),
        state.enemies().size(),
        state.plms().size(),
        counts.tiles(),
        counts.patterns(),
        counts.patternsWrapped());
  }
}
