package dev.reinject.emulator.trial;

import dev.reinject.io.BadInputException;
import dev.reinject.quickstart.StartSettings;
import org.jspecify.annotations.Nullable;

/**
 * What to try in each room, beyond loading it.
 *
 * @param start a quick start's settings
 * @param state the index of the state to play in, or null for that of mid-game play
 * @param to the one exit to cross to, or null for every one that the model reaches
 * @param crossFrames the budget of each route's search; 0 for no search
 * @param wanderFrames the frames of random play in each room; 0 for none
 * @param gifs whether runs are also drawn
 */
public record TrialPlan(
    StartSettings start,
    @Nullable Integer state,
    @Nullable Integer to,
    int crossFrames,
    int wanderFrames,
    long seed,
    boolean gifs) {
  public static final int CROSS_FRAMES = 20_000;
  public static final int WANDER_FRAMES = 6_000;

  /** Keeps what a search finds, even joined with others, within what a recording may hold. */
  public static final int MAX_FRAMES = 200_000;

  public TrialPlan {
    if (Math.min(crossFrames, wanderFrames) < 0
        || Math.max(crossFrames, wanderFrames) > MAX_FRAMES) {
      throw new BadInputException("`frames` must be from 1 to " + MAX_FRAMES + ".");
    }
    if (to != null && crossFrames == 0) {
      throw new BadInputException("`to` names the door to cross to. Add `cross`.");
    }
  }
}
