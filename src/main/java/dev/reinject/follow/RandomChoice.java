package dev.reinject.follow;

import dev.reinject.wfc.Rng;
import java.util.List;

/** The random choices that make one try of a tactic differ from the next. */
record RandomChoice(Rng rng) {
  boolean chance(int percent) {
    return rng.nextInt(100) < percent;
  }

  /** Both ends are included. */
  int between(int low, int high) {
    return rng.between(low, high);
  }

  /** A value that is listed twice is twice as likely. */
  int pick(int... values) {
    return values[rng.nextInt(values.length)];
  }

  <T> T pick(List<T> values) {
    return values.get(rng.nextInt(values.size()));
  }

  /** One of the first few, and most often the very first. */
  <T> T early(List<T> values) {
    return values.get(Math.min(values.size() - 1, pick(0, 0, 0, 0, 1, 1, 2, 3)));
  }
}
