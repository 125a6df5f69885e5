package dev.reinject.check.trip;

import dev.reinject.game.effect.RisingLiquid;
import dev.reinject.movement.physics.Body;
import dev.reinject.movement.route.Timeline;

/**
 * A route played against a rising liquid.
 *
 * @param caught the frames for which her feet are under the surface
 * @param spoiled whether it has risen over the start of a move that she can't make in it
 */
record Race(int caught, boolean spoiled) {
  /** The frames that she stands at the door before she sees that the liquid is rising. */
  private static final int REACTION_FRAMES = 30;

  /**
   * Plays it frame by frame, for a player who takes {@code pace} times as long as the timeline.
   * Once caught, she slows down.
   */
  static Race of(RisingLiquid liquid, Timeline route, double pace) {
    RisingLiquid.Flood flood = liquid.start();
    int toCentre = Body.SAMUS.standing() / 2;
    int caught = 0;
    boolean spoiled = false;
    int frame = 0;
    int surface = 0;
    // The frames of the timeline that she has got through in the present span.
    double done = 0;
    for (Timeline.TimedSpan span : route.spans()) {
      int x = span.from().x();
      int y = span.from().y();
      int dx = span.to().x() - x;
      int dy = span.to().y() - y;
      double frames = span.frames();
      double running = 1 / pace;
      double wading =
          dx == 0 ? running : Math.min(1, Body.SAMUS.lava().walk() * frames / Math.abs(dx)) / pace;
      spoiled |= frame > 0 && span.needsAir() && y - 1 > surface;
      for (; frame == 0 || done < frames; frame++) {
        double share = frames == 0 ? 0 : done / frames;
        int feet = y + (int) (share * dy);
        surface = flood.advance(x + (int) (share * dx), feet - toCentre);
        if (feet - 1 > surface) {
          caught++;
          done += frame < REACTION_FRAMES ? 0 : wading;
        } else {
          done += frame < REACTION_FRAMES ? 0 : running;
        }
      }
      done -= frames;
    }
    return new Race(caught, spoiled);
  }
}
