package dev.reinject.emulator;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.movement.Block;
import dev.reinject.movement.Point;
import dev.reinject.movement.Step;
import dev.reinject.movement.Terrain;
import dev.reinject.quickstart.Ram;
import java.util.function.BooleanSupplier;

/** Catches grapple blocks and swings from them. */
final class Grapple {
  /** The routine at {@link Ram#GRAPPLE_STATE} while she hangs from the beam. */
  private static final int SWINGING = 0xC79D;

  /** Pixels from her centre within which the beam is sure to reach. */
  private static final int REACH = 112;

  private final Play play;
  private final Samus samus;
  private final Terrain terrain;

  Grapple(Play play, Terrain terrain) {
    this.play = play;
    this.samus = new Samus(play);
    this.terrain = terrain;
  }

  /** Selects the beam, and returns what tells a flight that it is time to fire for a swing. */
  BooleanSupplier catcher(Step swing, Style style) {
    if (samus.onGround()) {
      samus.select(Samus.Weapon.GRAPPLE);
    }
    Point under = swing.path().get(Math.min(1, swing.path().size() - 1));
    return () -> !hanging() && !samus.onGround() && aim(under, style) != 0;
  }

  /** The buttons that aim at a grapple block near a swing's start, or 0 if none is in line. */
  private int aim(Point under, Style style) {
    int facing = samus.facing();
    int[][] aims = {{facing, -1, Pad.AIM_UP}, {0, -1, Pad.UP}, {facing, 0, Pad.towards(facing)}};
    for (int[] aim : aims) {
      int length = (REACH - style.choice() % 4 * 8) * (aim[0] != 0 && aim[1] != 0 ? 7 : 10) / 10;
      for (int distance = 8; distance <= length; distance += 4) {
        int x = play.x() + aim[0] * distance;
        int y = play.box().y() - 6 + aim[1] * distance;
        if (terrain.blockAtPixel(x, y) == Block.GRAPPLE && Math.abs(x - under.x()) <= 4 * BLOCK) {
          return aim[2];
        }
        if (terrain.solidAt(x, y)) {
          break;
        }
      }
    }
    return 0;
  }

  private boolean hanging() {
    return play.word(Ram.GRAPPLE_STATE) == SWINGING;
  }

  /** Fires, pumps the swing, and lets go on the way up towards the step's end. */
  void swing(Step step, Style style) {
    Point under = step.path().get(Math.min(1, step.path().size() - 1));
    int aim = aim(under, style);
    play.hold(aim, 1);
    if (!samus.holdUntil(aim | Pad.FIRE, 16, this::hanging)) {
      return;
    }
    int direction = step.to().x() < play.word(Ram.GRAPPLE_X) ? -1 : 1;
    int letGo = 16 + style.choice() * 7 % 24;
    int moving = direction;
    for (int frame = 0; frame < 300 && hanging() && play.running(); frame++) {
      int past = (play.x() - play.word(Ram.GRAPPLE_X)) * direction;
      int before = play.x();
      play.press(Pad.FIRE | Pad.towards(moving) | (frame < 20 ? Pad.DOWN : 0));
      int speed = (play.x() - before) * direction;
      if (past >= letGo && speed >= 3) {
        break;
      }
      moving = speed == 0 ? moving : Integer.signum(speed) * direction;
    }
    play.hold(Pad.towards(direction), 2);
  }
}
