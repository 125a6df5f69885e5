package dev.reinject.playtest.engine;

import dev.reinject.game.Rect;
import dev.reinject.movement.Point;

/** A floor switch, which is on only while a hero stands on it. */
public final class Plate extends Entity {
  private final int channel;
  private boolean held;

  /** It opens the {@link Barrier}s of the same channel. */
  public Plate(Rect box, int channel) {
    this.channel = channel;
    setBox(box);
  }

  public boolean held() {
    return held;
  }

  public Point spot() {
    return new Point(centreX(), bottom);
  }

  @Override
  void step(LiveRoom live) {
    held = false;
  }

  @Override
  void touch(Entity other, LiveRoom live) {
    if (other instanceof Hero hero && hero.motion().onGround()) {
      held = true;
      live.barriers().stream().filter(this::opens).forEach(Barrier::hold);
    }
  }

  public boolean opens(Barrier barrier) {
    return barrier.channel() == channel;
  }
}
