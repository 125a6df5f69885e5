package dev.reinject.generate;

import dev.reinject.check.Baseline;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import java.util.List;

/** Holds one search to the {@link Baseline} of each of a site's blobs. */
final class Referee {
  private final Site site;
  private final List<Baseline.Session> sessions;

  Referee(Site site, List<Baseline> baselines) {
    this.site = site;
    sessions = baselines.stream().map(Baseline::session).toList();
  }

  /** Whether a change keeps the rules that need no route. Cheap. */
  boolean allowsBlocks(Level level, Rect changed) {
    for (int index = 0; index < sessions.size(); index++) {
      if (sessions.get(index).checkBlocks(site.version(index, level), changed) != null) {
        return false;
      }
    }
    return true;
  }

  /** Whether it keeps every rule. If so, the next change is measured from this level. */
  boolean accepts(Level level, Rect changed) {
    for (int index = 0; index < sessions.size(); index++) {
      if (sessions.get(index).check(site.version(index, level), changed) != null) {
        return false;
      }
    }
    sessions.forEach(Baseline.Session::accept);
    return true;
  }
}
