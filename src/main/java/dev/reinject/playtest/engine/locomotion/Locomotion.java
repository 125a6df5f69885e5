package dev.reinject.playtest.engine.locomotion;

import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Liquid;
import dev.reinject.game.Rect;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A hero's {@link Motion} with what acts on it from outside: platforms, the grapple's rope,
 * shinesparks, and blocks that give way. A bot steps copies of this to look ahead.
 */
public final class Locomotion {
  /** Frames that a brittle grapple block lasts once it is caught. */
  private static final int BRITTLE_DELAY = 120;

  private final Motion motion = new Motion(Body.SAMUS, new Point(0, 0));
  private final Rope rope = new Rope();
  private final Spark spark = new Spark();

  public Spark spark() {
    return spark;
  }

  public Motion motion() {
    return motion;
  }

  public Rope rope() {
    return rope;
  }

  public Locomotion copy() {
    Locomotion copy = new Locomotion();
    copy.motion.copyFrom(motion);
    copy.rope.copyFrom(rope);
    copy.spark.copyFrom(spark);
    return copy;
  }

  /** Puts her at rest, standing if there is room there or a little below. */
  public void place(Point at, Terrain terrain) {
    int tall = Body.SAMUS.standing();
    int above = Ray.of(at.x(), at.y() - 1, 0, -1).clearFor(terrain, tall);
    Point feet =
        new Point(at.x(), at.y() + Ray.of(at.x(), at.y(), 0, 1).clearFor(terrain, tall - above));
    Pose low = motion.inventory().has(Item.MORPH) ? Pose.BALL : Pose.CROUCHING;
    // She should face into the room, and only a frame of movement can turn her.
    motion.reset(feet, Pose.STANDING);
    motion.step(Buttons.towards(terrain.bounds().width() * Level.BLOCK / 2.0 - feet.x()), terrain);
    motion.reset(feet, above + feet.y() - at.y() == tall ? Pose.STANDING : low);
    rope.copyFrom(new Rope());
    spark.copyFrom(new Spark());
  }

  /** Plays the frame with a number. */
  public void step(int buttons, int frame, Ground ground, List<? extends Carrier> platforms) {
    Terrain terrain = ground.terrain();
    if (rope.swing(motion, buttons, terrain)) {
      Point hook = Objects.requireNonNull(rope.hook());
      if (terrain.opens(hook.x() >> 4, hook.y() >> 4)) {
        ground.open(hook.x() >> 4, hook.y() >> 4, BRITTLE_DELAY);
      }
      return;
    }
    Carrier.carryAll(platforms, motion, buttons, frame, terrain);
    Weapon ram = ram(terrain);
    if (ram != null) {
      smash(ram, ground);
    }
    if (spark.step(motion, buttons, terrain)) {
      return;
    }
    motion.step(buttons, terrain);
    if (motion.onGround()) {
      Rect feet = blocks(motion, 0, 0, 1);
      for (int x = feet.x(); x < feet.endX(); x++) {
        if (terrain.block(x, feet.endY() - 1) == Block.CRUMBLE) {
          ground.open(x, feet.endY() - 1, Ground.CRUMBLE_DELAY);
        }
      }
    }
  }

  /** The weapon that her body counts as while she spins or speeds, or null. */
  public @Nullable Weapon ram(Terrain terrain) {
    if (motion.boosting() || spark.flying()) {
      return Weapon.SPEED_BOOST;
    }
    Inventory items = motion.inventory();
    boolean screws =
        motion.pose() == Pose.SPINNING
            && items.has(Item.SCREW_ATTACK)
            && (items.has(Item.GRAVITY)
                || terrain.surroundings().liquidAt(motion.y()) == Liquid.NONE);
    return screws ? Weapon.SCREW_ATTACK : null;
  }

  private void smash(Weapon ram, Ground ground) {
    int dy = (int) Math.ceil(Math.abs(motion.speedY())) + 1;
    boolean rising = motion.speedY() < 0;
    int ahead = (int) Math.ceil(Math.abs(motion.speedX())) + 1;
    Rect swept =
        spark.flying()
            ? spark.ahead(motion)
            : blocks(motion, ahead, rising ? dy : 0, rising ? 0 : dy);
    for (int y = swept.y(); y < swept.endY(); y++) {
      for (int x = swept.x(); x < swept.endX(); x++) {
        Block block = ground.terrain().block(x, y);
        boolean floor = motion.onGround() && y * Level.BLOCK >= motion.y();
        if (ram.breaks(block) && (!floor || block == Block.SPEED)) {
          ground.open(x, y, 0);
        }
      }
    }
  }

  /** The blocks that a body touches, with some pixels more at the sides, above and below. */
  static Rect blocks(Motion motion, int aside, int above, int below) {
    int x = (int) motion.x();
    int y = (int) motion.y();
    int radius = motion.body().radius() + aside;
    return Rect.between(
        (x - radius) >> 4,
        (y - motion.height() - above) >> 4,
        (x + radius - 1) >> 4,
        (y - 1 + below) >> 4);
  }

  /** The index of the door that she is in, or -1. */
  public int door(Terrain terrain) {
    Rect door = blocks(motion, 0, 0, 0).find((x, y) -> terrain.block(x, y) == Block.DOOR);
    return door == null ? -1 : terrain.doorIndex(door.x(), door.y());
  }

  /** Whether she stands on some blocks. */
  public boolean standsOn(Rect floor) {
    return motion.onGround() && floor.contains((int) motion.x() >> 4, (int) motion.y() >> 4);
  }
}
