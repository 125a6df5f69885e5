package dev.reinject.movement.sweep;

import dev.reinject.movement.Move;
import dev.reinject.movement.PlayerModel;
import dev.reinject.movement.Skill;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The sweeps that one player model has made from each place of a terrain. They serve every map of
 * it, whatever its loadouts. Threads may race to add one, and at worst a sweep is then made twice.
 */
public final class SweepCache {
  /**
   * A sweep from one place of a map, with its ends there. Each kind of end is found when first
   * needed. Threads may race to do that, but with equal, immutable values.
   */
  static final class KnownSweep {
    final SweptArea area;

    /** The next one that is known of the same place and move. */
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

  private static final int MOVES = Move.values().length;

  /**
   * The ints of {@link SweepEnds} that are kept. A room full of scattered blocks has far more, and
   * would fill a small heap. Those are found anew each time.
   */
  private static final int MOST_KEPT = 2_000_000;

  private final AtomicLong kept = new AtomicLong();

  /** By place and then by move. */
  private final @Nullable KnownSweep[] @Nullable [] byPlace;

  public SweepCache(int places) {
    byPlace = new KnownSweep[places][];
  }

  /** A player model with only the skills that change a sweep. Those alike in that share a cache. */
  public static PlayerModel owner(PlayerModel player) {
    Set<Skill> skills = EnumSet.of(Skill.SQUEEZE, Skill.CRUMBLE_JUMP);
    skills.retainAll(player.skills());
    return new PlayerModel(player.margin(), skills, player.flight());
  }

  /** Takes over those sweeps of a place's moves that an edit does not touch. */
  public void adopt(int place, Moves old, MapEdit edit) {
    for (SweptArea area : old.sweeps) {
      if (!edit.touches(area)) {
        add(place, area);
      }
    }
  }

  /** The known sweep that a launch would give, or null. */
  @Nullable KnownSweep find(int place, long launch) {
    for (KnownSweep known = byMove(place)[Launcher.moveOf(launch)];
        known != null;
        known = known.next) {
      if (((known.area.launch ^ launch) & known.area.counting) == 0) {
        return known;
      }
    }
    return null;
  }

  /** Some ends if there is room to keep them, else null. */
  @Nullable SweepEnds ifRoomFor(SweepEnds found) {
    return kept.addAndGet(found.ends.length) <= MOST_KEPT ? found : null;
  }

  KnownSweep add(int place, SweptArea area) {
    @Nullable KnownSweep[] byMove = byMove(place);
    int move = Launcher.moveOf(area.launch);
    KnownSweep known = new KnownSweep(area, byMove[move]);
    byMove[move] = known;
    return known;
  }

  private @Nullable KnownSweep[] byMove(int place) {
    @Nullable KnownSweep[] byMove = byPlace[place];
    if (byMove == null) {
      byMove = new KnownSweep[MOVES];
      byPlace[place] = byMove;
    }
    return byMove;
  }
}
