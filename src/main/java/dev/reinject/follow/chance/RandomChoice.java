package dev.reinject.follow.chance;

import dev.reinject.follow.avatar.Keys;
import dev.reinject.wfc.Rng;
import java.util.List;

/**
 * The random choices that make one try of a tactic differ from the next. The lists and ranges that
 * tactics pass here are the spread of those tries, in pixels or frames. A wider one copes with more
 * places, and takes more tries to hit the value that a tight one needs.
 */
public record RandomChoice(Rng rng) {
  public boolean chance(Odds odds) {
    return chance(odds.percent);
  }

  /** For odds that grow as tries fail. */
  public boolean chance(int percent) {
    return rng.nextInt(100) < percent;
  }

  /** The side on which one column lies from another, and now and then the opposite one. */
  public int mostlyTowards(int from, int to) {
    return chance(Odds.NEARLY_ALWAYS) ? Keys.side(from, to) : -Keys.side(from, to);
  }

  /** Both ends are included. */
  public int between(int low, int high) {
    return rng.between(low, high);
  }

  /** A value that is listed twice is twice as likely. */
  public int pick(int... values) {
    return values[rng.nextInt(values.length)];
  }

  public <T> T pick(List<T> values) {
    return values.get(rng.nextInt(values.size()));
  }

  /** One of the first few, and most often the very first. */
  public <T> T early(List<T> values) {
    return values.get(Math.min(values.size() - 1, pick(0, 0, 0, 0, 1, 1, 2, 3)));
  }
}
