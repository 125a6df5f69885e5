package dev.reinject.emulator;

import dev.reinject.follow.avatar.Avatar;
import dev.reinject.follow.avatar.LiveEnemy;
import dev.reinject.follow.avatar.SamusState;
import dev.reinject.follow.avatar.SamusState.Activity;
import dev.reinject.follow.avatar.Weapon;
import dev.reinject.game.Door;
import dev.reinject.game.Game;
import dev.reinject.game.Item;
import dev.reinject.game.Level;
import dev.reinject.game.Plm;
import dev.reinject.game.Rect;
import dev.reinject.game.program.Ram;
import dev.reinject.movement.Inventory;
import dev.reinject.movement.Point;
import dev.reinject.movement.Pose;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.route.RoomMap;
import dev.reinject.movement.terrain.Block;
import dev.reinject.movement.terrain.Terrain;
import dev.reinject.playtest.bot.ForwardModel;
import dev.reinject.rom.Rom;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Samus in the running game, as a {@link Follower} sees and plays her. It serves for one room. */
public final class EngineAvatar implements Avatar {
  /** Tactics that a follower should compare before it spends the emulator's frames on one. */
  public static final int REHEARSALS = 40;

  /** A search that goes wrong early seldom recovers, so a few fresh ones beat one long one. */
  public static final int SEARCHES = 3;

  // The game's kinds of movement.
  private static final Set<Integer> ON_GROUND = Set.of(0x00, 0x01, 0x04, 0x05, 0x10, 0x11, 0x15);
  private static final Set<Integer> SHIFTING = Set.of(0x0E, 0x0F);
  private static final Set<Integer> SPINNING = Set.of(0x03, 0x14);
  private static final int SPARKING = 0x1B;

  // The routines at Ram.GRAPPLE_STATE while she hangs from the beam.
  private static final int SWINGING = 0xC79D;
  private static final int CLINGING = 0xC814;

  /** Each pose has eight bytes here, and the seventh is half her height. */
  private static final int POSES = 0x91B629;

  private static final int FACING_LEFT = 4;
  private static final int RISING = 1;
  private static final int FULL_BOOST = 4;

  /** What the status bar can select, in its order. */
  private static final List<Weapon> STATUS_BAR =
      List.of(Weapon.BEAM, Weapon.MISSILE, Weapon.SUPER, Weapon.POWER_BOMB, Weapon.GRAPPLE);

  /** The buttons for each bit of {@link Keys}. */
  private static final int[] BUTTONS = {
    Pad.LEFT,
    Pad.RIGHT,
    Pad.UP,
    Pad.DOWN,
    Pad.JUMP,
    Pad.RUN,
    Pad.FIRE,
    Pad.UP,
    Pad.AIM_UP,
    Pad.AIM_DOWN,
    Pad.DOWN
  };

  /** Frames for which the blocks are taken to be as last read. Fewer would slow a fast core. */
  private static final int STALE = 3;

  private final Play play;
  private final Rom rom;
  private final Terrain loaded;
  private final Inventory items;
  private final List<Rect> breakable;
  private Terrain terrain;
  private int age = STALE;
  private double lastX;
  private double lastY;
  private SamusState samus;

  /** Takes a map of the room that she is in, whose first loadout is what she has. */
  public EngineAvatar(Play play, Game game, RoomMap map) {
    this.play = play;
    rom = game.rom();
    loaded = map.terrain();
    terrain = loaded;
    items = map.loadouts().get(0);
    breakable =
        loaded.bounds().filter((x, y) -> loaded.opens(x, y) || loaded.block(x, y) == Block.CRUMBLE);
    lastX = position(Ram.SAMUS_X);
    lastY = position(Ram.SAMUS_Y);
    // A quick start in mid-air has her standing for its first frame.
    play.hold(0, play.input().length == 0 ? 2 : 0);
    samus = read();
  }

  private double position(int address) {
    return (short) play.word(address) + play.word(address + 2) / 65536.0;
  }

  private SamusState read() {
    int movement = play.word(Ram.FACING_AND_MOVEMENT) >> 8;
    // The radius in memory is a frame behind her pose.
    int radius = rom.u8(POSES + 8 * (play.word(Ram.POSE) & 0xFF) + 6);
    double x = position(Ram.SAMUS_X);
    double y = position(Ram.SAMUS_Y);
    Point feet = new Point(play.x(), (int) Math.floor(y) + radius);
    Activity activity = activity(movement, feet, y > lastY);
    boolean hangs = activity == Activity.SWINGING || activity == Activity.CLINGING;
    Point hook = hangs ? new Point(play.word(Ram.GRAPPLE_X), play.word(Ram.GRAPPLE_Y)) : null;
    double speedX = x - lastX;
    double speedY = activity == Activity.IN_AIR ? play.word(Ram.SAMUS_SPEED_Y) / 256.0 : 0;
    speedY *= play.word(Ram.SAMUS_DIRECTION_Y) == RISING ? -1 : 1;
    if (hook != null) {
      // She leaves along the tangent, at a speed that the length of the beam has no part in
      // (9B:CA65).
      double dx = x - hook.x();
      double dy = y - hook.y();
      double turning =
          (short) play.word(Ram.GRAPPLE_SPEED) / 128.0 / Math.sqrt(1 + dx * dx + dy * dy);
      speedX = -turning * dy;
      speedY = turning * dx;
    }
    SamusState state =
        new SamusState(
            feet,
            speedX,
            speedY,
            pose(movement, 2 * radius, activity),
            (play.word(Ram.FACING_AND_MOVEMENT) & 0xFF) == FACING_LEFT ? -1 : 1,
            activity,
            hook,
            play.word(Ram.BOOST) >> 8 >= FULL_BOOST,
            movement == SPARKING ? 0 : play.word(Ram.SHINE_TIMER),
            play.word(Ram.ENERGY),
            STATUS_BAR.stream().mapToInt(weapon -> weapon.worth() * rounds(weapon)).sum());
    lastX = x;
    lastY = y;
    return state;
  }

