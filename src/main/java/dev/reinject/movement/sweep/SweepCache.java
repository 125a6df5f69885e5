package dev.reinject.movement.sweep;

import dev.reinject.game.Rect;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The sweeps that one player model has made from each place of a terrain. They serve every map of
 * it, whatever its loadouts. Threads may race to add one, and at worst a sweep is then made twice.
 */
public final class SweepCache {
  /**
   * A sweep, and the next one that is known from the same place.
   *
   * @param launch as {@link Launcher#describe} gives it
   * @param counting the bits of a launch that this sweep turned out to depend on
   * @param box round this sweep and all the next ones
   */
  private record KnownSweep(
      int launch,
      int counting,
      @Nullable Runway runway,
      SweptArea area,
      Rect box,
      @Nullable KnownSweep next) {}

  private final @Nullable KnownSweep[] byPlace;

  public SweepCache(int places) {
    byPlace = new KnownSweep[places];
  }

  /** The sweeps that still hold after an edit. */
  public SweepCache after(MapEdit edit) {
    SweepCache child = new SweepCache(edit.places());
    for (int old = 0; old < byPlace.length; old++) {
      int id = edit.number(old);
      if (id >= 0) {
        child.byPlace[id] = untouched(byPlace[old], edit);
      }
    }
    return child;
  }

  private static @Nullable KnownSweep untouched(@Nullable KnownSweep known, MapEdit edit) {
    if (known == null || !edit.mayTouch(known.box)) {
      return known;
    }
    KnownSweep rest = untouched(known.next, edit);
    return edit.touches(known.area)
        ? rest
        : link(known.launch, known.counting, known.runway, known.area, rest);
  }

  private static KnownSweep link(
      int launch,
      int counting,
      @Nullable Runway runway,
      SweptArea area,
      @Nullable KnownSweep next) {
    Rect box = next == null ? area.box() : area.box().union(next.box);
    return new KnownSweep(launch, counting, runway, area, box, next);
  }

  @Nullable SweptArea find(int place, int launch, @Nullable Runway runway) {
    for (KnownSweep known = byPlace[place]; known != null; known = known.next) {
      if (((known.launch ^ launch) & known.counting) == 0 && Objects.equals(known.runway, runway)) {
        return known.area;
      }
    }
    return null;
  }

  void add(int place, int launch, int counting, @Nullable Runway runway, SweptArea area) {
    byPlace[place] = link(launch, counting, runway, area, byPlace[place]);
  }
}
