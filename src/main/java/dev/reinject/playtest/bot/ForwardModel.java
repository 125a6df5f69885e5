package dev.reinject.playtest.bot;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.Keys;
import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.SamusState.Activity;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Item;
import dev.reinject.game.Rect;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.RoomDamage;
import dev.reinject.movement.physics.Motion;
import dev.reinject.movement.physics.Ray;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.combat.Repertoires;
import dev.reinject.playtest.combat.Technique;
import dev.reinject.playtest.engine.Blocks;
import dev.reinject.playtest.engine.Bomb;
import dev.reinject.playtest.engine.Hero;
import dev.reinject.playtest.engine.LiveRoom;
import dev.reinject.playtest.engine.Platform;
import dev.reinject.playtest.engine.Shot;
import dev.reinject.playtest.engine.locomotion.Buttons;
import dev.reinject.playtest.engine.locomotion.Ground;
import dev.reinject.playtest.engine.locomotion.Hazards;
import dev.reinject.playtest.engine.locomotion.Locomotion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An imagined future: a copy of a hero's body among the blocks, with no enemies but those that she
 * can stand on. The bot plans in it, and the emulator rehearses in it. Her weapons open blocks, no
 * sooner than they really do.
 */
public final class ForwardModel implements Avatar, Ground {
  /** How far from a bomb a ball is lifted, and within how far straight up. */
  private static final int BLAST = 16;

  private static final long EVERY_FRAME = 0x0101010101010101L;
  private static final int UNREAD = Integer.MIN_VALUE;

  /** Blocks that are open from a frame on, and the openings before. */
  private record Opening(Rect blocks, Block was, int frame, @Nullable Opening earlier) {}

  /** A weapon that goes off in a frame. A bomb lies at a pixel. */
  private record Fused(Weapon weapon, int frame, Point at) {}

  /** A frame's buttons, where she was before it, and the frame before. */
  record Press(int buttons, Point from, boolean boosting, @Nullable Press earlier) {}

  private final Terrain terrain;
  private final Predicate<Weapon> armed;
  private final Function<Rect, @Nullable Item> keys;

  /** Whether it stands for the game's engine, where a jump starts a frame after its button. */
  private boolean mimicsEngine;

  private int lag;

  /** The keys of the last frames, a byte each. */
  private long recent;

  private Locomotion body;
  private List<Platform> platforms;
  private int frame;
  private double energy;
  private int ammunition;
  private int safeUntil;

  /** The frame from which a shot is no link of a combo, which would have other timing. */
  private int gunReady;

  private Weapon selected = Weapon.BEAM;
  private int held;
  private @Nullable Opening openings;
  private @Nullable Fused fused;
  private @Nullable Press presses;
  private @Nullable SamusState samus;
  private int exit = UNREAD;

  private ForwardModel(
      Terrain now,
      Locomotion body,
      List<Platform> platforms,
      Predicate<Weapon> armed,
      Function<Rect, @Nullable Item> keys) {
    terrain = now.copy();
    this.body = body;
    this.platforms = platforms;
    this.armed = armed;
    this.keys = keys;
  }

  /** The future of a hero from the frame that is being played. Barriers count as open. */
  static ForwardModel of(Hero hero, LiveRoom live) {
    ForwardModel future =
        new ForwardModel(
            live.terrain(),
            hero.locomotion().copy(),
            live.platforms(),
            hero.kit()::usable,
            live.blocks().locks()::asks);
    live.barriers().forEach(barrier -> future.terrain.set(barrier.blocks(), Block.AIR));
    future.frame = live.frame() - 1;
    future.energy = hero.health();
    for (Blocks.Gap gap : live.blocks().gaps()) {
      if (gap.opens() > live.frame()) {
        future.openings = new Opening(gap.blocks(), gap.was(), gap.opens(), future.openings);
      }
    }
    return future;
  }

  /** A simulation of a state of another game. The enemies that carry her stay where they are. */
  public static ForwardModel of(Avatar real, int lag) {
    SamusState samus = real.samus();
    Locomotion body = new Locomotion();
    body.motion().equip(real.items());
    body.motion().reset(samus.feet(), samus.pose());
    body.motion().resume(samus.facing(), samus.speedX(), samus.speedY(), samus.grounded());
    List<Platform> platforms =
        real.enemies().stream()
            .filter(LiveEnemy::carries)
            .map(enemy -> new Platform(Platform.PlatformKind.FIXED, enemy.box(), 0, 0))
            .toList();
    ForwardModel future = new ForwardModel(real.terrain(), body, platforms, real::has, real::keyTo);
    future.energy = samus.energy();
    future.ammunition = samus.ammunition();
    future.lag = lag;
    future.mimicsEngine = true;
    future.recent =
        samus.grounded()
            ? 0
            : EVERY_FRAME * (Keys.towards(samus.speedX()) | (samus.speedY() < 0 ? Keys.JUMP : 0));

    return future;
  }

