package dev.reinject.generate.shape.score;

/**
 * How much of each {@link Feature} a screen or a room has. No room has more blocks than a {@code
 * short} can count, so four counts share a word and are added at once.
 */
final class FeatureCounts {
  /** What is counted, family by family. All are numbers of blocks. */
  enum Feature {
    SLOPES,
    /** Air that was not, or the other way round. */
    MOVED,
    /** The part of that which went the way that this seed leans there. */
    MOVED_AS_LEANING,
    AIR,

    FLOOR,
    /** Floor that the original has too. */
    OLD_FLOOR,
    /** Floor to stand on, two blocks wide or more, with none of the original's near. */
    FAR_FLOOR,
    DANGEROUS_FLOOR,

    /** Square corners, inner and outer. */
    CORNERS,
    /** Rock beside air. */
    SURFACE,
    /** Rock one block thick. */
    THIN,
    /**
     * Air between two corners that face each other: a gap that only a perfect jump gets through.
     */
    PINCHES,

    /** Spikes beside air. */
    SPIKES,
    /** Spikes with room to jump over them. */
    SPIKE_BEDS,
    /** Air under a liquid, and at its surface. */
    LIQUID,
    SHORE,

    /** Air too low to stand in, or one block wide. */
    SLITS,
    /** Air too low to jump in, or too narrow to turn in. */
    CRAMPED;

    private final int word = ordinal() / PER_WORD;
    private final int shift = ordinal() % PER_WORD * Short.SIZE;
  }

  /** The features of one word, and how many rows above and below a changed block they change. */
  enum Family {
    BLOCKS(0, 0),
    FLOORS(1, 3),
    EDGES(1, 1),
    HAZARDS(1, 4),
    GAPS(4, 4);

    final int reachUp;
    final int reachDown;

    Family(int reachUp, int reachDown) {
      this.reachUp = reachUp;
      this.reachDown = reachDown;
    }
  }

  private static final int PER_WORD = Long.SIZE / Short.SIZE;
  private static final int WORDS = Family.values().length;

  /** By family. */
  final long[] words = new long[WORDS];

  int of(Feature feature) {
    return (short) (words[feature.word] >> feature.shift);
  }

  void set(Feature feature, int count) {
    words[feature.word] += (long) (count - of(feature)) << feature.shift;
  }

  void set(FeatureCounts other) {
    System.arraycopy(other.words, 0, words, 0, WORDS);
  }

  /** Adds the difference between two others. */
  void add(FeatureCounts now, FeatureCounts before) {
    for (int i = 0; i < WORDS; i++) {
      words[i] += now.words[i] - before.words[i];
    }
  }
}
