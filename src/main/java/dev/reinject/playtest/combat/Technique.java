package dev.reinject.playtest.combat;

import dev.reinject.game.Item;
import org.jspecify.annotations.Nullable;

/**
 * An attack or a defence, frame by frame.
 *
 * @param needs the item that unlocks it, or null
 * @param frames one character a frame: {@code .} busy, {@code !} the blow leaves, {@code e}
 *     evading, {@code +} the next move of a combo may follow
 * @param power the blow's damage, in percent of the fighter's own
 * @param speed how far the blow flies each frame, in pixels, until it has gone {@code reach}
 */
public record Technique(
    String name,
    Action action,
    @Nullable Item needs,
    String frames,
    int power,
    int speed,
    int reach) {
  static final char BLOW = '!';
  static final char EVADING = 'e';
  static final char LINK = '+';

  public Technique {
    if (!frames.matches("[.!e]+\\+*")) {
      throw new IllegalArgumentException(name + " has bad frames: " + frames);
    }
  }

  /** Frames up to and including the one in which its first blow leaves. */
  public int windUp() {
    return frames.indexOf(BLOW) + 1;
  }
}
