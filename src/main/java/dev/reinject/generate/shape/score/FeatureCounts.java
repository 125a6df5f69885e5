package dev.reinject.generate.shape.score;

/** How much of each {@link Feature} a screen or a room has. */
final class FeatureCounts {
  /** What is counted. All are numbers of blocks. */
  enum Feature {
    AIR,
    /** Air that was not, or the other way round. */
    MOVED,
    /** The part of that which went the way that this seed leans there. */
    MOVED_AS_LEANING,
    FLOOR,
    /** Floor that the original has too. */
    OLD_FLOOR,
    /** Floor to stand on, two blocks wide or more, with none of the original's near. */
    FAR_FLOOR,
    DANGEROUS_FLOOR,
    SLOPES,
    /** Square corners, inner and outer. */
    CORNERS,
    /** Rock beside air. */
    SURFACE,
    /** Air too low to stand in, or one block wide. */
    SLITS,
    /**
     * Air between two corners that face each other: a gap that only a perfect jump gets through.
     */
    PINCHES,
    /** Air too low to jump in, or too narrow to turn in. */
    CRAMPED,
    /** Rock one block thick. */
    THIN,
    /** Spikes beside air. */
    SPIKES,
    /** Spikes with room to jump over them. */
    SPIKE_BEDS,
    /** Air under a liquid, and at its surface. */
    LIQUID,
    SHORE;

    static final int COUNT = values().length;
  }

  final int[] counts = new int[Feature.COUNT];

  int of(Feature feature) {
    return counts[feature.ordinal()];
  }

  void set(FeatureCounts other) {
    System.arraycopy(other.counts, 0, counts, 0, counts.length);
  }

  /** Adds the difference between two others. */
  void add(FeatureCounts now, FeatureCounts before) {
    for (int i = 0; i < counts.length; i++) {
      counts[i] += now.counts[i] - before.counts[i];
    }
  }
}
