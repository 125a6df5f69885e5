package dev.reinject.follow.avatar;

import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A living enemy.
 *
 * @param slot tells it from the others for as long as it lives
 * @param box in pixels
 * @param frozen the frames until it thaws
 * @param carries whether she can stand on it as it is now
 * @param hook whether the grapple beam holds on to it
 * @param killable whether it is there to be killed, unlike a platform or an elevator
 * @param weaknesses those of her weapons that hurt it
 */
public record LiveEnemy(
    int slot,
    Rect box,
    int health,
    int frozen,
    boolean carries,
    boolean hook,
    boolean killable,
    List<Weapon> weaknesses) {
  /** The one in a slot, or null if it has died. */
  public static @Nullable LiveEnemy in(int slot, Avatar avatar) {
    return avatar.enemies().stream().filter(each -> each.slot == slot).findAny().orElse(null);
  }

  /** Of those whose top is about level with a point, the nearest to it; or null. */
  public static @Nullable LiveEnemy nearest(Point point, Avatar avatar) {
    return avatar.enemies().stream()
        .filter(each -> Math.abs(each.top().y() - point.y()) < 3 * Level.BLOCK)
        .min(Comparator.comparingInt(each -> Math.abs(each.top().x() - point.x())))
        .orElse(null);
  }

  /** The middle of its top. */
  public Point top() {
    return new Point(box.x() + box.width() / 2, box.y());
  }
}
