package dev.reinject.generate.shape;

import dev.reinject.check.finding.Finding;
import dev.reinject.game.Level;
import dev.reinject.game.Rect;
import org.jspecify.annotations.Nullable;

/** What the search asks of others about a draft, which differs from the last within an area. */
public interface StepGuard {
  /** Whether it keeps the rules that need no route. Cheap. */
  boolean allowsBlocks(Level draft, Rect area);

  /** The first rule that it breaks. If none, the next draft starts from this one. Dear. */
  @Nullable Finding offer(Level draft, Rect area);

  /** How much work finding routes has taken so far. The same drafts always take the same. */
  long work();
}
