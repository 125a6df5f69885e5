package dev.reinject.emulator;

import static dev.reinject.game.Level.BLOCK;

import dev.reinject.movement.Block;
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
    return () -> !hanging() && !samus.onGround() && aim(swing, style) != Sight.NONE;
  }

  /** What tells a flight that the last swing falls short, and a block further on is in line. */
  BooleanSupplier catcherOnTheWay(Step swing, Style style) {
    int hook = play.word(Ram.GRAPPLE_X);
    int direction = Integer.signum(swing.to().x() - hook);
    return () ->
        samus.isFalling()
            && (swing.to().x() - play.x()) * direction > (style.choice() % 4 + 1) * 2 * BLOCK - 16
            && play.x() * direction > hook * direction
            && aim(swing, style) != Sight.NONE;
  }

  /** The buttons that aim at a grapple block between where a swing starts and ends. */
  private int aim(Step swing, Style style) {
    int left = Math.min(swing.from().x(), swing.to().x()) - 5 * BLOCK;
    int right = Math.max(swing.from().x(), swing.to().x()) + 5 * BLOCK;
    return new Sight(play, terrain)
        .aim(
            samus.facing(),
            REACH - style.choice() % 5 * 8,
            at ->
                terrain.blockAtPixel(at.x(), at.y()) == Block.GRAPPLE
                    && at.x() >= left
                    && at.x() <= right);
  }

  private boolean hanging() {
    return play.word(Ram.GRAPPLE_STATE) == SWINGING;
  }

  /** Fires, pumps the swing, and lets go on the way up towards the step's end. */
  void swing(Step step, Style style) {
    int aim = Math.max(0, aim(step, style));
    play.hold(aim, 1);
    if (!samus.holdUntil(aim | Pad.FIRE, 16, this::hanging)) {
      return;
    }
    int direction = step.to().x() < play.word(Ram.GRAPPLE_X) ? -1 : 1;
    // A late let-go throws her up and an early one along; a long rope and more pumping, further.
    int choice = style.choice();
    int letGo = 24 + choice * 7 % 32 - (choice % 2 * 12);
    int wanted = 4 + choice / 2 % 3;
    int rope = choice % 3 == 1 ? Pad.UP : Pad.DOWN;
    int moving = direction;
    int fastest = 0;
    for (int frame = 0; frame < 240 && hanging() && play.running(); frame++) {
      int before = play.x();
      play.press(Pad.FIRE | Pad.towards(moving) | (frame < 20 - choice / 3 % 3 * 8 ? rope : 0));
      int speed = (play.x() - before) * direction;
      fastest = speed < 0 ? 0 : Math.max(fastest, speed);
      int past = (play.x() - play.word(Ram.GRAPPLE_X)) * direction;
      if (past >= letGo && fastest >= wanted - frame / 60) {
        break;
      }
      moving = speed == 0 ? moving : Integer.signum(speed) * direction;
    }
    play.hold(Pad.towards(direction), 2);
  }
}
