package dev.reinject.generate.group;

import dev.reinject.game.Level;
import dev.reinject.wfc.Rng;

/**
 * A way to make a group's level anew. Built once for a group, and safe to share between threads.
 */
public interface Method {
  /** A level that fits and is safe. It equals the original if nothing else was found. */
  Level run(Rng rng);

  /** Why a run may have ended on the original. */
  String whyUnchanged();
}
