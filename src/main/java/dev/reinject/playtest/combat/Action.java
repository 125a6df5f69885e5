package dev.reinject.playtest.combat;

/** The three things that a fighter can choose to do. */
public enum Action {
  /** Quick and weak, and lost on a target that guards. Samus's is the beam. */
  LIGHT,
  /** Slow and strong, and breaks a guard. Samus's is the missile. */
  HEAVY,
  /** Evading, which guards against everything but a heavy blow. */
  DEFENCE;

  /** Whether a blow of this kind hurts a target that is or is not guarding. */
  public boolean lands(boolean guarding) {
    return this == HEAVY || (this == LIGHT && !guarding);
  }
}
