package dev.reinject.generate;

/** Where patterns come from. Each takes in the one before; all use only the room's own tiles. */
public enum Vocabulary {
  /** The room itself. */
  OWN,
  /** The room and its mirror image. */
  MIRRORED,
  /** Those, and the other rooms of its tileset. */
  BORROWED,
  /** Those, with tiles that act the same and look alike standing in for each other. */
  SIMILAR
}
