package dev.reinject.playtest.map;

import dev.reinject.game.Game;
import dev.reinject.game.Room;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * Keeps the player's neighbourhood in memory: her room and those behind its doors, which load in
 * the background. Loading has no effect on play, so its timing can't change a result.
 */
public final class RoomStreamer implements AutoCloseable {
  /** Which rooms are in memory. */
  public enum Policy {
    /** Hers alone, for a run that ends at the door. */
    ONE_ROOM,
    NEIGHBOURHOOD,
    /** Streaming off: all that she has been in, each loaded as she enters. */
    KEEP_ALL
  }

  private final Game game;
  private final Policy policy;
  private final boolean drawn;
  private final Map<Integer, CompletableFuture<LoadedRoom>> held = new TreeMap<>();
  private final ExecutorService loader = Executors.newSingleThreadExecutor(RoomStreamer::daemon);

  public RoomStreamer(Game game, Policy policy, boolean drawn) {
    this.game = game;
    this.policy = policy;
    this.drawn = drawn;
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "room-loader");
    thread.setDaemon(true);
    return thread;
  }

  public Game game() {
    return game;
  }

  /** The room that she enters now. Starts on its neighbours and drops the rest. */
  public LoadedRoom enter(Room room) {
    CompletableFuture<LoadedRoom> loading = held.get(room.address());
    LoadedRoom loaded = loading == null ? null : loading.exceptionally(failure -> null).join();
    if (loaded == null) {
      // A damaged neighbour is no matter until she goes in; then it fails here, with its message.
      loaded = LoadedRoom.of(game, room, drawn);
      held.put(room.address(), CompletableFuture.completedFuture(loaded));
    }
    if (policy == Policy.NEIGHBOURHOOD) {
      List<Room> near = neighbourhood(room);
      held.keySet().retainAll(near.stream().map(Room::address).toList());
      game.forgetLevelsExcept(near);
      for (Room next : near) {
        held.computeIfAbsent(
            next.address(),
            unused ->
                CompletableFuture.supplyAsync(() -> LoadedRoom.of(game, next, drawn), loader));
      }
    }
    return loaded;
  }

  private List<Room> neighbourhood(Room room) {
    Stream<Room> behindDoors = room.doors().stream().map(door -> game.room(door.destination()));
    return Stream.concat(Stream.of(room), behindDoors.filter(Objects::nonNull)).toList();
  }

  /** The addresses of the rooms that are loaded or loading. */
  public List<Integer> held() {
    return List.copyOf(held.keySet());
  }

  @Override
  public void close() {
    loader.shutdownNow();
  }
}