  private Activity activity(int movement, Point feet, boolean sank) {
    int beam = play.word(Ram.GRAPPLE_STATE);
    if (beam == SWINGING || beam == CLINGING) {
      return beam == SWINGING ? Activity.SWINGING : Activity.CLINGING;
    }
    if (movement == SPARKING) {
      return Activity.SPARKING;
    }
    // Falling sand carries her down in a pose of the ground.
    boolean carried = sank && loaded.blockAtPixel(feet.x(), feet.y() - 1) == Block.SANDFALL;
    if (carried || play.word(Ram.SAMUS_DIRECTION_Y) != 0) {
      return Activity.IN_AIR;
    }
    return ON_GROUND.contains(movement)
        ? Activity.ON_GROUND
        : SHIFTING.contains(movement) ? Activity.SHIFTING : Activity.IN_AIR;
  }

  private static Pose pose(int movement, int height, Activity activity) {
    // While she curls up in the air she has a ball's height, but can't lay a bomb yet.
    if (height == Body.SAMUS.ball()
        && !(activity == Activity.IN_AIR && SHIFTING.contains(movement))) {
      return Pose.BALL;
    }
    if (activity != Activity.ON_GROUND && activity != Activity.SHIFTING) {
      return SPINNING.contains(movement) ? Pose.SPINNING : Pose.JUMPING;
    }
    return height < Body.SAMUS.standing() ? Pose.CROUCHING : Pose.STANDING;
  }

  /** The count of a weapon's ammunition, or 1 if it takes none. */
  private int rounds(Weapon weapon) {
    return weapon.worth() == 0 ? 1 : play.word(Ram.MISSILES + 4 * (STATUS_BAR.indexOf(weapon) - 1));
  }

  @Override
  public SamusState samus() {
    return samus;
  }

  @Override
  public Inventory items() {
    return items;
  }

  @Override
  public Terrain terrain() {
    if (age >= STALE && !breakable.isEmpty() && play.running()) {
      age = 0;
      terrain = loaded.copy();
      Level memory = play.level(false);
      for (Rect block : breakable) {
        int cell = memory.resolve(memory.cell(block.x(), block.y()));
        if (cell >= 0
            && !Block.of(memory.type(cell), memory.bts(cell), loaded.surroundings().area())
                .isSolid()) {
          terrain.set(block, Block.AIR);
        }
      }
    }
    return terrain;
  }

  @Override
  public List<LiveEnemy> enemies() {
    return EnemySlots.read(play, rom);
  }

  @Override
  public boolean has(Weapon weapon) {
    Item item = weapon.item();
    return item == null || (items.canUse(item) && rounds(weapon) > 0);
  }

  @Override
  public @Nullable Item keyTo(Rect cap) {
    for (Plm plm : loaded.surroundings().plms()) {
      // A cap that was opened before has turned blue, and has no PLM.
      if (plm.footprint().intersects(cap) && play.hasPlm(plm.id())) {
        return Weapon.keyTo(plm);
      }
    }
    return null;
  }

  @Override
  public boolean playing() {
    return play.running() && samus.energy() > 0;
  }

  @Override
  public int exit() {
    Door door = play.exit();
    return door == null ? -1 : door.index();
  }

  @Override
  public void press(int keys) {
    int buttons = 0;
    for (int bit = 0; bit < BUTTONS.length; bit++) {
      buttons |= (keys >> bit & 1) * BUTTONS[bit];
    }
    play.press(buttons);
    age++;
    samus = read();
  }

  @Override
  public void select(Weapon weapon) {
    int wanted = Math.max(0, STATUS_BAR.indexOf(weapon));
    for (int i = 0; i < 4 * STATUS_BAR.size() && play.word(Ram.WEAPON) != wanted; i++) {
      int held = samus.speedY() < 0 ? Pad.JUMP : 0;
      play.press(held | i % 2 * (wanted == 0 ? Pad.CANCEL : Pad.SELECT));
      samus = read();
    }
  }

  @Override
  public SavePoint save() {
    Play.Checkpoint checkpoint = play.save();
    SamusState saved = samus;
    return () -> {
      play.restore(checkpoint);
      samus = saved;
      lastX = position(Ram.SAMUS_X);
      lastY = position(Ram.SAMUS_Y);
      age = STALE;
    };
  }

  /** The simulation's grapple is too unlike the game's to rehearse a swing. */
  @Override
  public @Nullable Avatar rehearsal(int lag) {
    return samus.hook() == null ? ForwardModel.of(this, lag) : null;
  }

  /** Whether enough enemies have died for a grey cap that waits for that. */
  public boolean killsDone() {
    return play.word(Ram.KILLS) >= play.word(Ram.KILL_QUOTA);
  }
}
