package dev.reinject.game.effect;

import dev.reinject.game.Door;
import dev.reinject.game.Fx;
import dev.reinject.game.Liquid;
import dev.reinject.game.Rect;
import dev.reinject.game.RoomState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lava or acid that climbs while Samus is in a room, frame by frame as 88:B343 moves it. In two
 * rooms, code also starts it or speeds it up as she passes certain points. Immutable.
 */
public final class RisingLiquid {
  /** Speeds and heights are kept in 256ths of a pixel. */
  private static final int FRACTION = 256;

  private static final int ANYWHERE = 0xFFFF;

  /**
   * A change that happens when her centre first enters an area, given in pixels.
   *
   * @param delay the frames before the liquid moves on
   * @param lowest the height to which it jumps at once if it is lower
   * @param speed upwards
   */
  private record Cue(Rect area, int delay, int lowest, int speed) {}

  /** The PLM of Speed Booster Hall. Its code and table are at 84:B7EF to 84:B888. */
  private static final int LAVAQUAKE = 0xB8AC;

  private static final List<Cue> LAVAQUAKE_CUES =
      List.of(
          new Cue(leftOf(0xAE0), 1, ANYWHERE, 0x80),
          new Cue(leftOf(0x72B), 0, 0x1BF, 0xB0),
          new Cue(leftOf(0x50A), 0, 0x167, 0xE0),
          new Cue(leftOf(0x244), 0, 0x100, 0xE0));

  /** The setup code of Tourian's last escape room. It spawns the PLM whose code is at 84:B948. */
  private static final int ESCAPE_ACID = 0xC953;

  private static final List<Cue> ESCAPE_ACID_CUES =
      List.of(new Cue(Rect.between(0xF1, 0x541, ANYWHERE, ANYWHERE), 0x10, ANYWHERE, 0x68));

  private final Fx fx;
  private final List<Cue> cues;

  /** The height at which it stops. */
  private final int top;

  private RisingLiquid(Fx fx, List<Cue> cues) {
    this.fx = fx;
    this.cues = cues;
    top = Math.min(fx.surface(), fx.target());
  }

  /**
   * The liquid that she meets after coming in by a door (null for any), or null if none rises. One
   * that stands still counts too, if this door finds it higher than expected.
   *
   * @param speedBooster whether she has it, which is what sets off the lava of its hall
   * @param expected the height at which the caller takes the liquid to be
   */
  public static @Nullable RisingLiquid of(
      RoomState state, @Nullable Door entry, boolean speedBooster, int expected) {
    Fx fx = state.fx(entry);
    if (fx == null || !fx.burns()) {
      return null;
    }
    if (!fx.mayRise()) {
      return fx.surface() < expected && !fx.moves() ? new RisingLiquid(fx, List.of()) : null;
    }
    if (state.plms().stream().anyMatch(plm -> plm.id() == LAVAQUAKE)) {
      return speedBooster ? new RisingLiquid(fx, LAVAQUAKE_CUES) : null;
    }
    if ((state.setupCode() & 0xFFFF) == ESCAPE_ACID) {
      return new RisingLiquid(fx, ESCAPE_ACID_CUES);
    }
    return fx.speed() < 0 ? new RisingLiquid(fx, List.of()) : null;
  }

  private static Rect leftOf(int x) {
    return Rect.between(0, 0, x, ANYWHERE);
  }

  public Liquid liquid() {
    return fx.liquid();
  }

  /** The height of the surface some frames after she comes in, leaving out what code does. */
  public int surfaceAt(int frame) {
    int risen = Math.max(0, frame - fx.delay()) * Math.max(0, -fx.speed()) / FRACTION;
    return Math.max(top, fx.surface() - risen);
  }

  public Flood start() {
    return new Flood();
  }

  /** The liquid during one visit to its room. */
  public final class Flood {
    private int nextCue;
    private int height = fx.surface() * FRACTION;
    private int speed = cues.isEmpty() ? -fx.speed() : 0;
    private int delay = fx.delay();

    private Flood() {}

    /** Runs one frame with her centre at a pixel, and returns the height of the surface. */
    public int advance(int x, int y) {
      if (nextCue < cues.size() && cues.get(nextCue).area.contains(x, y)) {
        Cue cue = cues.get(nextCue++);
        delay = cue.delay;
        height = Math.min(height, cue.lowest * FRACTION);
        speed = cue.speed;
      }
      if (delay > 0) {
        delay--;
      } else {
        height = Math.max(top * FRACTION, height - speed);
      }
      return height / FRACTION;
    }
  }
}
