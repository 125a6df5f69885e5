package dev.reinject.generate;

import dev.reinject.check.Baseline;
import dev.reinject.check.finding.Finding;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import dev.reinject.generate.group.SharedLevelGroup;
import dev.reinject.generate.shape.StepGuard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds one search to the {@link Baseline} of each of a group's blobs. */
final class BaselineGuard implements StepGuard {
  private final SharedLevelGroup group;
  private final List<Baseline.Session> sessions;

  BaselineGuard(SharedLevelGroup group, List<Baseline> baselines) {
    this.group = group;
    sessions = baselines.stream().map(Baseline::session).toList();
  }

  @Override
  public boolean allowsBlocks(Level draft, Rect area) {
    for (int index = 0; index < sessions.size(); index++) {
      if (sessions.get(index).checkBlocks(group.version(index, draft), area) != null) {
        return false;
      }
    }
    return true;
  }

  @Override
  public @Nullable Finding offer(Level draft, Rect area) {
    for (int index = 0; index < sessions.size(); index++) {
      Finding fault = sessions.get(index).check(group.version(index, draft), area);
      if (fault != null) {
        return fault;
      }
    }
    sessions.forEach(Baseline.Session::accept);
    return null;
  }

  @Override
  public long work() {
    long work = 0;
    for (Baseline.Session session : sessions) {
      work += session.work();
    }
    return work;
  }
}
