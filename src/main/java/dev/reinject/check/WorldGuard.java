package dev.reinject.check;

import dev.reinject.check.trip.PlayerModels;
import dev.reinject.check.trip.RoomLinkCache;
import dev.reinject.check.world.WorldProof;
import dev.reinject.game.Game;
import dev.reinject.game.Room;
import dev.reinject.movement.Skill;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the variants of a game as finishable as the game itself. The game's proof is worked out
 * when first needed, and serves them all. Thread-safe.
 */
public final class WorldGuard {
  private final RoomLinkCache linkCache;
  private @Nullable WorldProof proof;

  /**
   * A guard for a game.
   *
   * @param skills those that routes may assume
   */
  public WorldGuard(Game game, Set<Skill> skills) {
    linkCache = new RoomLinkCache(game, PlayerModels.of(skills).strict());
  }

  /**
   * Works out the proof now. One thread plays the game through, and the others find the trips of
   * its rooms ahead of it.
   *
   * @param inParallel starts some tasks in order, on as many threads as it likes
   */
  public void prepare(Consumer<List<Runnable>> inParallel) {
    List<Runnable> tasks = new ArrayList<>();
    linkCache.game.rooms().forEach(room -> tasks.add(() -> survey(linkCache, room)));
    tasks.add(this::proof);
    // The game starts in its first rooms, so from the last ones they seldom meet in the same room.
    Collections.reverse(tasks);
    inParallel.accept(tasks);
  }

  private static void survey(RoomLinkCache links, Room room) {
    links.trips(room, room.midGameState(), null);
  }

  /** Why a room must stay as it is, or null if it may change. */
  public @Nullable String doubtAbout(Room room) {
    return proof().unexplainedRooms().about(room);
  }

  /**
   * The rooms to put back, by address, each with the reason.
   *
   * @param variant differs from the game only in the level data of some rooms
   * @param changed the addresses of those rooms
   * @param inParallel runs some tasks, on as many threads as it likes
   */
  public Map<Integer, String> roomsAtFault(
      Game variant, Set<Integer> changed, Consumer<List<Runnable>> inParallel) {
    RoomLinkCache links = linkCache.twin(variant, room -> !changed.contains(room.address()));
    inParallel.accept(
        variant.rooms().stream()
            .filter(room -> changed.contains(room.address()))
            .<Runnable>map(room -> () -> survey(links, room))
            .toList());
    return proof().roomsAtFault(links, changed);
  }

  private synchronized WorldProof proof() {
    if (proof == null) {
      proof = new WorldProof(linkCache);
    }
    return proof;
  }
}
