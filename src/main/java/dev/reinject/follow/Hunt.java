package dev.reinject.follow;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Point;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.wfc.Rng;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Kills a room's enemies one after another, as a grey door may ask. */
public final class Hunt {
  /** Frames after which, even with no kill, she looks afresh where the enemies are. */
  private static final int CHASE = 1500;

  private Hunt() {}

  /**
   * Hunts until a test holds or some frames are spent. The other arguments are a {@link
   * Follower}'s.
   */
  public static Follower.SearchResult until(
      Predicate<Avatar> done,
      long frames,
      Avatar avatar,
      RoomMap map,
      PlayerModel model,
      int rehearsals,
      Rng rng) {
    long spent = 0;
    for (int misses = 0; !done.test(avatar); ) {
      List<LiveEnemy> killable =
          avatar.enemies().stream()
              .filter(LiveEnemy::killable)
              .sorted(
                  Comparator.comparingInt(
                      enemy -> LineOfFire.gap(avatar.samus().box(), enemy.box())))
              .toList();
      if (killable.isEmpty() || spent >= frames) {
        return new Follower.SearchResult(spent, "the enemies that lock the door");
      }
      LiveEnemy enemy = killable.get(misses % killable.size());
      // She shoots best from some way off.
      int aside = Keys.side(enemy.top().x(), avatar.samus().x()) * rng.between(32, 112);
      RouteTarget near = RouteTarget.near(new Point(enemy.top().x() + aside, enemy.box().endY()));
      Predicate<Avatar> killed =
          now ->
              now.playing()
                  && now.samus().grounded()
                  && (done.test(now)
                      || now.enemies().stream().filter(LiveEnemy::killable).count()
                          < killable.size());
      Follower.SearchResult chase =
          new Follower(map, model, near, rehearsals, rng).hunt(avatar, killed, CHASE);
      spent += chase.frames() + 1;
      misses = chase.arrived() ? 0 : misses + 1;
    }
    return new Follower.SearchResult(spent, null);
  }
}