  /** What has been pressed, first frame first. */
  Deque<Press> presses() {
    Deque<Press> all = new ArrayDeque<>();
    for (Press press = presses; press != null; press = press.earlier) {
      all.push(press);
    }
    return all;
  }

  @Override
  public SamusState samus() {
    if (samus == null) {
      Motion motion = body.motion();
      Point hook = body.rope().hook();
      samus =
          new SamusState(
              motion.feet(),
              hook != null ? body.rope().speedX() : motion.speedX(),
              hook != null ? body.rope().speedY() : motion.speedY(),
              motion.pose(),
              motion.facing(),
              body.spark().active()
                  ? Activity.SPARKING
                  : hook != null
                      ? Activity.SWINGING
                      : motion.onGround() ? Activity.ON_GROUND : Activity.IN_AIR,
              hook,
              motion.boosting(),
              body.spark().charge(),
              energy,
              ammunition);
    }
    return samus;
  }

  @Override
  public Inventory items() {
    return body.motion().inventory();
  }

  @Override
  public Terrain terrain() {
    return terrain;
  }

  @Override
  public List<LiveEnemy> enemies() {
    List<LiveEnemy> steps = new ArrayList<>();
    for (int i = 0; i < platforms.size(); i++) {
      Platform each = platforms.get(i);
      boolean moves = each.kind() == Platform.PlatformKind.MOVING;
      if (moves || each.kind() == Platform.PlatformKind.FREEZABLE) {
        int ice = each.ice(frame);
        steps.add(
            new LiveEnemy(i, each.boxIn(frame), 1, ice, moves || ice > 0, false, false, List.of()));
      }
    }
    return steps;
  }

  @Override
  public boolean has(Weapon weapon) {
    return armed.test(weapon);
  }

  @Override
  public @Nullable Item keyTo(Rect cap) {
    return keys.apply(cap);
  }

  @Override
  public boolean playing() {
    return exit() < 0 && !(mimicsEngine && meetsPlatform());
  }

  /** The real game's platforms are solid all round, so a jump through one would not come off. */
  private boolean meetsPlatform() {
    return platforms.stream()
        .anyMatch(platform -> platform.box().intersects(samus().box().grow(-1)));
  }

  @Override
  public int exit() {
    if (exit == UNREAD) {
      exit = body.door(terrain);
    }
    return exit;
  }

  @Override
  public void select(Weapon weapon) {
    selected = weapon;
  }

  @Override
  public void press(int pressed) {
    Motion motion = body.motion();
    boolean fires = (pressed & Keys.FIRE) != 0;
    int buttons =
        (pressed & (Keys.FIRE - 1))
            | (selected == Weapon.GRAPPLE && fires ? Buttons.GRAPPLE : 0)
            | (fused != null || fires
                ? Buttons.aim(Keys.aimX(pressed, motion.facing()), Keys.aimY(pressed))
                : 0);
    if (mimicsEngine) {
      recent = recent << Byte.SIZE | (pressed & 0xFF);
      int steering = Keys.LEFT | Keys.RIGHT;
      buttons &= ~(Keys.JUMP | steering);
      buttons |=
          ((int) (recent >> (Byte.SIZE * lag)) & steering)
              | ((int) (recent >> (Byte.SIZE * (lag + 1))) & Keys.JUMP);
    }
    Point from = motion.feet();
    advanceTo(frame + 1);
    body.step(buttons, frame, this, platforms);
    boolean bombs = selected == Weapon.BOMB || selected == Weapon.POWER_BOMB;
    boolean triggers =
        fires && (held & Keys.FIRE) == 0 && selected != Weapon.GRAPPLE && frame >= gunReady;
    if (triggers && fused == null && bombs == (motion.pose() == Pose.BALL) && has(selected)) {
      buttons |= Buttons.firing(selected);
      ammunition -= selected.worth();
      gunReady = mimicsEngine || bombs ? 0 : frame + technique(selected).frames().length() + 1;
      Point centre = new Point(motion.feet().x(), motion.feet().y() - motion.height() / 2);
      fused =
          new Fused(
              selected, frame + (bombs ? Bomb.FUSE : technique(selected).windUp() - 1), centre);
    }
    if (fused != null && fused.frame <= frame) {
      goOff(fused, pressed);
      fused = null;
    }
    suffer();
    held = pressed;
    presses = new Press(buttons, from, motion.boosting(), presses);
    samus = null;
    exit = UNREAD;
  }

