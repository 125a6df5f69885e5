package dev.reinject.movement.sweep;

import org.jspecify.annotations.Nullable;

/**
 * A sweep from one place of a map, with its ends there. Each kind of end is found when first
 * needed. Threads may race to do that, but with equal, immutable values.
 */
final class KnownSweep {
  final SweptArea area;

  /** The next one that the {@link SweepCache} has of the same place and move. */
  final @Nullable KnownSweep next;

  /** Floors, goals, air and enemies. */
  @Nullable SweepEnds landings;

  @Nullable SweepEnds catches;

  /** The floors too low to stand on that she comes near. */
  @Nullable SweepEnds tunnels;

  KnownSweep(SweptArea area, @Nullable KnownSweep next) {
    this.area = area;
    this.next = next;
  }
}
