package dev.reinject.movement;

/** The shapes that a body takes. */
public enum Pose {
  STANDING,
  CROUCHING,
  /** Upright in the air: a plain jump or a fall. */
  JUMPING,
  SPINNING,
  BALL
}