  private static Technique technique(Weapon weapon) {
    return weapon == Weapon.SUPER
        ? Repertoires.SUPER
        : weapon == Weapon.MISSILE ? Repertoires.MISSILE : Repertoires.BEAM;
  }

  private void goOff(Fused used, int pressed) {
    Motion motion = body.motion();
    Weapon weapon = used.weapon;
    if (weapon == Weapon.BOMB || weapon == Weapon.POWER_BOMB) {
      Bomb.reach(weapon, used.at).forEach(block -> strike(block.x(), block.y(), weapon, 1));
      boolean near =
          Math.abs(motion.x() - used.at.x()) < BLAST && Math.abs(motion.y() - used.at.y()) < BLAST;
      if (weapon == Weapon.BOMB && near) {
        Bomb.lift(motion, used.at.x(), terrain);
      }
      return;
    }
    Technique shot = technique(weapon);
    Ray ray = Ray.fromGun(motion, Keys.aimX(pressed, motion.facing()), Keys.aimY(pressed));
    for (int flown = 0; flown <= shot.reach(); flown++) {
      int x = ray.x(flown);
      int y = ray.y(flown);
      if (terrain.filledAt(x, y)
          && (strike(x >> 4, y >> 4, weapon, flown / shot.speed() + 2)
              || !Shot.pierces(weapon, items()))) {
        return;
      }
      if ((flown + 1) % shot.speed() == 0 && freeze(weapon, x, y, flown / shot.speed() + 1)) {
        return;
      }
    }
  }

  /** Freezes what a shot meets at a pixel some frames from now, and says whether it met any. */
  private boolean freeze(Weapon weapon, int x, int y, int delay) {
    for (int i = 0; i < platforms.size(); i++) {
      Platform each = platforms.get(i);
      if (Shot.freezes(weapon, each)
          && each.boxIn(frame + delay).grow(Shot.RADIUS - 1).contains(x, y)) {
        platforms = new ArrayList<>(platforms);
        platforms.set(i, each.frozenIn(frame + delay));
        return true;
      }
    }
    return false;
  }

  private boolean strike(int x, int y, Weapon weapon, int delay) {
    List<Rect> opened = Blocks.openedBy(weapon, x, y, terrain, cap -> weapon.counts(keyTo(cap)));
    opened.forEach(blocks -> open(blocks.x(), blocks.y(), delay));
    return !opened.isEmpty();
  }

  private void suffer() {
    energy -= Hazards.burn(body.motion(), terrain);
    int spikes = frame < safeUntil ? 0 : Hazards.spikes(body.motion(), terrain);
    if (spikes > 0) {
      energy -= spikes * RoomDamage.share(items());
      safeUntil = frame + RoomDamage.INVINCIBLE_FRAMES;
    }
  }

  @Override
  public void open(int x, int y, int delay) {
    for (Opening each = openings; each != null; each = each.earlier) {
      if (each.blocks.contains(x, y)) {
        return;
      }
    }
    openings = new Opening(terrain.extent(x, y), terrain.block(x, y), frame + delay, openings);
    advanceTo(frame);
  }

  private void advanceTo(int now) {
    frame = now;
    for (Opening each = openings; each != null; each = each.earlier) {
      if (each.frame <= now && terrain.block(each.blocks.x(), each.blocks.y()) != Block.AIR) {
        terrain.set(each.blocks, Block.AIR);
      }
    }
  }

  @Override
  public SavePoint save() {
    Locomotion savedBody = body.copy();
    int savedFrame = frame;
    double savedEnergy = energy;
    int savedAmmunition = ammunition;
    int savedSafety = safeUntil;
    int savedKeys = held;
    long savedRecent = recent;
    Opening savedOpenings = openings;
    Fused savedFused = fused;
    Press savedPresses = presses;
    List<Platform> savedPlatforms = platforms;
    int savedReady = gunReady;
    return () -> {
      for (Opening each = openings; each != null; each = each.earlier) {
        terrain.set(each.blocks, each.was);
      }
      body = savedBody.copy();
      energy = savedEnergy;
      ammunition = savedAmmunition;
      safeUntil = savedSafety;
      held = savedKeys;
      recent = savedRecent;
      openings = savedOpenings;
      fused = savedFused;
      presses = savedPresses;
      platforms = savedPlatforms;
      gunReady = savedReady;
      samus = null;
      exit = UNREAD;
      advanceTo(savedFrame);
    };
  }

  /** It is cheap already, and exact, so it is its own rehearsal. */
  @Override
  public @Nullable Avatar rehearsal(int late) {
    return late == 0 ? this : null;
  }
}
