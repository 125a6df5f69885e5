package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.AIM_UP;
import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.avatar.Keys.aimY;
import static dev.reinject.follow.avatar.Keys.towards;

import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Moves until a hook is in line, and catches it with the grapple beam.
 *
 * @param hook about where she means to catch hold
 * @param slack the pixels from there within which any grapple block or enemy will do
 */
record GrappleCatch(Tactic approach, Point hook, int slack, LineOfFire lineOfFire)
    implements Tactic {
  /** Frames in which the beam gets to the end of its reach. */
  private static final int CAST_FRAMES = 14;

  private static final int BEAM_SPEED = 12;

  static GrappleCatch of(Tactic approach, Point hook, RandomChoice random) {
    LineOfFire lineOfFire =
        new LineOfFire(random.pick(72, 96, 112, 120, 120), random.between(0, 3), false);
    return new GrappleCatch(approach, hook, random.pick(8, 16, 32, 48), lineOfFire);
  }

  @Override
  public void play(Controls controls) {
    Terrain terrain = controls.avatar().terrain();
    Rect wanted = LineOfFire.around(hook, slack);
    Point held = controls.samus().hook();
    List<Rect> blocks = new ArrayList<>();
    for (int y = wanted.y() >> 4; y <= wanted.endY() >> 4; y++) {
      for (int x = wanted.x() >> 4; x <= wanted.endX() >> 4; x++) {
        Rect box = LineOfFire.pixels(new Rect(x, y, 1, 1));
        boolean left = held != null && box.grow(8).contains(held.x(), held.y());
        if (terrain.block(x, y) == Block.GRAPPLE && !left) {
          blocks.add(box);
        }
      }
    }
    controls.select(Weapon.GRAPPLE);
    if (controls.playUntil(approach, () -> aim(controls, blocks, wanted) != LineOfFire.NONE)) {
      SamusState samus = controls.samus();
      int keys = aim(controls, blocks, wanted) | (samus.speedY() < 0 ? JUMP : 0);
      keys |= (keys & AIM_UP) != 0 || samus.grounded() ? 0 : towards(samus.facing());
      controls.hold(keys, samus.grounded() ? 6 : 1);
      controls.holdUntil(keys | FIRE, CAST_FRAMES, () -> controls.samus().hook() != null);
    }
  }

  /** The beam moves with her while it grows, so she aims from where she is when it arrives. */
  private LineOfFire leading(SamusState samus, Rect box) {
    int frames = Math.max(0, LineOfFire.gap(samus.box(), box)) / BEAM_SPEED;
    return new LineOfFire(
        lineOfFire.range(), lineOfFire.lead() + Math.min(frames, CAST_FRAMES), false);
  }

  private int aim(Controls controls, List<Rect> blocks, Rect wanted) {
    SamusState samus = controls.samus();
    if (samus.hook() != null) {
      return LineOfFire.NONE;
    }
    Stream<Rect> enemies =
        controls.avatar().enemies().stream()
            .filter(enemy -> enemy.hook() && enemy.box().intersects(wanted.grow(48)))
            .map(LiveEnemy::box);
    return Stream.concat(blocks.stream(), enemies)
        .mapToInt(box -> leading(samus, box).aim(samus, controls.avatar().terrain(), box))
        // A shot that is level or lower only roots her to the floor.
        .filter(
            keys -> keys != LineOfFire.NONE && (aimY(keys) < 0 || (keys == 0 && !samus.grounded())))
        .findFirst()
        .orElse(LineOfFire.NONE);
  }
}
