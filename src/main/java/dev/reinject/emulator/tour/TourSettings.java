package dev.reinject.emulator.tour;

import dev.reinject.emulator.trial.TrialPlan;
import dev.reinject.io.BadInputException;

/**
 * How legs are searched for.
 *
 * @param frames the budget of one search
 * @param gifs whether legs that are shown are also drawn
 */
public record TourSettings(int frames, long seed, boolean gifs) {

  public TourSettings {
    if (frames < 1 || frames > TrialPlan.MAX_FRAMES) {
      throw new BadInputException("`frames` must be from 1 to %s.", TrialPlan.MAX_FRAMES);
    }
  }
}
