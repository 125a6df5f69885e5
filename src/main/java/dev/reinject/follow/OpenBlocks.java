package dev.reinject.follow;

import static dev.reinject.follow.avatar.Keys.AIM_DOWN;
import static dev.reinject.follow.avatar.Keys.FIRE;
import static dev.reinject.follow.avatar.Keys.JUMP;
import static dev.reinject.follow.chance.Odds.HALF_THE_TIME;
import static dev.reinject.follow.chance.Odds.SOMETIMES;
import static dev.reinject.follow.chance.Odds.USUALLY;
import static dev.reinject.game.Level.BLOCK;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.follow.chance.RandomChoice;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Gate;
import dev.reinject.movement.terrain.Terrain;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Opens a cap, a gate or a breakable block: she moves until a weapon would hit, and uses it.
 *
 * @param target what she must hit, which for a gate is its switch
 * @param shots how many it may take
 * @param follows whether she steers for the opening if she is still in the air
 */
record OpenBlocks(
    Rect blocks,
    Rect target,
    Weapon weapon,
    int shots,
    LineOfFire lineOfFire,
    Tactic approach,
    boolean follows)
    implements Tactic {
  static final int BOMB_FRAMES = 75;
  private static final int POWER_BOMB_FRAMES = 150;

  /** A brittle block breaks once she has hung from it for two seconds. */
  private static final int HANGING_FRAMES = 200;

  /** A cap takes a while to open, a gate to rise, and a missile to gather speed. */
  private static final int SHOT_FRAMES = 60;

  private static final int MISSILES_FOR_A_CAP = 5;

  /** A way to open some blocks; {@code onward} is the route's own move through them. */
  static Tactic of(Rect blocks, Avatar avatar, Tactic onward, RandomChoice random) {
    Terrain terrain = avatar.terrain();
    Block block = kind(blocks, terrain);
    Gate gate =
        terrain.gates().stream().filter(g -> g.bars().equals(blocks)).findAny().orElse(null);
    Item key = gate != null ? gate.weapon() : block == Block.CAP ? avatar.keyTo(blocks) : null;
    boolean anyShot = key == null && block != Block.SUPER_MISSILE;
    List<Weapon> weapons =
        Stream.of(Weapon.values())
            .filter(avatar::has)
            // Where the beam will do, a missile does no better.
            .filter(weapon -> !(anyShot && (weapon == Weapon.MISSILE || weapon == Weapon.SUPER)))
            .filter(
                weapon ->
                    (gate != null || block == Block.CAP)
                        ? weapon.counts(key)
                        : block == Block.GRAPPLE ? weapon == Weapon.GRAPPLE : weapon.breaks(block))
            .toList();
    Weapon weapon = weapons.isEmpty() ? Weapon.SPEED_BOOST : random.early(weapons);
    Rect target = gate != null ? gate.trigger() : blocks;
    if (weapon == Weapon.SPEED_BOOST || weapon == Weapon.SCREW_ATTACK) {
      return random.chance(USUALLY)
          ? onward
          : jumpAt(target, avatar.samus(), TakeOff.TakeOffKind.SPIN, 0, random);
    }
    boolean pierces = weapon == Weapon.BEAM && avatar.items().has(Item.WAVE);
    int range =
        weapon == Weapon.POWER_BOMB ? random.pick(64, 112, 160) : random.pick(32, 64, 96, 112, 128);
    LineOfFire lineOfFire = new LineOfFire(range, random.between(2, 4), pierces);
    int shots = block == Block.CAP && key != null ? MISSILES_FOR_A_CAP + random.pick(0, 6) : 1;
    Tactic approach =
        random.chance(SOMETIMES) ? onward : approach(target, weapon, avatar.samus(), random);
    return new OpenBlocks(
        blocks, target, weapon, shots, lineOfFire, approach, random.chance(SOMETIMES));
  }

  private static Tactic approach(
      Rect target, Weapon weapon, SamusState samus, RandomChoice random) {
    Rect box = LineOfFire.pixels(target);
    int middle = box.x() + box.width() / 2;
    int side = Keys.side(samus.x(), middle);
    boolean bombs = weapon == Weapon.BOMB;
    int x =
        random.chance(USUALLY)
            ? middle - side * random.pick(0, 0, 16, 32, 48, 80)
            : samus.x() + random.between(-48, 48);
    if (random.chance(SOMETIMES)) {
      TakeOff.TakeOffKind kind =
          bombs && random.chance(SOMETIMES)
              ? TakeOff.TakeOffKind.BOMB
              : TakeOff.TakeOffKind.STRAIGHT;
      return jumpAt(target, samus, kind, bombs ? random.between(16, 80) : 0, random);
    }
    Pose pose = bombs ? Pose.BALL : random.chance(HALF_THE_TIME) ? Pose.CROUCHING : Pose.STANDING;
    return new Walk(x, bombs, true)
        .then(
            controls -> {
              controls.face(middle - controls.x());
              controls.take(pose);
            });
  }

  private static Tactic jumpAt(
      Rect target, SamusState samus, TakeOff.TakeOffKind kind, int curl, RandomChoice random) {
    Rect box = LineOfFire.pixels(target);
    int middle = box.x() + box.width() / 2;
    int side = Keys.side(samus.x(), middle);
    int x =
        random.chance(SOMETIMES) ? samus.x() : middle - side * random.pick(0, 0, 14, 24, 40, 64);
    Point from = new Point(x, samus.y());
    Point top = new Point(random.pick(x, middle), Math.min(box.endY(), samus.y() - 16));
    List<Point> path = List.of(from, top, new Point(top.x(), samus.y()));
    return new TakeOff(kind, x, x, side, 0)
        .then(AirControl.along(path, kind.jumps(), random).curling(curl));
  }

  private static Block kind(Rect blocks, Terrain terrain) {
    return terrain.block(blocks.endX() - 1, blocks.endY() - 1);
  }

  static boolean isOpen(Rect blocks, Terrain terrain) {
    return !kind(blocks, terrain).isSolid() && !terrain.block(blocks.x(), blocks.y()).opens();
  }

  @Override
  public void play(Controls controls) {
    BooleanSupplier open = () -> isOpen(blocks, controls.avatar().terrain());
    controls.select(weapon);
    if (!controls.playUntil(approach, () -> open.getAsBoolean() || wouldHit(controls))
        || open.getAsBoolean()) {
      return;
    }
    int x = follows ? LineOfFire.pixels(target).x() + BLOCK / 2 : controls.x();
    if (weapon == Weapon.BOMB || weapon == Weapon.POWER_BOMB) {
      controls.take(Pose.BALL);
      controls.press(FIRE);
      controls.holdUntil(0, weapon == Weapon.BOMB ? BOMB_FRAMES : POWER_BOMB_FRAMES, open);
    } else {
      shoot(controls, open);
    }
    controls.press(0);
    controls.land(x);
  }

  private void shoot(Controls controls, BooleanSupplier open) {
    int aim = aim(controls);
    int rising = controls.samus().speedY() < 0 ? JUMP : 0;
    for (int shot = 1; shot <= shots && !open.getAsBoolean(); shot++) {
      controls.hold(aim | rising, controls.samus().grounded() && aim != 0 ? 6 : 1);
      controls.holdUntil(aim | rising | FIRE, weapon == Weapon.GRAPPLE ? HANGING_FRAMES : 8, open);
      boolean more = weapon == Weapon.MISSILE && shot < MISSILES_FOR_A_CAP && shot < shots;
      controls.holdUntil(aim & ~AIM_DOWN, more ? 8 : SHOT_FRAMES, open);
    }
  }

  private int aim(Controls controls) {
    return lineOfFire.aim(controls.samus(), controls.avatar().terrain(), LineOfFire.pixels(target));
  }

  private boolean wouldHit(Controls controls) {
    SamusState samus = controls.samus();
    if (weapon == Weapon.POWER_BOMB) {
      return LineOfFire.gap(samus.box(), LineOfFire.pixels(target)) < lineOfFire.range();
    }
    if (weapon == Weapon.BOMB) {
      // A bomb gets its own block and the four beside it.
      Rect own = new Rect(samus.x() >> 4, (samus.y() - 7) >> 4, 1, 1);
      return samus.isBall()
          && Stream.of(own.shift(-1, 0), own.shift(1, 0), own.shift(0, -1), own.shift(0, 1))
              .anyMatch(target::intersects);
    }
    return aim(controls) != LineOfFire.NONE;
  }
}
