package dev.reinject.inject;

/** Where level data may go when it is too large for its slot. Data that fits never moves. */
public enum Placement {
  /** Nowhere. */
  IN_SLOT,
  /** Into free space that the image already has. */
  RELOCATE,
  /** Likewise, and if none is left, into a fourth MiB. */
  GROW;

  public static Placement of(boolean relocate, boolean grow) {
    if (grow) {
      return GROW;
    }
    return relocate ? RELOCATE : IN_SLOT;
  }
}
