package dev.reinject.generate;

/** What a search has learnt of each cell from the windows and sketches that came to nothing. */
final class Setbacks {
  /** The failed sketches that would have turned it from air to rock, or back. */
  final int[] misses;

  /** The windows in a row whose patterns did not let it turn at all. */
  final int[] refusals;

  Setbacks(int cells) {
    misses = new int[cells];
    refusals = new int[cells];
  }

  /** New patterns may allow what the old did not, but the room's rules are still the same. */
  void soften() {
    for (int cell = 0; cell < misses.length; cell++) {
      misses[cell] /= 3;
      refusals[cell] = 0;
    }
  }
}
